// The three ways to receive solutions, and the options that choose which ones.
#include <malloc.h>

#include <boost/test/unit_test.hpp>
#include <thread>

#include "client.hpp"

using namespace test;

namespace {

Solution from_one_based(Solution board) {
  for (uint32_t& column : board) --column;
  return board;
}

// Large enough for threads, several pieces and skips by counting.
constexpr uint32_t kLargeN = 12;

const Solutions& large_listing() {
  static const Solutions all = brute_force({kLargeN});
  return all;
}

Options starting_after(const Solution& board) { return Options().with(&nq_options::after, board.data()); }

}  // namespace

BOOST_AUTO_TEST_SUITE(listing)

BOOST_AUTO_TEST_CASE(published_listings_come_out) {
  BOOST_CHECK(Problem(6).list() ==
              Solutions({{1, 3, 5, 0, 2, 4}, {2, 5, 1, 4, 0, 3}, {3, 0, 4, 1, 5, 2}, {4, 2, 0, 5, 3, 1}}));
  BOOST_CHECK(Problem(8).list().at(0) == Solution({0, 4, 7, 5, 2, 6, 1, 3}));
  BOOST_CHECK(Problem(8).list().at(91) == Solution({7, 3, 0, 2, 5, 1, 6, 4}));
  BOOST_CHECK(Problem({8, {{2, 2}, {5, 3}}}).list() == Solutions({{6, 0, 2, 7, 5, 3, 1, 4}}));
  BOOST_CHECK_EQUAL(Problem({8, {{4, 1}, {3, 3}}}).list().size(), 2U);  // Nauck, 1850: b4 and d5
  BOOST_CHECK_EQUAL(Problem({8, {}, {{2, 2}, {5, 5}, {5, 6}, {6, 3}}}).list().size(), 65U);
  BOOST_CHECK(Problem({6, {{2, 2}}}).list().empty());
}

BOOST_AUTO_TEST_CASE(first_solutions_of_large_boards_are_the_published_ones) {
  BOOST_CHECK(Problem(20).list(Options().limited(1)).at(0) ==
              from_one_based({1, 3, 5, 2, 4, 13, 15, 12, 18, 20, 17, 9, 16, 19, 8, 10, 7, 14, 6, 11}));
  if (NQUEENS_SANITIZED != 0) return;
  BOOST_CHECK(Problem(33).list(Options().limited(1)).at(0) ==
              from_one_based({1,  3,  5,  2,  4,  9,  11, 13, 15, 6, 8,  25, 27, 33, 31, 23, 28,
                              26, 29, 32, 30, 16, 18, 12, 10, 17, 7, 14, 21, 19, 24, 22, 20}));
}

