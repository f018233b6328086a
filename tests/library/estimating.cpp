// The estimate, against a solver whose pieces take a known time on their core.
#include <nqueens/plugin.h>

#include <boost/test/unit_test.hpp>
#include <ctime>

#include "client.hpp"

using namespace test;

namespace {

void work_for(double seconds) {
  const std::clock_t end = std::clock() + static_cast<std::clock_t>(seconds * CLOCKS_PER_SEC);
  while (std::clock() < end) {
  }
}

nq_solver solver_of(nq_status (*split)(const nq_job*, uint64_t*),
                    nq_status (*count)(const nq_job*, uint64_t, nq_u128*)) {
  nq_solver solver{};
  solver.size = sizeof solver;
  solver.abi = NQ_PLUGIN_ABI;
  solver.name = "paced";
  solver.max_n = 8;
  solver.scheme = 1;
  solver.split = split;
  solver.count_piece = count;
  return solver;
}

template <uint64_t kPieces>
nq_status split_into(const nq_job* /*job*/, uint64_t* pieces) {
  *pieces = kPieces;
  return NQ_OK;
}

double estimate_with(const nq_solver& solver, const Options& options = by("paced")) {
  const Context context;
  must(nq_add_solver, static_cast<nq_context*>(context), &solver, 0U);
  double seconds = -1;
  must(nq_count_estimate, Problem(8, context).raw(), options, &seconds);
  return seconds;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(estimating)

BOOST_AUTO_TEST_CASE(uneven_pieces_are_weighed_as_they_are) {
  const nq_solver solver = solver_of(split_into<128>, [](const nq_job*, uint64_t piece, nq_u128*) -> nq_status {
    work_for(piece < 32 ? 0.005 : 0.001);
    return NQ_OK;
  });
  BOOST_CHECK_CLOSE(estimate_with(solver), 32 * 0.005 + 96 * 0.001, 25);
  BOOST_CHECK_CLOSE(estimate_with(solver, by("paced").in_shard(2, 4)), 8 * 0.005 + 24 * 0.001, 25);
}

BOOST_AUTO_TEST_CASE(pieces_of_an_hour_are_timed_by_their_progress) {
  const nq_solver solver = solver_of(split_into<3>, [](const nq_job* job, uint64_t, nq_u128*) -> nq_status {
    for (double done = 0.01; job->poll(job) == 0; done += 0.01) {
      work_for(0.01);
      job->progress(job, done / 3600);
    }
    return NQ_OK;
  });
  BOOST_CHECK_CLOSE(estimate_with(solver), 3 * 3600, 25);
}

BOOST_AUTO_TEST_SUITE_END()
