#include "grade/grader.hpp"

#include "grade/in_order.hpp"

namespace nq::grade {
namespace {

// These bound the memory, however large a chunk is. Each keeps a thread busy for far longer than it takes to start.
constexpr size_t kBytesForEachThread = 1 << 20, kRecordsForEachThread = 2048;

}  // namespace

void Grader::feed(Call& call, std::string_view chunk, const Visitor& visit) {
  const auto most =
      static_cast<size_t>(std::min<uint64_t>(uint64_t{kBytesForEachThread} * call.settings().threads, chunk.size()));
  for (size_t at = 0; at < chunk.size(); at += most) {
    call.set_progress(static_cast<double>(at) / static_cast<double>(chunk.size()));
    call.poll();
    splitter_.add(chunk.substr(at, most), false);
    grade_whole_records(call, visit);
  }
}

void Grader::finish(Call& call, const Visitor& visit) {
  splitter_.add({}, true);
  grade_whole_records(call, visit);
  if (const std::optional<uint64_t> line = splitter_.unclosed_array()) {
    PuzzleRecord missing;
    missing.line = *line;
    missing.error = "the file ends before its array does, so records may be missing";
    report(missing, judge(missing, base_, {}), visit);
  }
}

void Grader::grade_whole_records(Call& call, const Visitor& visit) {
  for (;;) {
    std::vector<RecordText> batch;
    while (batch.size() < kRecordsForEachThread * call.settings().threads) {
      const std::optional<RecordText> text = splitter_.next();
      if (!text) break;
      batch.push_back(*text);
    }
    if (batch.empty()) return;

    std::vector<PuzzleRecord> records(batch.size());
    std::vector<Judgement> judgements(batch.size());
    const auto grade_one = [&](size_t index, const Poll& poll) {
      records[index] = read_record(batch[index].json, batch[index].line, layout_, poll);
      judgements[index] = judge(records[index], base_, poll);
    };
    work_in_order(call, batch.size(), grade_one,
                  [&](size_t index) { report(std::exchange(records[index], {}), judgements[index], visit); });
  }
}

void Grader::report(const PuzzleRecord& record, const Judgement& judgement, const Visitor& visit) {
  tally_.add(record, judgement);
  nq_grade grade{};
  grade.size = sizeof grade;
  grade.verdict = judgement.verdict;
  grade.record = tally_.records();
  grade.line = record.line;
  grade.id = record.id.empty() ? nullptr : record.id.c_str();
  grade.name = kVerdictNames[judgement.verdict];
  grade.reason = judgement.reason.c_str();
  grade.fault = judgement.fault;
  grade.n = record.puzzle.n;
  grade.attacks = judgement.attacks;
  Solution columns;
  if (judgement.verdict != NQ_GRADE_ERROR && record.answer && !record.answer->empty()) {
    columns = columns_of(*record.answer, grade.n);
    grade.columns = columns.empty() ? nullptr : columns.data();
    grade.queens = record.answer->data();
    grade.queen_count = record.answer->size();
  }
  visit(grade);
}

}  // namespace nq::grade
