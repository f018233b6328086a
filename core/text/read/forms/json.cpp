// JSON objects, such as {"n": 4, "queens": [[0, 1]], "solution": [1, 3, 0, 2]}, and strings that hold a
// whole text. Their values are read as texts of their own. Plain arrays need nothing of this file.
#include <algorithm>

#include "text/read/characters.hpp"
#include "text/read/forms.hpp"
#include "text/read/forms/described.hpp"

namespace nq {
namespace {

constexpr size_t kDeepestObject = 16;
constexpr std::string_view kSolutionKeys = " solution solutions answer answers ";
constexpr std::string_view kQueenKeys =
    " queens given givens board boards grid rows columns cols positions placement puzzle fen squares ";
constexpr std::string_view kRegionKeys = " regions colorregions color_regions colors colours zones areas ";
constexpr std::string_view kBlockedKeys = " blocked blocks forbidden excluded ";

// A string that holds a whole text, and not one row of a grid.
bool starts_text(std::string_view line) {
  return is_string(line) && has(line, "\\n") && has_any_of(line.substr(line.size() - 1), "\"'");
}

bool has_objects(const Text& text, const Reading& reading) {
  size_t depth = 0;  // a string inside an array is the outline's
  for (std::string_view rest = text.all; !rest.empty();) {
    const std::string_view from_here = rest, whole = take_until(rest, '\n');
    reading.poller->step(whole.size());
    if (!has_any_of(trimmed(whole.substr(0, 400)).substr(0, 1), "[{\"'")) continue;
    const std::string_view line = trimmed(whole);
    if (starts_object(from_here) || (depth == 0 && starts_text(line))) return true;
    depth += line.starts_with('[') && !line.ends_with(']') ? 1 : 0;
  }
  return false;
}

class ObjectReader {
 public:
  explicit ObjectReader(Attempt& attempt) : attempt_(attempt), reading_(attempt.reading) {}

  void read(std::string_view rest) {
    for (uint32_t line = 1; !rest.empty(); ++line) {
      const std::string_view start = rest.substr(std::min(rest.find_first_not_of(" \t"), rest.size()));
      const bool is_value = has_any_of(start.substr(0, 1), "[{\"") ||
                            (start.starts_with('\'') && starts_text(start.substr(0, start.find('\n'))));
      if (!is_value) {
        attempt_.set_aside(take_until(rest, '\n'), line);
        continue;
      }
      const Member top{{}, start.substr(0, length_of_value(start, line, reading_)), line};
      for (auto more = std::ranges::count(top.value, '\n'); more > 0; --more) attempt_.take(line++);
      attempt_.take(line);
      rest = start.substr(top.value.size());
      attempt_.asides.push_back({take_until(rest, '\n'), line, 0, true});
      read_record(top, 0);
    }
    if (attempt_.boards.size() > 0 || reading_.listing) return;
    if (reading_.n == 0 || reading_.answers)
      throw reading_.refusal(0, {"found no board, under a key such as \"solution\" or \"queens\""});
    attempt_.end_board(1);
  }

 private:
  void read_record(const Member& record, size_t depth) {
    Described described;
    described.line = record.line;
    starts_object(record.value) && pairs_in(record, reading_).empty() ? describe(record, described, depth)
                                                                      : described.queens.push_back(record);
    add_described(described, attempt_);
  }

  void describe(const Member& object, Described& described, size_t depth) {
    if (depth == kDeepestObject)
      throw reading_.refusal(object.line, {"objects are nested deeper than the limit of ", kDeepestObject});
    for (const Member& member : members_of(object.value, object.line, reading_)) {
      const std::string_view key = member.key, value = member.value;
      const bool is_count = integer(value) || is_listed(value, " true false ");
      if (object.value.front() == '[') {
        read_record(member, depth + 1);
      } else if (is_count && is_listed(key, " n size board_size boardsize ")) {
        attempt_.settle_size(member.line, integer(value).value_or(0));
      } else if (is_listed(value, " null none ") && !is_listed(key, kSolutionKeys)) {
        continue;
      } else if (is_listed(key, " rules ")) {
        described.rule = rule_in(member);
      } else if (is_count && is_listed(key, " stars ") && value != "1") {
        throw reading_.refusal(member.line, {"this puzzle has ", value == "2" ? "two" : value,
                                             " stars a row; only one queen a row can be solved"});
      } else if (!is_count && is_listed(key, kRegionKeys)) {
        if (!trimmed(value, "[] \t\n").empty()) described.regions.push_back(member);
      } else if (starts_object(value) && pairs_in(member, reading_).empty()) {
        describe(member, described, depth + 1);
      } else if (!is_count && is_listed(key, kSolutionKeys)) {
        described.solutions.push_back(member);
      } else if (!is_count && (is_listed(key, kQueenKeys) || is_listed(key, kBlockedKeys))) {
        (is_listed(key, kQueenKeys) ? described.queens : described.blocked).push_back(member);
      } else {
        attempt_.asides.push_back({value, member.line, static_cast<uint32_t>(attempt_.asides.size()), true});
        if (starts_pairs(value))
          throw reading_.refusal(member.line,
                                 {"unknown key ", in_quotes(key), "; use \"queens\", \"blocked\" or \"solution\""});
      }
    }
  }

  uint32_t rule_in(const Member& member) const {
    try {
      return rule_named(trimmed(member.value.substr(0, 40), "\"'"));
    } catch (const Failure& failure) {
      throw reading_.refusal(member.line, {failure.what()});
    }
  }

  static bool starts_pairs(std::string_view value) {
    return value.starts_with('[') && has_any_of(value, kDigits) && has(value.substr(1), "[");
  }

  Attempt& attempt_;
  const Reading& reading_;
};

}  // namespace

bool read_json(const Text& text, Attempt& attempt) {
  if (!attempt.is_named() && !has_objects(text, attempt.reading)) return false;
  ObjectReader(attempt).read(text.all);
  return true;
}

}  // namespace nq
