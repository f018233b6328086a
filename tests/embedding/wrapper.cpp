// Exercises nqueens.hpp as a user's program would, with nothing but the installed headers.
#undef NDEBUG  // the asserts are the test
#include <algorithm>
#include <cassert>
#include <iostream>
#include <nqueens/nqueens.hpp>
#include <numeric>

namespace {

using nqueens::Solution;

std::vector<Solution> brute_force(uint32_t n) {
  std::vector<Solution> found;
  Solution board(n);
  std::iota(board.begin(), board.end(), 0);
  do {
    bool safe = true;
    for (uint32_t a = 0; a < n; ++a) {
      for (uint32_t b = 0; b < a; ++b) safe = safe && board[a] + a != board[b] + b && board[a] + b != board[b] + a;
    }
    if (safe) found.push_back(board);
  } while (std::next_permutation(board.begin(), board.end()));
  return found;
}

template <class Action>
nq_status status_thrown_by(Action action) {
  try {
    action();
  } catch (const nqueens::Error& error) {
    return error.status();
  }
  return NQ_OK;
}

void a_listing_outlives_its_context() {
  for (uint32_t n = 1; n <= 7; ++n) {
    auto solutions = nqueens::Context().solutions(n);
    assert(std::vector<Solution>(solutions.begin(), solutions.end()) == brute_force(n));
  }
}

void a_second_loop_goes_on_from_the_first(const nqueens::Context& queens) {
  auto solutions = queens.solutions(6);
  assert(*solutions.begin() == brute_force(6)[0]);
  assert(*solutions.begin() == brute_force(6)[1]);
}

void a_visitor_can_stop_or_throw(const nqueens::Context& queens) {
  int seen = 0;
  queens.problem(8).each([&](const Solution&) { ++seen; });
  assert(seen == 92);
  queens.problem(8).each([&](const Solution&) { return ++seen < 95; });
  assert(seen == 95);
  try {
    queens.problem(8).each([](const Solution& solution) { throw solution; });
    assert(false);
  } catch (const Solution& thrown) {
    assert(thrown == (Solution{0, 4, 7, 5, 2, 6, 1, 3}));
  }
}

void answers_are_values(const nqueens::Context& queens) {
  assert(queens.count(10) == 724 && queens.problem(8).add_queen(0, 0).block(1, 4).count() == 3);
  nqueens::Count large(1);
  large.high = 1;
  assert(large != 1 && large.to_string() == "18446744073709551617");

  const Solution only{2, 0, 3, 1};
  auto problem = queens.problem(4);
  problem.block(0, 1);
  assert(problem.find() == only && !queens.find(3));
  assert(problem.sample(3) == std::vector<Solution>(3, only) && queens.problem(3).sample(3).empty());
  assert(problem.check(only) && !problem.check({1, 3, 0, 2}) && !problem.check({2, 0}));
  assert(nqueens::rows(only) == (std::vector<std::string>{"..Q.", "Q...", "...Q", ".Q.."}));
}

void an_unfinished_call_throws(const nqueens::Context& queens) {
  assert(status_thrown_by([&] { queens.problem(0); }) == NQ_ERROR_ARGUMENT);
  nqueens::Options options;
  options.timeout = 0.01;
  assert(status_thrown_by([&] { queens.count(26, options); }) == NQ_TIMED_OUT);

  const nqueens::Cancel token;
  token.request();
  options = {};
  options.cancel = token.handle();
  assert(status_thrown_by([&] { queens.solutions(26, options).begin(); }) == NQ_CANCELLED);
}

void solvers_come_and_go(nqueens::Context& queens) {
  const auto solvers = queens.solvers();
  const auto flags = std::find_if(solvers.begin(), solvers.end(), [](const auto& one) { return one.name == "flags"; });
  nqueens::Options options;
  options.solver = "flags";
  queens.unload("flags");
  assert(status_thrown_by([&] { queens.count(8, options); }) == NQ_ERROR_SOLVER);
  queens.load(flags->path);
  assert(queens.count(8, options) == 92);
}

}  // namespace

int main() try {
  nqueens::Context queens;
  a_listing_outlives_its_context();
  a_second_loop_goes_on_from_the_first(queens);
  a_visitor_can_stop_or_throw(queens);
  answers_are_values(queens);
  an_unfinished_call_throws(queens);
  solvers_come_and_go(queens);
  std::cout << "ok\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
