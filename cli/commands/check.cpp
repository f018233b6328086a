// check and rank: the commands that read answers. Each fault goes to standard error as a compiler
// would write it, which leaves standard output to the verdict, the picture or the ranks.
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "support/reading.hpp"

namespace cli {
namespace {

/// check takes a repeated board for a fault. rank ranks it again.
enum class Purpose { kCheck, kRank };

// The boards of one file, judged.
class Answers {
 public:
  Answers(Session& session, const std::string& path, const std::optional<Problem>& stated,
          Purpose purpose = Purpose::kCheck)
      : session_(session),
        purpose_(purpose),
        name_(display_name(path)),
        stated_(stated),
        boards_(read_answers(session, path, stated)) {
    if (!stated && boards_.n() == 0 && !session.arguments().last) {
      refuse("{}: an empty list does not tell the size; give N before the file", name_);
    }
    // Where no board was found, any problem will do to get the reason.
    if (!stated) own_ = boards_.n() != 0 ? problem_of(session, boards_.n()) : session.context().problem(1);
    judge();
  }

  const Boards& boards() const { return boards_; }
  const Problem& problem() const { return stated_ ? *stated_ : *own_; }
  const nqueens::Verdict& verdict() const { return verdict_; }
  bool named_squares() const { return named_squares_; }

  std::string verdict_as_text() const {
    if (!no_board_.empty()) return "invalid: " + no_board_;
    const std::string boards = fmt::format("{} of size {}", counted(boards_.count(), "board"), boards_.n());
    if (verdict_) return "valid: " + boards + (session_.arguments().complete ? ", and no solution is missing" : "");
    std::vector<std::string> reasons;
    const auto add = [&](Count count, std::string_view noun) {
      if (count > 0) reasons.push_back(counted(count, noun));
    };
    add(verdict_.invalid_boards, "wrong board");
    add(verdict_.attacking_pairs, "attacking pair");
    add(verdict_.repeats, "repeat");
    add(from_c(verdict_.missing_solutions), "missing solution");
    return fmt::format("invalid: {} (read {})", joined(reasons, ", "), boards);
  }

  Json verdict_as_json(Json json = Json::object()) const {
    json["valid"] = verdict_.valid;
    json["n"] = boards_.n();
    json["boards"] = boards_.count();
    json["invalid_boards"] = verdict_.invalid_boards;
    json["attacking_pairs"] = verdict_.attacking_pairs;
    json["repeats"] = verdict_.repeats;
    if (session_.arguments().complete) json["missing_solutions"] = verdict_.missing_solutions.to_string();
    json["faults"] = faults_;
    return json;
  }

  std::string verdict_as_svg() const {
    return boards_.draw_verdict(problem(), session_.arguments().complete, session_.base(), session_.options());
  }

 private:
  void judge() {
    const Arguments& arguments = session_.arguments();
    if (arguments.complete || purpose_ == Purpose::kRank) session_.warn_if_endless(Work::kChecking, problem());
    const auto on_fault = [this](const nqueens::Fault& fault) { report_fault(fault); };
    verdict_ = boards_.check_with(on_fault, problem(), arguments.complete, session_.base(), session_.options());
  }

  void report_fault(const nqueens::Fault& fault) {
    if (fault.kind == NQ_FAULT_REPEAT && purpose_ == Purpose::kRank) return;
    const bool has_no_board = fault.kind >= NQ_FAULT_NO_BOARD && fault.kind <= NQ_FAULT_OFF_BOARD;
    if (has_no_board) no_board_ = fault.message;
    named_squares_ |= fault.kind != NQ_FAULT_REPEAT && !has_no_board;
    report(fmt::format("{}{}: {}", name_, fault.line != 0 ? fmt::format(":{}", fault.line) : "", fault.message));
    if (session_.arguments().format == "json")
      faults_.push_back(Json{{"line", fault.line}, {"message", fault.message}});
  }

