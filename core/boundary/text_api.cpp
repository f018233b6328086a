// The C functions that write and draw boards.
#include "boundary/boundary.hpp"
#include "read/board_file.hpp"
#include "text/svg.hpp"
#include "text/svg_caption.hpp"

using namespace nq;

namespace {

nq_output checked_text_output(const nq_output* output) {
  const nq_output given = read_sized(&required(output, "output"), "output");
  if (given.base > 1 || given.reserved != 0) throw Failure(NQ_ERROR_ARGUMENT, "base must be 0 or 1, and reserved 0");
  return given;
}

nq_output checked_svg_output(const nq_output* output) {
  const nq_output given = checked_text_output(output);
  if (given.format != NQ_FORMAT_SVG) throw Failure(NQ_ERROR_ARGUMENT, "a picture's format must be NQ_FORMAT_SVG");
  return given;
}

std::unique_ptr<Writer> writer_of(const Problem& problem, const nq_output* output) {
  const nq_output given = checked_text_output(output);
  return Writer::make(problem, given.format, given.base, sink_of(given.write, given.user));
}

std::vector<Count> counts_to_draw(uint32_t n, const nq_u128* counts) {
  require_drawable_board(n);
  required(counts, "counts");
  std::vector<Count> heat(size_t{n} * n);
  std::transform(counts, counts + heat.size(), heat.begin(), from_c);
  return heat;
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
    const DrawnPuzzle asked{required(problem, "problem").problem};
    if (counts == nullptr) return draw_puzzles({&asked, 1}, sink_of(write, user));
    draw_heat_map(asked.problem, counts_to_draw(asked.problem.n, counts), sink_of(write, user), 0);
  });
}

nq_status nq_draw_heat_map(const nq_problem* problem, const nq_u128* counts, const nq_output* output, nq_error* error) {
  return guarded(error, [&] {
    const Problem asked = required(problem, "problem").problem;
    const nq_output given = checked_svg_output(output);
    draw_heat_map(asked, counts_to_draw(asked.n, counts), sink_of(given.write, given.user), given.base);
  });
}

nq_status nq_boards_draw(const nq_boards* boards, const nq_problem* problem, nq_text_fn write, void* user,
                         nq_error* error) {
  return guarded(error, [&] {
    const Problem asked = required(problem, "problem").problem;
    const std::shared_ptr<const BoardFile> file = required(boards, "boards").file;
    file->require_size(asked.n);
    draw_sheet(file->boards, asked, sink_of(write, user));
  });
}

nq_status nq_draw_verdict(const nq_boards* boards, const nq_problem* problem, const nq_options* options,
                          uint32_t complete, const nq_output* output, nq_error* error) {
  return searching(problem, options, kPlain, error, [&](Call& call, const Problem& asked) {
    const std::shared_ptr<const BoardFile> file = required(boards, "boards").file;
    file->require_size(asked.n);
    const nq_output given = checked_svg_output(output);
    const TextSink sink = sink_of(given.write, given.user);
    if (file->fault != 0) return draw_missing_answer(file->reason, sink);
    draw_verdict(call, file->boards, asked, complete != 0, sink, given.base);
  });
}

nq_status nq_rules_in_words(const nq_problem* problem, nq_text_fn write, void* user, nq_error* error) {
  return guarded(error, [&] { sink_of(write, user)(rules_in_words(required(problem, "problem").problem)); });
}
