// show: what the reader makes of a file, or its boards in another format.
#include "commands/board_output.hpp"
#include "commands/commands.hpp"
#include "support/input.hpp"
#include "support/reading.hpp"
#include "support/stopping.hpp"

namespace cli {
namespace {

constexpr const char* kReasonsToPass[] = {"", "words", "comment", "border", "ignored"};  // by NQ_LINE_*
constexpr const char* kShownRules[] = {"queens", "torus", "super", "touch"};             // by NQ_RULES_*
constexpr size_t kPrintedAtOnce = 1 << 16;

template <class Squares>
std::string squares_as_text(const Squares& squares, uint32_t base) {
  std::string text;
  for (const nq_square square : squares)
    text += " (" + decimal(square.row + base) + ", " + decimal(square.column + base) + ')';
  return text.empty() ? " none" : text;
}

std::string board_as_text(const Problem& board, uint32_t base) {
  std::string text = "  queens:" + squares_as_text(board.queens(), base) +
                     "\n  blocked:" + squares_as_text(board.blocked(), base) + '\n';
  const std::vector<uint32_t> regions = board.regions();
  if (board.rules() != NQ_RULES_QUEENS || !regions.empty())
    text += std::string("  rules: ") + kShownRules[board.rules()] + '\n';
  for (size_t at = 0; at < regions.size(); ++at) {
    text += at == 0 ? "  regions: " : at % board.size() == 0 ? "/" : "";
    text += static_cast<char>(regions[at] < 26 ? 'A' + regions[at] : 'a' + regions[at] - 26);
  }
  return regions.empty() ? text : text + '\n';
}

void print_account(Session& session, const Boards& boards, const nqueens::Account& account) {
  std::string text = "form: " + account.form + "\nsize: " + decimal(boards.n()) + "\nbase: ";
  text += account.base == NQ_BASE_ZERO ? "0" : account.base == NQ_BASE_ONE ? "1" : "none";
  text += "\nboards: " + decimal(boards.count()) + '\n';
  const auto add = [&text](const std::string& more) {
    text += more;
    if (text.size() < kPrintedAtOnce) return;
    stop_if_due();
    print(std::exchange(text, {}));
  };
  for (size_t index = 0; index < boards.count(); ++index) {
    add("board " + decimal(index + 1) + ", at line " + decimal(boards.line(index)) + ":\n" +
        board_as_text(boards.problem(index, session.context()), session.base()));
  }
  add("passed over: " + counted(account.passed.size(), "line") + '\n');
  for (const nqueens::PassedLine& passed : account.passed) {
    add("  line " + decimal(passed.line) + " (" + kReasonsToPass[passed.why] + "): " + passed.text + '\n');
  }
  print(text);
}

}  // namespace

int run_show(Session& session) {
  const Arguments& arguments = session.arguments();
  const std::string& path = arguments.files.front();
  const Boards boards = read_boards(session, path, arguments.n, false);
  if (boards.count() == 0) throw Exit(kAnswerIsNo, display_name(path) + ": " + boards.account().reason);
  if (arguments.format.empty() || arguments.format == "text") {
    print_account(session, boards, boards.account());
  } else {
    boards.write(print, board_style(session), session.options());
  }
  return kDone;
}

}  // namespace cli
