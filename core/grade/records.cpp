#include "grade/records.hpp"

#include "read/asides.hpp"
#include "read/decode.hpp"
#include "read/json.hpp"
#include "read/last/last.hpp"
#include "read/objects.hpp"
#include "read/source.hpp"

namespace nq {
namespace read {
namespace {

constexpr size_t kDeepestPath = 4, kMostKeysListed = 40;

bool is_chat_message(Tokens value, Workspace& work) {
  const auto names_speaker = [](const Member& member) { return is_listed(member.key, "role from author speaker"); };
  return is_object(value) && std::ranges::any_of(members_of(value, work), names_speaker);
}

// A number chooses an element of a list. A key goes into its only element, or into the last of some chat messages.
std::optional<Tokens> value_at(Tokens value, std::string_view path, Workspace& work) {
  while (!path.empty()) {
    if (!value[0].is(Kind::kOpen)) return std::nullopt;
    const std::vector<Member> members = members_of(value, work);
    std::string_view rest = path;
    const std::string_view step = take_until(rest, '.');
    const bool is_list = value[0].text() == "[",
               is_index = is_list && step.size() < 10 && !step.empty() && is_all_of(step, kDigits);
    size_t at = is_index ? std::stoul(std::string(step)) : members.size() - 1;
    if (!is_list) {
      at = std::ranges::find(members, normal_key(path), &Member::key) - members.begin();  // a key may have dots in it
      if (at < members.size()) return members[at].value;
      at = std::ranges::find(members, normal_key(step), &Member::key) - members.begin();
    }
    if (at >= members.size()) return std::nullopt;
    if (is_list && !is_index && at > 0 && !is_chat_message(members[at].value, work)) {
      throw Refusal(0, "{} lies in a list of {}; give each as a record, or choose one by its number from 0",
                    in_quotes(step), members.size());
    }
    value = members[at].value;
    if (!is_list || is_index) path = rest;
  }
  return value;
}

void list_keys(Tokens value, const std::string& path, size_t depth, std::vector<std::string>& keys, Workspace& work) {
  const std::vector<Member> members =
      value[0].is(Kind::kOpen) && depth < kDeepestPath ? members_of(value, work) : std::vector<Member>();
  if (!members.empty() && members[0].name.empty() && is_object(members.back().value))
    return list_keys(members.back().value, path, depth + 1, keys, work);
  if (members.empty() || members[0].name.empty())
    return keys.size() < kMostKeysListed && !path.empty() ? keys.push_back(path) : void();
  for (const Member& member : members) {
    list_keys(member.value, formatted("{}{}{}", path, path.empty() ? "" : ".", start_of(member.name[0].text(), 80)),
              depth + 1, keys, work);
  }
}

bool is_answer(std::string_view meaning) { return meaning == "response" || meaning == "solution"; }

// The record's own members, and those of the puzzle inside it, with the layout's fields in place of their namesakes.
std::vector<Member> members_of_record(Tokens object, const RecordLayout& layout, Workspace& work) {
  std::vector<Member> members = members_of(object, work);
  for (size_t at = 0, own = members.size(); at < own; ++at) {
    if (!is_object(members[at].value) || !is_listed(members[at].key, "puzzle problem board instance")) continue;
    std::vector<Member> inner = members_of(members[at].value, work);
    std::erase_if(inner, [](const Member& member) { return member.key == "id"; });
    members[at].name = {};
    std::ranges::move(inner, std::back_inserter(members));
  }
  for (const auto& [key, path] : layout.fields) {
    if (key == "solution" && layout.has_field("response")) continue;
    const std::optional<Tokens> value = value_at(object, path, work);
    const auto is_replaced = [&key = key, &path = path](const Member& member) {
      return member.key == key || meaning_of(member.key) == key || member.key == normal_key(path) ||
             (is_answer(key) && is_answer(meaning_of(member.key)));
    };
    for (Member& member : members) {
      if (!member.name.empty() && member.name.data() != member.value.data() && is_replaced(member)) member.name = {};
    }
    if (value) members.push_back({key, value->first(1), *value});
  }
  std::erase_if(members, [](const Member& member) { return member.name.empty(); });
  return members;
}

Reading reading_of(const RecordLayout& layout) {
  return {.form = layout.form,
          .base = layout.base,
          .queen_mark = layout.queen_mark,
          .blocked_mark = layout.blocked_mark,
          .puzzle = true,
          .transpose = layout.transpose};
}

// The defaults' squares belong to a board of their size.
void apply_defaults(const Problem& defaults, const Description& stated, Problem& puzzle) {
  if (!puzzle.rule) puzzle.rule = defaults.rule;
  if (puzzle.n != defaults.n) return;
  if (!puzzle.regions) puzzle.regions = defaults.regions;
  if (stated.find(Role::kGiven) == nullptr && stated.find(Role::kBoard) == nullptr) puzzle.queens = defaults.queens;
  if (stated.find(Role::kBlocked) == nullptr && puzzle.blocked.empty()) puzzle.blocked = defaults.blocked;
}

// Only a map, a grid or a key overrules the default size: an answer cannot choose its own.
uint32_t default_size(const Description& description, const RecordLayout& layout) {
  const Part* const board = description.find(Role::kBoard);
  return description.stated.n != 0 || description.regions || (board != nullptr && tells_size(board->rows))
             ? 0
             : layout.defaults.n;
}

void fill_in(PuzzleRecord& record, const Description& description, const RecordLayout& layout, Workspace& work) {
  const uint32_t n = default_size(description, layout);
  const bool has_default_size = std::max(n, description.stated.n) == layout.defaults.n;
  work.reading.given = has_default_size && description.find(Role::kGiven) == nullptr ? std::span(layout.defaults.queens)
                                                                                     : std::span<const Square>();
  ReadPuzzle puzzle = read_answered_puzzle(description, n, work);
  record.puzzle = std::move(puzzle.given);
  if (record.puzzle.n == 0 && (description.response || !puzzle.solution_fault))
    throw Refusal(description.line, "this record does not tell n");
  apply_defaults(layout.defaults, description, record.puzzle);
  if (puzzle.solutions.size() > 1)
    throw Refusal(description.line, "this record has {} solutions, where one is wanted", puzzle.solutions.size());
  if (puzzle.solutions.size() == 1) record.answer = puzzle.solutions.queens(0);
  if (puzzle.solution_fault)
    std::tie(record.fault, record.reason) = std::tie(puzzle.solution_fault->fault, puzzle.solution_fault->cause);
}

// A solution in sentences is running text.
bool is_running_text(const Member& member) {
  const Token& value = member.value[0];
  const auto is_word = [](char a, char b) { return a >= 'a' && a <= 'z' && b >= 'a' && b <= 'z' && a != b; };
  return value.quoted && std::ranges::adjacent_find(value.text(), is_word) != value.text().end();
}

// Beside a model's output under a key of its own, a solution is the reference, which would always be right.
void require_no_other_output(const std::vector<Member>& members) {
  const auto solution =
      std::ranges::find(members, "solution", [](const Member& member) { return meaning_of(member.key); });
  const auto output = std::ranges::find_if(members, [](const Member& member) {
    const auto is_in_key = [&](std::string_view word) { return has(member.key, word); };
    constexpr std::string_view kWords[] = {"output",        "completion", "predict", "generation",
                                           "generatedtext", "response",   "reply"};
    const Token& value = member.value[0];
    const bool may_hold_board = value.is(Kind::kOpen) || value.text().find_first_of("123Q") != kNowhere;
    return may_hold_board && !value.is(Kind::kNumber) && !value.is(Kind::kDecimal) &&
           std::ranges::any_of(kWords, is_in_key);
  });
  if (solution == members.end() || output == members.end()) return;
  throw Refusal(0, "this record has both {} and {}; name the one to grade as the field \"response\"",
                in_quotes(solution->name), in_quotes(output->name));
}

enum class Others { kSkipped, kKept };

void read_object(PuzzleRecord& record, Tokens object, const RecordLayout& layout, Others others, Workspace& work) {
  if (!object[0].is(Kind::kOpen) || object[0].text() != "{") throw Refusal(0, "this is no JSON object");
  std::vector<Member> members = members_of_record(object, layout, work);
  const auto has_key = [&members](std::string_view key) {
    return std::ranges::find(members, key, &Member::key) != members.end();
  };
  const bool has_response = has_key("response"), has_messages = has_key("messages");
  const bool is_graded = others == Others::kSkipped;
  if (is_graded && !has_response && !has_messages && !layout.has_field("solution")) require_no_other_output(members);
  for (Member& member : members) {
    const std::string_view meaning = meaning_of(member.key);
    if (member.key == "id" && member.value[0].text() != "null") record.id = as_json(member.value);
    if (others == Others::kKept && meaning.empty() && member.key != "id") {
      record.others.emplace_back(as_json(member.name), as_json(member.value));
    }
    record.has_answer |= is_answer(meaning);
    // Beside a response, the messages are its prompt, and a solution is the model answer.
    if ((has_response && member.key == "messages") || ((has_response || has_messages) && meaning == "solution"))
      member.name = {};
    if (meaning == "solution" && is_running_text(member)) member.key = "response";
  }
  if (!record.has_answer) list_keys(object, "", 0, record.keys, work);
  Description description{.line = object[0].line, .form = "json"};
  for (const Member& member : members) {
    describe_member(member, description, work);
    record.puzzle.n = description.stated.n;
  }
  fill_in(record, description, layout, work);
  if (record.has_answer && !record.answer && record.fault == 0)
    std::tie(record.fault, record.reason) = std::pair(NQ_FAULT_NO_BOARD, "found no board");
}

PuzzleRecord record_in(Tokens object, uint64_t line, const RecordLayout& layout, Others others, Workspace& work) {
  PuzzleRecord record;
  record.line = line;
  try {
    read_object(record, object, layout, others, work);
  } catch (const Refusal& refusal) {
    record.error = refusal.cause;
  }
  return record;
}

// Python writes these for such numbers as a missing log-probability, though JSON has none of them.
std::string_view with_null_for_nan(std::string_view json, Workspace& work) {
  std::string text;
  for (bool in_string = false; !json.empty();) {
    work.step();
    for (const std::string_view word : {"NaN", "Infinity", "-Infinity"}) {
      if (in_string || !json.starts_with(word)) continue;
      text += "null";
      json.remove_prefix(word.size());
    }
    in_string ^= json.starts_with('"');
    const std::string_view next = json.substr(0, json.starts_with('\\') ? 2 : 1);
    text += next;
    json.remove_prefix(next.size());
  }
  return work.keep(std::move(text));
}

PuzzleRecord record_in(std::string_view json, uint64_t line, const RecordLayout& layout, Others others,
                       const Poll& poll) {
  Workspace work(reading_of(layout), poll);
  Json parsed = parse_json(json, 1, work);
  if (!parsed.error.empty()) parsed = parse_json(with_null_for_nan(as_valid_text(json, work), work), 1, work);
  if (parsed.error.empty() && first_item(parsed.tokens).size() + 1 < parsed.tokens.size()) {
    parsed.error = "more follows its end";
  }
  if (parsed.error.empty()) return record_in(first_item(parsed.tokens), line, layout, others, work);
  PuzzleRecord broken;
  broken.line = line;
  broken.error = "this is no JSON: " + parsed.error;
  return broken;
}

std::vector<PuzzleRecord> records_in_lines(std::string_view text, const RecordLayout& layout, const Poll& poll) {
  std::vector<PuzzleRecord> records;
  for (uint64_t line = 1; !text.empty(); ++line) {
    const std::string_view json = trimmed(take_until(text, '\n'));
    if (poll) poll();
    if (!json.empty()) records.push_back(record_in(json, line, layout, Others::kKept, poll));
  }
  return records;
}

std::vector<PuzzleRecord> records_in_json(Tokens tokens, const RecordLayout& layout, Workspace& work) {
  std::vector<PuzzleRecord> records;
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].text() != "{" || !tokens[at].is(Kind::kOpen)) continue;
    const Tokens object = first_item(tokens.subspan(at));
    const std::vector<Member> members = members_of(object, work);
    const auto is_list_of_puzzles = [](const Member& member) {
      return is_listed(member.key, "puzzles levels records") && member.value[0].is(Kind::kOpen);
    };
    if (const auto list = std::ranges::find_if(members, is_list_of_puzzles); list == members.end()) {
      records.push_back(record_in(object, object[0].line, layout, Others::kKept, work));
    } else if (&object[0] == tokens.data() && object.size() + 1 == tokens.size() &&
               std::ranges::all_of(members, [](const Member& member) { return meaning_of(member.key).empty(); })) {
      return records_in_json(list->value, layout, work);
    } else {
      return {};  // the object says something of all its puzzles, which only the reader of boards hands down
    }
    at += object.size() - 1;
  }
  return records;
}

