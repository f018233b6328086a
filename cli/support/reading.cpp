#include "support/reading.hpp"

#include "arguments/grammar.hpp"
#include "support/errors.hpp"
#include "support/input.hpp"
#include "support/text.hpp"

namespace cli {
namespace {

const char* or_null(const std::string& text) { return text.empty() ? nullptr : text.c_str(); }

nqueens::Reading reading_of(const Arguments& arguments, uint32_t n, uint32_t flags) {
  nqueens::Reading reading;
  reading.n = n;
  if (arguments.base) reading.base = *arguments.base == 0 ? NQ_BASE_ZERO : NQ_BASE_ONE;
  reading.queen_mark = or_null(arguments.queen_char);
  reading.blocked_mark = or_null(arguments.blocked_char);
  reading.form = or_null(arguments.from);
  reading.flags = flags | (arguments.transpose ? NQ_READ_TRANSPOSE : 0);
  return reading;
}

template <class Read>
auto read_text(Session& session, const std::string& path, std::string_view text, nqueens::Reading reading, Read read) {
  const std::string name = display_name(path);
  const Options options = session.options();
  reading.name = name.c_str();
  reading.options = &options;
  return read(text, reading);
}

template <class Read>
auto read_file(Session& session, const std::string& path, const nqueens::Reading& reading, Read read) {
  try {
    return read_text(session, path, FileText(path).view(), reading, read);
  } catch (const nqueens::TextError& error) {
    refuse("{}", with_advice(session, error));
  }
}

Boards boards_in(std::string_view text, const nqueens::Reading& reading) { return Boards(text, reading); }

// --last and --complete are about the command's own files, not about its puzzle.
uint32_t flags_of_operands(const Arguments& arguments) {
  return (arguments.last ? NQ_READ_LAST : 0) | (arguments.complete ? NQ_READ_LISTING : 0);
}

std::string advice_for(const Command& command, const nq_refusal& refusal) {
  std::vector<std::string> values = split_at(refusal.values, ' ');
  switch (refusal.setting) {
    case NQ_SETTING_SIZE: return "give N";
    case NQ_SETTING_BASE: return "say which with --base 0 or --base 1";
    case NQ_SETTING_FORM:
      if (values.empty()) return "name the form with --from";
      return (values.size() > 1 ? "say which with --from " : "say so with --from ") + joined(values, " or --from ");
    case NQ_SETTING_MARK:
      if (values.empty()) return "name the mark with --queen-char or --blocked-char";
      return fmt::format("say which with --queen-char {0} or --blocked-char {0}", shell_word(values.front()));
    case NQ_SETTING_REGIONS: return command.takes("--regions") ? "give it with --regions" : "";
    case NQ_SETTING_LAST: return command.takes("--last") ? "to take only the last answer, use --last" : "";
    default: return "";
  }
}

}  // namespace

std::string with_advice(const Session& session, const nqueens::TextError& error) {
  const std::string advice = advice_for(*session.arguments().command, error.refusal());
  return error.what() + (advice.empty() ? "" : "; " + advice);
}

Boards read_boards(Session& session, const std::string& path, uint32_t n, uint32_t flags) {
  const Arguments& arguments = session.arguments();
  return read_file(session, path, reading_of(arguments, n, flags | flags_of_operands(arguments)), boards_in);
}

Boards boards_of_text(Session& session, const std::string& path, std::string_view text) {
  const Arguments& arguments = session.arguments();
  return read_text(session, path, text, reading_of(arguments, arguments.n, flags_of_operands(arguments)), boards_in);
}

Boards read_answers(Session& session, const std::string& path, const std::optional<Problem>& puzzle) {
  const Arguments& arguments = session.arguments();
  nqueens::Reading reading = reading_of(arguments, puzzle ? puzzle->size() : 0, flags_of_operands(arguments));
  reading.answers = 1;
  reading.problem = puzzle ? puzzle->handle() : nullptr;
  return read_file(session, path, reading, boards_in);
}

Boards read_puzzle(Session& session, const std::string& path, uint32_t n, uint32_t flags) {
  const Arguments& arguments = session.arguments();
  nqueens::Reading reading = reading_of(arguments, n, NQ_READ_PUZZLE | flags);
  const bool from_is_for_another_file = !arguments.files.empty() || !arguments.near_file.empty();
  if (from_is_for_another_file || (flags & NQ_READ_REGIONS) != 0) reading.form = nullptr;
  return read_file(session, path, reading, boards_in);
}

nqueens::Weights read_weights(Session& session, const std::string& path) {
  return read_file(session, path, reading_of(session.arguments(), session.arguments().n, 0), nqueens::read_weights);
}

RecordFile::RecordFile(Session& session, const std::string& path, std::optional<Problem> defaults)
    : session_(session), name_(display_name(path)), defaults_(std::move(defaults)) {
  const Arguments& arguments = session.arguments();
  if (!defaults_ && !(arguments.queens.empty() && arguments.blocked.empty())) {
    refuse("{} needs the size of the board: give N before the file", arguments.queens.empty() ? "--block" : "--queen");
  }
}

nqueens::Records RecordFile::records() const {
  const Arguments& arguments = session_.arguments();
  nqueens::Records records;
  records.reading = reading_of(arguments, 0, 0);
  records.reading.name = name_.c_str();
  records.defaults = defaults_ ? &*defaults_ : nullptr;
  records.rules = arguments.rules && !defaults_ ? kRuleNames[*arguments.rules] : nullptr;
  for (const std::string& field : arguments.fields) records.fields.push_back(field.c_str());
  records.base = session_.base();
  return records;
}

}  // namespace cli
