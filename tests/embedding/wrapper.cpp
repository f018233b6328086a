// Exercises nqueens.hpp as a user's program would, with nothing but the installed headers.
#undef NDEBUG  // the asserts are the test
#include <nqueens/plugin.h>
#include <algorithm>
#include <cassert>
#include <cmath>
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

void counts_come_in_every_form(const nqueens::Context& queens) {
  const auto problem = queens.problem(8);
  const std::vector<nqueens::Count> through = problem.by_square();
  assert(through.size() == 64 && through[0] == 4 && through[3] == 18);
  assert(problem.count_symmetric().half_turn == 4 && problem.rank({7, 3, 0, 2, 5, 1, 6, 4}) == 91);
  assert(!problem.rank({0, 1, 2, 3, 4, 5, 6, 7}) && problem.estimate() < 1);

  std::vector<uint64_t> pieces(problem.split().pieces);
  std::iota(pieces.begin(), pieces.end(), 0);
  uint64_t sum = 0;
  problem.count_pieces(pieces, [&](uint64_t, nqueens::Count count) { sum += count.low; });
  assert(sum == 92 && queens.problem(5).set_rules(NQ_RULES_TOUCH).count() == 14);
}

void shards_are_kept_and_merged(const nqueens::Context& queens) {
  nqueens::Options options;
  options.shards = 2;
  for (options.shard = 1; options.shard <= 2; ++options.shard) {
    nqueens::Ledger(queens.problem(8), NQ_WITH_VERIFY, std::to_string(options.shard) + ".ckpt", options).run();
  }
  assert(!nqueens::Ledger::merge(queens, {"1.ckpt"}).findings.empty());
  const nqueens::Merged merged = nqueens::Ledger::merge(queens, {"1.ckpt", "2.ckpt"});
  assert(merged.ledger && merged.ledger->tally().classes == 12 && merged.ledger->recheck(100).empty());
}

void faults_and_pictures_are_values(const nqueens::Context& queens) {
  auto problem = queens.problem(4);
  const nqueens::Fault fault = problem.verdict({1, 3, 2, 0}).faults.at(0);
  assert(fault.kind == NQ_FAULT_RISING && fault.first.row == 1 && fault.second.column == 2);
  assert(nqueens::canonical({2, 0, 3, 1}) == (Solution{1, 3, 0, 2}));

  std::string text;
  assert(problem.write([&](std::string_view part) { text += part; }, {NQ_FORMAT_COLUMNS, 1}) == 2);
  assert(text == "2 4 1 3\n3 1 4 2\n" && nqueens::Boards(text).check(problem, true).valid);
  int solutions = 0;
  problem.trace([&](const nq_step& step) { solutions += step.kind == NQ_STEP_SOLUTION ? 1 : 0; });
  assert(solutions == 2);
  assert(!problem.add_queen(0, 0).add_queen(1, 1).check_givens() && problem.draw().find("attacks") != text.npos);
}

void progress_and_log_callables_may_throw(nqueens::Context& queens) {
  const auto impatient = [](auto...) { throw nqueens::Error(NQ_STOPPED, "enough"); };
  assert(status_thrown_by([&] { queens.count(26, nqueens::Options().on_progress(impatient)); }) == NQ_STOPPED);
  queens.set_log(NQ_LOG_DEBUG, impatient);
  assert(status_thrown_by([&] { queens.count(8); }) == NQ_STOPPED);
  queens.silence_log();
  assert(queens.count(8) == 92);
}

void a_program_adds_its_own_solver(nqueens::Context& queens) {
  nq_solver solver{};
  solver.size = sizeof solver;
  solver.abi = NQ_PLUGIN_ABI;
  solver.name = "own";
  solver.max_n = 1;
  solver.each = [](const nq_job* job) -> nq_status { return job->emit(job, Solution{0}.data(), 1); };
  queens.add_solver(solver);
  nqueens::Options options;
  options.solver = "own";
  assert(queens.count(1, options) == 1);
}

void draws_repeat_only_with_a_seed(const nqueens::Context& queens) {
  const auto problem = queens.problem(9);
  const auto pack = [&](const nqueens::Options& options) {
    std::string text;
    nqueens::generate_text(
        problem, {NQ_KIND_REGIONS, 0, 2}, [&](std::string_view part) { text += part; }, {}, options);
    return text + nqueens::to_text(nqueens::generate(problem, {}, options).at(0).problem);
  };
  nqueens::Options options;
  options.threads = 1;
  assert(problem.sample(20) != problem.sample(20) && problem.sample(20, options) != problem.sample(20, options));
  assert(pack(options) != pack(options) && problem.find() == problem.find());
  for (const uint64_t seed : {0U, 7U}) {
    options.seed = seed;
    const nqueens::Options copy = options;
    assert(problem.sample(20, options) == problem.sample(20, copy) && pack(options) == pack(copy));
  }
}

