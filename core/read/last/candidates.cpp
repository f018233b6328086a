// Joins the rows of running text into what may be answers. A grid, a run of squares and a list with one number
// a line each go on over several rows.
#include "read/last/last.hpp"

namespace nq::read {
namespace {

constexpr size_t kNear = 3, kWithinReach = 12;  // words, from "answer" or a word of checking to what it introduces

enum class RowKind { kOther, kSquares, kGridRow, kRule, kLabels, kNumber, kList, kModel };

class CandidateFinder {
 public:
  CandidateFinder(bool is_marked, Workspace& work)
      : work_(work),
        n_(work.reading.n),
        is_marked_(is_marked),
        // A list with half of n entries or fewer is a part of the argument.
        least_(n_ == 0 ? kLeastBesideWords : std::min<size_t>(n_, std::max<size_t>(3, n_ / 2 + 1))) {}

  std::vector<Candidate> find(Rows rows) {
    for (rest_ = rows; !rest_.empty();) {
      const Rows line = take_line(rest_);
      const auto squares =
          std::ranges::count_if(line, [this](const Row& row) { return kind_of(row) == RowKind::kSquares; });
      for (const Row& row : line)
        add(row, squares == 1 && (row.is(Shape::kPair) || row.values().size() == 1 || row.cells[0].is(Kind::kNumber)));
    }
    end_chain();
    end_scattered();
    return std::move(found_);
  }

 private:
  RowKind kind_of(const Row& row) const {
    if (row.is(Shape::kPair)) return RowKind::kSquares;
    if (row.is(Shape::kEmptyList)) return RowKind::kList;
    if (!row.is(Shape::kValues) && !row.is(Shape::kAside)) return RowKind::kOther;
    const Tokens values = row.values();
    if (is_filler(row.cells)) return RowKind::kRule;
    if (values[0].is(Kind::kSquare)) return RowKind::kSquares;
    if (values[0].is(Kind::kFen)) return RowKind::kList;
    if (is_line_of_model(row)) return RowKind::kModel;
    const auto numbers = std::ranges::count(values, Kind::kNumber, &Token::kind);
    if (numbers == 2 && values.size() == 2 && n_ != 2 && (row.enclosed || !row.beside_words)) {
      const bool is_range = row.is(Shape::kAside) && (values[1].gap == '-' || values[1].gap == '/');
      return is_range ? RowKind::kOther : RowKind::kSquares;
    }
    if (is_drawn(row.cells) && std::max<size_t>(width_of(row.cells), values[0].length) >= least_)
      return RowKind::kGridRow;
    if (is_series(row.cells) && !row.enclosed && !row.beside_words) return RowKind::kLabels;
    if (numbers == 0) return RowKind::kOther;
    return values.size() == 1 && !row.enclosed && values[0].length < kLeastBesideWords ? RowKind::kNumber
                                                                                       : RowKind::kList;
  }

  // A list of diagonals has negative numbers too, but no more than n.
  bool is_line_of_model(const Row& row) const {
    const Row* const before = row.opens_line ? nullptr : &row - 1;
    if (before != nullptr && before->opens_line && before->cells.size() == 1 && before->cells[0].text() == "v")
      return true;
    const auto is_false = [](const Token& token) { return token.is(Kind::kNumber) && token.value < -1; };
    return std::cmp_greater(std::ranges::count_if(row.cells, is_false), std::max<size_t>(n_, 8));
  }

  void add_model(const Row& row) {
    if (!continues(RowKind::kModel, row, 1)) start_chain(RowKind::kModel);
    chain_.is_model = true;
    extend_chain(row, least_);
  }

  void add(const Row& row, bool is_only_square) {
    work_.step(row.cells.size());
    if (row.is_text()) return note_words(row);
    switch (const RowKind kind = kind_of(row)) {
      case RowKind::kSquares: return add_squares(row, is_only_square);
      case RowKind::kGridRow:
      case RowKind::kRule: return add_grid_row(row, kind == RowKind::kRule);
      case RowKind::kLabels: return lies_against_grid(row) ? void() : add_list(row);
      case RowKind::kNumber: return add_number(row);
      case RowKind::kList: return add_list(row);
      case RowKind::kModel: return add_model(row);
      case RowKind::kOther: return;
    }
  }

