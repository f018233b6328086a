#include "support/puzzle.hpp"

#include <algorithm>

#include "support/errors.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

namespace cli {
namespace {

// All restrictions add up. Rules that a file leaves to their default yield to those of another.
void add_part(std::optional<Problem>& all, Problem part, const std::string& path) {
  if (!all) {
    all = std::move(part);
    return;
  }
  const auto names_rules = [](const Problem& problem) {
    return problem.rules() != (problem.regions().empty() ? NQ_RULES_QUEENS : NQ_RULES_TOUCH);
  };
  if (names_rules(part)) {
    if (names_rules(*all) && all->rules() != part.rules())
      refuse("{}: an earlier file has other rules", display_name(path));
    all->set_rules(part.rules());
  }
  if (const std::vector<uint32_t> regions = part.regions(); !regions.empty()) {
    if (!all->regions().empty() && all->regions() != regions)
      refuse("{}: an earlier file has other regions", display_name(path));
    all->set_regions(regions);
  }
  for (const nq_square square : part.queens()) all->add_queen(square.row, square.column);
  for (const nq_square square : part.blocked()) all->block(square.row, square.column);
}

std::optional<Problem> problem_in_files(Session& session, uint32_t n) {
  const Arguments& arguments = session.arguments();
  std::optional<Problem> all;
  if (!arguments.regions.empty()) all = read_puzzle(session, arguments.regions, n, NQ_READ_REGIONS);
  for (const std::string& path : arguments.boards)
    add_part(all, read_puzzle(session, path, all ? all->size() : n), path);
  return all;
}

nq_square counted_from_zero(const std::string& option, nq_square typed, uint32_t base, uint32_t n) {
  const nq_square square{typed.row - base, typed.column - base};
  if (square.row < n && square.column < n) return square;
  refuse("{} {},{} is off the board: rows and columns run from {} to {} (see --base)", option, typed.row, typed.column,
         base, n - 1 + base);
}

}  // namespace

Problem problem_of(Session& session) { return problem_of(session, session.arguments().n); }

Problem problem_of(Session& session, uint32_t n) {
  std::optional<Problem> from_files = problem_in_files(session, n);
  if (!from_files && n == 0) refuse("the size of the board is missing: give N, such as 8, or --board FILE");
  Problem problem = from_files ? std::move(*from_files) : session.context().problem(n);
  if (const auto rules = session.arguments().rules) problem.set_rules(*rules);
  for (const nq_square typed : session.arguments().queens) {
    const auto [row, column] = counted_from_zero("--queen", typed, session.base(), problem.size());
    problem.add_queen(row, column);
  }
  for (const nq_square typed : session.arguments().blocked) {
    const auto [row, column] = counted_from_zero("--block", typed, session.base(), problem.size());
    problem.block(row, column);
  }
  return problem;
}

void for_each_size(Session& session, const std::function<void(Problem)>& work) {
  const Arguments& arguments = session.arguments();
  if (arguments.last_n > arguments.n && !arguments.regions.empty()) refuse("regions fit one size, not A..B");
  if (arguments.last_n > arguments.n && std::ranges::count(arguments.boards, "-") > 0) {
    refuse("--board is read for each size of A..B, and standard input can be read only once");
  }
  for (uint32_t n = arguments.n; n <= arguments.last_n; ++n) {
    session.progress().begin(arguments.is_range ? fmt::format("n = {}", n) : "");
    work(problem_of(session, n));
  }
}

nqueens::Play play_of(Session& session, const Problem& problem) {
  const Arguments& arguments = session.arguments();
  nqueens::Play play;
  play.base = session.base();
  if (!arguments.play.empty()) {
    const Boards boards = read_boards(session, arguments.play, problem.size(), false);
    if (boards.count() != 1) {
      refuse("{}: --play takes one board, but this holds {}", display_name(arguments.play), boards.count());
    }
    const Problem played = boards.problem(0, session.context());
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
