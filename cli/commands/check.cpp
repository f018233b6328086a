// check and rank: the commands that read answers. Each fault goes to standard error as a compiler
// would write it, which leaves standard output to the verdict, the picture or the ranks.
#include "commands.hpp"
#include "input.hpp"

namespace cli {
namespace {

class Answers {
 public:
  explicit Answers(Session& session) : session_(session), name_(display_name(session.arguments().files.front())) {
    const Arguments& arguments = session.arguments();
    if (arguments.n != 0 || !arguments.boards.empty()) problem_ = session.new_problem(arguments.n);
    boards_ = session.read_boards(arguments.files.front(), nq_problem_size(problem_.get()), true);
    if (problem_) return;
    if (nq_boards_size(boards()) == 0) refuse(name_ + ": an empty list does not tell the size; give N before the file");
    problem_ = session.new_problem(nq_boards_size(boards()));
  }

  const nq_boards* boards() const { return boards_.get(); }
  const nq_problem* problem() const { return problem_.get(); }
  size_t count() const { return nq_boards_count(boards()); }
  const nq_verdict& verdict() const { return verdict_; }
  const std::vector<std::string>& faults_as_json() const { return faults_as_json_; }

  /// Reports each fault, and returns whether there was none.
  bool check() {
    verdict_.size = sizeof verdict_;
    verdict_.base = session_.base();
    verdict_.report = [](void* self, const nq_fault* fault) { static_cast<Answers*>(self)->report_fault(*fault); };
    verdict_.user = this;
    const nq_options options = session_.options();
    const bool complete = session_.arguments().complete;
    const nq_status status =
        session_.check(nq_boards_check(boards(), problem(), &options, complete, &verdict_, session_.error()));
    if (named_squares_ && !session_.arguments().base)
      note("rows and columns are counted from 0 here, and from the top left; see --base");
    return status == NQ_OK;
  }

 private:
  void report_fault(const nq_fault& fault) {
    if (fault.kind == NQ_FAULT_REPEAT && session_.arguments().command == Command::kRank) return;
    named_squares_ |= fault.kind != NQ_FAULT_REPEAT;
    report(name_ + (fault.line != 0 ? ':' + decimal(fault.line) : "") + ": " + fault.message);
    if (session_.arguments().format != "json") return;
    faults_as_json_.push_back("{\"line\":" + decimal(fault.line) + ",\"message\":" + json_string(fault.message) + '}');
  }

  Session& session_;
  std::string name_;
  Owned<nq_problem> problem_;
  Owned<nq_boards> boards_;
  nq_verdict verdict_{};
  bool named_squares_ = false;
  std::vector<std::string> faults_as_json_;
};

std::string verdict_as_text(const Answers& answers, bool valid, bool complete) {
  const std::string boards =
      counted(answers.count(), "board") + " of size " + decimal(nq_problem_size(answers.problem()));
  if (valid) return "valid: " + boards + (complete ? ", and no solution is missing\n" : "\n");
  const nq_verdict& verdict = answers.verdict();
  std::vector<std::string> reasons;
  const auto add = [&](Count count, std::string_view noun) {
    if (count > 0) reasons.push_back(counted(count, noun));
  };
  add(verdict.invalid_boards, "wrong board");
  add(verdict.attacking_pairs, "attacking pair");
  add(verdict.repeats, "repeat");
  add(from_c(verdict.missing_solutions), "missing solution");
  return "invalid: " + joined(reasons, ", ") + " (read " + boards + ")\n";
}

std::string verdict_as_json(const Answers& answers, bool valid, bool complete) {
  const nq_verdict& verdict = answers.verdict();
  return std::string("{\"valid\":") + (valid ? "true" : "false") +
         ",\"n\":" + decimal(nq_problem_size(answers.problem())) + ",\"boards\":" + decimal(answers.count()) +
         ",\"invalid_boards\":" + decimal(verdict.invalid_boards) +
         ",\"attacking_pairs\":" + decimal(verdict.attacking_pairs) + ",\"repeats\":" + decimal(verdict.repeats) +
         (complete ? ",\"missing_solutions\":\"" + decimal(from_c(verdict.missing_solutions)) + '"' : "") +
         ",\"faults\":[" + joined(answers.faults_as_json(), ",") + "]}\n";
}

void print_verdict(Session& session, const Answers& answers, bool valid) {
  const Arguments& arguments = session.arguments();
  if (arguments.format == "json") return print(verdict_as_json(answers, valid, arguments.complete));
  if (arguments.format != "svg") return print(verdict_as_text(answers, valid, arguments.complete));
  Printer printer;
  session.check(nq_boards_draw(answers.boards(), answers.problem(), Printer::write, &printer, session.error()));
  printer.throw_if_failed();
}

Count rank_of(Session& session, const Answers& answers, size_t index) {
  nq_problem* made = nullptr;
  session.check(nq_boards_problem(answers.boards(), index, session.context(), &made, session.error()));
  const Owned<nq_problem> board(made);
  std::vector<uint32_t> columns(nq_problem_size(made));
  for (const nq_square queen : queens_of(made)) columns[queen.row] = queen.column;
  if (index == 0 && !blocked_of(made).empty()) {
    note("the rank does not heed squares that are blocked in this file; give those with --block or --board");
  }
  const nq_options options = session.options();
  nq_u128 rank{};
  session.check(nq_rank(answers.problem(), &options, columns.data(), &rank, session.error()));
  return from_c(rank);
}

}  // namespace

int run_check(Session& session) {
  Answers answers(session);
  const bool valid = answers.check();
  return status_despite_closed_pipe(valid ? kDone : kAnswerIsNo, [&] { print_verdict(session, answers, valid); });
}

int run_rank(Session& session) {
  Answers answers(session);
  answers.check();
  if (answers.verdict().invalid_boards > 0) throw Exit(kAnswerIsNo, "only a solution has a rank");
  for (size_t index = 0; index < answers.count(); ++index) print(decimal(rank_of(session, answers, index)) + '\n');
  return kDone;
}

}  // namespace cli
