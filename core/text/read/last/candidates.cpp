// Finds the last list, grid or run of squares among words. Grids, squares and single numbers may
// stretch over several runs, so each of these shapes has a chain of its own.
#include <algorithm>

#include "text/read/last/last.hpp"
#include "text/read/lines.hpp"

namespace nq {
namespace {

constexpr size_t kLongestJoint = 200;  // bytes between two runs of one chain

struct Chain {
  Candidate candidate;
  size_t length = 0;  // rows, squares or numbers
  bool counts = false;
};

class CandidateFinder {
 public:
  CandidateFinder(std::string_view text, bool is_answer, const Reading& reading)
      : text_(text),
        reading_(reading),
        n_(reading.n),
        least_(least_answer(reading.n)),
        is_answer_(is_answer),
        last_end_(text.data()) {}

  Candidate find() {
    Runs runs(text_, reading_);
    for (Run run; runs.next(run); last_end_ = run.end()) {
      if (run.values > run.letters || run.text.size() >= n_ || run.bracketed) weigh(run);
    }
    for (Chain* chain : {&grid_, &close_squares_, &loose_squares_, &numbers_}) finish(*chain);
    return std::move(best_.board.empty() ? fallback_ : best_);
  }

 private:
  std::string_view joint(const Chain& chain, const Run& run) const {
    const std::string_view place = chain.candidate.place;
    return chain.length == 0 ? text_ : between(place.data() + place.size(), run.begin());
  }

  bool is_near(const Chain& chain, const Run& run, ptrdiff_t line_ends) const {
    const std::string_view gap = joint(chain, run);
    return chain.length > 0 && gap.size() <= std::max<size_t>(kLongestJoint, size_t{16} * n_) &&
           std::ranges::count(gap, '\n') <= line_ends;
  }

  bool joins_with_and(const Chain& chain, const Run& run) const {
    return is_near(chain, run, 0) && is_listed(trimmed(joint(chain, run), " ,;"), " and queen q , ");
  }

  // After "the answer is", even a short list is one.
  bool is_announced(const Run& run) const {
    std::string_view words =
        between(std::max(last_end_, run.begin() - std::min<ptrdiff_t>(run.begin() - text_.data(), 30)), run.begin());
    return is_answer_ || has(lowercase(words), "answer");
  }

  void weigh(const Run& run) {
    const size_t bare = run.bracketed || run.numbers != run.values ? 0 : bare_pairs(run.text, *reading_.poller).size();
    const bool fills_line = !run.before.is(Kind::kWord) && !run.after.is(Kind::kWord);
    const bool is_pair =
        !run.bracketed && n_ != 2 && run.numbers == 2 && run.values == 2 && fills_line && !run.before.is(Kind::kColon);
    if (run.squares > 0 && 2 * run.squares >= run.values) {
      add_squares(run, run.values);
    } else if (run.pairs > 0 && 2 * run.pairs >= run.lists && (n_ != 2 || run.lists > 1)) {
      add_squares(run, run.lists);
    } else if (bare > 0 || is_pair) {
      add_squares(run, std::max<size_t>(bare, 1));
    } else if (run.bracketed && has_framed_squares(run.text) && run.large == 0) {
      add_grid_row(run);
    } else if (run.bracketed && run.values == 0) {
      add_whole(run, 0);
    } else if (run.strays == 1 && run.values == 1 && is_all_of(run.text, "0123456789-.")) {  // 2-4-1-3
      std::string list(trimmed(run.text, "."));
      const size_t length = std::ranges::count(list, '-') + 1;
      std::ranges::replace(list, '-', ' ');
      if (length >= least_ && length > 1) offer({run.text, list});
    } else if (run.fens > 0 || run.lists > 1 || (run.bracketed && run.marks > 1 && run.cells >= 2 * run.values)) {
      add_whole(run, run.fens > 0 ? least_ : run.values);
    } else if (is_grid_row(run)) {
      add_grid_row(run);
    } else if (run.numbers > 0) {
      add_numbers(run, fills_line);
    }
  }

  bool is_grid_row(const Run& run) const {
    if (run.marks > run.large || (run.marks > 0 && run.large == 1) || run.values == 0) return true;
    const bool digits = run.values == 1 && run.text.size() >= std::max<size_t>(least_, 3) && is_all_of(run.text, "01");
    const bool labelled = run.large == 1 && run.numbers == n_ + 1 && is_near(grid_, run, 2);
    return digits || (run.numbers >= std::max<size_t>(least_, 3) && (run.large == 0 || labelled));
  }

  // With the delimiters around it, which may stand for blank cells.
  std::string_view with_delimiters(const Run& run) const {
    const char *begin = run.begin(), *end = run.end();
    while (begin > last_end_ && has(" \t,;|", {begin - 1, 1})) --begin;
    while (end < text_.data() + text_.size() && has(" \t,;|", {end, 1})) ++end;
    return run.bracketed ? run.text : between(begin, end);
  }

