#include "support/puzzle.hpp"

#include <algorithm>

#include "support/errors.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace cli {
namespace {

nq_square counted_from_zero(const std::string& option, nq_square typed, uint32_t base, uint32_t n) {
  const nq_square square{typed.row - base, typed.column - base};
  if (square.row < n && square.column < n) return square;
  refuse("{} {},{} is off the board: rows and columns run from {} to {} (see --base)", option, typed.row, typed.column,
         base, n - 1 + base);
}

// The puzzle that several files state together. All restrictions add up, and rules that one file leaves to their
// default yield to those of another.
class JointPuzzle {
 public:
  /// Reads --regions and each --board. With n = 0 the first file tells the size.
  JointPuzzle(Session& session, uint32_t n) : session_(session), n_(n) {
    const Arguments& arguments = session.arguments();
    if (!arguments.regions.empty()) add(read_puzzle(session, arguments.regions, n, NQ_READ_REGIONS), arguments.regions);
    for (const std::string& path : arguments.boards) add(read_puzzle(session, path, n_), path);
  }

  /// 0 while it is not known.
  uint32_t size() const { return n_; }

  /// Adds all that the file's board says but its queens, and returns those.
  std::vector<nq_square> add_all_but_queens(const Boards& file, const std::string& path) {
    const Problem part = file.problem(0, session_.context());
    n_ = part.size();
    if (!all_) all_ = session_.context().problem(n_);
    if (file.has_rules(0)) {
      if (has_rules_ && all_->rules() != part.rules())
        refuse("{}: an earlier file has other rules", display_name(path));
      all_->set_rules(part.rules());
      has_rules_ = true;
    }
    if (const std::vector<uint32_t> regions = part.regions(); !regions.empty()) {
      if (!all_->regions().empty() && all_->regions() != regions) {
        refuse("{}: an earlier file has other regions", display_name(path));
      }
      if (all_->regions().empty()) all_->set_regions(regions);
    }
    for (const nq_square square : part.blocked()) all_->block(square.row, square.column);
    return part.queens();
  }

  /// The puzzle, with --rules, --queen and --block on top.
  Problem with_options() && {
    if (n_ == 0) refuse("the size of the board is missing: give N, such as 8, or --board FILE");
    const Arguments& arguments = session_.arguments();
    Problem problem = all_ ? std::move(*all_) : session_.context().problem(n_);
    if (arguments.rules) problem.set_rules(*arguments.rules);
    for (const nq_square typed : arguments.queens) {
      const auto [row, column] = counted_from_zero("--queen", typed, session_.base(), n_);
      problem.add_queen(row, column);
    }
    for (const nq_square typed : arguments.blocked) {
      const auto [row, column] = counted_from_zero("--block", typed, session_.base(), n_);
      problem.block(row, column);
    }
    return problem;
  }

 private:
  void add(const Boards& file, const std::string& path) {
    if (all_) {
      for (const nq_square queen : add_all_but_queens(file, path)) all_->add_queen(queen.row, queen.column);
      return;
    }
    all_ = file.problem(0, session_.context());  // taken whole, so that its regions keep their labels
    n_ = all_->size();
    has_rules_ = file.has_rules(0);
  }

  Session& session_;
  uint32_t n_;
  std::optional<Problem> all_;
  bool has_rules_ = false;
};

void require_one_board(const Boards& boards, std::string_view option, const std::string& path) {
  if (boards.count() != 1)
    refuse("{}: {} takes one board, but this holds {}", display_name(path), option, boards.count());
}

}  // namespace

Problem problem_of(Session& session) { return problem_of(session, session.arguments().n); }

Problem problem_of(Session& session, uint32_t n) { return JointPuzzle(session, n).with_options(); }

std::optional<Problem> stated_problem(Session& session) {
  const Arguments& arguments = session.arguments();
  if (arguments.n == 0 && arguments.boards.empty() && arguments.regions.empty()) return std::nullopt;
  return problem_of(session);
}

std::pair<Problem, std::vector<nq_square>> problem_with_loose_queens(Session& session, const std::string& path) {
  JointPuzzle puzzle(session, session.arguments().n);
  std::optional<Problem> size_alone;
  if (puzzle.size() != 0) size_alone = session.context().problem(puzzle.size());
  const Boards file = read_answers(session, path, size_alone);
  require_one_board(file, "--near", path);
  std::vector<nq_square> queens = puzzle.add_all_but_queens(file, path);
  return {std::move(puzzle).with_options(), std::move(queens)};
}

void for_each_size(Session& session, const std::function<void(Problem)>& work) {
  const Arguments& arguments = session.arguments();
  if (arguments.last_n > arguments.n && !arguments.regions.empty()) refuse("regions fit one size, not A..B");
  if (arguments.last_n > arguments.n && std::ranges::count(arguments.boards, "-") > 0) {
    refuse("--board is read for each size of A..B, and standard input can be read only once");
  }
  for (uint32_t n = arguments.n; n <= arguments.last_n; ++n) {
    if (arguments.is_range) session.begin_size(n);
    work(problem_of(session, n));
  }
}

std::string no_solution(const Session& session, const Problem& problem) {
  const std::vector<nqueens::Fault> faults = problem.check_givens(session.base()).faults;
  if (faults.empty()) return "there is no solution";
  const nqueens::Fault& fault = faults.front();
  const std::string first = square_name(fault.first, session.base()),
                    second = square_name(fault.second, session.base());
  return fault.kind == NQ_FAULT_BLOCKED
             ? fmt::format("there is no solution: the given queen on {} is on a blocked square", first)
             : fmt::format("there is no solution: the given queens on {} and {} attack each other", first, second);
}

nqueens::Play play_of(Session& session, const Problem& problem) {
  const Arguments& arguments = session.arguments();
  nqueens::Play play;
  play.base = session.base();
  if (!arguments.play.empty()) {
    const Boards boards = read_boards(session, arguments.play, problem.size(), NQ_READ_PLAY);
    require_one_board(boards, "--play", arguments.play);
    const Problem played = boards.problem(0, session.context());
    const bool has_other_rules = boards.has_rules(0) && played.rules() != problem.rules();
    if (has_other_rules || (!played.regions().empty() && played.regions() != problem.regions())) {
      refuse("{}: its {} are not the puzzle's; state the puzzle with --board", display_name(arguments.play),
             has_other_rules ? "rules" : "regions");
    }
    play.queens = played.queens();
    play.marks = played.blocked();
  }
  for (const nq_square typed : arguments.placed) {
    play.queens.push_back(counted_from_zero("--place", typed, play.base, problem.size()));
  }
  for (const nq_square typed : arguments.marks) {
    play.marks.push_back(counted_from_zero("--mark", typed, play.base, problem.size()));
  }
  return play;
}

}  // namespace cli