  void note_words(const Row& row) {
    for (const Token& word : row.cells) {
      if (!word.is(Kind::kWord)) continue;
      ++words_;
      if (word.term == Term::kAnswer) {
        end_chain();  // which must not take this word for its own
        end_scattered();
        const bool is_final = &word != row.cells.data() && is_listed(trimmed((&word)[-1].text(), "*"), "final");
        answer_lead_ =
            is_final || (row.is(Shape::kKey) && &word + 1 == &row.cells.back()) ? Lead::kFinal : Lead::kAnswer;
        answer_at_ = words_;
      } else if (word.text() == "SATISFIABLE") {
        answer_lead_ = Lead::kFinal;
        answer_at_ = words_;
      } else if (is_word_of_checking(word)) {
        check_at_ = words_;
      }
    }
  }

  static bool is_word_of_checking(const Token& word) {
    switch (lower(word.start[0])) {
      case 'a': return is_listed(word.text().substr(0, 9), "anti-diag");
      case 'c': return is_listed(word.text().substr(0, 5), "check");
      case 'd': return is_listed(word.text().substr(0, 4), "diag diff");
      case 'r': return is_listed(word.text(), "rows r+c r-c row+col row-col");
      case 's': return is_listed(word.text(), "sum sums sorted");
      case 'v': return is_listed(word.text().substr(0, 5), "verif");
      default: return false;
    }
  }

  bool is_within(size_t at, size_t words) const { return at != 0 && words_ - at <= words; }

  void start_chain(RowKind kind) {
    end_chain();
    kind_ = kind;
    chain_.lead = is_marked_ ? Lead::kAnswer
                  : is_within(answer_at_, answer_lead_ == Lead::kFinal ? 2 * kWithinReach : kWithinReach) ? answer_lead_
                                                                                                          : Lead::kNone;
    chain_.follows_check = is_within(check_at_, kWithinReach) && check_at_ > answer_at_;
    chain_.is_near_start = words_ < kWithinReach;
    is_announced_ = is_marked_ || is_within(answer_at_, kNear);
  }

  void extend_chain(const Row& row, size_t length) {
    chain_.rows.push_back(row);
    if (row.is(Shape::kAside)) chain_.rows.back().shape = Shape::kValues;
    length_ += length;
    last_words_ = words_;
  }

  bool continues(RowKind kind, const Row& row, uint32_t lines) const {
    return kind_ == kind && row.line <= chain_.rows.back().line + lines;
  }

  void add_list(const Row& row) {
    const Tokens values = row.values();
    const bool is_one_word = values.size() == 1 && !row.enclosed && !row.is(Shape::kEmptyList);
    const bool is_packed =
        is_packed_board(values[0]) && (digits_of(values[0]).size() == n_ || (n_ == 0 && !row.beside_words));
    const bool is_long =
        values[0].is(Kind::kFen) || is_packed ||
        (!row.is(Shape::kEmptyList) && values.size() >= (row.enclosed ? std::min<size_t>(least_, 3) : least_));
    if (!is_long && !((is_marked_ || is_within(answer_at_, kNear)) && (!is_one_word || !digits_of(values[0]).empty())))
      return;
    start_chain(RowKind::kList);
    extend_chain(row, least_);
    end_chain();
  }

  void add_number(const Row& row) {
    if (row.beside_words || row.is(Shape::kAside))
      return n_ == 1 && is_within(answer_at_, kNear) ? add_list(row) : void();
    if (!continues(RowKind::kNumber, row, 1)) start_chain(RowKind::kNumber);
    extend_chain(row, 1);
  }

  bool lies_against_grid(const Row& labels) const {
    if (continues(RowKind::kGridRow, labels, 2) && labels.group == chain_.rows.back().group) return true;
    const auto next = std::ranges::find_if(rest_.first(std::min<size_t>(rest_.size(), 4)), std::mem_fn(&Row::is_data));
    return next != rest_.begin() + std::min<ptrdiff_t>(std::ssize(rest_), 4) && next->group == labels.group &&
           (kind_of(*next) == RowKind::kGridRow || kind_of(*next) == RowKind::kRule);
  }