void the_solver_that_ran_is_told_and_ranks_come_at_once(const nqueens::Context& queens) {
  nqueens::SolverName used{};
  nqueens::Options options;
  options.solver = "flags";
  options.solver_used = used.data();
  assert(queens.count(8, options) == 92 && std::string(used.data()) == "flags");

  const Solution boards{2, 0, 3, 1, 1, 3, 0, 2, 0, 1, 2, 3};
  assert(queens.problem(4).ranks(boards.data(), 2) == (std::vector<nqueens::Count>{1, 0}));
  assert(!queens.problem(4).ranks(boards.data(), 3));
}

void large_boards_get_estimates_and_draws(const nqueens::Context& queens) {
  nqueens::Options options;
  options.seed = 1;
  const nqueens::Approximation estimate = nqueens::approx_count(queens.problem(14), 0.02, options);
  assert(estimate.status == NQ_OK && std::abs(estimate.log10 - std::log10(365596)) < 0.05);
  options.timeout = 0.05;
  assert(nqueens::approx_count(queens.problem(20), 1e-9, options).status == NQ_TIMED_OUT);

  const auto problem = queens.problem(30);
  assert(nqueens::sample_is_approx(problem) && !nqueens::sample_is_approx(queens.problem(8)));
  const std::vector<Solution> drawn = nqueens::approx_sample(problem, 2);
  assert(drawn.size() == 2 && drawn[0] != drawn[1] && problem.check(drawn[0]) && problem.check(drawn[1]));

  std::string formula;
  nqueens::export_text(queens.problem(4), NQ_EXPORT_DIMACS, [&](std::string_view part) { formula += part; });
  assert(formula.find("p cnf 16 ") != formula.npos);
}

void the_best_solution_comes_with_its_value(const nqueens::Context& queens) {
  const nqueens::Weights weights = nqueens::read_weights("1 9 1 1\n1 1 1 1\n1 1 1 5\n1 1 1 1\n");
  const auto problem = queens.problem(weights.n);
  const nqueens::Optimum best = nqueens::best(problem, weights.values);
  assert(best.proved() && best.value == 12 && best.solution == (Solution{1, 3, 0, 2}));
  assert(nqueens::best(problem, weights.values, NQ_MINIMIZE).value == 8);
  assert(nqueens::nearest(problem, {{0, 2}, {1, 0}, {2, 2}}).value == 1);
  assert(nqueens::nearest(queens.problem(3), {}).status == NQ_NONE);
  assert(status_thrown_by([&] { nqueens::best(queens.problem(5), weights.values); }) == NQ_ERROR_ARGUMENT);
  try {
    nqueens::read_weights("1 2 3\n4 five 6\n7 8 9\n");
    assert(false);
  } catch (const nqueens::TextError& error) {
    assert(error.refusal().line == 2 && error.refusal().cell == 2);
  }
}

void records_are_graded_and_puzzles_rated(const nqueens::Context& queens) {
  auto puzzle = queens.problem(4);
  nqueens::Records records;
  records.defaults = &puzzle;
  records.fields = {"response=said"};
  nqueens::Grader grader(records);
  std::string verdicts;
  const auto keep = [&](const nq_grade& grade) { verdicts.append(grade.name) += ' '; };
  grader.feed("{\"said\": \"[1, 3, 0, 2]\"}\n{\"said\": \"[0, 1,", keep);
  grader.feed(" 2, 3]\"}", keep);
  const nqueens::Summary summary = grader.finish(keep);
  assert(verdicts == "right wrong " && summary.total.records == 2 && summary.reasons.at(0).first == 2);

  assert(nqueens::rate(puzzle).solutions == 2);
  assert(nqueens::rate(puzzle.add_queen(0, 1), {1, 3, 0, 2}).stored == NQ_STORED_RIGHT);
  const std::string line = nqueens::to_text(puzzle, NQ_FORMAT_JSONL);
  std::vector<uint64_t> repeats;
  nqueens::rate_pack(line + line, [&](const nq_rating& rating) { repeats.push_back(rating.repeats); });
  assert(repeats == (std::vector<uint64_t>{0, 1}));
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
  counts_come_in_every_form(queens);
  shards_are_kept_and_merged(queens);
  faults_and_pictures_are_values(queens);
  progress_and_log_callables_may_throw(queens);
  a_program_adds_its_own_solver(queens);
  draws_repeat_only_with_a_seed(queens);
  the_solver_that_ran_is_told_and_ranks_come_at_once(queens);
  large_boards_get_estimates_and_draws(queens);
  the_best_solution_comes_with_its_value(queens);
  records_are_graded_and_puzzles_rated(queens);
  std::cout << "ok\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
