#include "plugin_test/answers.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "support/text.hpp"

namespace cli::plugin_test {
namespace {

constexpr uint64_t kRecountsOfLargeBoard = 64;

std::string text_of(const Columns& columns) { return fmt::format("[{}]", fmt::join(columns, " ")); }

std::string text_of(Square square) { return square_name({square.first, square.second}, 0); }

void require_solution(const TestBoard& board, const Columns& columns) {
  const auto fault = [&](const char* promise, const std::string& why) {
    return Fault(fmt::format("{}: it gave {}, where {}", promise, text_of(columns), why));
  };
  for (uint32_t row = 0; row < board.n; ++row) {
    const Square queen{row, columns[row]};
    if (queen.second >= board.n) throw fault("validity", text_of(queen) + " is off the board");
    for (uint32_t above = 0; above < row; ++above) {
      const Square other{above, columns[above]};
      if (board.attack_each_other(other, queen)) throw fault("validity", text_of(other) + " attacks " + text_of(queen));
    }
  }
  for (uint32_t row = 0; row < board.n; ++row) {
    const Square queen{row, columns[row]};
    if (!board.allows(queen)) throw fault("restrictions", text_of(queen) + " is not allowed");
  }
}

void judge_listing(Host& host, const TestBoard& board) {
  std::vector<Columns> listed;
  host.on_solution = [&](const Columns& columns) {
    require_solution(board, columns);
    if (!listed.empty() && columns == listed.back()) throw Fault("order: it gave " + text_of(columns) + " twice");
    if (!listed.empty() && columns < listed.back()) {
      throw Fault("order: it gave " + text_of(columns) + " after " + text_of(listed.back()));
    }
    listed.push_back(columns);
  };
  host.each();
  // What was listed is valid and ascending, so it can only fall short.
  const std::vector<Columns> expected = board.solutions();
  if (listed == expected) return;
  throw Fault(fmt::format("completeness: it gave {} of {} solutions, and the first missing is {}", listed.size(),
                          expected.size(), text_of(*std::ranges::mismatch(expected, listed).in1)));
}

void judge_steps(Host& host, const TestBoard& board) {
  std::set<Square> standing;
  host.on_step = [&](uint32_t kind, Square square) {
    const auto fault = [&](const char* why) { return Fault("steps: " + text_of(square) + why); };
    if (square.first >= board.n || square.second >= board.n) throw fault(" is off the board");
    if (kind == NQ_STEP_PLACE && !standing.insert(square).second) throw fault(" was placed twice");
    if (kind == NQ_STEP_TAKE_BACK && standing.erase(square) == 0) throw fault(" was taken back, but never placed");
  };
  size_t solutions = 0;
  host.on_solution = [&](const Columns& columns) {
    require_solution(board, columns);
    std::set<Square> queens;
    for (uint32_t row = 0; row < board.n; ++row) queens.insert({row, columns[row]});
    if (queens != standing) throw Fault("steps: the queens reported as placed are not " + text_of(columns));
    ++solutions;
  };
  host.each();
  if (solutions != board.solutions().size()) throw Fault("steps: it lists other solutions when it is watched");
}

void require_count(const nq_u128& count, const TestBoard& board) {
  const size_t expected = board.solutions().size();
  if (count.high == 0 && count.low == expected) return;
  throw Fault(fmt::format("count: it gave {}, not {}", from_c(count), expected));
}

// A resumed count meets the pieces in another order, with another memo, and perhaps on another CPU.
void judge_pieces(Host& host, Host& scalar_host, const TestBoard& board) {
  const uint64_t pieces = host.split();
  if (scalar_host.split() != pieces) throw Fault("pieces: their number depends on more than the board");
  std::vector<nq_u128> counts;
  nq_u128 total{};
  for (uint64_t piece = 0; piece < pieces; ++piece) {
    counts.push_back(host.count_piece(piece));
    total.low += counts.back().low;
    total.high |= counts.back().high;
  }
  require_count(total, board);
  const uint64_t stride = board.n <= kLargestSmallN ? 1 : 1 + pieces / kRecountsOfLargeBoard;
  for (uint64_t piece = pieces; piece-- > 0;) {
    if (piece % stride != 0) continue;
    if (scalar_host.count_piece(piece).low == counts[piece].low) continue;
    throw Fault(fmt::format("pieces: the count of piece {} depends on more than the board", piece));
  }
}

// On an empty board one solution may stand in for its images, so there the sums over a square's images are compared.
void judge_squares(Host& host, Host& splitting_host, const TestBoard& board) {
  const uint32_t n = board.n, last = n - 1;
  std::vector<nq_u128> counts(size_t{n} * n);
  for (uint64_t piece = 0, pieces = splitting_host.split(); piece < pieces; ++piece)
    host.count_by_square(piece, counts);
  for (const Columns& columns : board.solutions()) {
    for (uint32_t row = 0; row < n; ++row) --counts[row * n + columns[row]].low;
  }
  const bool empty = board.regions.empty() && board.queens.empty() && board.blocked.empty();
  std::map<Square, uint64_t> surplus;
  for (uint32_t i = 0; i < n * n; ++i) {
    const uint32_t row = i / n, column = i % n, down = std::min(row, last - row),
                   across = std::min(column, last - column);
    surplus[empty ? Square(std::minmax(down, across)) : Square(row, column)] += counts[i].low;
  }
  for (const auto& [square, extra] : surplus) {
    if (extra != 0) throw Fault("count: count_by_square is wrong on " + text_of(square));
  }
}

void judge_finding(Host& host, const TestBoard& board) {
  Columns found;
  const nq_status status = host.find(found);
  if (status == NQ_OK) require_solution(board, found);
  if (status != NQ_NONE) return;
  if (board.is_plain() && board.n > kLargestSmallN) throw Fault("completeness: it returned NQ_NONE for an empty board");
  const std::vector<Columns> solutions = board.solutions();
  if (!solutions.empty()) throw Fault("completeness: it returned NQ_NONE, but there is " + text_of(solutions.front()));
}

}  // namespace

bool SolverCall::offered() const {
  switch (function) {
    case Function::kEach: return solver.each != nullptr;
    case Function::kSteps: return solver.each != nullptr && solver.traces != 0;
    case Function::kCount: return solver.count != nullptr;
    case Function::kPieces: return solver.split != nullptr;
    case Function::kFind: return solver.find != nullptr;
  }
  return false;
}

bool SolverCall::applies_to(const TestBoard& board) const {
  const auto accepts = [&](const TestBoard& rated, uint32_t task) { return Host(solver, rated, simd).accepts(task); };
  // The library rates the user's board alone, and then hands over restricted parts of it.
  const auto accepts_as_part = [&](uint32_t task) {
    return accepts(board, task) || accepts(board.without_restrictions(), task);
  };
  switch (function) {
    case Function::kEach: return accepts_as_part(NQ_CAN_LIST);
    case Function::kSteps: return accepts(board, NQ_CAN_TRACE);
    case Function::kCount:
      return solver.split != nullptr ? accepts(board, NQ_CAN_COUNT) : accepts_as_part(NQ_CAN_COUNT);
    case Function::kPieces: return accepts(board, NQ_CAN_COUNT);
    case Function::kFind: return accepts(board, NQ_CAN_FIND);
  }
  return false;
}

void SolverCall::judge(const TestBoard& board, const std::function<void()>& on_poll) const {
  Host host(solver, board, simd);
  host.on_poll = on_poll;
  switch (function) {
    case Function::kEach: return judge_listing(host, board);
    case Function::kSteps: return judge_steps(host, board);
    case Function::kCount: return require_count(host.count(), board);
    case Function::kFind: return judge_finding(host, board);
    case Function::kPieces:
      Host scalar_host(solver, board, NQ_SIMD_SCALAR);
      scalar_host.on_poll = on_poll;
      judge_pieces(host, scalar_host, board);
      if (solver.count_by_square == nullptr) return;
      Host fresh_host(solver, board, simd);
      fresh_host.on_poll = on_poll;
      return judge_squares(fresh_host, host, board);
  }
}

void SolverCall::exercise(Host& host) const {
  Columns found;
  switch (function) {
    case Function::kEach:
    case Function::kSteps: host.on_solution = [](const Columns&) {}; return host.each();
    case Function::kCount: host.count(); return;
    case Function::kFind: host.find(found); return;
    case Function::kPieces:
      for (uint64_t piece = 0, pieces = host.split(); piece < pieces; ++piece) {
        host.on_poll();  // as the library does between pieces
        host.count_piece(piece);
      }
  }
}

}  // namespace cli::plugin_test
