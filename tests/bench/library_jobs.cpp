// Jobs that only a client of the library can run, on one thread. It prints a checksum, and serves any release.
//
//   library_jobs each N SHARD SHARDS      lists through nq_each
//   library_jobs cursor N SHARD SHARDS    lists through a cursor, in pages of 4,096
//   library_jobs pieces N FIRST STEP      counts every STEP-th piece
#include <nqueens/nqueens.h>

#include <cinttypes>
#include <cstdio>
#include <string>
#include <vector>

namespace {

uint64_t checksum = 0;

int32_t note_solution(void* /*user*/, const uint32_t* columns, uint32_t n) {
  checksum = 3 * checksum + columns[n - 1];
  return 0;
}

nq_status list_in_pages(const nq_problem* problem, uint32_t n, const nq_options& options, nq_error* error) {
  constexpr size_t kPage = 4096;
  std::vector<uint32_t> page(kPage * n);
  nq_cursor* cursor = nullptr;
  if (const nq_status status = nq_cursor_new(problem, &options, &cursor, error); status != NQ_OK) return status;
  nq_status status = NQ_MORE;
  while (status == NQ_MORE) {
    size_t written = 0;
    status = nq_cursor_next(cursor, page.data(), kPage, &written, error);
    for (size_t i = 0; i < written; ++i) note_solution(nullptr, &page[i * n], n);
  }
  nq_cursor_free(cursor);
  return status;
}

nq_status count_pieces(const nq_problem* problem, const nq_options& options, uint64_t first, uint64_t step,
                       nq_error* error) {
  nq_split split{};
  split.size = sizeof split;
  if (const nq_status status = nq_count_split(problem, &options, &split, error); status != NQ_OK) return status;
  std::vector<uint64_t> pieces;
  for (uint64_t piece = first; piece < split.pieces; piece += step) pieces.push_back(piece);
  const nq_piece_fn note_count = [](void*, uint64_t, const nq_u128* count) -> int32_t {
    checksum += count->low;
    return 0;
  };
  return nq_count_pieces(problem, &options, pieces.data(), pieces.size(), note_count, nullptr, error);
}

nq_status run(const std::string& job, uint32_t n, uint32_t first, uint32_t second, nq_error* error) {
  nq_context* context = nullptr;
  nq_problem* problem = nullptr;
  if (const nq_status status = nq_context_new(&context, error); status != NQ_OK) return status;
  if (const nq_status status = nq_problem_new(context, n, &problem, error); status != NQ_OK) return status;
  nq_options options{};
  options.size = sizeof options;
  options.threads = 1;
  if (job == "pieces") return count_pieces(problem, options, first, second, error);
  options.shard = first;
  options.shards = second;
  if (job == "cursor") return list_in_pages(problem, n, options, error);
  return nq_each(problem, &options, note_solution, nullptr, error);
}

}  // namespace

int main(int count, char** words) {
  if (count != 5) return 2;
  nq_error error{};
  if (run(words[1], std::stoul(words[2]), std::stoul(words[3]), std::stoul(words[4]), &error) != NQ_OK) {
    std::fprintf(stderr, "%s\n", error.message);
    return 1;
  }
  std::printf("%" PRIu64 "\n", checksum);
}
