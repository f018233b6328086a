#include "read/asides.hpp"

#include "read/labels.hpp"

namespace nq::read {
namespace {

class AsideCheck {
 public:
  AsideCheck(uint32_t n, std::string_view form, Workspace& work) : n_(n), form_(form), work_(work) {}

  void check_line(Rows line) {
    work_.step(line.size());
    size_t lone_numbers = 0;
    for (size_t at = 0; at < line.size(); ++at) {
      const Row& row = line[at];
      if (row.is_text()) require_no_square(row);
      if (!row.is(Shape::kAside) || row.values().empty()) continue;
      require_no_square(row);
      if (could_be_board(row) && !is_template(line, at)) throw refusal_at(line, at);
      const bool is_named = at > 0 && line[at - 1].is(Shape::kKey) && line[at - 1].cells[0].length > 2;
      lone_numbers += !is_named && is_on_board(row.values()[0]) ? 1 : 0;
    }
    if (lone_numbers >= std::max<size_t>(n_, kLeastBesideWords)) throw refusal_at(line, 0);
    require_no_slip_among_pairs(line);
    require_no_board_of_lines(line);
  }

 private:
  bool is_on_board(const Token& token) const {
    if (token.is(Kind::kSquare)) return n_ == 0 || std::cmp_less(std::max(token.value / 100, token.value % 100), n_);
    if (!token.is(Kind::kNumber)) return token.is(Kind::kMissing);
    return token.value >= -1 && (n_ == 0 ? token.value < 100 : std::cmp_less_equal(token.value, n_));
  }

  void require_no_square(const Row& row) const {
    for (const Token& token : row.cells) {
      if (token.is(Kind::kSquare) && is_on_board(token)) throw mixed(row.line, in_quotes(token.text()));
    }
  }

  bool could_be_board(const Row& row) const {
    const Tokens values = row.values();
    if (values[0].is(Kind::kFen) ||
        (values.size() == n_ && n_ >= kLeastBesideWords &&
         std::ranges::all_of(values, [](const Token& token) { return token.is(Kind::kNumber); }) && row.beside_words))
      return true;
    if (values.size() == 1 && values[0].is(Kind::kNumber))
      return is_packed_board(values[0]) && digits_of(values[0]).size() == n_;
    const auto has_queen = [](const Token& token) {
      return token.is(Kind::kMarks) && characters_of(token.text()).find_first_of(kQueenMarks) != kNowhere;
    };
    if (width_of(row.cells) > 2 && std::ranges::any_of(values, has_queen)) return true;
    const auto on_board = std::ranges::count_if(values, [this](const Token& token) { return is_on_board(token); });
    return on_board > 1 && 2 * on_board > std::ssize(values);
  }

  // Two numbers in a line such as "Solution 1/2", "Solution 1, 4 queens", "Total,4,2" or "Board of shape (4, 4)".
  bool is_template(Rows line, size_t at) const {
    const Tokens values = line[at].values();
    if (values.size() != 2 || line.size() > 6) return false;
    Label label;
    for (const Row& row : line) label.add(row.is_text() ? row.cells : Tokens());
    const bool is_size = values[0].value == values[1].value && std::cmp_equal(values[0].value, n_);
    if (label.note) return !line[at].enclosed || values[1].gap == '/';
    return label.is_clear() && label.board && (is_size || values[1].gap == '/' || line[at].has_remark);
  }

  static Refusal mixed(uint32_t line, const std::string& what) {
    return {line, "{} could be a part of a board, but stands among words; put a remark after #", what};
  }

  // A word between delimiters is more likely a slip in a cell.
  Refusal refusal_at(Rows line, size_t at) const {
    for (const size_t word : {at + 1, at - 1}) {
      const bool is_inside = word > 0 && word < line.size() - 1;
      if (!is_inside || !line[word].is(Shape::kWords) || !line[word].cells[0].is_delimited()) continue;
      const size_t cell = line[word + 1].cells_before;
      return Refusal(line[word].line, "{} in cell {} is not a number or a square", in_quotes(line[word].cells), cell)
          .in_cell(cell);
    }
    return mixed(line[at].line, in_quotes(line[at].cells)).settled_by(work_.reading.answers ? NQ_SETTING_LAST : 0);
  }