std::vector<PuzzleRecord> records_in_text(Tokens tokens, const RecordLayout& layout, Workspace& work) {
  work.reading.puzzle = false;
  const Contents contents = contents_of(tokens, work);
  std::vector<PuzzleRecord> records;
  for (const Description& description : contents.descriptions) {
    if (description.is_empty()) continue;
    ReadPuzzle puzzle = read_puzzle(description, default_size(description, layout), work);
    if (puzzle.frame.n == 0) throw Refusal(description.line, "this puzzle does not tell its size");
    BoardList boards;
    append_boards(std::move(puzzle), description.line, boards, work);
    for (size_t board = 0; board < boards.size(); ++board) {
      PuzzleRecord& record = records.emplace_back();
      record.line = boards.line(board);
      record.puzzle = boards.problem(board);
      record.has_answer = !boards.solution(board).empty();
      if (record.has_answer) record.answer = boards.solution(board);
      apply_defaults(layout.defaults, description, record.puzzle);
    }
  }
  for (const std::vector<Row>& rows : contents.passed)
    require_harmless(rows, records.empty() ? 0 : records[0].puzzle.n, "", work);
  return records;
}

}  // namespace
}  // namespace read

void RecordLayout::add_field(std::string_view field) {
  const std::string given = read::in_quotes(field), key = read::normal_key(read::take_until(field, '='));
  const std::string_view meaning = key == "id" ? "id" : read::meaning_of(key);
  if (meaning.empty() || field.empty()) {
    throw Failure(
        NQ_ERROR_ARGUMENT,
        "the field {} is not KEY=PATH, where KEY is id, n, rules, base, regions, queens, blocked, solution or response",
        given);
  }
  std::string path(field);  // where choices[0].text is choices.0.text
  std::ranges::replace(path, '[', '.');
  std::erase(path, ']');
  fields.emplace_back(meaning, path);
}

