#include "read/puzzle.hpp"

#include "read/asides.hpp"
#include "read/maps.hpp"

namespace nq::read {
namespace {

// Puzzle sites put the size above a map, once or twice, and perhaps the stars in a row.
Rows without_map_heading(Rows rows, const Description& description) {
  for (; description.regions && !rows.empty() && rows[0].line < description.regions_line; rows = rows.subspan(1)) {
    const Tokens values = rows[0].values();
    const auto n = static_cast<int32_t>(size_of(*description.regions));
    const bool are_numbers = std::ranges::all_of(values, [](const Token& token) { return token.is(Kind::kNumber); });
    if (values.empty()) continue;
    if (!are_numbers || values.size() > 3 || rows[0].enclosed || rows[0].beside_words ||
        (values.size() > 1 && values[0].value != n))
      break;
    for (const Token& value : values) {
      if (value.value > n)
        throw Refusal(value.line, "{} is not the size of the map below, which is {}", value.value, n);
      if (value.value != n) require_one_star(value.value, value.line);
    }
  }
  return rows;
}

void require_no_empty_answer(const Part& part) {
  for (const Row& row : part.rows) {
    if (!row.is(Shape::kEmptyList) || (row.beside_words && !row.new_board)) continue;
    throw Refusal(row.line, "this list is empty, but the others are boards").as(NQ_FAULT_WRONG_SIZE);
  }
}

// A solution that has every column from 0 shows the base of its object, whatever the caller says.
bool has_solution_from_zero(const Description& description) {
  const Part* const solution = description.find(Role::kSolution);
  if (solution == nullptr || solution->rows.size() != 1) return false;
  const Tokens columns = solution->rows[0].cells;
  std::vector<bool> is_taken(columns.size());
  for (const Token& column : columns) {
    if (!column.is(Kind::kNumber) || column.value < 0 || std::cmp_greater_equal(column.value, columns.size()))
      return false;
    is_taken[column.value] = true;
  }
  return std::ranges::find(is_taken, false) == is_taken.end();
}

class PuzzleReader {
 public:
  PuzzleReader(const Description& description, uint32_t n, Workspace& work)
      : description_(description), work_(work), reading_(work.reading) {
    Frame& frame = puzzle_.frame;
    frame.n = n;
    if (description.stated.n != 0) settle_size(frame.n, description.stated.n, description.stated.n_line);
    if (description.regions) settle_size(frame.n, size_of(*description.regions), description.regions_line);
    frame.base = description.stated.base != NQ_BASE_INFER ? description.stated.base
                 : has_solution_from_zero(description)    ? uint32_t{NQ_BASE_ZERO}
                                                          : reading_.base;
    main_ = main_role();
  }

  ReadPuzzle read() {
    std::vector<const Part*> parts;
    for (const Part& part : description_.parts) parts.push_back(&part);
    std::ranges::stable_sort(parts, {}, [this](const Part* part) { return turn_of(*part); });
    for (const Part* part : parts) {
      try {
        read_part(*part);
      } catch (const Refusal& refusal) {
        if (part->role != Role::kSolution || main_ == Role::kSolution) throw;
        puzzle_.solution_fault = refusal;
      }
    }
    puzzle_.given.n = puzzle_.frame.n;
    puzzle_.given.rule = description_.stated.rule;
    puzzle_.given.regions = description_.regions;
    sort_without_repeats(puzzle_.given.queens, work_.poll());
    sort_without_repeats(puzzle_.given.blocked, work_.poll());
    if (!description_.form.empty() || description_.regions)
      puzzle_.form = description_.form.empty() ? "regions" : description_.form;
    return std::move(puzzle_);
  }

 private:
  // The part whose rows may be several boards.
  Role main_role() const {
    const bool has_solution = description_.find(Role::kSolution) != nullptr;
    const bool is_only_solution =
        !description_.regions && !reading_.puzzle &&
        std::ranges::all_of(description_.parts, [](const Part& part) { return part.role == Role::kSolution; });
    if (has_solution && (reading_.answers || is_only_solution)) return Role::kSolution;
    return description_.find(Role::kBoard) != nullptr ? Role::kBoard : Role::kGiven;
  }

  // Those that tell the size go first, and the solution is the least trusted of them.
  int turn_of(const Part& part) const {
    if (tells_size(part.rows)) return part.role == Role::kSolution ? 1 : 0;
    return part.role == Role::kSolution || part.role == main_ ? 2 : 3;
  }