  // Such as "1 fuor", right under the pair "0 0".
  void require_no_slip_among_pairs(Rows line) {
    if (form_ == "pairs" && line[0].is_data() && !line[0].enclosed) line_after_pair_ = line[0].line + 1;
    if (line[0].line != line_after_pair_ || line.size() != 2 || line[0].cells.size() != 1 || line[1].cells.size() != 1)
      return;
    const Row &number = line[line[0].is(Shape::kAside) ? 0 : 1], &word = line[line[0].is(Shape::kAside) ? 1 : 0];
    const Label label = label_of(word.cells);
    if (!number.is(Shape::kAside) || !is_on_board(number.cells[0]) || !label.has_other_word || label.note) return;
    throw Refusal(word.line, "{} stands beside a number, where a pair is expected", in_quotes(word.cells));
  }

  enum class Look { kOther, kFewNumbers, kRowOfLetters, kRule };

  // Such as "3 first" or "try 1 3", but no bullet.
  bool has_numbers_beside_words(Rows line) const {
    const auto aside = std::ranges::find(line, Shape::kAside, &Row::shape);
    const bool is_only =
        line.size() > 1 && std::ranges::count_if(line, std::mem_fn(&Row::is_text)) + 1 == std::ssize(line);
    if (!is_only || aside == line.end() || aside->values().empty()) return false;
    const bool is_bullet = aside == line.begin() && aside->cells.size() == 1 &&
                           (aside->cells[0].text().ends_with('.') || line[1].cells[0].text() == ")");
    return !is_bullet &&
           std::ranges::all_of(aside->values(), [this](const Token& token) { return is_on_board(token); });
  }

  // One word of n letters, or n letters one by one.
  bool is_row_of_letters(Rows line) const {
    if (line.size() == 1 && line[0].is(Shape::kWords) && line[0].cells.size() == 1)
      return length_of(line[0].cells[0].text()) == n_;
    size_t letters = 0;
    for (const Row& row : line) {
      const auto is_single = [](const Token& token) { return length_of(token.text()) == 1; };
      if ((!row.is(Shape::kWords) && !row.is(Shape::kAside)) || !std::ranges::all_of(row.values(), is_single))
        return false;
      letters += row.values().size();
    }
    return letters == n_;
  }

  Look look_of(Rows line) const {
    const Row& first = line[0];
    if (has_numbers_beside_words(line)) return Look::kFewNumbers;
    if (first.is_data() && work_.use_of(first.line) == Use::kBorder && width_of(first.cells) == n_) return Look::kRule;
    return is_row_of_letters(line) ? Look::kRowOfLetters : Look::kOther;
  }

  // Each of n lines in a row may say little, and yet they are a board together.
  void require_no_board_of_lines(Rows line) {
    const Look look = look_of(line);
    alike_ = look == look_ && line[0].line <= last_line_ + 1 ? alike_ + 1 : 1;
    if (alike_ == 1) first_line_ = line[0].line;
    look_ = look;
    last_line_ = line[0].line;
    if (look == Look::kOther || alike_ < std::max<size_t>(n_, kLeastBesideWords)) return;
    throw Refusal(first_line_, "{} lines from here on could be a board, but in no known form; put remarks after #",
                  alike_);
  }

  uint32_t n_;
  std::string_view form_;
  Workspace& work_;
  uint32_t line_after_pair_ = 0;
  Look look_ = Look::kOther;
  size_t alike_ = 0;
  uint32_t first_line_ = 0, last_line_ = 0;
};

}  // namespace

void require_harmless(Rows rows, uint32_t n, std::string_view form, Workspace& work) {
  AsideCheck check(n, form, work);
  while (!rows.empty()) check.check_line(take_line(rows));
}

}  // namespace nq::read