  void add_grid_row(const Row& row, bool is_rule) {
    const bool is_full = n_ != 0 && length_ >= n_;
    if (is_rule && (!continues(RowKind::kGridRow, row, 1) || is_full)) return;
    if (!continues(RowKind::kGridRow, row, 2) ||
        (row.group != chain_.rows.back().group && (is_full || (n_ == 0 && length_ > 1))))
      start_chain(RowKind::kGridRow);
    const bool is_whole_board =
        row.cells[0].is(Kind::kNumber) || width_of(row.cells) == n_ * n_;  // or a list of 0s and 1s
    extend_chain(row, is_rule ? 0 : 1);
    has_whole_row_ |= is_whole_board && !is_rule &&
                      (row.values().size() > 1 || row.cells[0].length == n_ * n_ || row.cells[0].length == n_);
  }

  // Squares that only commas, bullets and labels part are an answer, even if some are missing.
  bool continues_list(const Row& row) const {
    const Row& last = chain_.rows.back();
    const size_t words_between = words_ - last_words_;
    if (length_ == n_) return words_between == 0 && row.line == last.line && row.group == last.group;
    if (row.line == last.line) return words_between <= kNear;
    return words_between == 0 && (row.line == last.line + 1 || row.in_list);
  }

  // So is one square in each of several sentences. A proof that names them all again starts anew.
  bool continues_sentences(const Row& row) const {
    if (length_ != n_) return continues(RowKind::kSquares, row, 2);
    const bool starts_anew = row.cells[0].value == chain_.rows[0].cells[0].value && words_ != last_words_;
    return continues(RowKind::kSquares, row, 1) && !starts_anew;
  }

  void add_squares(const Row& row, bool is_only_square) {
    const bool goes_on = kind_ == RowKind::kSquares &&
                         (continues_list(row) || (is_only_square && was_only_square_ && continues_sentences(row)));
    if (!goes_on) start_chain(RowKind::kSquares);
    was_only_square_ = is_only_square;
    extend_chain(row, row.values()[0].is(Kind::kSquare) ? row.values().size() : 1);
  }

  void end_chain() {
    const RowKind kind = std::exchange(kind_, RowKind::kOther);
    const size_t length = std::exchange(length_, 0);
    Candidate chain = std::exchange(chain_, {});
    const bool is_long = length >= (kind == RowKind::kGridRow ? std::min<size_t>(least_, 3) : least_) ||
                         std::exchange(has_whole_row_, false);
    has_whole_row_ = false;
    if (kind == RowKind::kOther) return;
    if (is_long || (is_announced_ && kind != RowKind::kNumber &&
                    (kind != RowKind::kSquares || is_marked_ || chain.lead == Lead::kFinal))) {
      end_scattered();
      add_found(std::move(chain));
    } else if (kind == RowKind::kSquares) {
      add_scattered(std::move(chain), length);
    }
  }

  void add_found(Candidate candidate) {
    if (candidate.lead != Lead::kNone && !candidate.is_small) answer_at_ = 0;
    found_.push_back(std::move(candidate));
  }

  // Among other words it takes all n squares to make an answer, or all that are not given.
  void add_scattered(Candidate few, size_t length) {
    if (!scattered_.rows.empty() && few.rows[0].line > scattered_.rows.back().line + 2) end_scattered();
    if (scattered_.rows.empty())
      std::tie(scattered_.lead, scattered_.follows_check) = std::tie(few.lead, few.follows_check);
    std::ranges::copy(few.rows, std::back_inserter(scattered_.rows));
    scattered_length_ += length;
  }

  void end_scattered() {
    const size_t length = std::exchange(scattered_length_, 0);
    Candidate scattered = std::exchange(scattered_, {});
    scattered.is_small = true;
    if (length > 0 && (n_ == 0 ? length >= least_ : length <= n_ && length + work_.reading.given.size() >= n_))
      add_found(std::move(scattered));
  }

  Workspace& work_;
  uint64_t n_;
  bool is_marked_;
  size_t least_;
  Rows rest_;
  std::vector<Candidate> found_;

  size_t words_ = 0, last_words_ = 0, answer_at_ = 0, check_at_ = 0;  // counts of words so far
  Lead answer_lead_ = Lead::kNone;

  RowKind kind_ = RowKind::kOther;  // of the chain in hand
  Candidate chain_, scattered_;
  size_t length_ = 0, scattered_length_ = 0;  // rows, squares or numbers
  bool is_announced_ = false, was_only_square_ = false, has_whole_row_ = false;
};

}  // namespace

std::vector<Candidate> candidates_in(Rows rows, bool is_marked, Workspace& work) {
  return CandidateFinder(is_marked, work).find(rows);
}

}  // namespace nq::read
