#include "read/forms/forms.hpp"

#include "read/maps.hpp"

namespace nq::read {
namespace {

struct Form {
  std::string_view name;
  bool (*fits)(Rows, const Attempt&);
  void (*read)(Rows, Attempt&);
  bool takes_fillers = false, takes_totals = false;
};

// The first form that fits and reads the rows has them. If none does, the first that fits says why.
constexpr Form kForms[] = {
    {.name = "sat",
     .fits = [](Rows, const Attempt& attempt) { return attempt.puzzle.form == "sat"; },
     .read = read_sat,
     .takes_totals = true},
    {.name = "grid", .fits = fits_grid, .read = read_grid, .takes_fillers = true},
    {"fen", fits_fen, read_fen},
    {"squares", fits_squares, read_squares},
    {"pairs", fits_pairs, read_pairs},
    {"columns", fits_columns, read_columns},
    {.name = "numbers", .fits = fits_numbers, .read = read_numbers, .takes_totals = true},
};

// These name a syntax, inside which the rows may have any form.
constexpr std::string_view kSyntaxNames = "json facts regions";

const Token* lone_number(const Row& row) {
  const Tokens values = row.values();
  const bool is_grid_row = values.size() < row.cells.size() && values.size() == 1 && values[0].value == 1;
  return values.size() == 1 && values[0].is(Kind::kNumber) && !row.enclosed && !is_grid_row ? values.data() : nullptr;
}

// A number on a line of its own, beside rows of another shape.
bool is_total(const Row& row, const Row& neighbour, size_t rows) {
  const Token *const total = lone_number(row), *const next = lone_number(neighbour);
  if (total == nullptr || next == nullptr)
    return total != nullptr &&
           !(is_drawn(row.cells) && is_drawn(neighbour.cells) && total->length == width_of(neighbour.cells));
  return rows < 1000 && next->length >= kLeastBesideWords && total->length < next->length;
}

// Puzzle sites put "8 8" above a grid: its height and its width, and perhaps the stars in a row.
bool is_grid_heading(Rows rows) {
  const Tokens values = rows[0].values();
  const auto is_number = [](const Token& token) { return token.is(Kind::kNumber); };
  return rows.size() > 3 && (values.size() == 2 || values.size() == 3) && std::ranges::all_of(values, is_number) &&
         values[0].value == values[1].value && values[0].value > 2 && std::cmp_greater(rows.size(), values[0].value) &&
         is_drawn(rows[1].cells) && rows[1].values().size() != 2;
}

const Row& first_that_counts(auto begin, auto end) {
  const auto found = std::find_if_not(begin, end, [](const Row& row) { return is_filler(row.cells); });
  return found != end ? *found : *begin;
}

Rows without_totals(Rows rows) {
  if (rows.size() > 1 && is_total(rows.back(), first_that_counts(rows.rbegin() + 1, rows.rend()), rows.size()))
    rows = rows.first(rows.size() - 1);
  if (rows.size() > 1 && is_total(rows.front(), first_that_counts(rows.begin() + 1, rows.end()), rows.size()))
    rows = rows.subspan(1);
  return is_grid_heading(rows) ? rows.subspan(1) : rows;
}

void require_right_total(const Row& row, bool ends_pairs, const Attempt& attempt) {
  const Tokens values = row.values();
  const BoardList& boards = attempt.boards;
  const auto total = static_cast<size_t>(values[0].value);
  if (values.size() == 3) require_one_star(values[2].value, row.line);
  if (ends_pairs && !attempt.is_answer) throw Refusal(row.line, "{} is not a (row, column) pair", in_quotes(values));
  const bool counts_squares = total == boards.queens(0).size() || (total > 0 && total == boards.blocked(0).size());
  if (total == boards.n || total == boards.size() || counts_squares) return;
  throw Refusal(row.line, "the lone number {} is neither the size ({}) nor the number of boards ({})",
                in_quotes(values), boards.n, boards.size());
}

// A rule parts boards, as an empty line does.
std::vector<Row> without_fillers(Rows rows, Workspace& work) {
  std::vector<Row> kept;
  uint32_t fillers = 0;
  for (const Row& row : rows) {
    work.step();
    is_filler(row.cells) ? ++fillers : kept.emplace_back(row).group += fillers;
  }
  return kept;
}

// Only the marks of queens, or a whole board, speak for themselves under words that are no label.
void require_clear_role(Rows rows, const Attempt& attempt) {
  const auto unclear = std::ranges::find(rows, Role::kUnclear, &Row::role);
  if (unclear == rows.end() || attempt.has_queen_marks) return;
  bool is_whole = !attempt.work.reading.puzzle || (attempt.form != "squares" && attempt.form != "pairs");
  for (size_t board = 0; board < attempt.boards.size(); ++board) {
    is_whole &= attempt.boards.is_whole(board) || (attempt.form == "grid" && attempt.boards.queens(board).empty());
  }
  if (is_whole) return;
  throw Refusal(unclear->line,
                "the words above or beside these squares may tell what they are; label the squares \"queens:\" or "
                "\"blocked:\", and put a title after #");
}

}  // namespace

uint32_t Attempt::settle_base(uint32_t line, bool either_will_do) {
  frame.has_numbers = true;
  for (const Part& part : puzzle.parts) {
    const Rows rows = part.rows.empty() ? Rows() : without_totals(part.rows);
    if (rows.empty() || (puzzle.parts.size() > 1 && fits_grid(rows, *this))) continue;
    for (size_t at = 0; at < rows.size() && frame.base == NQ_BASE_INFER; ++at) {
      for (const Token& cell : rows[at].is_data() ? rows[at].cells : Tokens()) {
        work.step();
        if (!cell.is(Kind::kNumber) || frame.base != NQ_BASE_INFER) continue;
        if (cell.value == 0) frame.base = NQ_BASE_ZERO;
        if (std::cmp_equal(cell.value, frame.n)) frame.base = NQ_BASE_ONE;
      }
    }
  }
  if (frame.base == NQ_BASE_INFER && !either_will_do && puzzle.form != "json") {
    throw Refusal(line, "these numbers could count from 0 or from 1").settled_by(NQ_SETTING_BASE, "0 1");
  }
  if (frame.base == NQ_BASE_INFER) frame.base = NQ_BASE_ZERO;
  return frame.base == NQ_BASE_ONE ? 1 : 0;
}

uint32_t Attempt::on_board(int32_t number, uint32_t line, size_t cell) const {
  const int32_t first = frame.base == NQ_BASE_ONE ? 1 : 0;
  if (number >= first && std::cmp_less(number - first, frame.n)) return static_cast<uint32_t>(number - first);
  throw Refusal(line, "{} is off the board: it is {} by {}{} (cell {})",
                std::abs(number) == kHuge ? "a huge number" : formatted("{}", number), frame.n, frame.n,
                frame.base == NQ_BASE_INFER ? "" : formatted(", numbered from {}", first), cell)
      .as(NQ_FAULT_OFF_BOARD)
      .in_cell(cell);
}

Refusal wrong_cell(const Row& row, const Token& cell, std::string_view expected) {
  const size_t number = row.cells_before + (&cell - row.cells.data()) + 1;
  if (cell.is(Kind::kBlank))
    return Refusal(cell.line, "cell {} is blank, and must be {}", number, expected).in_cell(number);
  return Refusal(cell.line, "{} in cell {} is not {}", in_quotes(cell.text()), number, expected).in_cell(number);
}

bool tells_size(Rows rows) {
  const auto first = std::ranges::find_if(rows, [](const Row& row) { return row.is_data() && !is_filler(row.cells); });
  return first != rows.end() && !first->is(Shape::kPair) && !first->values()[0].is(Kind::kSquare) &&
         (first->values().size() != 2 || is_drawn(first->cells));
}

void require_form(std::string_view name) {
  std::string names;
  for (const Form& form : kForms) names += formatted("{} ", form.name);
  names += kSyntaxNames;
  if (is_listed(name, names) && name == lowercase(name)) return;
  throw Failure(NQ_ERROR_ARGUMENT, "no form named {}; the forms are {}", in_quotes(name), names);
}

Attempt read_rows(Rows rows, Attempt attempt) {
  Workspace& work = attempt.work;
  const std::string_view named =
      is_listed(work.reading.form, kSyntaxNames) || attempt.puzzle.form == "json" ? "" : work.reading.form;
  const Rows inner = work.reading.last || attempt.puzzle.form == "json" ? rows : without_totals(rows);
  attempt.is_named = !named.empty();
  attempt.boards.n = attempt.frame.n;
  const bool has_fillers = std::ranges::any_of(rows, [](const Row& row) { return is_filler(row.cells); });
  std::optional<Refusal> first;
  for (const Form& form : kForms) {
    const Rows offered = form.takes_totals ? rows : inner;
    const std::vector<Row> kept =
        has_fillers && !form.takes_fillers ? without_fillers(offered, work) : std::vector<Row>();
    const Rows own = has_fillers && !form.takes_fillers ? kept : offered;
    if (own.empty() || (attempt.is_named ? form.name != named : !form.fits(own, attempt))) continue;
    Attempt trial = attempt;
    trial.form = form.name;
    try {
      form.read(own, trial);
      for (const Row& row : form.takes_totals ? Rows() : Rows(rows.data(), inner.data()))
        require_right_total(row, false, trial);
      if (!form.takes_totals && &inner.back() != &rows.back())
        require_right_total(rows.back(), form.name == "pairs" && !inner.back().enclosed, trial);
    } catch (const Refusal& refusal) {
      if (!first || refusal.setting != 0) first = refusal;
      if (refusal.setting != 0 || form.name == "sat") break;
      continue;
    }
    require_clear_role(own, trial);
    for (const Row& row : work.reading.last ? Rows() : rows)
      is_filler(row.cells) || (form.takes_fillers && is_series(row.cells)) ? work.mark(row.line, Use::kBorder)
                                                                           : work.take(row.cells);
    return trial;
  }
  if (first) throw Refusal(*first);
  const Row& row = first_that_counts(rows.begin(), rows.end());
  throw Refusal(row.line, "{} does not start a board in any form (docs/boards.md lists them)", in_quotes(row.cells));
}

}  // namespace nq::read