bool RecordLayout::has_field(std::string_view key) const {
  return std::ranges::any_of(fields, [key](const auto& field) { return field.first == key; });
}

PuzzleRecord read_record(std::string_view json, uint64_t line, const RecordLayout& layout, const Poll& poll) {
  return read::record_in(json, line, layout, read::Others::kSkipped, poll);
}

std::vector<PuzzleRecord> read_pack(std::string_view bytes, const RecordLayout& layout, const Poll& poll) {
  read::Workspace work(read::reading_of(layout), poll);
  const std::string_view utf8 = read::as_utf8(bytes, work), start = read::trimmed(utf8);
  const std::string_view first_line = read::trimmed(start.substr(0, start.find('\n')));
  const bool has_more_lines = first_line.size() < start.size();
  if (first_line.starts_with("{\"") && has_more_lines &&
      (first_line.ends_with('}') || start.substr(start.find('\n')).starts_with("\n{"))) {
    return read::records_in_lines(utf8, layout, poll);
  }
  const read::Source source = read::source_of(utf8, work);
  std::vector<PuzzleRecord> records =
      source.is_json ? read::records_in_json(source.tokens, layout, work) : std::vector<PuzzleRecord>();
  if (records.empty()) records = read::records_in_text(source.tokens, layout, work);
  // A faulty map looks like lines of words, and a map of one square like a letter.
  work.reading.regions = !source.is_json && (has_more_lines || start.size() == 1);
  if (records.empty() && work.reading.regions) records = read::records_in_text(source.tokens, layout, work);
  if (records.empty() && !start.empty() && start != "[]")
    throw Refusal(0, "found no puzzle (docs/boards.md lists the forms)");
  return records;
}

}  // namespace nq
