#include "commands/board_output.hpp"

#include "support/output.hpp"

namespace cli {

nqueens::Style board_style(const Session& session) {
  constexpr std::pair<std::string_view, uint32_t> kFormats[] = {
      {"columns", NQ_FORMAT_COLUMNS}, {"json", NQ_FORMAT_JSON}, {"jsonl", NQ_FORMAT_JSONL},
      {"squares", NQ_FORMAT_SQUARES}, {"fen", NQ_FORMAT_FEN},   {"svg", NQ_FORMAT_SVG}};
  for (const auto& [name, format] : kFormats) {
    if (name == session.arguments().format) return {format, session.base()};
  }
  return {colour_wanted() ? NQ_FORMAT_CHECKERED : NQ_FORMAT_GRID, session.base()};
}

void require_writable(const Session& session, const Problem& problem) {
  problem.format(nullptr, 0, discard, board_style(session));
}

void print_boards(const Session& session, const Problem& problem, std::span<const uint32_t> columns) {
  problem.format(columns.data(), columns.size() / problem.size(), print, board_style(session));
}

}  // namespace cli
