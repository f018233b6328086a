// Chooses among the candidates: the last one, unless it only checks an earlier one, or "answer" introduced that.
#include "read/last/last.hpp"

#include "read/decode.hpp"
#include "read/lexer.hpp"
#include "read/objects.hpp"

namespace nq::read {
namespace {

constexpr size_t kMostChecks = 12;  // lists that may follow an answer, and only check it

// A candidate, read.
struct Choice {
  bool is_whole() const { return !fault && puzzle.boards.is_whole(0); }

  const Candidate* candidate;
  ReadPuzzle puzzle = {};
  std::optional<Refusal> fault = {};
};

// The last board of the rows. Squares that complete the given queens stand for the whole board.
ReadPuzzle board_in(const Candidate& candidate, uint32_t base, Workspace& work) {
  const std::vector<Row>& rows = candidate.rows;
  if (rows[0].is(Shape::kEmptyList)) throw Refusal(rows[0].line, "this list is empty").as(NQ_FAULT_WRONG_SIZE);
  const Description description{.parts = {{Role::kBoard, rows, rows[0].line}}, .form = candidate.is_model ? "sat" : ""};
  const Attempt read =
      read_rows(rows, {.work = work, .puzzle = description, .frame = {work.reading.n, base}, .is_answer = true});
  const size_t last = read.boards.size() - 1;
  Squares queens = read.boards.queens(last), all = queens;
  if (queens.size() < read.frame.n && (read.form == "pairs" || read.form == "squares")) {
    all.insert(all.end(), work.reading.given.begin(), work.reading.given.end());
    sort_without_repeats(all);
  }
  ReadPuzzle puzzle{
      .frame = read.frame, .form = read.form, .given = {}, .boards = {}, .solutions = {}, .solution_fault = {}};
  puzzle.boards.n = read.frame.n;
  for (const Square queen : all.size() == read.frame.n ? all : queens) puzzle.boards.add_queen(queen);
  puzzle.boards.end_board(read.boards.line(last), work.poll());
  return puzzle;
}

Choice read_candidate(const Candidate& candidate, uint32_t base, Workspace& work) {
  try {
    return {&candidate, board_in(candidate, base, work)};
  } catch (const Refusal& refusal) {
    return {&candidate, {}, refusal};
  }
}

// A few added squares may hold neither 0 nor n. Then the given queens tell the base.
Choice read_candidate(const Candidate& candidate, Workspace& work) {
  Choice choice = read_candidate(candidate, work.reading.base, work);
  if (choice.is_whole() || work.reading.given.empty() || work.reading.base != NQ_BASE_INFER) return choice;
  Choice from_one = read_candidate(candidate, NQ_BASE_ONE, work);
  return std::move(from_one.is_whole() ? from_one : choice);
}

// Whether the list numbers the diagonals of the board's queens.
bool lists_diagonals(Tokens list, const BoardList& board) {
  if (list.size() != board.n) return false;
  using Diagonal = int64_t (*)(int64_t row, int64_t column);
  constexpr Diagonal kDiagonals[] = {[](int64_t row, int64_t column) { return row + column; },
                                     [](int64_t row, int64_t column) { return row - column; },
                                     [](int64_t row, int64_t column) { return column - row; },
                                     [](int64_t row, int64_t column) { return std::abs(row - column); }};
  return std::ranges::any_of(kDiagonals, [&](Diagonal diagonal) {
    const auto offset = [&](uint32_t row) { return list[row].value - diagonal(row, board.column(0, row)); };
    uint32_t row = 1;
    while (row < board.n && offset(row) == offset(0)) ++row;
    return row == board.n && offset(0) >= 0;
  });
}

bool has_each_column_once(const BoardList& board) {
  std::vector<bool> is_taken(board.n);
  for (uint32_t row = 0; row < board.n; ++row) is_taken[board.column(0, row)] = true;
  return std::ranges::find(is_taken, false) == is_taken.end();
}

// The later candidate, if it takes the place of the earlier one.
std::optional<Choice> replacement(const Choice& earlier, const Candidate& later, Workspace& work) {
  const Lead lead = earlier.candidate->lead;
  const Tokens list = later.rows.size() == 1 ? later.rows[0].values() : Tokens();
  const bool is_announced = later.lead != Lead::kNone && !later.follows_check;
  if (lead == Lead::kFinal && !is_announced) return std::nullopt;
  const bool is_in_sentence = !later.rows[0].enclosed && later.rows[0].has_remark;
  if (earlier.is_whole() && !is_announced &&
      (lists_diagonals(list, earlier.puzzle.boards) || (is_series(list) && is_in_sentence)))
    return std::nullopt;
  Choice next = read_candidate(later, work);
  if (later.is_small && !next.is_whole()) return std::nullopt;
  if (is_announced) return next;
  if (later.follows_check && earlier.is_whole() &&
      (is_series(list) || !next.is_whole() || !has_each_column_once(next.puzzle.boards)))
    return std::nullopt;
  if (lead == Lead::kAnswer && earlier.is_whole() && !next.is_whole()) return std::nullopt;
  return next;
}

ReadPuzzle chosen_among(std::span<const Candidate> candidates, bool is_marked, Workspace& work) {
  size_t first = candidates.size() - std::min(candidates.size(), kMostChecks);
  for (size_t at = 0; at < candidates.size() && !is_marked; ++at) {
    const Candidate& candidate = candidates[at];
    if (candidate.lead == Lead::kFinal && !candidate.follows_check && !candidate.is_small) first = at;
  }
  std::optional<Choice> chosen;
  for (const Candidate& candidate : candidates.subspan(first)) {
    if (chosen) {
      if (std::optional<Choice> next = replacement(*chosen, candidate, work)) chosen = std::move(next);
    } else if (Choice choice = read_candidate(candidate, work); !candidate.is_small || choice.is_whole()) {
      chosen = std::move(choice);
    }
  }
  if (!chosen) throw Refusal(0, "{}", is_marked ? "the marked answer holds no board" : "found no board");
  if (chosen->fault) throw Refusal(*chosen->fault);
  for (const Row& row : chosen->candidate->rows) work.take(row.cells);
  return std::move(chosen->puzzle);
}

std::vector<Candidate> candidates_among(Tokens tokens, bool is_marked, Workspace& work) {
  return candidates_in(rows_of(work.keep(as_lists(tokens, work)), work), is_marked, work);
}

ReadPuzzle last_in(Tokens tokens, bool is_marked, Workspace& work) {
  return chosen_among(candidates_among(tokens, is_marked, work), is_marked, work);
}

Tokens tokens_of_part(std::string_view part, std::string_view text, Workspace& work) {
  uint32_t line = 1;
  for (std::string_view before(text.data(), part.data()); take_until(before, '\n').end() != part.begin();) ++line;
  return lex(as_plain_text(work.keep(without_markup(part, work)), work), line, work);
}

// Whether it takes the place of any candidate that may have come before.
bool outweighs_all_before(const Candidate& candidate, bool says_answer, Workspace& work) {
  if (candidate.is_small) return false;
  if (says_answer) return candidate.lead != Lead::kNone && !candidate.follows_check;
  const Row& row = candidate.rows[0];
  if (candidate.is_near_start || (is_series(row.values()) && (candidate.follows_check || !row.enclosed))) return false;
  const Choice choice = read_candidate(candidate, work);
  return choice.is_whole() && has_each_column_once(choice.puzzle.boards);
}

// Nothing if no ending settles the answer, so that the whole passage has to be read.
std::optional<ReadPuzzle> answer_at_end(std::string_view passage, std::string_view text, Workspace& work) {
  const Endings endings = endings_of(passage);
  for (const std::string_view ending : endings.texts) {
    const std::vector<Candidate> candidates = candidates_among(tokens_of_part(ending, text, work), false, work);
    for (size_t at = candidates.size(); at-- > 0;) {
      if (outweighs_all_before(candidates[at], endings.says_answer, work)) {
        return chosen_among(std::span(candidates).subspan(at), false, work);
      }
    }
  }
  return std::nullopt;
}

// And no row of a grid.
bool is_sentence(const Token& token) {
  return token.is(Kind::kString) && token.text().find_first_of("aeiu23456789") != kNowhere;
}

// A list of chat messages stands for its last one, and a message for its content.
Tokens text_of_response(Tokens value, Workspace& work) {
  while (value[0].is(Kind::kOpen)) {
    const std::vector<Member> members = members_of(first_item(value), work);
    const auto content = std::ranges::find_if(
        members, [](const Member& member) { return is_listed(member.key, "content text message value parts"); });
    const bool ends_in_message = !members.empty() && members.back().key.empty() &&
                                 (is_object(members.back().value) || is_sentence(members.back().value[0]));
    if (content == members.end() && !ends_in_message) break;
    value = content != members.end() ? content->value : members.back().value;
  }
  return value;
}

}  // namespace

ReadPuzzle last_answer(std::string_view text, Workspace& work) {
  const Passage passage = passage_of(text, work);
  std::optional<ReadPuzzle> answer = passage.is_marked ? std::nullopt : answer_at_end(passage.text, text, work);
  return answer ? std::move(*answer) : last_in(tokens_of_part(passage.text, text, work), passage.is_marked, work);
}

ReadPuzzle read_answered_puzzle(const Description& record, uint32_t n, Workspace& work) {
  ReadPuzzle puzzle = read_puzzle(record, n, work);
  Problem& given = puzzle.given;
  if (puzzle.boards.size() > 1) throw Refusal(record.line, "this record holds {} puzzles", puzzle.boards.size());
  if (puzzle.boards.size() == 1) {
    std::ranges::copy(puzzle.boards.queens(0), std::back_inserter(given.queens));
    std::ranges::copy(puzzle.boards.blocked(0), std::back_inserter(given.blocked));
    sort_without_repeats(given.queens);
    sort_without_repeats(given.blocked);
  }
  if (!record.response) return puzzle;

  Workspace running(work.reading, work.poll());
  Reading& reading = running.reading;
  reading.n = puzzle.frame.n;
  reading.last = reading.answers = true;
  reading.puzzle = false;
  if (!given.queens.empty()) reading.given = given.queens;
  puzzle.solutions = {};
  puzzle.solution_fault.reset();
  try {
    const Tokens response = text_of_response(*record.response, work);
    ReadPuzzle answer =
        response[0].quoted ? last_answer(response[0].text(), running) : last_in(response, false, running);
    puzzle.solutions = std::move(answer.boards);
    puzzle.frame.n = answer.frame.n;
  } catch (Refusal& refusal) {
    refusal.line = record.line;
    puzzle.solution_fault = refusal;
  }
  return puzzle;
}

}  // namespace nq::read
