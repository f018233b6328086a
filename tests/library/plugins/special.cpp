// Solvers that break the contract, or stretch it, each in one way. `auto` never takes one that counts or lists.
#include <nqueens/plugin.h>

#include <array>
#include <new>
#include <stdexcept>
#include <vector>

namespace {

using Each = decltype(nq_solver::each);
using CountAll = decltype(nq_solver::count);
using CountPiece = decltype(nq_solver::count_piece);
using Find = decltype(nq_solver::find);

constexpr uint64_t kPieces = 4;

constexpr nq_solver named(const char* name) {
  nq_solver solver{};
  solver.size = sizeof solver;
  solver.abi = NQ_PLUGIN_ABI;
  solver.name = name;
  solver.max_n = NQ_MASK_N;
  solver.rate = [](const nq_job*, uint32_t) { return 0; };
  return solver;
}

constexpr nq_solver lister(const char* name, Each each) {
  nq_solver solver = named(name);
  solver.each = each;
  return solver;
}

constexpr nq_solver counter(const char* name, CountAll count) {
  nq_solver solver = named(name);
  solver.count = count;
  return solver;
}

template <uint64_t kCount = kPieces>
constexpr nq_solver splitter(const char* name, CountPiece count_piece) {
  nq_solver solver = named(name);
  solver.scheme = 1;
  solver.split = [](const nq_job*, uint64_t* pieces) -> nq_status {
    *pieces = kCount;
    return NQ_OK;
  };
  solver.count_piece = count_piece;
  return solver;
}

template <int32_t kRating = 0>
constexpr nq_solver finder(const char* name, Find find) {
  nq_solver solver = named(name);
  solver.find = find;
  solver.rate = [](const nq_job*, uint32_t) { return kRating; };
  return solver;
}

template <uint64_t kLow, uint64_t kHigh = 0>
nq_status count_is(const nq_job* /*job*/, nq_u128* total) {
  *total = {kLow, kHigh};
  return NQ_OK;
}

template <uint64_t kLow, uint64_t kHigh = 0>
nq_status piece_is(const nq_job* job, uint64_t /*piece*/, nq_u128* total) {
  return count_is<kLow, kHigh>(job, total);
}

nq_status emit_column(const nq_job* job, uint32_t column) {
  job->emit(job, std::vector<uint32_t>(job->n, column).data(), 1);
  return NQ_OK;
}

nq_status emit_byte(const nq_job* job, uint8_t column) {
  job->emit_bytes(job, std::vector<uint8_t>(job->n, column).data(), 1);
  return NQ_OK;
}

constexpr nq_solver for_any_n(nq_solver solver) {
  solver.max_n = NQ_MAX_N;
  return solver;
}

nq_status find_column(const nq_job* job, uint32_t* columns, uint32_t column) {
  for (uint32_t row = 0; row < job->n; ++row) columns[row] = column;
  return NQ_OK;
}

nq_status stall_on_last(const nq_job* job, uint64_t piece, nq_u128* total) {
  while (piece == kPieces - 1 && job->poll(job) == 0) {
  }
  return count_is<1>(job, total);
}

nq_status log_a_greeting(const nq_job* job, uint64_t /*piece*/, nq_u128* total) {
  job->log(job, NQ_LOG_WARNING, "hello {} %s");
  return count_is<1>(job, total);
}

// It ignores the order to stop, so the host must ignore it.
nq_status emit_on_and_on(const nq_job* job) {
  for (int i = 0; i < 1000; ++i) emit_column(job, 0);
  return NQ_ERROR_OTHER;
}

constexpr std::array kSolvers{
    lister("throws", [](const nq_job*) -> nq_status { throw std::logic_error("on purpose"); }),
    lister("throws-a-number", [](const nq_job*) -> nq_status { throw 1; }),
    lister("runs-out", [](const nq_job*) -> nq_status { throw std::bad_alloc(); }),
    lister("fails", [](const nq_job* job) { return job->fail(job, NQ_ERROR_LIMIT, "too hard"); }),
    lister("quits", [](const nq_job*) -> nq_status { return NQ_STOPPED; }),
    lister("off-board", [](const nq_job* job) { return emit_column(job, job->n); }),
    lister("far-off-board", [](const nq_job* job) { return emit_column(job, UINT32_MAX); }),
    lister("emits-null", [](const nq_job* job) { return job->emit(job, nullptr, 1); }),
    lister("byte-off-board", [](const nq_job* job) { return emit_byte(job, job->n); }),
    lister("byte-far-off-board", [](const nq_job* job) { return emit_byte(job, UINT8_MAX); }),
    lister("emits-null-bytes", [](const nq_job* job) { return job->emit_bytes(job, nullptr, 1); }),
    for_any_n(lister("always-bytes", [](const nq_job* job) { return emit_byte(job, 0); })),
    lister("deaf", emit_on_and_on),
    counter("emits-in-count", [](const nq_job* job, nq_u128*) { return emit_column(job, 0); }),
    counter("vast-count", count_is<UINT64_MAX>),
    splitter("vast-pieces", piece_is<UINT64_MAX>),
    splitter("overflows", piece_is<0, UINT64_MAX / 2>),
    splitter("miscounts", piece_is<24>),
    splitter("last-piece-stalls", stall_on_last),
    splitter("logs", log_a_greeting),
    splitter<NQ_MAX_PIECES + 1>("too-many-pieces", piece_is<1>),
    finder("finds-wrong", [](const nq_job* job, uint32_t* columns) { return find_column(job, columns, 0); }),
    finder("finds-off-board", [](const nq_job* job, uint32_t* columns) { return find_column(job, columns, job->n); }),
    finder<1000>("gives-up", [](const nq_job*, uint32_t*) -> nq_status { return NQ_GAVE_UP; }),
};

}  // namespace

const nq_solver* nq_plugin_v1(uint32_t index) { return index < kSolvers.size() ? &kSolvers[index] : nullptr; }