  Session& session_;
  Purpose purpose_;
  std::string name_;
  const std::optional<Problem>& stated_;
  Boards boards_;
  std::optional<Problem> own_;
  nqueens::Verdict verdict_;
  Json faults_ = Json::array();
  std::string no_board_;  // why --last found none
  bool named_squares_ = false;
};

void note_numbering(const Session& session, bool named_squares) {
  if (named_squares && !session.arguments().base)
    note("rows and columns are counted from 0 here, and from the top left; see --base");
}

int check_one_file(Session& session, const std::optional<Problem>& problem) {
  const std::string& format = session.arguments().format;
  const Answers answers(session, session.arguments().files.front(), problem);
  note_numbering(session, answers.named_squares());
  return status_despite_closed_pipe(answers.verdict() ? kDone : kAnswerIsNo, [&] {
    if (format == "json") return print_json(answers.verdict_as_json());
    if (format == "svg") return print(answers.verdict_as_svg());
    print_line(answers.verdict_as_text());
  });
}

// A file that cannot be read has its line too. Only an interrupt or the timeout ends the run.
int check_many_files(Session& session, const std::optional<Problem>& problem) {
  const bool as_json = session.arguments().format == "json";
  if (session.arguments().format == "svg") refuse("check draws --format svg for one file at a time");
  int highest = kDone;
  bool named_squares = false;
  for (const std::string& path : session.arguments().files) {
    const std::string name = display_name(path);
    std::string line;
    int status = kBadInput;
    const auto unreadable = [&](const std::string& cause) {
      note("{}", cause);
      line = as_json ? json_text(Json{{"file", path}, {"valid", false}, {"error", cause}})
                     : joined({name, "error", cause}, ": ");
    };
    try {
      const Answers answers(session, path, problem);
      named_squares |= answers.named_squares();
      status = answers.verdict() ? kDone : kAnswerIsNo;
      line = as_json ? json_text(answers.verdict_as_json(Json{{"file", path}}))
                     : joined({name, answers.verdict_as_text()}, ": ");
    } catch (const nqueens::Error& error) {
      if (error.status() > 0) throw;
      unreadable(error.what());
    } catch (const Exit& exit) {
      if (exit.status != kBadInput) throw;
      unreadable(exit.what());
    }
    highest = status_despite_closed_pipe(std::max(highest, status), [&] { print_line(line); });
  }
  note_numbering(session, named_squares);
  return highest;
}

// One order holds for all the boards of a file, so it is that of the puzzle on the command line.
void note_what_ranks_leave_out(const Problem& first_board) {
  if (!first_board.blocked().empty()) {
    note("the rank leaves out squares that are blocked in this file; give those with --block or --board");
  } else if (first_board.rules() != NQ_RULES_QUEENS) {
    note("the rank leaves out the rules or regions in this file; give those with --board");
  }
}

}  // namespace

int run_check(Session& session) {
  const std::optional<Problem> problem = stated_problem(session);
  return session.arguments().files.size() == 1 ? check_one_file(session, problem) : check_many_files(session, problem);
}

int run_rank(Session& session) {
  const std::optional<Problem> problem = stated_problem(session);
  const Answers answers(session, session.arguments().files.front(), problem, Purpose::kRank);
  note_numbering(session, answers.named_squares());
  if (answers.verdict().invalid_boards > 0) throw Exit(kAnswerIsNo, "only a solution has a rank");
  const Boards& boards = answers.boards();
  if (boards.count() > 0) note_what_ranks_leave_out(boards.problem(0, session.context()));
  const auto columns = boards.columns();
  const auto ranks =
      columns ? answers.problem().ranks(columns->data(), boards.count(), session.options()) : std::nullopt;
  if (!ranks) throw Exit(kAnswerIsNo, "only a solution has a rank");
  std::string lines;
  for (const nqueens::Count& rank : *ranks) lines.append(rank.to_string()) += '\n';
  print(lines);
  return kDone;
}

}  // namespace cli
