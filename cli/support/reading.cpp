#include "support/reading.hpp"

#include "support/errors.hpp"
#include "support/input.hpp"
#include "support/text.hpp"

namespace cli {
namespace {

const char* or_null(const std::string& text) { return text.empty() ? nullptr : text.c_str(); }

}  // namespace

Boards read_boards(Session& session, const std::string& path, uint32_t n, bool answers) {
  const Arguments& arguments = session.arguments();
  const std::string text = read_text(path), name = display_name(path);
  nqueens::Reading reading;
  reading.n = n;
  if (arguments.base) reading.base = *arguments.base == 0 ? NQ_BASE_ZERO : NQ_BASE_ONE;
  reading.answers = answers;
  reading.name = name.c_str();
  reading.queen_mark = or_null(arguments.queen_char);
  reading.blocked_mark = or_null(arguments.blocked_char);
  return Boards(text, reading);
}

Problem read_puzzle(Session& session, const std::string& path, uint32_t n) {
  const Boards boards = read_boards(session, path, n, false);
  if (boards.count() != 1) {
    refuse(display_name(path) + ": --board takes one board, but this holds " + decimal(boards.count()));
  }
  return boards.problem(0, session.context());
}

}  // namespace cli
