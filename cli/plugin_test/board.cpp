#include "plugin_test/board.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace cli::plugin_test {
namespace {

// Most of a test's time is spent here, in a program that is otherwise compiled for a short build.
[[gnu::flatten, gnu::hot]] void extend(const TestBoard& board, const std::vector<Columns>& open, Columns& placed,
                                       std::vector<Columns>& solutions) {
  const auto row = static_cast<uint32_t>(placed.size());
  if (row == open.size()) return solutions.push_back(placed);
  for (const uint32_t column : open[row]) {
    bool safe = true;
    for (uint32_t above = 0; safe && above < row; ++above) {
      safe = !board.attack_each_other({above, placed[above]}, {row, column});
    }
    if (!safe) continue;
    placed.push_back(column);
    extend(board, open, placed, solutions);
    placed.pop_back();
  }
}

std::vector<Columns> open_columns(const TestBoard& board) {
  std::vector<Columns> open(board.n);
  for (uint32_t row = 0; row < board.n; ++row) {
    for (uint32_t column = 0; column < board.n; ++column) {
      if (board.allows({row, column})) open[row].push_back(column);
    }
  }
  return open;
}

}  // namespace

[[gnu::flatten, gnu::hot]] bool TestBoard::attack_each_other(Square a, Square b) const {
  if (a == b) return false;
  const uint32_t down = std::max(a.first, b.first) - std::min(a.first, b.first);
  const uint32_t across = std::max(a.second, b.second) - std::min(a.second, b.second);
  if (down == 0 || across == 0) return true;
  if (!regions.empty() && regions[a.first * n + a.second] == regions[b.first * n + b.second]) return true;
  switch (rules) {
    case NQ_RULES_TORUS: return down == across || down + across == n;
    case NQ_RULES_SUPER: return down == across || down * across == 2;
    case NQ_RULES_TOUCH: return down == 1 && across == 1;
    default: return down == across;
  }
}

bool TestBoard::allows(Square square) const {
  return !blocked.contains(square) &&
         std::ranges::none_of(queens, [&](Square queen) { return attack_each_other(queen, square); });
}

bool TestBoard::reaches_solvers() const { return std::ranges::none_of(open_columns(*this), &Columns::empty); }

std::vector<Columns> TestBoard::solutions() const {
  std::vector<Columns> all;
  Columns placed;
  extend(*this, open_columns(*this), placed, all);
  return all;
}

std::string TestBoard::arguments() const {
  std::string text = decimal(n);
  for (const auto& [row, column] : queens) text += fmt::format(" --queen {},{}", row, column);
  for (const auto& [row, column] : blocked) text += fmt::format(" --block {},{}", row, column);
  if (rules != NQ_RULES_QUEENS || !regions.empty()) text.append(" --rules ").append(kRuleNames[rules]);
  const std::string letters = region_letters({regions.begin(), regions.end()});
  for (size_t at = 0; at < letters.size(); at += n)
    text += (at == 0 ? ", with the regions " : "/") + letters.substr(at, n);
  return text;
}

}  // namespace cli::plugin_test
