// grade: a verdict on each record of a file of answers. The file is streamed, so it may have any length.
#include <algorithm>

#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "support/input.hpp"
#include "support/reading.hpp"

namespace cli {
namespace {

constexpr size_t kChunkBytes = 4 << 20;  // enough records to keep all threads busy
constexpr uint64_t kMostErrorsTold = 10;
constexpr size_t kMostReasonsShown = 10;

// Written directly, since a Json object for each record would cost as much as grading it.
std::string grade_as_line(const nq_grade& grade, uint32_t base) {
  std::string line = fmt::format(R"({{"record":{})", grade.record);
  if (grade.id != nullptr) line.append(R"(,"id":)").append(json_text_of_id(grade.id));
  line.append(R"(,"verdict":")").append(grade.name).append(R"(","reason":)");
  line += *grade.reason != '\0' ? json_text(grade.reason) : "null";
  line.append(R"(,"n":)").append(grade.n != 0 ? decimal(grade.n) : "null");
  if (grade.queens == nullptr) return line + R"(,"board":null,"attacks":null})" + '\n';

  std::vector<std::string> items;
  for (const auto& [row, column] : std::span(grade.queens, grade.queen_count)) {
    items.push_back(grade.columns != nullptr ? decimal(column + base)
                                             : fmt::format("[{},{}]", row + base, column + base));
  }
  line += grade.columns != nullptr ? R"(,"board":[)" : R"(,"board":null,"queens":[)";
  return line + joined(items, ",") + R"(],"attacks":)" + decimal(grade.attacks) + "}\n";
}

std::string percent(double share) { return fixed(100 * share, 1) + '%'; }

std::string share_right(const nq_share& share) {
  return percent(static_cast<double>(share.verdicts[NQ_GRADE_RIGHT]) / static_cast<double>(share.records));
}

std::string interval_of(const nq_share& share) { return percent(share.low) + " to " + percent(share.high); }

std::vector<std::string> share_as_row(const std::string& label, const nq_share& share) {
  std::vector<std::string> row{label, decimal(share.records)};
  for (const uint64_t records : share.verdicts) row.push_back(decimal(records));
  row.insert(row.end(), {share_right(share), interval_of(share)});
  return row;
}

std::string summary_as_text(const nqueens::Summary& summary) {
  const nq_share& total = summary.total;
  std::vector<std::vector<std::string>> rows{
      {"n", "records", "right", "wrong", "no-answer", "error", "share right", "95% interval"}};
  for (const nq_share& share : summary.by_n) rows.push_back(share_as_row(decimal(share.n), share));
  rows.push_back(share_as_row("all", total));
  std::string text =
      fmt::format("{} of {} right: {} (95% interval: {})\n\n{}", total.verdicts[NQ_GRADE_RIGHT],
                  counted(total.records, "record"), share_right(total), interval_of(total), table(rows, "rrrrrrrr"));
  if (summary.reasons.empty()) return text;

  rows = {{"records", "the first", "commonest reasons"}};
  for (const auto& reason : std::span(summary.reasons).first(std::min(summary.reasons.size(), kMostReasonsShown))) {
    rows.push_back({decimal(reason.records), decimal(reason.first), reason.text});
  }
  return text + '\n' + table(rows, "rrl");
}

// Grading goes on without a reader, because the exit status is a verdict too.
class Grading {
 public:
  explicit Grading(Session& session)
      : session_(session),
        path_(session.arguments().files.front()),
        writes_lines_(session.arguments().format == "jsonl"),
        grader_(RecordFile(session, path_, stated_problem(session)).records()) {}

  nqueens::Summary run() {
    Input input(path_);
    std::vector<char> chunk(kChunkBytes);
    const auto size = static_cast<double>(input.size());
    double bytes_done = 0;
    session_.progress().begin("grading");
    while (const size_t length = input.read_while_ready(chunk)) {
      const auto show_progress = [&](double part) {
        session_.progress().update(size > 0 ? (bytes_done + part * static_cast<double>(length)) / size : 0);
      };
      grader_.feed({chunk.data(), length}, *this, session_.options().on_progress(show_progress));
      flush();
      show_progress(1);
      bytes_done += static_cast<double>(length);
    }
    return grader_.finish(*this, session_.options());
  }

  void operator()(const nq_grade& grade) {
    if (writes_lines_) {
      lines_ += grade_as_line(grade, session_.base());
    } else if (grade.verdict == NQ_GRADE_ERROR && ++errors_ <= kMostErrorsTold) {
      report(fmt::format("{}:{}: record {}: {}", display_name(path_), grade.line, grade.record, grade.reason));
    }
  }

  void flush() {
    status_despite_closed_pipe(kDone, [&] { print(std::exchange(lines_, {})); });
  }

 private:
  Session& session_;
  std::string path_;
  bool writes_lines_;
  nqueens::Grader grader_;
  std::string lines_;
  uint64_t errors_ = 0;
};

}  // namespace

int run_grade(Session& session) {
  Grading grading(session);
  nqueens::Summary summary;
  try {
    summary = grading.run();
  } catch (const nqueens::Error&) {
    grading.flush();  // the verdicts before an interrupt or a timeout stand
    throw;
  }
  grading.flush();

  const std::string name = display_name(session.arguments().files.front());
  const nq_share& total = summary.total;
  if (total.records == 0) refuse("{}: there is no record to grade", name);
  if (summary.keys) {
    refuse(R"({}: no record has a "response" or a "solution". Say where the answers are with --field response=PATH; )"
           "the keys here are: {}",
           name, *summary.keys);
  }
  const int status = total.verdicts[NQ_GRADE_ERROR] > 0               ? kBadInput
                     : total.verdicts[NQ_GRADE_RIGHT] < total.records ? kAnswerIsNo
                                                                      : kDone;
  if (session.arguments().format == "jsonl") return status;
  return status_despite_closed_pipe(status, [&] { print(summary_as_text(summary)); });
}

}  // namespace cli
