// check and rank: the commands that read answers. Each fault goes to standard error as a compiler
// would write it, which leaves standard output to the verdict, the picture or the ranks.
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "support/input.hpp"
#include "support/reading.hpp"

namespace cli {
namespace {

class Answers {
 public:
  explicit Answers(Session& session) : session_(session), name_(display_name(session.arguments().files.front())) {
    const Arguments& arguments = session.arguments();
    if (arguments.files.size() > 1) refuse("check takes one file so far");
    if (arguments.n != 0 || !arguments.boards.empty()) problem_ = problem_of(session);
    boards_ = read_boards(session, arguments.files.front(), problem_ ? problem_->size() : 0, true);
    if (problem_) return;
    if (boards_->n() == 0) refuse(name_ + ": an empty list does not tell the size; give N before the file");
    problem_ = problem_of(session, boards_->n());
  }

  const Boards& boards() const { return *boards_; }
  const Problem& problem() const { return *problem_; }
  size_t count() const { return boards().count(); }
  const nqueens::Verdict& verdict() const { return verdict_; }

  /// Reports each fault, and returns whether there was none.
  bool check() {
    verdict_ = boards().check(problem(), session_.arguments().complete, session_.base(), session_.options());
    bool named_squares = false;
    for (const nqueens::Fault& fault : verdict_.faults) {
      if (fault.kind == NQ_FAULT_REPEAT && session_.arguments().command == Command::kRank) continue;
      named_squares |= fault.kind != NQ_FAULT_REPEAT;
      report(name_ + (fault.line != 0 ? ':' + decimal(fault.line) : "") + ": " + fault.message);
    }
    if (named_squares && !session_.arguments().base)
      note("rows and columns are counted from 0 here, and from the top left; see --base");
    return verdict_.valid;
  }

 private:
  Session& session_;
  std::string name_;
  std::optional<Problem> problem_;
  std::optional<Boards> boards_;
  nqueens::Verdict verdict_;
};

std::string verdict_as_text(const Answers& answers, bool valid, bool complete) {
  const std::string boards = counted(answers.count(), "board") + " of size " + decimal(answers.problem().size());
  if (valid) return "valid: " + boards + (complete ? ", and no solution is missing\n" : "\n");
  const nqueens::Verdict& verdict = answers.verdict();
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

Json verdict_as_json(const Answers& answers, bool valid, bool complete) {
  const nqueens::Verdict& verdict = answers.verdict();
  Json json{{"valid", valid},
            {"n", answers.problem().size()},
            {"boards", answers.count()},
            {"invalid_boards", verdict.invalid_boards},
            {"attacking_pairs", verdict.attacking_pairs},
            {"repeats", verdict.repeats}};
  if (complete) json["missing_solutions"] = verdict.missing_solutions.to_string();
  Json& faults = json["faults"] = Json::array();
  for (const nqueens::Fault& fault : verdict.faults)
    faults.push_back(Json{{"line", fault.line}, {"message", fault.message}});
  return json;
}

void print_verdict(Session& session, const Answers& answers, bool valid) {
  const Arguments& arguments = session.arguments();
  if (arguments.format == "json") return print_json(verdict_as_json(answers, valid, arguments.complete));
  if (arguments.format == "svg") return print(answers.boards().draw(answers.problem()));
  print(verdict_as_text(answers, valid, arguments.complete));
}

Count rank_of(Session& session, const Answers& answers, size_t index) {
  const Problem board = answers.boards().problem(index, session.context());
  nqueens::Solution columns(board.size());
  for (const nq_square queen : board.queens()) columns[queen.row] = queen.column;
  if (index == 0 && !board.blocked().empty()) {
    note("the rank does not heed squares that are blocked in this file; give those with --block or --board");
  }
  return from_c(answers.problem().rank(columns, session.options()).value());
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
