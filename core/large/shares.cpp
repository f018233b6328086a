#include "large/shares.hpp"

#include <cmath>
#include <numeric>

namespace nq::large {
namespace {

constexpr int kMostScalings = 60;
constexpr double kFactorRange = 1e6;  // on a board without solutions the factors would run off to 0 and infinity

LineKind line_kind(uint32_t fault) {
  return fault == NQ_FAULT_REGION ? kRegion : static_cast<LineKind>(fault - NQ_FAULT_COLUMN);
}

}  // namespace

Shares::Shares(const Board& board, const Layout& layout, const Poll& poll)
    : rows_(board.n()), row_factor_(board.n(), 1), factor_(layout.line_bits() + 1, 1), needs_queen_(factor_.size()) {
  for (const uint32_t fault : board.rules().lines()) {
    if (fault != NQ_FAULT_ROW) kinds_.push_back(line_kind(fault));
  }
  for (uint32_t row = 0; row < board.n(); ++row) {
    poll();
    add_row(board, layout, row);
  }
  // A board's weight is a product of n factors, whose errors add up like a random walk.
  const double tolerance = 0.05 / std::sqrt(board.n());
  for (int round = 0; round < kMostScalings; ++round) {
    double change = 0;
    for (const LineKind kind : kinds_) change = std::max(change, scale(kind, poll));
    if (change < tolerance) break;
  }
}

void Shares::add_row(const Board& board, const Layout& layout, uint32_t row) {
  const std::vector<uint32_t> columns = board.open_columns(row);
  const auto no_line = static_cast<uint16_t>(layout.line_bits());
  rows_[row].assign(columns.size(), {no_line, no_line, no_line, no_line});
  for (const uint32_t fault : board.rules().lines()) {
    if (fault == NQ_FAULT_ROW) continue;
    const LineKind kind = line_kind(fault);
    for (size_t i = 0; i < columns.size(); ++i) {
      const uint32_t line = layout.bit_of(fault, {row, columns[i]});
      rows_[row][i][kind] = static_cast<uint16_t>(line);
      needs_queen_[line] = kind == kColumn || kind == kRegion || board.rules().rule() == NQ_RULES_TORUS;
    }
  }
}

// Makes each row hold 1, and then each line of the kind. Returns how far from that the worst line was.
double Shares::scale(LineKind kind, const Poll& poll) {
  std::vector<double> held(factor_.size()), products(rows_.size());
  for (uint32_t row = 0; row < rows_.size(); ++row) {
    if (row % 64 == 0) poll();
    const std::vector<SquareLines>& squares = rows_[row];
    double sum = 0;
    for (size_t i = 0; i < squares.size(); ++i) sum += products[i] = factor_of(squares[i]);
    const double row_factor = row_factor_[row] = squares.empty() ? 1 : 1 / sum;
    for (size_t i = 0; i < squares.size(); ++i) held[squares[i][kind]] += row_factor * products[i];
  }
  double worst = 0;
  for (size_t line = 0; line < held.size(); ++line) {
    if (held[line] == 0) continue;
    const double sum = held[line] + (needs_queen_[line] ? 0 : factor_[line]);
    worst = std::max(worst, std::abs(sum - 1));
    factor_[line] = std::clamp(factor_[line] / sum, 1 / kFactorRange, kFactorRange);
  }
  return worst;
}

std::vector<uint32_t> Shares::rows_by_room() const {
  std::vector<uint32_t> rows(rows_.size());
  std::iota(rows.begin(), rows.end(), 0);
  const auto room = [&](uint32_t row) { return std::pair(rows_[row].size() > 1 ? 1 / row_factor_[row] : 0, row); };
  std::sort(rows.begin(), rows.end(), [&](uint32_t a, uint32_t b) { return room(a) < room(b); });
  return rows;
}

}  // namespace nq::large
