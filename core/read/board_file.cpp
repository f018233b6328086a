#include "read/board_file.hpp"

#include "read/asides.hpp"
#include "read/decode.hpp"
#include "read/json.hpp"
#include "read/last/last.hpp"
#include "read/lexer.hpp"
#include "read/listing.hpp"
#include "read/puzzle.hpp"
#include "read/source.hpp"

namespace nq {
namespace read {
namespace {

constexpr size_t kBytesKept = 200;  // of a line that was passed over

// The NQ_LINE_* of a line that is neither blank nor taken.
uint32_t why_passed(std::string_view line, Use use, const Reading& reading) {
  if (reading.last) return NQ_LINE_IGNORED;
  if (use == Use::kBorder) return NQ_LINE_BORDER;
  return use == Use::kComment && has("#%/", line.substr(0, 1)) ? NQ_LINE_COMMENT : NQ_LINE_WORDS;
}

void account_for_lines(std::string_view text, Workspace& work, BoardFile& file) {
  for (uint32_t number = 1; !text.empty(); ++number) {
    const std::string_view line = take_until(text, '\n'), core = trimmed(line);
    const Use use = work.use_of(number);
    work.step(line.size());
    if (use != Use::kTaken && is_all_of(core, " \t,;\"")) {
      ++file.blank;
    } else if (use == Use::kTaken || (is_all_of(core, " \t,;[](){}") && !work.reading.last)) {
      ++file.taken;
    } else {
      file.passed.push_back({number, why_passed(core, use, work.reading), file.passed_text.size()});
      for (const char c : start_of(trimmed(line, "\r"), kBytesKept))
        file.passed_text += c == kSoftLineEnd || c == '\0' ? ' ' : c;
      file.passed_text += '\0';
    }
  }
}

void set_boards(ReadPuzzle puzzle, uint32_t line, Workspace& work, BoardFile& file) {
  if (file.form.empty()) file.form = puzzle.form.empty() ? "pairs" : puzzle.form;
  if (puzzle.frame.has_numbers) file.base = puzzle.frame.base;
  append_boards(std::move(puzzle), line, file.boards, work);
}

// A listing of no boards is empty, or says what a solver says.
bool lists_nothing(const Contents& contents, const Reading& reading) {
  const Rows rows = contents.passed[0];
  const auto says_none = [](const Row& row) {
    const std::string words = lowercase(in_quotes(row.cells));
    return row.is_text() && (has(words, "unsat") || has(words, "no solution"));
  };
  if (reading.answers && std::ranges::find(rows, Shape::kEmptyList, &Row::shape) != rows.end()) return true;
  return reading.listing &&
         (std::ranges::none_of(rows, std::mem_fn(&Row::is_text)) || std::ranges::any_of(rows, says_none));
}

void add_description(const Description& description, bool is_only, Workspace& work, BoardFile& file) {
  const Reading& reading = work.reading;
  if (description.response && reading.answers) {
    throw Refusal(description.line, "this record's answer is running text").settled_by(NQ_SETTING_LAST);
  }
  if (reading.regions && !description.regions) throw Refusal(description.line, "this puzzle has no map of regions");
  ReadPuzzle puzzle = read_puzzle(description, file.boards.n, work);
  file.boards.n = puzzle.frame.n;
  const bool is_object = description.form == "json", states_any = description.stated.n != 0 || description.stated.rule;
  if (puzzle.boards.size() == 0 && reading.answers) {
    if (!is_object || (reading.listing && is_only)) return;
    throw Refusal(description.line, "found no board, under a key such as \"solution\" or \"queens\"");
  }
  if (description.is_empty() && !states_any && !(is_object && is_only)) return;
  if (puzzle.frame.n == 0) {
    throw puzzle.solution_fault.value_or(
        Refusal(description.line, "this puzzle does not tell its size").settled_by(NQ_SETTING_SIZE));
  }
  set_boards(std::move(puzzle), description.line, work, file);
}

// Words with a slip in them may be why the boards could not be read, so they are the better reason.
void add_descriptions(const Contents& contents, Workspace& work, BoardFile& file) {
  try {
    for (const Description& description : contents.descriptions)
      add_description(description, contents.descriptions.size() == 1, work, file);
  } catch (const Refusal& refusal) {
    Rows above = contents.passed[0];
    while (!above.empty() && above.back().line > refusal.line) above = above.first(above.size() - 1);
    require_harmless(above, std::max(file.boards.n, contents.descriptions[0].stated.n), "", work);
    throw;
  }
  for (const std::vector<Row>& rows : contents.passed) require_harmless(rows, file.boards.n, file.form, work);
}

void read_whole(std::string_view utf8, Workspace& work, BoardFile& file) {
  const Reading& reading = work.reading;
  const Source source = source_of(utf8, work);
  if (source.is_json) work.take(source.tokens);
  const Contents contents = contents_of(source.tokens, work);
  add_descriptions(contents, work, file);
  const size_t count = file.boards.size();
  if (count == 0 && !lists_nothing(contents, reading) && !(reading.listing && source.is_json)) {
    throw Refusal(
        0, "{}",
        trimmed(source.text).empty() ? "the file is empty" : "found no board (docs/boards.md lists the forms)");
  }
  if ((reading.puzzle || reading.play) && count != 1) {
    throw Refusal(0, "one puzzle is wanted, but this holds {}{}", count,
                  count > 1 ? "; put each puzzle in a file of its own" : "");
  }
  if (source.is_json && source.tokens[0].quoted && count > 0) file.form = "json";
  account_for_lines(source.text, work, file);
}

// The last object of a text, if that may be a record: JSON, or something like it with a response.
Description last_object(std::string_view text, Workspace& strict) {
  const Json json = parse_json(text, 1, strict);
  const bool has_response = has(text, "\"response\"") || has(text, "'response'");
  if (!has(text, "{") || (!json.error.empty() && !has_response)) return {};
  try {
    const Tokens tokens = json.error.empty() ? json.tokens : lex(as_plain_text(text, strict), 1, strict);
    Contents contents = contents_of(tokens, strict);
    return contents.descriptions.empty() ? Description() : std::move(contents.descriptions.back());
  } catch (const Refusal&) {
    if (has_response && json.error.empty()) throw;
    return {};
  }
}

// A record states a puzzle beside its answer. Any other text is running text.
std::optional<ReadPuzzle> answer_in_record(std::string_view text, Workspace& work) {
  const Reading& reading = work.reading;
  Workspace strict({.n = reading.n, .base = reading.base, .puzzle = true, .transpose = reading.transpose}, work.poll());
  const Description record = last_object(text, strict);
  const bool states_puzzle = record.parts.size() > 1 || record.regions || record.stated.rule;
  if (!record.response && !(record.find(Role::kSolution) != nullptr && states_puzzle)) return std::nullopt;
  work.mark(record.line, Use::kTaken);
  strict.reading.given = reading.given;
  ReadPuzzle puzzle = read_answered_puzzle(record, reading.n, strict);
  if (puzzle.solution_fault) throw Refusal(*puzzle.solution_fault);
  puzzle.boards = std::exchange(puzzle.solutions, {});
  return puzzle;
}

void read_last(std::string_view bytes, Workspace& work, BoardFile& file) {
  std::string_view text;
  try {
    text = as_valid_text(as_utf8(bytes, work), work);
    std::optional<ReadPuzzle> answer = answer_in_record(text, work);
    if (!answer) answer = last_answer(text, work);
    set_boards(std::move(*answer), 1, work, file);
  } catch (const Refusal& refusal) {
    file.fault = refusal.fault;
    file.fault_line = refusal.line;
    file.reason = refusal.cause;
  }
  account_for_lines(as_plain_text(text, work), work, file);
}

}  // namespace
}  // namespace read

BoardFile read_boards(std::string_view bytes, const Reading& reading, const Poll& poll) {
  read::Workspace work(reading, poll);
  work.reading.regions |= reading.form == "regions";
  work.reading.answers |= reading.last;
  BoardFile file;
  file.boards.n = reading.n;
  if (reading.last) {
    read::read_last(bytes, work, file);
    return file;
  }
  const std::string_view utf8 = read::as_utf8(bytes, work);
  if (std::optional<BoardFile> listing = read::read_listing(utf8, work)) return std::move(*listing);
  read::read_whole(utf8, work, file);
  return file;
}

}  // namespace nq