  void add_grid_row(const Run& run) {
    const bool is_wide =
        std::max(run.cells, run.values <= 1 ? run.text.size() : 0) >= least_ || has(with_delimiters(run), "|");
    const bool has_queen = run.has_queen || (run.marks == 0 && run.numbers > 0);
    if (!is_wide) {
      if (run.has_queen && has_any_of(run.text, "Q\xE2")) fallback_ = {run.text, std::string(run.text)};
      return;
    }
    const bool continues = is_near(grid_, run, 1) ||
                           (is_near(grid_, run, 2) && (grid_.length < n_ || has_any_of(joint(grid_, run), "-=\xE2")));
    if (run.values == 0 && (!continues || grid_.length >= n_) && !has(run.text, " ") && run.text.size() != n_)
      return;  // a rule
    if (!continues) finish(grid_);
    extend(grid_, run, with_delimiters(run), 1);
    grid_.counts |= (run.values > 0 && grid_.length == n_ && n_ > 1) ||
                    (has_queen && (run.numbers > 0 || grid_.length > 1 || run.cells >= least_));
  }

  // Squares that only commas, bullets and labels part are an answer even if some are missing. Among
  // other words, it takes n to make one.
  void add_squares(const Run& run, size_t squares) {
    const std::string_view gap = is_near(close_squares_, run, 2) ? joint(close_squares_, run) : text_;
    const bool one_a_line = squares == 1 && is_near(close_squares_, run, close_squares_.length == n_ ? 1 : 2) &&
                            has(gap, "\n") && gap.size() < 40 && !shares_line_;
    const bool with_and = (squares == 1 || close_squares_.length < n_) && joins_with_and(close_squares_, run);
    const bool is_close = with_and || one_a_line;
    shares_line_ = with_and || squares > 1 || (!one_a_line && is_near(close_squares_, run, 0));
    if (!is_close) finish(close_squares_);
    if (!is_near(loose_squares_, run, 2) || (squares > 1 && loose_squares_.length + squares > n_))
      finish(loose_squares_);
    const bool announced = close_squares_.length == 0 && is_announced(run);
    const std::string text = run.squares > 0 || run.bracketed ? std::string(run.text) : bracketed_pairs(run);
    const bool is_new = loose_squares_.length > n_ ||
                        !has(formatted("{}\n", loose_squares_.candidate.board.substr(0, 1000)), text + '\n');
    for (Chain* chain : {&close_squares_, &loose_squares_}) extend(*chain, run, text, squares);
    close_squares_.counts |= announced || close_squares_.length >= least_;
    loose_repeats_ = !is_new || (loose_repeats_ && loose_squares_.length > squares);
    loose_squares_.counts =
        !loose_repeats_ && (loose_squares_.length == n_ || (n_ == 0 && loose_squares_.length >= least_));
  }

  std::string bracketed_pairs(const Run& run) const {
    std::string text;
    for (const std::string_view pair : bare_pairs(run.text, *reading_.poller)) text += formatted("({})", pair);
    return text.empty() ? formatted("({})", run.text) : text;
  }

  void add_numbers(const Run& run, bool fills_line) {
    const std::string_view text = run.bracketed ? run.text : trimmed(run.text, ".");
    const bool packed = run.values == 1 && text.size() >= 4 && is_all_of(text, kDigits);
    if (packed && (is_announced(run) || (text.size() == n_ && (fills_line || is_digit_run(text)))))
      return add_whole(run, least_);
    const bool stands_alone = run.values == 1 && fills_line && !run.bracketed;
    const bool continues = stands_alone
                               ? is_near(numbers_, run, 1) && is_all_of(joint(numbers_, run), " \t\n,-*") && in_column_
                               : run.values == 1 && numbers_.length > 1 && !in_column_ && joins_with_and(numbers_, run);
    if (!continues) finish(numbers_);
    in_column_ = continues ? in_column_ : stands_alone;
    const bool announced = is_announced(run) && (run.values > 1 || run.bracketed || n_ == 1 || is_answer_);
    extend(numbers_, run, text, run.values, ' ');
    numbers_.counts |= announced || numbers_.length >= (run.bracketed ? std::min<size_t>(least_, 3) : least_);
    if (run.bracketed) finish(numbers_);
    if (run.bracketed && run.values > 1) fallback_ = {run.text, std::string(text)};
  }

  void add_whole(const Run& run, size_t length) {
    if (length >= least_ || is_announced(run)) offer({run.text, std::string(run.text)});
  }

  void extend(Chain& chain, const Run& run, std::string_view text, size_t length, char joint = '\n') {
    Candidate& candidate = chain.candidate;
    candidate.place = between(chain.length > 0 ? candidate.place.data() : run.begin(), run.end());
    if (chain.length > 0) candidate.board += joint;
    candidate.board += text;
    chain.length += length;
  }

  void finish(Chain& chain) {
    if (chain.counts) offer(std::move(chain.candidate));
    chain = {};
  }

  // Of two that end alike, the longer holds the other.
  void offer(Candidate candidate) {
    const auto key = [](const Candidate& c) { return std::pair(c.place.data() + c.place.size(), c.place.size()); };
    if (best_.board.empty() || key(candidate) > key(best_)) best_ = std::move(candidate);
  }

  std::string_view text_;
  const Reading& reading_;
  size_t n_, least_;
  bool is_answer_;
  const char* last_end_;  // of the run before
  Chain grid_, close_squares_, loose_squares_, numbers_;
  bool in_column_ = false;      // the numbers stand one a line
  bool shares_line_ = false;    // the last of the close squares has another on its line
  bool loose_repeats_ = false;  // then they compare queens, and place none
  Candidate best_, fallback_;   // the fallback is too small to count, and tells why there is no board
};

}  // namespace

Candidate last_candidate(std::string_view text, bool is_answer, const Reading& reading) {
  return CandidateFinder(text, is_answer, reading).find();
}

}  // namespace nq
