// show: what the reader makes of a file, or its boards or puzzles in another format.
#include "commands/board_output.hpp"
#include "commands/commands.hpp"
#include "support/input.hpp"
#include "support/reading.hpp"
#include "support/stopping.hpp"

namespace cli {
namespace {

constexpr const char* kReasonsToPass[] = {"", "words", "comment", "border", "ignored"};  // by NQ_LINE_*
constexpr size_t kPrintedAtOnce = 1 << 16;

std::string squares_as_text(const std::vector<nq_square>& squares, uint32_t base) {
  std::string text;
  for (const nq_square square : squares) text += ' ' + square_name(square, base);
  return text.empty() ? " none" : text;
}

std::string board_as_text(const Problem& board, uint32_t base) {
  std::string text = fmt::format("  queens:{}\n  blocked:{}\n", squares_as_text(board.queens(), base),
                                 squares_as_text(board.blocked(), base));
  const std::string letters = region_letters(board.regions());
  if (board.rules() != NQ_RULES_QUEENS || !letters.empty())
    text += fmt::format("  rules: {}\n", kRuleNames[board.rules()]);
  std::vector<std::string> rows;
  for (size_t at = 0; at < letters.size(); at += board.size()) rows.push_back(letters.substr(at, board.size()));
  return rows.empty() ? text : fmt::format("{}  regions: {}\n", text, joined(rows, "/"));
}

void print_account(Session& session, const Boards& boards, const nqueens::Account& account) {
  const char* const base = account.base == NQ_BASE_ZERO ? "0" : account.base == NQ_BASE_ONE ? "1" : "none";
  std::string text =
      fmt::format("form: {}\nsize: {}\nbase: {}\nboards: {}\n", account.form, boards.n(), base, boards.count());
  const auto add = [&text](const std::string& more) {
    text += more;
    if (text.size() < kPrintedAtOnce) return;
    stop_if_due();
    print(std::exchange(text, {}));
  };
  for (size_t index = 0; index < boards.count(); ++index) {
    add(fmt::format("board {}, at line {}:\n{}", index + 1, boards.line(index),
                    board_as_text(boards.problem(index, session.context()), session.base())));
  }
  add(fmt::format("passed over: {}\n", counted(account.passed.size(), "line")));
  for (const nqueens::PassedLine& passed : account.passed) {
    add(fmt::format("  line {} ({}): {}\n", passed.line, kReasonsToPass[passed.why], printable(passed.text)));
  }
  print(text);
}

// Returns why the text is no pack, if it is none. Then nothing was printed.
std::optional<nqueens::TextError> print_as_pack(Session& session, const std::string& path, std::string_view text) {
  try {
    const RecordFile layout(session, path, stated_problem(session));
    nqueens::write_pack(text, print, board_style(session), layout.records(), session.options());
    return std::nullopt;
  } catch (const nqueens::TextError& error) {
    return error;
  }
}

// A text that is refused as boards of one size may still be a pack of mixed sizes, which is then printed here. If it
// is neither, the reading that got further names the cause.
std::optional<Boards> boards_unless_pack(Session& session, const std::string& path, std::string_view text) {
  try {
    return boards_of_text(session, path, text);
  } catch (const nqueens::TextError& error) {
    const auto other = session.arguments().n == 0 ? print_as_pack(session, path, text) : error;
    if (!other) return std::nullopt;
    refuse("{}", with_advice(session, other->refusal().line > error.refusal().line ? *other : error));
  }
}

// Boards would lose a record's other keys.
bool is_better_as_pack(const Arguments& arguments, const Boards& boards) {
  const bool shows_keys = arguments.format == "json" || arguments.format == "jsonl" || arguments.format == "svg";
  return shows_keys && !arguments.last && boards.account().form == "json" && boards.n() <= NQ_MAX_PUZZLE_N;
}

}  // namespace

int run_show(Session& session) {
  const Arguments& arguments = session.arguments();
  const std::string& path = arguments.files.front();
  const FileText text(path);
  const std::optional<Boards> boards = boards_unless_pack(session, path, text.view());
  if (!boards) return kDone;
  if (boards->count() == 0) throw Exit(kAnswerIsNo, display_name(path) + ": " + boards->account().reason);
  if (arguments.format == "text") {
    print_account(session, *boards, boards->account());
  } else if (!is_better_as_pack(arguments, *boards) || print_as_pack(session, path, text.view())) {
    boards->write(print, board_style(session), session.options());
  }
  return kDone;
}

}  // namespace cli