BOOST_AUTO_TEST_CASE(contradictory_restrictions_leave_no_solution) {
  for (const uint32_t n : {8, 100}) {
    for (const Puzzle& puzzle : {Puzzle{n, {{0, 0}, {0, 5}}}, Puzzle{n, {{0, 3}, {5, 3}}}, Puzzle{n, {{1, 1}, {4, 4}}},
                                 Puzzle{n, {{1, 4}, {4, 1}}}, Puzzle{n, {{2, 3}}, {{2, 3}}}}) {
      const Problem problem(puzzle);
      BOOST_CHECK(problem.list().empty());
      BOOST_CHECK_EQUAL(problem.count(), 0U);
      BOOST_CHECK_EQUAL(problem.find().status, NQ_NONE);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_repeated_restriction_counts_once) {
  BOOST_CHECK(Problem({8, {{0, 3}, {0, 3}}, {{1, 1}, {1, 1}}}).list() == brute_force({8, {{0, 3}}, {{1, 1}}}));
}

BOOST_AUTO_TEST_CASE(threads_list_in_the_same_order) {
  for (const uint32_t threads : {0U, 1U, 3U, sized(100, 8)}) {
    BOOST_CHECK(Problem(kLargeN).list(Options().on_threads(threads)) == large_listing());
  }
}

BOOST_AUTO_TEST_CASE(a_long_listing_is_whole_and_in_order) {
  const uint32_t n = sized(15, 13);
  for (const uint32_t threads : {1, 3}) {
    Solution previous, board;
    uint64_t good = 0;
    auto check = [&](const uint32_t* columns, uint32_t) {
      board.assign(columns, columns + n);
      good += previous < board && (good % 64 != 0 || solves({n}, board)) ? 1 : 0;
      previous.swap(board);
      return 0;
    };
    BOOST_CHECK_EQUAL(nq_each(Problem(n), Options().on_threads(threads), thunk(check), &check, nullptr), NQ_OK);
    BOOST_CHECK_EQUAL(good, kTotals[n]);
  }
}

BOOST_AUTO_TEST_CASE(a_callback_that_stops_is_not_called_again) {
  for (const uint32_t threads : {1, 3}) {
    for (const size_t wanted : {1, 2, 5000, 14200}) {
      size_t seen = 0;
      auto visit = [&](const uint32_t*, uint32_t) { return ++seen == wanted ? -1 : 0; };
      BOOST_CHECK_EQUAL(nq_each(Problem(kLargeN), Options().on_threads(threads), thunk(visit), &visit, nullptr),
                        NQ_STOPPED);
      BOOST_CHECK_EQUAL(seen, wanted);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_buffer_says_more_only_if_one_more_exists) {
  const Solutions all = brute_force({8});
  for (const size_t capacity : {0, 1, 91, 92, 93}) {
    const Page page = Problem(8).fill(capacity);
    BOOST_CHECK_EQUAL(page.status, capacity < 92 ? NQ_MORE : NQ_OK);
    BOOST_CHECK(page.solutions == slice(all, 0, capacity));
  }
  BOOST_CHECK_EQUAL(Problem(8).fill(5, Options().limited(5)).status, NQ_OK);
  BOOST_CHECK_EQUAL(Problem(8).fill(5, Options().limited(6)).status, NQ_MORE);
  BOOST_CHECK_EQUAL(Problem(3).fill(0).status, NQ_OK);
}

BOOST_AUTO_TEST_CASE(cursor_pages_join_to_the_full_listing) {
  const Solutions all = brute_force({8});
  for (size_t page = 1; page <= 94; ++page) BOOST_CHECK(Cursor(Problem(8)).rest(page) == all);
  for (const size_t page : {1, 257, 14199, 14200, 14201}) {
    BOOST_CHECK(Cursor(Problem(kLargeN), Options().on_threads(1 + page % 3)).rest(page) == large_listing());
  }
}

BOOST_AUTO_TEST_CASE(a_page_of_zero_leaves_the_cursor_where_it_is) {
  const Cursor cursor(Problem(6));
  for (const Solution& expected : brute_force({6})) {
    BOOST_CHECK_EQUAL(cursor.next(0).status, NQ_MORE);
    BOOST_CHECK(cursor.next(1).solutions == Solutions{expected});
  }
  for (const size_t capacity : {1, 0, 1}) {
    const Page page = cursor.next(capacity);
    BOOST_CHECK(page.status == NQ_OK && page.solutions.empty());
  }
}

BOOST_AUTO_TEST_CASE(a_cursor_copies_its_problem_and_options) {
  const Solutions all = brute_force({8});
  Context context;
  Problem problem(8, context);
  Cancel cancel;
  Solution after = all[9];
  std::string solver = "flags";
  const Cursor cursor(problem,
                      by(solver.c_str()).with(&nq_options::after, after.data()).with(&nq_options::cancel, cancel));
  must(nq_problem_block, problem.raw(), 0, 3);
  after = all[50];
  solver = "wrong";
  context.free();
  problem.free();
  cancel.free();
  BOOST_CHECK(cursor.rest(7) == slice(all, 10));
}

BOOST_AUTO_TEST_CASE(a_cursor_goes_on_after_each_interruption) {
  auto cancel_every_call = [](double) { return 1; };
  const Options slow = by(NQUEENS_SANITIZED != 0 ? "bitmask" : "flags");
  for (const Options& options : {slow.with(&nq_options::timeout, 0.01), slow.watched_by(cancel_every_call)}) {
    for (const uint32_t threads : {1, 2}) {
      const size_t wanted = sized(10000, 5000);
      const Cursor cursor(Problem(kLargeN), options.on_threads(threads).skipping(100).limited(wanted));
      Solutions all;
      for (nq_status status = NQ_MORE; status != NQ_OK;) {
        const Page page = cursor.next(wanted);
        all.insert(all.end(), page.solutions.begin(), page.solutions.end());
        BOOST_REQUIRE_GE(status = page.status, 0);
      }
      BOOST_CHECK(all == slice(large_listing(), 100, wanted));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_cursor_refuses_to_be_moved_from_its_own_callback) {
  nq_cursor* self = nullptr;
  nq_status inner = NQ_OK;
  auto reenter = [&](double) {
    Solution board(64);
    size_t written = 0;
    inner = nq_cursor_next(self, board.data(), 1, &written, nullptr);
    return 1;
  };
  const Cursor cursor(Problem(64), by("bitmask").watched_by(reenter));
  self = cursor;
  BOOST_CHECK_EQUAL(cursor.next(1).status, NQ_CANCELLED);
  BOOST_CHECK_EQUAL(inner, NQ_ERROR_ARGUMENT);
}

BOOST_AUTO_TEST_CASE(an_interrupted_buffer_holds_the_start_of_the_listing) {
  for (const uint32_t threads : {1, 2}) {
    const Page page = Problem(16).fill(1 << 18, by("naive").on_threads(threads).with(&nq_options::timeout, 0.05));
    BOOST_CHECK_EQUAL(page.status, NQ_TIMED_OUT);
    BOOST_CHECK(page.solutions == Problem(16).fill(page.solutions.size()).solutions);
  }
}

BOOST_AUTO_TEST_CASE(after_takes_any_columns_whether_a_solution_or_not) {
  Dice dice(4);
  for (uint32_t round = 0; round < 200; ++round) {
    const Puzzle puzzle = dice.puzzle(1 + round % 9);
    const Solutions all = brute_force(puzzle);
    Solution after = all.empty() ? Solution(puzzle.n) : all[dice.below(all.size())];
    for (uint32_t changes = dice.below(3); changes > 0; --changes) after[dice.below(puzzle.n)] = dice.below(puzzle.n);
    BOOST_CHECK_MESSAGE(Problem(puzzle).list(starting_after(after)) == later_than(all, after), puzzle);
  }
}

BOOST_AUTO_TEST_CASE(skip_and_limit_cut_the_listing_anywhere) {
  const Problem problem(kLargeN);
  for (const uint64_t skip : {0, 1, 499, 500, 2000, 2001, 7099, 7100, 7101, 14198, 14199, 14200, 14201, 99999}) {
    BOOST_TEST_CONTEXT("skip " << skip) {
      const Options options = Options().skipping(skip).limited(3);
      BOOST_CHECK(problem.list(options) == slice(large_listing(), skip, 3));
      BOOST_CHECK(Cursor(problem, options).rest(2) == slice(large_listing(), skip, 3));
    }
  }
}

BOOST_AUTO_TEST_CASE(skip_counts_from_after) {
  const Solution no_solution(kLargeN, 3);
  for (const Solution& after : {large_listing()[4321], no_solution}) {
    const Solutions later = later_than(large_listing(), after);
    for (const uint64_t skip : {size_t{5}, size_t{3000}, later.size() - 1, later.size()}) {
      BOOST_CHECK(Problem(kLargeN).list(starting_after(after).skipping(skip).limited(2)) == slice(later, skip, 2));
    }
    BOOST_CHECK(Problem(kLargeN).list(starting_after(after).with(&nq_options::skip, {UINT64_MAX, UINT64_MAX})).empty());
  }
}

BOOST_AUTO_TEST_CASE(a_skip_works_on_a_board_too_large_to_count) {
  const Problem problem(sized(21, 14));
  const Options timed = Options().with(&nq_options::timeout, 3 * kPatienceSeconds);
  BOOST_CHECK(problem.list(timed.skipping(2500).limited(2)) == slice(problem.list(timed.limited(2502)), 2500));

  const Solution middle = Dice(5).solution(problem.n());
  const Options later = timed.with(&nq_options::after, middle.data());
  BOOST_CHECK(problem.list(later.skipping(2500).limited(2)) == slice(problem.list(later.limited(2502)), 2500));
}

BOOST_AUTO_TEST_CASE(shards_join_to_the_full_listing) {
  Dice dice(6);
  for (const Puzzle& puzzle :
       {Puzzle{1}, Puzzle{3}, Puzzle{6}, dice.puzzle(9), Puzzle{11}, dice.nearly_solved(70, 12)}) {
    const Solutions all = brute_force(puzzle);
    for (const uint32_t shards : {1, 2, 7}) {
      Solutions joined;
      for (uint32_t shard = 1; shard <= shards; ++shard) {
        const Options options = Options().in_shard(shard, shards).on_threads(shard);
        const Solutions part = Problem(puzzle).list(options);
        BOOST_CHECK(Cursor(Problem(puzzle), options.skipping(2)).rest(100) == slice(part, 2));
        joined.insert(joined.end(), part.begin(), part.end());
      }
      BOOST_CHECK_MESSAGE(joined == all, shards << " shards of " << puzzle);
    }
  }
}

BOOST_AUTO_TEST_CASE(after_works_within_a_shard) {
  Dice dice(8);
  for (uint32_t round = 0; round < sized(60, 10); ++round) {
    Puzzle puzzle = dice.puzzle(8 + round % 4);
    if (round % 2 == 0) puzzle.queens = {{dice.below(4), dice.below(puzzle.n)}};  // among the rows that shards fix
    const Solutions all = brute_force(puzzle);
    const Options shard = Options().in_shard(1 + dice.below(3), 3);
    const Solutions part = Problem(puzzle).list(shard);
    Solution after = all.empty() ? Solution(puzzle.n) : all[dice.below(all.size())];
    for (uint32_t changes = dice.below(3); changes > 0; --changes) after[dice.below(puzzle.n)] = dice.below(puzzle.n);
    BOOST_CHECK_MESSAGE(Problem(puzzle).list(shard.with(&nq_options::after, after.data())) == later_than(part, after),
                        puzzle);
  }
}

BOOST_AUTO_TEST_CASE(unique_keeps_the_least_board_of_each_class) {
  const Options unique = Options().with(&nq_options::unique, 1);
  for (uint32_t n = 1; n <= kLargeN; ++n) {
    Solutions least = n == kLargeN ? large_listing() : brute_force({n});
    std::erase_if(least, [](const Solution& board) { return board != least_image(board); });
    BOOST_CHECK_EQUAL(least.size(), kClasses[n]);
    BOOST_CHECK(Problem(n).list(unique) == least);
    BOOST_CHECK(Cursor(Problem(n), unique.skipping(3).limited(400)).rest(5) == slice(least, 3, 400));
  }
}

BOOST_AUTO_TEST_CASE(boards_past_64_list_page_and_count_like_small_ones) {
  Dice dice(7);
  size_t most = 0;
  for (const uint32_t n : {65, 66, 100, 128, 129, 300}) {
    Puzzle puzzle = dice.nearly_solved(n, n < 128 ? 17 : 15);
    for (uint32_t i = 0; i < n / 4; ++i) puzzle.blocked.push_back(dice.square(n));
    const Solutions all = brute_force(puzzle);
    most = std::max(most, all.size());
    const Problem problem(puzzle);
    BOOST_TEST_CONTEXT(puzzle) {
      BOOST_CHECK(problem.list() == all);
      BOOST_CHECK(Cursor(problem).rest(1) == all);
      BOOST_CHECK_EQUAL(problem.count(), all.size());
      for (size_t i = 0; i < all.size(); i += 1 + all.size() / 3) {
        BOOST_CHECK(problem.list(starting_after(all[i])) == slice(all, i + 1));
        BOOST_CHECK_EQUAL(problem.rank(all[i]), i);
        BOOST_CHECK(solves(puzzle, problem.sample(1, Options().seeded(i)).at(0)));
      }
    }
  }
  BOOST_CHECK_GE(most, 3U);
}

BOOST_AUTO_TEST_CASE(workers_wait_for_a_reader_that_stalls) {
  const auto heap = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
  const size_t before = heap();
  size_t during = 0;
  auto stall = [&](const uint32_t*, uint32_t) {
    std::this_thread::sleep_for(std::chrono::milliseconds(700));
    during = heap();
    return 1;
  };
  BOOST_CHECK_EQUAL(nq_each(Problem(16), Options().on_threads(4), thunk(stall), &stall, nullptr), NQ_STOPPED);
  BOOST_CHECK_LT(during, before + (size_t{48} << 20));
}

BOOST_AUTO_TEST_CASE(a_slow_callback_does_not_hold_up_a_cancel) {
  for (const uint32_t threads : {1, 2}) {
    const Cancel cancel;
    size_t seen = 0;
    auto visit = [&](const uint32_t*, uint32_t) {
      if (++seen == 100) nq_cancel_request(cancel);
      return 0;
    };
    const Options options = Options().on_threads(threads).with(&nq_options::cancel, cancel);
    BOOST_CHECK_EQUAL(nq_each(Problem(14), options, thunk(visit), &visit, nullptr), NQ_CANCELLED);
    BOOST_CHECK_EQUAL(seen, 100U);
    BOOST_CHECK_EQUAL(Problem(4).find(options).status, NQ_CANCELLED);  // the token stays cancelled
  }
}

BOOST_AUTO_TEST_SUITE_END()
