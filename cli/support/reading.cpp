#include "support/reading.hpp"

#include "support/escaping.hpp"
#include "support/input.hpp"

namespace cli {
namespace {

const char* or_null(const std::string& text) { return text.empty() ? nullptr : text.c_str(); }

Boards read_file(Session& session, const std::string& path, nqueens::Reading reading) {
  const Arguments& arguments = session.arguments();
  const FileText text(path);
  const std::string name = display_name(path);
  const Options options = session.options();
  if (arguments.base) reading.base = *arguments.base == 0 ? NQ_BASE_ZERO : NQ_BASE_ONE;
  reading.name = name.c_str();
  reading.queen_mark = or_null(arguments.queen_char);
  reading.blocked_mark = or_null(arguments.blocked_char);
  reading.options = &options;
  if (arguments.transpose) reading.flags |= NQ_READ_TRANSPOSE;
  return Boards(text.view(), reading);
}

}  // namespace

Boards read_boards(Session& session, const std::string& path, uint32_t n, bool answers) {
  const Arguments& arguments = session.arguments();
  nqueens::Reading reading;
  reading.n = n;
  reading.answers = answers;
  reading.form = or_null(arguments.from);
  reading.flags = (arguments.last ? NQ_READ_LAST : 0) | (arguments.complete ? NQ_READ_LISTING : 0);
  return read_file(session, path, reading);
}

Problem read_puzzle(Session& session, const std::string& path, uint32_t n, uint32_t flags) {
  const Arguments& arguments = session.arguments();
  nqueens::Reading reading;
  reading.n = n;
  reading.flags = NQ_READ_PUZZLE | flags;
  // Where a command has files of its own, --from is about those.
  if (arguments.files.empty() && flags == 0) reading.form = or_null(arguments.from);
  return read_file(session, path, reading).problem(0, session.context());
}

}  // namespace cli
