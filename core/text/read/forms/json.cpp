// JSON objects, such as {"n": 4, "queens": [[0, 1]], "solution": [1, 3, 0, 2]}, and strings that hold a
// whole text. Their values are read as texts of their own. Plain arrays need nothing of this file.
#include <algorithm>

#include "text/read/characters.hpp"
#include "text/read/forms.hpp"
#include "text/read/forms/objects.hpp"
#include "text/read/reader.hpp"

namespace nq {
namespace {

constexpr size_t kDeepestObject = 16;
constexpr std::string_view kSolutionKeys = " solution solutions answer answers ";
constexpr std::string_view kQueenKeys =
    " queens given givens board boards grid rows columns cols positions placement puzzle fen squares ";
constexpr std::string_view kRegionKeys = " regions colorregions color_regions colors colours zones areas ";
constexpr std::string_view kBlockedKeys = " blocked blocks forbidden excluded ";

// The members of one object that tell squares.
struct Described {
  std::vector<Member> solutions, queens, blocked, regions;
  std::optional<uint32_t> rule;
  uint32_t line = 0;
};

bool is_string(std::string_view value) { return value.starts_with('"') || value.starts_with('\''); }

// A string that holds a whole text, and not one row of a grid.
bool starts_text(std::string_view line) {
  return is_string(line) && has(line, "\\n") && has_any_of(line.substr(line.size() - 1), "\"'");
}

bool has_objects(const Text& text, const Reading& reading) {
  size_t depth = 0;  // a string inside an array is the outline's
  for (std::string_view rest = text.all; !rest.empty();) {
    const std::string_view from_here = rest, line = trimmed(take_until(rest, '\n'));
    reading.pace->step(line.size());
    if (!has_any_of(line.substr(0, 1), "[{\"'")) continue;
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
    starts_object(record.value) && pairs_in(record).empty() ? describe(record, described, depth)
                                                            : described.queens.push_back(record);
    add_boards(described);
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
      } else if (starts_object(value) && pairs_in(member).empty()) {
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

  // {"0": 1, "1": 3} and [{"row": 0, "col": 1}] as "(0, 1)". Nothing for any other value.
  std::string pairs_in(const Member& value) const {
    if (!starts_object(value.value) || trimmed(value.value.substr(1, 400)).starts_with('[')) return {};
    std::string pairs;
    for (const Member& member : members_of(value.value, value.line, reading_)) {
      std::string_view row = member.key, column = member.value;
      if (member.value.starts_with('{') && member.key.empty()) {
        const std::vector<Member> axes = members_of(member.value, member.line, reading_);
        const Order order = axes.size() == 2 ? Wording(cat(axes[0].key, ' ', axes[1].key)).order : Order::kUnstated;
        if (order == Order::kUnstated) return {};
        row = axes[order == Order::kRowFirst ? 0 : 1].value;
        column = axes[order == Order::kRowFirst ? 1 : 0].value;
      } else if (reading_.transpose) {
        std::swap(row, column);
      }
      if (!integer(row) || !integer(column)) return {};
      pairs += cat('(', row, ", ", column, ')');
    }
    return pairs;
  }

  BoardList read_value(const Member& member, Reading part) {
    part.on_one_line |= is_string(member.value);
    part.lines_before += reading_.on_one_line ? 0 : member.line - 1;
    part.form = {};
    part.puzzle = false;
    const std::string rewritten = is_string(member.value) ? unescaped(member.value, *part.pace) : pairs_in(member);
    if (rewritten.empty() && starts_object(member.value)) throw part.refusal(1, {"this object is no board"});
    if (member.value.starts_with('[') && trimmed(member.value, "[] \t\n").empty()) return {};
    Attempt value = best_reading(
        text_of(rewritten.empty() && !is_string(member.value) ? member.value : rewritten, *part.pace), part);
    if (value.reading.n != 0) attempt_.settle_size(member.line, value.reading.n);
    if (value.base != NQ_BASE_INFER) attempt_.base = value.base;
    return std::move(value.boards);
  }

  // Numbers under keys count from 0, unless that puts one off the board.
  void add_boards(Described described) {
    const bool is_bare = described.queens.size() == 1 && described.queens.front().key.empty();
    if (reading_.regions && described.regions.empty()) {  // under a key such as "grid"
      const auto map = std::ranges::find_if(
          described.queens, [](const Member& member) { return !is_listed(member.key, " queens given givens "); });
      if (map == described.queens.end()) throw reading_.refusal(described.line, {"this object has no \"regions\""});
      described.regions.push_back(*map);
      described.queens.erase(map);
    }
    if (reading_.base != NQ_BASE_INFER || is_bare) return add_boards(described, reading_.base);
    try {
      add_boards(described, NQ_BASE_ZERO);
    } catch (const Refusal& refusal) {
      try {
        add_boards(described, NQ_BASE_ONE);
      } catch (const Refusal&) {
        throw refusal;
      }
    }
  }

  enum class Part { kAnswer, kBoard, kSomeQueens, kBlocked, kRegions };

  BoardList read_part(const Member& member, Part what, uint32_t base) {
    Reading part = reading_;
    part.base = base;
    part.answers = what == Part::kAnswer || (what == Part::kBoard && reading_.answers);
    part.is_part = what == Part::kSomeQueens || what == Part::kBlocked;
    part.as_blocked = what == Part::kBlocked;
    part.regions = what == Part::kRegions;
    return read_value(member, part);
  }

  // An answer is the solution, and must hold the queens beside it. A puzzle is those queens alone.
  void add_boards(const Described& described, uint32_t base) {
    const bool restricts = !described.queens.empty() || !described.blocked.empty() || !described.regions.empty();
    if (!restricts && described.solutions.empty() && !described.rule) return;
    std::vector<BoardList> boards;
    BoardList beside;
    for (const Member& member : described.regions) beside.add_from(read_part(member, Part::kRegions, base), 0);
    const bool takes_solution = reading_.answers || (!restricts && !reading_.puzzle);
    for (const Member& member : described.solutions) {
      if (!takes_solution && (reading_.n != 0 || is_listed(member.value, " null none "))) continue;
      BoardList solution = read_part(member, Part::kAnswer, base);  // for a puzzle, it tells the size
      if (!takes_solution) continue;
      if (solution.size() == 0 && !member.key.ends_with('s'))
        throw reading_.refusal(member.line, {"this solution is empty"});
      boards.push_back(std::move(solution));
    }
    const auto add_beside = [&beside](const BoardList& part) {
      for (size_t board = 0; board < part.size(); ++board) beside.add_from(part, board);
    };
    const bool has_blocked =
        std::ranges::any_of(described.blocked, [](const Member& member) { return has_any_of(member.value, kDigits); });
    for (const Member& member : described.queens) {
      BoardList part = read_part(
          member, boards.empty() && (reading_.answers || !has_blocked) ? Part::kBoard : Part::kSomeQueens, base);
      boards.empty() && part.size() > 0 ? boards.push_back(std::move(part)) : add_beside(part);
    }
    for (const Member& member : described.blocked) add_beside(read_part(member, Part::kBlocked, base));
    if (reading_.n == 0)
      throw reading_.refusal(described.line, {"this object does not tell the size; give N, or add \"n\""});
    beside.n = reading_.n;
    beside.end_board(described.line, reading_.pace->attend());
    auto puzzle = std::make_shared<Problem>(beside.problem(0));
    puzzle->rule = described.rule;
    if (boards.empty()) boards.emplace_back().end_board(described.line);
    for (const BoardList& list : boards) add_with_puzzle(list, puzzle, described.line);
  }

  void add_with_puzzle(const BoardList& list, const std::shared_ptr<Problem>& puzzle, uint32_t line) {
    BoardList& boards = attempt_.boards;
    for (size_t board = 0; board < list.size(); ++board) {
      reading_.pace->step(reading_.n + puzzle->queens.size() + puzzle->blocked.size());
      boards.add_from(list, board);
      for (const Square square : puzzle->blocked) boards.add_blocked(square);
      for (size_t i = 0; !reading_.answers && i < puzzle->queens.size(); ++i) boards.add_queen(puzzle->queens[i]);
      if (puzzle->restricted() || puzzle->rule) boards.set_puzzle(puzzle);
      attempt_.end_board(line);
    }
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
