// Solvers that the program itself holds.
#include <nqueens/plugin.h>

#include <atomic>
#include <boost/test/unit_test.hpp>
#include <cstring>
#include <numeric>
#include <thread>

#include "client.hpp"

using namespace test;

namespace {

using Emit = int32_t (*)(const nq_job* job, const Solution& board);

int32_t in_words(const nq_job* job, const Solution& board) { return job->emit(job, board.data(), 1); }

int32_t in_bytes_or_words(const nq_job* job, const Solution& board) {
  if (board.back() % 2 == 0) return in_words(job, board);
  return job->emit_bytes(job, std::vector<uint8_t>(board.begin(), board.end()).data(), 1);
}

template <Emit kEmit = in_words>
nq_status list_by_permuting(const nq_job* job) {
  Solution board(job->n);
  std::iota(board.begin(), board.end(), 0);
  do {
    bool allowed = true;
    for (uint32_t row = 0; row < job->n; ++row) allowed = allowed && (job->allowed[row] >> board[row] & 1) != 0;
    if (allowed && solves({job->n}, board) && kEmit(job, board) != 0) return NQ_STOPPED;
  } while (std::next_permutation(board.begin(), board.end()));
  return NQ_OK;
}

nq_solver permuter(const char* name = "permuter") {
  nq_solver solver{};
  solver.size = sizeof solver;
  solver.abi = NQ_PLUGIN_ABI;
  solver.name = name;
  solver.max_n = 7;
  solver.each = list_by_permuting<>;
  return solver;
}

void add(nq_context* context, const nq_solver* solver, uint32_t flags) { must(nq_add_solver, context, solver, flags); }

std::string refusal(nq_context* context, const nq_solver* solver, nq_status expected, uint32_t flags = 0) {
  nq_error error{};
  BOOST_CHECK_EQUAL(nq_add_solver(context, solver, flags, &error), expected);
  return error.message;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(host_solvers)

BOOST_AUTO_TEST_CASE(one_lists_and_counts_after_its_description_is_gone) {
  const Context context;
  {
    std::string name = "a-name-that-is-long-enough-for-the-heap";
    const auto solver = std::make_unique<nq_solver>(permuter(name.c_str()));
    add(context, solver.get(), 0);
    *solver = {};
    name.assign(name.size(), 'x');
  }
  const Options options = by("a-name-that-is-long-enough-for-the-heap");
  BOOST_CHECK(Problem(6, context).list(options) == brute_force({6}));
  BOOST_CHECK_EQUAL(Problem(7, context).count(options.on_threads(3)), kTotals[7]);
  BOOST_CHECK_EQUAL(context.solvers().size(), Context().solvers().size() + 1);
}

BOOST_AUTO_TEST_CASE(one_may_mix_bytes_and_words) {
  const Context context;
  nq_solver solver = permuter();
  solver.each = list_by_permuting<in_bytes_or_words>;
  add(context, &solver, 0);
  const Options options = by("permuter");
  for (const Puzzle& puzzle : {Puzzle{7}, Puzzle{7, {}, {{0, 1}}}}) {
    const Problem problem(puzzle, context);
    const Solutions expected = brute_force(puzzle);
    BOOST_CHECK(problem.list(options) == expected);
    BOOST_CHECK(Cursor(problem, options).rest(3) == expected);
    BOOST_CHECK_EQUAL(problem.count(options), expected.size());
    BOOST_CHECK(problem.find(options).board == expected.front());
  }
}

BOOST_AUTO_TEST_CASE(a_description_may_end_after_any_field_from_each_on) {
  for (uint32_t size = 4; size <= sizeof(nq_solver); size += 4) {
    nq_solver whole = permuter();
    whole.size = size;
    std::vector<char> bytes(size);  // exactly so many, so that a sanitizer sees a read past them
    std::memcpy(bytes.data(), &whole, size);
    const auto* const shorter = reinterpret_cast<const nq_solver*>(bytes.data());
    const Context context;
    const bool cuts_a_pointer = size < offsetof(nq_solver, scheme) && size % sizeof(void*) != 0;
    if (size < offsetof(nq_solver, count) || cuts_a_pointer) {
      BOOST_CHECK(mentions(refusal(context, shorter, NQ_ERROR_PLUGIN), "sizeof"));
    } else {
      add(context, shorter, 0);
      BOOST_CHECK_EQUAL(Problem(6, context).count(by("permuter")), kTotals[6]);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_name_is_taken_over_only_on_request) {
  const Context context;
  const Problem eight(8, context);
  const nq_solver rival = permuter("bitmask");
  BOOST_CHECK(mentions(refusal(context, &rival, NQ_ERROR_PLUGIN), "already loaded"));
  BOOST_CHECK_EQUAL(eight.count(by("bitmask")), kTotals[8]);
  add(context, &rival, NQ_LOAD_REPLACE);
  nq_u128 total{};
  BOOST_CHECK_LT(nq_count(eight, by("bitmask"), &total, nullptr), 0);  // past the rival's max_n
  BOOST_CHECK_EQUAL(nq_unload(context, "bitmask", nullptr), NQ_OK);
  BOOST_CHECK_EQUAL(nq_count(eight, by("bitmask"), &total, nullptr), NQ_ERROR_SOLVER);
}

BOOST_AUTO_TEST_CASE(bad_arguments_are_named) {
  const Context context;
  const nq_solver good = permuter(), unnamed = permuter(nullptr);
  BOOST_CHECK(mentions(refusal(nullptr, &good, NQ_ERROR_ARGUMENT), "context is NULL"));
  BOOST_CHECK(mentions(refusal(context, nullptr, NQ_ERROR_ARGUMENT), "solver is NULL"));
  BOOST_CHECK(mentions(refusal(context, &good, NQ_ERROR_ARGUMENT, 2), "flags"));
  BOOST_CHECK(mentions(refusal(context, &unnamed, NQ_ERROR_PLUGIN), "name must be"));
}

BOOST_AUTO_TEST_CASE(of_two_unloads_at_once_one_succeeds) {
  const Context context;
  const nq_solver solver = permuter();
  for (uint32_t round = 0; round < sized(500, 100); ++round) {
    add(context, &solver, 0);
    std::atomic<int> successes = 0;
    const auto unload = [&] { successes += nq_unload(context, "permuter", nullptr) == NQ_OK ? 1 : 0; };
    std::thread other(unload);
    unload();
    other.join();
    BOOST_REQUIRE_EQUAL(successes, 1);
  }
}

BOOST_AUTO_TEST_SUITE_END()
