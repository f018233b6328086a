#include "text/read/forms/described.hpp"

#include <algorithm>

#include "text/read/characters.hpp"
#include "text/read/reader.hpp"

namespace nq {
namespace {

class ValueReader {
 public:
  explicit ValueReader(Attempt& attempt) : attempt_(attempt), reading_(attempt.reading) {}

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

 private:
  BoardList read_value(const Member& member, Reading part) {
    part.on_one_line |= is_string(member.value);
    part.lines_before += reading_.on_one_line ? 0 : member.line - 1;
    part.form = {};
    part.puzzle = false;
    const std::string rewritten =
        is_string(member.value) ? unescaped(member.value, *part.poller) : pairs_in(member, reading_);
    if (rewritten.empty() && starts_object(member.value)) throw part.refusal(1, {"this object is no board"});
    if (member.value.starts_with('[') && trimmed(member.value, "[] \t\n").empty()) return {};
    Attempt value = best_reading(
        text_of(rewritten.empty() && !is_string(member.value) ? member.value : rewritten, *part.poller), part);
    if (value.reading.n != 0) attempt_.settle_size(member.line, value.reading.n);
    if (value.base != NQ_BASE_INFER) attempt_.base = value.base;
    return std::move(value.boards);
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
    beside.end_board(described.line, reading_.poller->poll());
    auto puzzle = std::make_shared<Problem>(beside.problem(0));
    puzzle->rule = described.rule;
    if (boards.empty()) boards.emplace_back().end_board(described.line);
    for (const BoardList& list : boards) add_with_puzzle(list, puzzle, described.line);
  }

  void add_with_puzzle(const BoardList& list, const std::shared_ptr<Problem>& puzzle, uint32_t line) {
    BoardList& boards = attempt_.boards;
    for (size_t board = 0; board < list.size(); ++board) {
      reading_.poller->step(reading_.n + puzzle->queens.size() + puzzle->blocked.size());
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

void add_described(const Described& described, Attempt& attempt) { ValueReader(attempt).add_boards(described); }

std::string pairs_in(const Member& value, const Reading& reading) {
  if (!starts_object(value.value) || trimmed(value.value.substr(1, 400)).starts_with('[')) return {};
  std::string pairs;
  for (const Member& member : members_of(value.value, value.line, reading)) {
    std::string_view row = member.key, column = member.value;
    if (member.value.starts_with('{') && member.key.empty()) {
      const std::vector<Member> axes = members_of(member.value, member.line, reading);
      const Order order =
          axes.size() == 2 ? Wording(formatted("{} {}", axes[0].key, axes[1].key)).order : Order::kUnstated;
      if (order == Order::kUnstated) return {};
      row = axes[order == Order::kRowFirst ? 0 : 1].value;
      column = axes[order == Order::kRowFirst ? 1 : 0].value;
    } else if (reading.transpose) {
      std::swap(row, column);
    }
    if (!integer(row) || !integer(column)) return {};
    pairs += formatted("({}, {})", row, column);
  }
  return pairs;
}

}  // namespace nq