  void read_part(const Part& part) {
    std::vector<Row> data;
    const bool is_all_data = std::ranges::all_of(part.rows, std::mem_fn(&Row::is_data));
    if (!is_all_data) std::ranges::copy_if(part.rows, std::back_inserter(data), std::mem_fn(&Row::is_data));
    const Rows all = is_all_data ? part.rows : data, rows = without_map_heading(all, description_);
    for (const Row& row : all.first(all.size() - rows.size())) work_.take(row.cells);
    const bool is_answer = part.role == Role::kSolution || (part.role == main_ && reading_.answers);
    if (std::ranges::all_of(rows, [this](const Row& row) {
          return row.values().empty() || (is_filler(row.cells) && is_only_rule(row));
        })) {
      return read_empty_part(part);
    }
    if (is_answer) require_no_empty_answer(part);
    Attempt attempt = read_rows(rows, {.work = work_,
                                       .puzzle = description_,
                                       .frame = puzzle_.frame,
                                       .is_answer = is_answer,
                                       .is_blocked = part.role == Role::kBlocked,
                                       .is_alone = is_answer || is_only_part(part)});
    if (!is_all_data) require_harmless(part.rows, attempt.frame.n, attempt.form, work_);
    puzzle_.frame = attempt.frame;
    if (puzzle_.form.empty() || part.role == main_) puzzle_.form = attempt.form;
    if (part.role == main_) return append(std::move(attempt.boards), puzzle_.boards);
    part.role == Role::kSolution ? append(std::move(attempt.boards), puzzle_.solutions)
                                 : add_given(attempt.boards, part);
  }

  // A row of blocked squares belongs to a grid. Alone it is a rule.
  bool is_only_rule(const Row& row) const {
    return !row.enclosed && !has(row.values()[0].text(), "#") &&
           (description_.regions || description_.parts.size() > 1);
  }

  bool is_only_part(const Part& part) const {
    return std::ranges::none_of(description_.parts, [&part](const Part& other) {
      return &other != &part && other.role != Role::kSolution &&
             std::ranges::any_of(other.rows, std::mem_fn(&Row::is_data));
    });
  }

  void read_empty_part(const Part& part) const {
    const bool has_list = std::ranges::find(part.rows, Shape::kEmptyList, &Row::shape) != part.rows.end();
    if (part.role == Role::kSolution && (!has_list || !reading_.listing))
      throw Refusal(part.line, "this solution holds no board");
    if (!has_list && description_.form == "json" && part.role != Role::kBoard)
      throw Refusal(part.line, "this key holds no squares");
    for (const Row& row : part.rows) work_.take(row.is(Shape::kEmptyList) ? row.cells : Tokens());
  }

  void append(BoardList boards, BoardList& list) const {
    if (list.size() == 0) list = std::move(boards), boards = {};
    for (size_t board = 0; board < boards.size(); ++board) {
      list.add_from(boards, board);
      list.end_board(boards.line(board), work_.poll());
    }
  }

  void add_given(const BoardList& boards, const Part& part) {
    if (boards.size() > 1 && part.role != Role::kBlocked)
      throw Refusal(part.line, "these queens make {} boards, beside another", boards.size());
    Problem& given = puzzle_.given;
    for (size_t board = 0; board < boards.size(); ++board) {
      std::ranges::copy(boards.queens(board), std::back_inserter(given.queens));
      std::ranges::copy(boards.blocked(board), std::back_inserter(given.blocked));
    }
  }

  const Description& description_;
  Workspace& work_;
  const Reading& reading_;
  ReadPuzzle puzzle_;
  Role main_;
};

}  // namespace

ReadPuzzle read_puzzle(const Description& description, uint32_t n, Workspace& work) {
  return PuzzleReader(description, n, work).read();
}

// An answer must hold the given queens. A puzzle has them.
void append_boards(ReadPuzzle puzzle, uint32_t line, BoardList& all, Workspace& work) {
  const bool are_answers = work.reading.answers;
  all.n = puzzle.boards.n = puzzle.frame.n;
  if (puzzle.boards.size() == 0) puzzle.boards.end_board(line);
  const bool says_more = puzzle.given.restricted() || puzzle.given.rule || puzzle.solutions.size() > 0;
  if (all.size() == 0 && !says_more) {
    all = std::move(puzzle.boards);
    return;
  }
  Problem stated = puzzle.given;
  if (!are_answers) stated.queens = {};
  const auto shared = stated.restricted() || stated.rule ? std::make_shared<const Problem>(std::move(stated)) : nullptr;
  for (size_t board = 0; board < puzzle.boards.size(); ++board) {
    work.step(all.n + puzzle.given.queens.size());
    all.add_from(puzzle.boards, board);
    for (const Square queen : are_answers ? Squares() : puzzle.given.queens) all.add_queen(queen);
    all.set_puzzle(shared);
    if (puzzle.solutions.size() == 1) all.set_solution(puzzle.solutions.queens(0));
    all.end_board(puzzle.boards.size() > 1 || (are_answers && puzzle.form != "json") ? puzzle.boards.line(board) : line,
                  work.poll());
  }
}

}  // namespace nq::read
