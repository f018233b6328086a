#include "commands/board_output.hpp"

#include <algorithm>

#include "support/output.hpp"
#include "support/stopping.hpp"

namespace cli {
namespace {

constexpr size_t kColumnsInBatch = 1 << 16;

}  // namespace

nqueens::Style board_style(const Session& session, bool has_regions) {
  constexpr std::pair<std::string_view, uint32_t> kFormats[] = {
      {"columns", NQ_FORMAT_COLUMNS}, {"json", NQ_FORMAT_JSON}, {"jsonl", NQ_FORMAT_JSONL},
      {"squares", NQ_FORMAT_SQUARES}, {"fen", NQ_FORMAT_FEN},   {"svg", NQ_FORMAT_SVG}};
  for (const auto& [name, format] : kFormats) {
    if (name == session.arguments().format) return {format, session.base()};
  }
  if (colour_wanted()) return {NQ_FORMAT_CHECKERED, session.base()};
  return {has_regions && output_is_terminal() ? NQ_FORMAT_OUTLINED : NQ_FORMAT_GRID, session.base()};
}

void require_writable(const Session& session, const Problem& problem) {
  problem.format(nullptr, 0, discard, board_style(session, !problem.regions().empty()));
}

void print_boards(const Session& session, const Problem& problem, std::span<const uint32_t> columns) {
  const nqueens::Style style = board_style(session, !problem.regions().empty());
  const size_t n = problem.size(), boards = columns.size() / n;
  const size_t batch = style.format == NQ_FORMAT_SVG ? boards : std::max<size_t>(kColumnsInBatch / n, 1);
  if (boards <= batch) return problem.format(columns.data(), boards, print, style);

  // The library makes a whole text of each batch, so they are joined here.
  const bool is_array = style.format == NQ_FORMAT_JSON;
  const bool is_grid = session.arguments().format == "grid";
  size_t first = 0;
  for (std::string text; first < boards && (first == 0 || !is_due()); first += batch) {
    text = first > 0 && is_grid ? "\n" : "";
    problem.format(
        &columns[first * n], std::min(batch, boards - first), [&](std::string_view part) { text += part; }, style);
    if (is_array) {
      text.front() = first == 0 ? '[' : ',';
      text.erase(text.rfind(']'));
    }
    print(text);
  }
  if (is_array) print("]\n");
  if (first < boards) stop_if_due();
}

}  // namespace cli
