// Grades a file of records as its chunks arrive.
//
//   calling thread   decoder -> splitter -> a batch of records                    -> tally -> the caller
//   all threads                                 \-> read_record -> judge, in order -/
#pragma once

#include "grade/splitter.hpp"
#include "grade/tally.hpp"
#include "search/running/call.hpp"

namespace nq::grade {

class Grader {
 public:
  /// Throws to stop.
  using Visitor = std::function<void(const nq_grade&)>;

  /// `base` is the number of the first row and column in reasons.
  Grader(RecordLayout layout, uint32_t base) : layout_(std::move(layout)), base_(base) {}

  /// Grades the records that the chunk completes.
  void feed(Call& call, std::string_view chunk, const Visitor& visit);

  /// Grades what is left at the end of the file.
  void finish(Call& call, const Visitor& visit);

  /// Nothing may be graded afterwards.
  const nq_summary& summary() { return tally_.summary(); }

 private:
  void grade_whole_records(Call& call, const Visitor& visit);
  void report(const PuzzleRecord& record, const Judgement& judgement, const Visitor& visit);

  RecordLayout layout_;
  uint32_t base_;
  Splitter splitter_;
  Tally tally_;
};

}  // namespace nq::grade
