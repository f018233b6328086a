// The contract of a solver, held against every bundled one on every instruction set of this CPU.
#define BOOST_TEST_MODULE conformance
#ifdef NQUEENS_HEADER_ONLY_BOOST_TEST
#include <boost/test/included/unit_test.hpp>
#else
#include <boost/test/unit_test.hpp>
#endif

#include <functional>
#include <set>
#include <system_error>
#include <thread>

#include "client.hpp"

using namespace test;

namespace {

std::vector<uint32_t> instruction_sets() {
  switch (nq_simd(bundled())) {
    case NQ_SIMD_AVX512: return {NQ_SIMD_SCALAR, NQ_SIMD_AVX2, NQ_SIMD_AVX512};
    case NQ_SIMD_AVX2: return {NQ_SIMD_SCALAR, NQ_SIMD_AVX2};
    case NQ_SIMD_NEON: return {NQ_SIMD_SCALAR, NQ_SIMD_NEON};
    default: return {NQ_SIMD_SCALAR};
  }
}

using Check = std::function<void(const SolverInfo&, const Options&)>;

void for_each_solver(uint32_t abilities, const Check& check, uint32_t rules = NQ_RULES_QUEENS) {
  std::vector<SolverInfo> solvers = bundled().solvers(abilities);
  std::erase_if(solvers,
                [&](const SolverInfo& solver) { return rules != NQ_RULES_QUEENS && (solver.knows >> rules & 1) == 0; });
  BOOST_REQUIRE(!solvers.empty());
  for (const SolverInfo& solver : solvers) {
    for (const uint32_t simd : instruction_sets()) {
      BOOST_TEST_CONTEXT("solver " << solver.name << ", NQ_SIMD " << simd) {
        check(solver, by(solver.name.c_str()).with(&nq_options::simd, simd));
      }
    }
  }
}

// A solver may be for small boards only.
void for_each_solver_of_size(uint32_t n, uint32_t abilities, const Check& check) {
  for_each_solver(abilities, [&](const SolverInfo& solver, const Options& options) {
    if (n <= solver.max_n) check(solver, options);
  });
}

// The teaching solvers are slow on purpose, and the counters that cannot list are the fast ones.
bool teaches(const SolverInfo& solver) { return (solver.abilities & NQ_CAN_TRACE) != 0; }
bool lists(const SolverInfo& solver) { return (solver.abilities & NQ_CAN_LIST) != 0; }

struct Solved {
  Puzzle puzzle;
  Solutions solutions;
};

const std::vector<Solved>& restricted_boards() {
  static const std::vector<Solved> boards = [] {
    std::vector<Solved> made;
    Dice dice(1);
    for (uint32_t i = 0; i < sized(300, 50); ++i) {
      const Puzzle puzzle = dice.puzzle(1 + i % 10);
      made.push_back({puzzle, brute_force(puzzle)});
    }
    return made;
  }();
  return boards;
}

// The last rows have one column too few between them, which a search takes very long to notice.
Puzzle pigeonholes(uint32_t n) {
  Puzzle puzzle{n};
  for (uint32_t row = n / 2; row < n; ++row) {
    for (uint32_t column = 0; column <= n / 2; ++column) puzzle.blocked.push_back({row, column});
  }
  return puzzle;
}

// The queens of one colour may move among the squares of that colour. The others are given.
Puzzle with_one_colour_free(const Solution& board, uint32_t colour) {
  Puzzle puzzle{static_cast<uint32_t>(board.size())};
  for (uint32_t row = 0; row < puzzle.n; ++row) {
    if ((row + board[row]) % 2 != colour) {
      puzzle.queens.push_back({row, board[row]});
      continue;
    }
    for (uint32_t column = (row + colour + 1) % 2; column < puzzle.n; column += 2)
      puzzle.blocked.push_back({row, column});
  }
  return puzzle;
}

uint64_t count_by_colors(const Puzzle& puzzle, uint32_t simd) {
  return Problem(puzzle).count(by("colors").with(&nq_options::simd, simd));
}

nq_status count_status(const Problem& problem, const Options& options) {
  nq_u128 total{7, 7};
  const nq_status status = nq_count(problem, options, &total, nullptr);
  BOOST_CHECK(status == NQ_OK || (total.low == 7 && total.high == 7));
  return status;
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_bundled_solver_is_loaded) {
  for (const char* name : {"bitmask", "colors", "cover", "cross", "variants", "fewest", "flags", "formula", "halves",
                           "naive", "naive-rows", "necklaces", "repair", "vector"}) {
    BOOST_CHECK_MESSAGE(bundled().has(name), name);
  }
}

BOOST_AUTO_TEST_CASE(counts_are_the_published_ones) {
  for_each_solver(NQ_CAN_COUNT, [](const SolverInfo& solver, const Options& options) {
    const uint32_t largest = teaches(solver) ? sized(11, 9) : lists(solver) ? sized(12, 10) : sized(15, 12);
    for (uint32_t n = 1; n <= std::min(largest, solver.max_n); ++n)
      BOOST_CHECK_EQUAL(Problem(n).count(options), kTotals[n]);
  });
}

BOOST_AUTO_TEST_CASE(counts_under_other_rules_are_the_published_ones) {
  const auto expect = [](uint32_t rules, uint32_t n, uint64_t total) {
    const Problem problem(n);
    must(nq_problem_set_rules, static_cast<nq_problem*>(problem), rules);
    const auto check = [&](const SolverInfo& solver, const Options& options) {
      if (n <= solver.max_n) BOOST_CHECK_EQUAL(problem.count(options), total);
    };
    for_each_solver(NQ_CAN_COUNT, check, rules);
  };
  expect(NQ_RULES_TORUS, 13, 4524);
  expect(NQ_RULES_SUPER, 13, 1876);
  expect(NQ_RULES_TOUCH, 9, 47622);
}

BOOST_AUTO_TEST_CASE(listings_are_valid_complete_and_in_strict_order) {
  for_each_solver(NQ_CAN_LIST, [](const SolverInfo& solver, const Options& options) {
    for (uint32_t n = 1; n <= std::min(teaches(solver) ? sized(10, 9) : sized(12, 11), solver.max_n); ++n) {
      const Solutions all = Problem(n).list(options);
      BOOST_CHECK_EQUAL(all.size(), kTotals[n]);
      BOOST_CHECK(std::all_of(all.begin(), all.end(), [n](const Solution& board) { return solves({n}, board); }));
      BOOST_CHECK(std::adjacent_find(all.begin(), all.end(), std::greater_equal<>()) == all.end());
    }
  });
}

BOOST_AUTO_TEST_CASE(restricted_listings_agree_with_brute_force) {
  for_each_solver(NQ_CAN_LIST, [](const SolverInfo& solver, const Options& options) {
    for (const Solved& board : restricted_boards()) {
      if (board.puzzle.n > solver.max_n) continue;
      BOOST_CHECK_MESSAGE(Problem(board.puzzle).list(options) == board.solutions, board.puzzle);
    }
  });
}

BOOST_AUTO_TEST_CASE(restricted_counts_agree_with_brute_force) {
  for_each_solver(NQ_CAN_COUNT, [](const SolverInfo& solver, const Options& options) {
    for (const Solved& board : restricted_boards()) {
      if (board.puzzle.n > solver.max_n) continue;
      BOOST_CHECK_MESSAGE(Problem(board.puzzle).count(options) == board.solutions.size(), board.puzzle);
    }
  });
}

BOOST_AUTO_TEST_CASE(odd_boards_count_the_middle_column_once) {
  for (const uint32_t n : {5, 7, 9}) {
    for (const Puzzle& puzzle : {Puzzle{n, {{0, n / 2}}}, Puzzle{n, {{n / 2, n / 2}}}, Puzzle{n, {}, {{0, n / 2}}},
                                 Puzzle{n, {}, {{n / 2, n / 2}}}}) {
      const size_t expected = brute_force(puzzle).size();
      for_each_solver_of_size(n, NQ_CAN_COUNT, [&](const SolverInfo&, const Options& options) {
        BOOST_CHECK_MESSAGE(Problem(puzzle).count(options) == expected, puzzle);
      });
    }
  }
}

BOOST_AUTO_TEST_CASE(the_number_of_threads_changes_no_result) {
  const Puzzle puzzle{11, {}, {{0, 3}, {4, 4}, {9, 1}}};  // large enough to be given threads
  const Solutions expected = brute_force(puzzle);
  for_each_solver_of_size(puzzle.n, NQ_CAN_COUNT, [&](const SolverInfo& solver, const Options& options) {
    if (teaches(solver) && options.simd != NQ_SIMD_SCALAR) return;
    for (const uint32_t threads : {1, 2, 7}) {
      BOOST_CHECK_EQUAL(Problem(puzzle).count(options.on_threads(threads)), expected.size());
      if (lists(solver)) BOOST_CHECK(Problem(puzzle).list(options.on_threads(threads)) == expected);
    }
  });
}

BOOST_AUTO_TEST_CASE(pieces_and_shards_add_up_and_ignore_the_machine) {
  const uint32_t n = sized(10, 9);
  for_each_solver_of_size(n, NQ_CAN_COUNT, [&](const SolverInfo& solver, const Options& options) {
    const Problem problem(n);
    const Options plainest =
        by(solver.name.c_str()).on_threads(1).with(&nq_options::simd, NQ_SIMD_SCALAR).with(&nq_options::memory_mb, 1);
    const std::vector<uint64_t> counts = problem.piece_counts(options.on_threads(3));
    BOOST_CHECK(counts == problem.piece_counts(plainest));
    BOOST_CHECK_EQUAL(std::accumulate(counts.begin(), counts.end(), uint64_t{0}), kTotals[n]);
    for (uint32_t shard = 1; shard <= 3; ++shard) {
      uint64_t expected = 0;
      for (size_t piece = shard - 1; piece < counts.size(); piece += 3) expected += counts[piece];
      BOOST_CHECK_EQUAL(problem.count(options.in_shard(shard, 3)), expected);
    }
  });
}

BOOST_AUTO_TEST_CASE(wide_boards_with_many_queens_agree_with_brute_force) {
  Dice dice(2);
  for (const uint32_t n : {16, 17, 18, 19, 21, 22, 24, 25, 27, 30, 31, 32, 33, 48, 63, 64}) {
    const Puzzle puzzle = dice.nearly_solved(n, sized(10, 7));
    const Solutions expected = brute_force(puzzle);
    BOOST_TEST_CONTEXT(puzzle) {
      for_each_solver_of_size(n, NQ_CAN_COUNT, [&](const SolverInfo& solver, const Options& options) {
        BOOST_CHECK_EQUAL(Problem(puzzle).count(options), expected.size());
        BOOST_CHECK_EQUAL(Problem(puzzle).count(options.with(&nq_options::memory_mb, 1)), expected.size());
        if (lists(solver)) BOOST_CHECK(Problem(puzzle).list(options) == expected);
      });
    }
  }
}

BOOST_AUTO_TEST_CASE(wide_boards_with_few_open_squares_agree_with_bitmask) {
  Dice dice(3);
  for (uint32_t n = 18; n <= 32; n += sized(1, 7)) {
    const uint32_t memory_mb = n % 2;
    const Puzzle puzzle = n < 21 ? dice.sparse(n, 4, n) : dice.sparse(n, n - 8, memory_mb == 1 ? 14 : sized(16, 14));
    const uint64_t expected = Problem(puzzle).count(by("bitmask"));
    BOOST_CHECK_GE(expected, 1U);
    for_each_solver_of_size(n, NQ_CAN_COUNT, [&](const SolverInfo& solver, const Options& options) {
      if (teaches(solver)) return;
      const Options capped = options.with(&nq_options::memory_mb, memory_mb);
      BOOST_CHECK_MESSAGE(Problem(puzzle).count(capped) == expected, puzzle);
    });
  }
}

// Up to 12 open rows the search in lanes has one endgame. These boards have more, and given queens between them.
BOOST_AUTO_TEST_CASE(deep_restricted_listings_agree_with_bitmask) {
  Dice dice(4);
  size_t solutions = 0;
  for (uint32_t n = 15; n <= 32; n += sized(1, 6)) {
    const Puzzle puzzle = dice.sparse(n, n - 4, 14 + n % 3);
    const Solutions expected = Problem(puzzle).list(by("bitmask"));
    solutions += expected.size();
    for (const uint32_t simd : instruction_sets()) {
      const Options options = by("vector").with(&nq_options::simd, simd).on_threads(1 + n % 2);
      BOOST_CHECK_MESSAGE(Problem(puzzle).list(options) == expected, "NQ_SIMD " << simd << ", " << puzzle);
    }
  }
  BOOST_CHECK_GT(solutions, sized(20000, 1000));  // enough to fill every pile many times
}

BOOST_AUTO_TEST_CASE(restricted_boards_under_other_rules_agree_with_cover) {
  Dice dice(5);
  for (uint32_t turn = 0; turn < sized(24, 6); ++turn) {
    const uint32_t rules = turn % 2 == 0 ? NQ_RULES_TORUS : NQ_RULES_SUPER, n = 11 + turn / 2 % 3 * (turn % 2 + 2) / 2;
    Puzzle puzzle{n};
    while (puzzle.blocked.size() < turn) puzzle.blocked.push_back({dice.below(n), dice.below(n)});
    const Problem problem(puzzle);
    must(nq_problem_set_rules, static_cast<nq_problem*>(problem), rules);
    const Solutions expected = problem.list(by("cover"));
    const auto check = [&](const SolverInfo& solver, const Options& options) {
      if (solver.name == "cover") return;
      BOOST_CHECK_MESSAGE(problem.count(options) == expected.size(), "rules " << rules << ", " << puzzle);
      if (lists(solver)) BOOST_CHECK_MESSAGE(problem.list(options) == expected, "rules " << rules << ", " << puzzle);
    };
    for_each_solver(NQ_CAN_COUNT, check, rules);
  }
}

// A quarter with thousands of placements gets shelves, and from 7 queens on its keys have another form.
BOOST_AUTO_TEST_CASE(large_quarters_agree_with_bitmask) {
  Dice dice(6);
  for (uint32_t n = 28; n <= 32; n += sized(1, 4)) {
    Puzzle puzzle;
    do {
      puzzle = with_one_colour_free(dice.solution(n), dice.below(2));
    } while (n - puzzle.queens.size() < 15 || n - puzzle.queens.size() > 16);
    const uint64_t expected = Problem(puzzle).count(by("bitmask"));
    for (const uint32_t simd : instruction_sets()) {
      BOOST_CHECK_MESSAGE(count_by_colors(puzzle, simd) == expected, "NQ_SIMD " << simd << ", " << puzzle);
    }
  }
}

// Here shelves hold many sets of columns, and the least memory cuts those into blocks.
BOOST_AUTO_TEST_CASE(shelves_change_no_piece) {
  const Options shard = by("colors").with(&nq_options::shard, 77).with(&nq_options::shards, sized(400, 4000));
  const uint64_t in_blocks = Problem(20).count(shard.with(&nq_options::memory_mb, 1));
  for (const uint32_t simd : instruction_sets()) {
    BOOST_CHECK_EQUAL(Problem(20).count(shard.with(&nq_options::simd, simd)), in_blocks);
  }
  if (sized(1, 0) != 0) BOOST_CHECK_EQUAL(Problem(18).count(by("colors")), 666'090'624U);
}

// Keys meet shelves that were made for other rows. The least memory cuts the columns into blocks.
BOOST_AUTO_TEST_CASE(blocks_change_no_necklace) {
  const Options shard = by("necklaces").in_shard(77, sized(200, 2000));
  const uint64_t in_blocks = Problem(20).count(shard.with(&nq_options::memory_mb, 1));
  for (const uint32_t simd : instruction_sets()) {
    BOOST_CHECK_EQUAL(Problem(20).count(shard.with(&nq_options::simd, simd)), in_blocks);
    BOOST_CHECK_EQUAL(Problem(sized(16, 14)).count(by("necklaces").with(&nq_options::simd, simd)),
                      kTotals[sized(16, 14)]);
  }
  if (sized(1, 0) != 0) BOOST_CHECK_EQUAL(Problem(18).count(by("necklaces")), 666'090'624U);
}

// All 76,916 solutions lie in one term, and differ in their light queens alone. `vector` finds as many, in seconds.
BOOST_AUTO_TEST_CASE(a_tally_may_pass_16_bits) {
  const Solution board{28, 1, 10, 15, 20, 14, 24, 29, 21, 8,  0,  22, 13, 27, 9, 6,
                       19, 3, 23, 26, 17, 31, 4,  25, 7,  18, 30, 12, 16, 5,  2, 11};
  for (const uint32_t simd : instruction_sets()) {
    BOOST_CHECK_EQUAL(count_by_colors(with_one_colour_free(board, 0), simd), 76'916U);
  }
}

BOOST_AUTO_TEST_CASE(the_smallest_memory_cap_changes_no_count) {
  const uint32_t n = sized(16, 13);
  for_each_solver_of_size(n, NQ_CAN_COUNT, [&](const SolverInfo& solver, const Options& options) {
    if (lists(solver) || options.simd != nq_simd(bundled())) return;
    BOOST_CHECK_EQUAL(Problem(n).count(options.with(&nq_options::memory_mb, 1)), kTotals[n]);
  });
}

BOOST_AUTO_TEST_CASE(find_solves_every_empty_board_but_two_and_three) {
  for_each_solver(NQ_CAN_FIND, [](const SolverInfo& solver, const Options& options) {
    for (uint32_t n = 1; n <= std::min(lists(solver) ? 15U : 130U, solver.max_n); ++n) {
      const Found found = Problem(n).find(options);
      const bool unsolved = found.status == NQ_NONE || (found.status == NQ_GAVE_UP && !lists(solver));
      BOOST_CHECK_MESSAGE(n == 2 || n == 3 ? unsolved : found.status == NQ_OK && solves({n}, found.board), "n " << n);
    }
  });
}

BOOST_AUTO_TEST_CASE(find_never_claims_more_than_it_knows) {
  for_each_solver(NQ_CAN_FIND, [](const SolverInfo& solver, const Options& options) {
    for (const Solved& board : restricted_boards()) {
      if (board.puzzle.n > solver.max_n) continue;
      const Found found = Problem(board.puzzle).find(options);
      if (!lists(solver) && (found.status == NQ_GAVE_UP || found.status == NQ_ERROR_SOLVER)) continue;
      const bool right = board.solutions.empty() ? found.status == NQ_NONE
                                                 : found.status == NQ_OK && solves(board.puzzle, found.board);
      BOOST_CHECK_MESSAGE(right, "status " << found.status << " for " << board.puzzle);
    }
  });
}

BOOST_AUTO_TEST_CASE(a_seed_finds_the_same_board_on_every_instruction_set) {
  for_each_solver(NQ_CAN_FIND, [](const SolverInfo& solver, const Options& options) {
    for (const uint32_t n : {15, 40, 100}) {
      if (n > solver.max_n || (n > 15 && teaches(solver))) return;
      const Options plainest = options.with(&nq_options::simd, NQ_SIMD_SCALAR).on_threads(1);
      const Found found = Problem(n).find(options.seeded(n));
      BOOST_CHECK_EQUAL(found.status, NQ_OK);
      BOOST_CHECK(found.board == Problem(n).find(plainest.seeded(n)).board);
    }
  });
}

// Recorded on x86-64. A change to a solver's search may change them; a change of machine may not.
BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_boards_on_every_machine) {
  const auto first_rows = [](const char* solver) {
    Solution board = Problem(100).find(by(solver).seeded(7)).board;
    board.resize(8);
    return board;
  };
  BOOST_TEST(first_rows("repair") == Solution({84, 92, 52, 9, 17, 91, 39, 85}), boost::test_tools::per_element());
  BOOST_TEST(first_rows("fewest") == Solution({38, 1, 90, 58, 45, 24, 46, 96}), boost::test_tools::per_element());
  BOOST_CHECK(Problem(8).sample(1, Options().seeded(7)).at(0) == Solution({5, 2, 4, 6, 0, 3, 1, 7}));
}

BOOST_AUTO_TEST_CASE(a_board_past_the_solvers_limit_is_refused) {
  for (const SolverInfo& solver : bundled().solvers()) {
    if (solver.max_n >= NQ_MAX_N) continue;
    const Problem problem(solver.max_n + 1);
    const Options options = by(solver.name.c_str());
    const bool counts = (solver.abilities & NQ_CAN_COUNT) != 0;
    BOOST_CHECK_EQUAL(counts ? count_status(problem, options) : problem.find(options).status, NQ_ERROR_LIMIT);
  }
}

BOOST_AUTO_TEST_CASE(a_timeout_ends_a_count_at_any_n) {
  for_each_solver_of_size(23, NQ_CAN_COUNT, [](const SolverInfo& solver, const Options& options) {
    for (const uint32_t n : {23U, std::min(solver.max_n, 200U)}) {
      const Stopwatch watch;
      const Options timed = options.on_threads(1 + n % 2).with(&nq_options::timeout, 0.03);
      BOOST_CHECK_EQUAL(count_status(Problem(n), timed), NQ_TIMED_OUT);
      BOOST_CHECK_LT(watch.seconds(), kPatienceSeconds);
    }
  });
}

BOOST_AUTO_TEST_CASE(another_thread_can_cancel_a_count) {
  for_each_solver_of_size(28, NQ_CAN_COUNT, [](const SolverInfo&, const Options& options) {
    const Cancel cancel;
    const Stopwatch watch;
    auto cancel_soon = [&](double /*done*/) {
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      nq_cancel_request(cancel);
      return 0;
    };
    Options cancellable = options.on_threads(2).with(&nq_options::cancel, cancel);
    std::thread canceller;
    try {
      canceller = std::thread(cancel_soon, 0);
    } catch (const std::system_error&) {
      cancellable = cancellable.watched_by(cancel_soon);  // WebAssembly has no threads
    }
    BOOST_CHECK_EQUAL(count_status(Problem(28), cancellable), NQ_CANCELLED);
    if (canceller.joinable()) canceller.join();
    BOOST_CHECK_LT(watch.seconds(), kPatienceSeconds);
  });
}

BOOST_AUTO_TEST_CASE(the_progress_callback_can_cancel_a_listing) {
  for_each_solver_of_size(20, NQ_CAN_LIST, [](const SolverInfo& solver, const Options& options) {
    for (const uint32_t threads : {1, 2}) {
      auto refuse = [](double) { return 1; };
      const Stopwatch watch;
      const Problem problem(std::min(solver.max_n, 100 * threads));
      const Options watched = options.on_threads(threads).watched_by(refuse);
      BOOST_CHECK_EQUAL(nq_each(problem, watched, ignore_solution, nullptr, nullptr), NQ_CANCELLED);
      BOOST_CHECK_LT(watch.seconds(), kPatienceSeconds);
    }
  });
}

BOOST_AUTO_TEST_CASE(a_timeout_ends_a_hopeless_find) {
  for_each_solver(NQ_CAN_FIND, [](const SolverInfo& solver, const Options& options) {
    const Problem problem(pigeonholes(std::min(solver.max_n, 100U)));
    const Stopwatch watch;
    const nq_status status = problem.find(options.with(&nq_options::timeout, 0.03)).status;
    BOOST_CHECK_EQUAL(std::set<nq_status>({NQ_TIMED_OUT, NQ_NONE, NQ_GAVE_UP, NQ_ERROR_SOLVER}).count(status), 1U);
    BOOST_CHECK_LT(watch.seconds(), kPatienceSeconds);
  });
}

BOOST_AUTO_TEST_CASE(a_trace_of_eight_queens_has_2056_placements) {
  for_each_solver_of_size(8, NQ_CAN_TRACE, [](const SolverInfo&, const Options& options) {
    std::vector<uint32_t> by_row(8);
    Solution path;
    Solutions solutions;
    size_t tried = 0, rejected = 0, out_of_place = 0;
    auto watch = [&](const nq_step* step) {
      if (step->kind == NQ_STEP_TRY) ++tried;
      if (step->kind == NQ_STEP_REJECT) ++rejected;
      if (step->kind == NQ_STEP_PLACE) {
        ++by_row.at(step->square.row);
        out_of_place += step->square.row == path.size() ? 0 : 1;
        path.push_back(step->square.column);
      } else if (step->kind == NQ_STEP_TAKE_BACK) {
        out_of_place += step->square.column == path.at(step->square.row) ? 0 : 1;
        path.pop_back();
      } else if (step->kind == NQ_STEP_SOLUTION) {
        out_of_place += solutions.emplace_back(step->columns, step->columns + 8) == path ? 0 : 1;
      }
      return 0;
    };
    BOOST_CHECK_EQUAL(nq_trace(Problem(8), options, thunk(watch), &watch, nullptr), NQ_OK);
    BOOST_CHECK(by_row == std::vector<uint32_t>({8, 42, 140, 344, 568, 550, 312, 92}));
    BOOST_CHECK_EQUAL(tried - rejected, 2056U);
    BOOST_CHECK_EQUAL(out_of_place, 0U);
    BOOST_CHECK(path.empty());
    BOOST_CHECK(solutions == brute_force({8}));
  });
}

BOOST_AUTO_TEST_CASE(a_trace_gives_true_reasons_and_can_be_stopped) {
  for_each_solver_of_size(8, NQ_CAN_TRACE, [](const SolverInfo&, const Options& options) {
    Solution path;
    size_t steps = 0, false_reasons = 0;
    auto watch = [&](const nq_step* step) {
      const nq_square at = step->square;
      if (step->kind == NQ_STEP_PLACE) path.push_back(at.column);
      if (step->kind == NQ_STEP_TAKE_BACK) path.pop_back();
      std::set<uint32_t> reasons;
      if (at.row == 2 && at.column == 5) reasons.insert(NQ_FAULT_BLOCKED);
      for (uint32_t row = 0; row < path.size(); ++row) {
        if (path[row] == at.column) reasons.insert(NQ_FAULT_COLUMN);
        if (row + path[row] == at.row + at.column) reasons.insert(NQ_FAULT_RISING);
        if (row + at.column == at.row + path[row]) reasons.insert(NQ_FAULT_FALLING);
      }
      false_reasons += step->kind == NQ_STEP_REJECT && reasons.count(step->reason) == 0 ? 1 : 0;
      return ++steps == 3000 ? 1 : 0;
    };
    BOOST_CHECK_EQUAL(nq_trace(Problem({8, {}, {{2, 5}}}), options, thunk(watch), &watch, nullptr), NQ_STOPPED);
    BOOST_CHECK_EQUAL(steps, 3000U);
    BOOST_CHECK_EQUAL(false_reasons, 0U);
  });
}
