// The C functions that write and draw boards.
#include "boundary/boundary.hpp"
#include "text/read/board_file.hpp"
#include "text/svg.hpp"

using namespace nq;

namespace {

std::unique_ptr<Writer> writer_of(const Problem& problem, const nq_output* output) {
  const nq_output given = read_sized(&required(output, "output"), "output");
  if (given.base > 1 || given.reserved != 0) throw Failure(NQ_ERROR_ARGUMENT, "base must be 0 or 1, and reserved 0");
  return Writer::make(problem, given.format, given.base, sink_of(given.write, given.user));
}

}  // namespace

nq_status nq_write(const nq_problem* problem, const nq_options* options, const nq_output* output, uint64_t* written,
                   nq_error* error) {
  if (written != nullptr) *written = 0;
  return searching(problem, options, kListing, error, [&](Call& call, const Problem& asked) {
    const auto writer = writer_of(asked, output);
    nq_status status = NQ_OK;
    try {
      Listing listing(call, asked);
      writer->write(call, listing);
    } catch (const Interrupted& interruption) {
      status = interruption.status;
    }
    if (written != nullptr) *written = writer->written();
    if (status != NQ_STOPPED) writer->finish();
    return status;
  });
}

nq_status nq_format(const nq_problem* problem, const uint32_t* columns, size_t count, const nq_output* output,
                    nq_error* error) {
  return guarded(error, [&] {
    const Problem asked = required(problem, "problem").problem;
    const auto writer = writer_of(asked, output);
    writer->write(checked_columns(asked.n, columns_at(columns, count, asked.n)));
    writer->finish();
  });
}

nq_status nq_rows(uint32_t n, const uint32_t* columns, char* rows, size_t rows_size, nq_error* error) {
  return guarded(error, [&] {
    const Columns board = checked_columns(n, columns_at(columns, 1, checked_size(n)));
    required(rows, "rows");
    const uint64_t needed = uint64_t{n} * (n + 1);
    if (rows_size < needed) throw Failure(NQ_ERROR_ARGUMENT, "rows needs {} bytes, but has {}", needed, rows_size);
    for (const uint32_t column : board) {
      *std::fill_n(rows, n, '.') = '\0';
      rows[column] = 'Q';
      rows += n + 1;
    }
  });
}

nq_status nq_draw(const nq_problem* problem, const nq_u128* counts, nq_text_fn write, void* user, nq_error* error) {
  return guarded(error, [&] {
    const Problem asked = required(problem, "problem").problem;
    require_drawable(asked.n, 1);
    if (counts != nullptr) {
      std::vector<Count> heat(size_t{asked.n} * asked.n);
      std::transform(counts, counts + heat.size(), heat.begin(), from_c);
      return draw_heat_map(asked, heat, sink_of(write, user));
    }
    draw_puzzles({&asked, 1}, sink_of(write, user));
  });
}

nq_status nq_boards_draw(const nq_boards* boards, const nq_problem* problem, nq_text_fn write, void* user,
                         nq_error* error) {
  return guarded(error, [&] {
    const Problem asked = required(problem, "problem").problem;
    const std::shared_ptr<const BoardFile> file = required(boards, "boards").file;
    file->require_size(asked.n);
    draw_sheet(file->boards, with_rules_of(file->boards, asked), sink_of(write, user));
  });
}
