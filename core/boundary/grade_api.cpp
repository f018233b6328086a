// The C functions that take a file of records: those of grade.h, nq_rate_pack and nq_pack_write.
#include <nqueens/grade.h>

#include "boundary/boundary.hpp"
#include "boundary/reading.hpp"
#include "grade/grader.hpp"
#include "grade/pack.hpp"

struct nq_grader {
  nq::grade::Grader grader;
  bool takes_more = true;  // false during a call too, so that one that throws leaves it so
};

using namespace nq;

namespace {

RecordLayout record_layout_of(const nq_records& given) {
  if (given.base > 1) throw Failure(NQ_ERROR_ARGUMENT, "records.base must be 0 or 1");
  const Reading reading = reading_of(read_sized(given.reading, "reading"));
  RecordLayout layout{
      std::string(reading.form), reading.base, reading.queen_mark, reading.blocked_mark, reading.transpose, {}, {}};
  if (given.defaults != nullptr) layout.defaults = given.defaults->problem;
  if (given.rules != nullptr && !layout.defaults.rule) layout.defaults.rule = rule_named(given.rules);
  if (given.field_count > 0) required(given.fields, "records.fields");
  for (const char* const field : std::span(given.fields, given.field_count)) {
    layout.add_field(&required(field, "one of records.fields"));
  }
  return layout;
}

Settings threaded_control_of(const nq_options* options) {
  Settings settings = control_of(options);
  settings.threads = threads_of(read_sized(options, "options"));
  return settings;
}

/// Runs body(call, pack), and turns a refusal into an error.
template <class Body>
nq_status with_pack(const char* text, size_t length, const nq_records* records, const nq_options* options,
                    nq_error* error, Body body) {
  return guarded(error, [&] {
    const nq_records given = read_sized(records, "records");
    const nq_reading reading = read_sized(given.reading, "reading");
    require_readable(text, length, reading);
    const RecordLayout layout = record_layout_of(given);
    Call call(nullptr, threaded_control_of(options));
    call.poll();
    try {
      body(call, read_pack({text, length}, layout, call.poll_function()));
    } catch (const Refusal& refusal) {
      throw failure_of(refusal, reading);
    }
  });
}

grade::Grader::Visitor grades_to(nq_grade_fn visit, void* user) {
  return [visit, user](const nq_grade& grade) {
    if (visit != nullptr && visit(user, &grade) != 0) throw Interrupted{NQ_STOPPED};
  };
}

}  // namespace

nq_status nq_grader_new(const nq_records* records, nq_grader** grader, nq_error* error) {
  return guarded(error, [&] {
    required(grader, "grader") = nullptr;
    const nq_records given = read_sized(records, "records");
    *grader = new nq_grader{{record_layout_of(given), given.base}};
  });
}

void nq_grader_free(nq_grader* grader) { delete grader; }

nq_status nq_grader_feed(nq_grader* grader, const char* chunk, size_t length, const nq_options* options,
                         nq_grade_fn visit, void* user, nq_error* error) {
  return guarded(error, [&] {
    if (!std::exchange(required(grader, "grader").takes_more, false)) {
      throw Failure(NQ_ERROR_ARGUMENT, "the grader was finished or stopped, and takes no more");
    }
    Call call(nullptr, threaded_control_of(options));
    if (length > 0) required(chunk, "chunk");
    grader->grader.feed(call, {chunk, length}, grades_to(visit, user));
    grader->takes_more = true;
  });
}

nq_status nq_grader_finish(nq_grader* grader, const nq_options* options, nq_grade_fn visit, void* user,
                           nq_summary* summary, nq_error* error) {
  return guarded(error, [&] {
    if (summary != nullptr && summary->size < sizeof summary->size) {
      throw Failure(NQ_ERROR_ARGUMENT, "summary.size is {}; set it to the struct's sizeof", summary->size);
    }
    Call call(nullptr, threaded_control_of(options));
    const bool has_rest = std::exchange(required(grader, "grader").takes_more, false);
    const nq_status status = guarded(error, [&] {
      if (has_rest) grader->grader.finish(call, grades_to(visit, user));
    });
    if (summary != nullptr) write_sized(*summary, grader->grader.summary());
    return status;
  });
}

nq_status nq_rate_pack(const char* text, size_t length, const nq_records* records, const nq_options* options,
                       nq_rating_fn visit, void* user, nq_error* error) {
  return with_pack(text, length, records, options, error, [&](Call& call, std::span<const PuzzleRecord> pack) {
    required(visit, "visit");
    grade::rate_pack(call, pack, [&](const nq_rating& rating) {
      if (visit(user, &rating) != 0) throw Interrupted{NQ_STOPPED};
    });
  });
}

nq_status nq_pack_write(const char* text, size_t length, const nq_records* records, const nq_options* options,
                        const nq_output* output, nq_error* error) {
  return with_pack(text, length, records, options, error, [&](Call& call, std::span<const PuzzleRecord> pack) {
    const nq_output given = read_sized(&required(output, "output"), "output");
    if (given.base > 1 || given.reserved != 0) throw Failure(NQ_ERROR_ARGUMENT, "base must be 0 or 1, and reserved 0");
    grade::write_pack(pack, given.format, given.base, sink_of(given.write, given.user), call.poll_function());
  });
}
