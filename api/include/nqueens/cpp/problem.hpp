// A board, and the questions that can be asked of it. Include nqueens.hpp, not this file.
#ifndef NQUEENS_CPP_PROBLEM_HPP
#define NQUEENS_CPP_PROBLEM_HPP

#include <optional>
#include <string>
#include <vector>

#include "solutions.hpp"
#include "verdict.hpp"

namespace nqueens {

/** How boards are written. */
struct Style {
  uint32_t format = NQ_FORMAT_GRID;
  uint32_t base = 0; /**< The number of the first column. */
};

struct Filled {
  size_t solutions;
  bool more; /**< One more exists. */
};

struct SymmetricCounts {
  Count half_turn, quarter_turn;
};

/** How a count falls into numbered pieces. */
struct Split {
  std::string solver;
  uint32_t scheme;
  uint64_t pieces;
};

namespace detail {

/** Cuts columns into boards of n each. */
inline std::vector<Solution> solutions_in(const std::vector<uint32_t>& columns, uint32_t n) {
  std::vector<Solution> solutions;
  for (auto at = columns.begin(); at != columns.end(); at += n) solutions.emplace_back(at, at + n);
  return solutions;
}

/** Calls a C function that ends in an nq_output, and returns its text. */
template <class Function, class... Arguments>
std::string text_of(Style style, Function function, Arguments... arguments) {
  std::string text;
  auto append = [&](const char* part, size_t length) { text.append(part, length); };
  const nq_output output{sizeof(nq_output), style.format, callback(append), &append, style.base, 0};
  nqueens::call(function, arguments..., &output);
  return text;
}

/** The same for one that ends in an nq_text_fn and its `user`. */
template <class Function, class... Arguments>
std::string plain_text_of(Function function, Arguments... arguments) {
  std::string text;
  auto append = [&](const char* part, size_t length) { text.append(part, length); };
  nqueens::call(function, arguments..., callback(append), &append);
  return text;
}

}  // namespace detail

/** A board with its given queens and blocked squares, which may outlive its context.
 *
 *  Each callable returns nothing, or false to stop, and what it throws reaches the caller.
 *  A `sink` takes the next part of a text, as a std::string_view. */
class Problem {
 public:
  Problem(nq_context* context, uint32_t n) : handle_(detail::make<nq_problem>(nq_problem_new, context, n)) {}
  explicit Problem(detail::Owner<nq_problem> handle) noexcept : handle_(std::move(handle)) {}

  Problem& add_queen(uint32_t row, uint32_t column) {
    nqueens::call(nq_problem_add_queen, handle(), row, column);
    return *this;
  }
  Problem& block(uint32_t row, uint32_t column) {
    nqueens::call(nq_problem_block, handle(), row, column);
    return *this;
  }

  /** One of NQ_RULES_*. */
  Problem& set_rules(uint32_t rules) {
    nqueens::call(nq_problem_set_rules, handle(), rules);
    return *this;
  }

  /** A label for each square, row by row, equal within a region. None removes the regions. */
  Problem& set_regions(const std::vector<uint32_t>& labels) {
    if (!labels.empty() && labels.size() != uint64_t{size()} * size())
      throw Error(NQ_ERROR_ARGUMENT, "regions need one label for each square");
    nqueens::call(nq_problem_set_regions, handle(), labels.empty() ? nullptr : labels.data());
    return *this;
  }

  uint32_t rules() const noexcept { return nq_problem_rules(handle()); }
  std::vector<uint32_t> regions() const {
    const uint8_t* const first = nq_problem_regions(handle());
    return {first, first != nullptr ? first + size() * size() : first};
  }
  uint32_t size() const noexcept { return nq_problem_size(handle()); }
  std::vector<Square> queens() const { return squares(nq_problem_queens); }
  std::vector<Square> blocked() const { return squares(nq_problem_blocked); }

  // ---- Listing

  Solutions solutions(const Options& options = {}) const { return {handle(), options}; }

  /** Calls `visit(const Solution&)`. */
  template <class Visit>
  void each(Visit&& visit, const Options& options = {}) const {
    Solution solution;
    auto pass_on = [&](const uint32_t* columns, uint32_t n) {
      solution.assign(columns, columns + n);
      return visit(std::as_const(solution));
    };
    nqueens::call(nq_each, handle(), &options, detail::callback(pass_on), &pass_on);
  }

  /** Writes up to `capacity` solutions, n columns each. */
  Filled fill(uint32_t* columns, size_t capacity, const Options& options = {}) const {
    size_t written = 0;
    const bool more = nqueens::call(nq_fill, handle(), &options, columns, capacity, &written) == NQ_MORE;
    return {written, more};
  }

  /** Empty if it is proved that there is no solution. */
  std::optional<Solution> find(const Options& options = {}) const {
    Solution solution(size());
    if (nqueens::call(nq_find, handle(), &options, solution.data()) == NQ_NONE) return std::nullopt;
    return solution;
  }

  /** Random solutions, with replacement, and other ones each time unless `options.seed` is set. They are exactly
   *  uniform unless sample_is_approx says otherwise. Empty if there is no solution. */
  std::vector<Solution> sample(uint32_t draws, const Options& options = {}) const {
    std::vector<uint32_t> columns(size_t{draws} * size());
    if (!sample_into(columns.data(), draws, options)) return {};
    return detail::solutions_in(columns, size());
  }

  /** The same, n columns a draw. False if there is no solution. */
  bool sample_into(uint32_t* columns, size_t draws, const Options& options = {}) const {
    const Options seeded = options.for_drawing();
    return nqueens::call(nq_sample, handle(), &seeded, columns, draws) == NQ_OK;
  }

  /** Calls `watch(const nq_step&)` for each step of the solver's search. False if it stopped the search. */
  template <class Watch>
  bool trace(Watch&& watch, const Options& options = {}) const {
    auto pass_on = [&](const nq_step* step) { return watch(*step); };
    return nqueens::call(nq_trace, handle(), &options, detail::callback(pass_on), &pass_on) == NQ_OK;
  }

  // ---- Counting. For checkpoints and verified counts, see Ledger.

  Count count(const Options& options = {}) const {
    Count total;
    nqueens::call(nq_count, handle(), &options, &total);
    return total;
  }

  /** The solutions through each square, row by row. */
  std::vector<Count> by_square(const Options& options = {}) const {
    const size_t squares = size() <= kLargestBySquare ? size_t{size()} * size() : 1;
    const std::unique_ptr<nq_u128[]> counts(new nq_u128[squares]);  // not zeroed: that would delay a cancel
    nqueens::call(nq_count_by_square, handle(), &options, counts.get());
    return {counts.get(), counts.get() + squares};
  }

  SymmetricCounts count_symmetric(const Options& options = {}) const {
    SymmetricCounts counts;
    nqueens::call(nq_count_symmetric, handle(), &options, &counts.half_turn, &counts.quarter_turn);
    return counts;
  }

  /** The number of solutions before this one. Empty if it is not a solution. */
  std::optional<Count> rank(const Solution& columns, const Options& options = {}) const {
    Count before;
    if (columns.size() != size()) return std::nullopt;
    if (nqueens::call(nq_rank, handle(), &options, columns.data(), &before) != NQ_OK) return std::nullopt;
    return before;
  }

  /** The same for `count` boards of n columns each, in about the time of one listing. Empty if any is not a solution.
   */
  std::optional<std::vector<Count>> ranks(const uint32_t* columns, size_t count, const Options& options = {}) const {
    std::vector<nq_u128> found(count);
    if (nqueens::call(nq_rank_many, handle(), &options, columns, count, found.data()) != NQ_OK) return std::nullopt;
    return std::vector<Count>(found.begin(), found.end());
  }

  /** The seconds that one core would take to count. */
  double estimate(const Options& options = {}) const {
    double core_seconds = 0;
    nqueens::call(nq_count_estimate, handle(), &options, &core_seconds);
    return core_seconds;
  }

  Split split(const Options& options = {}) const {
    nq_split split{};
    split.size = sizeof split;
    nqueens::call(nq_count_split, handle(), &options, &split);
    return {split.solver, split.scheme, split.pieces};
  }

  /** Calls `report(uint64_t piece, Count count)` for each of the pieces, in any order. */
  template <class Report>
  void count_pieces(const std::vector<uint64_t>& pieces, Report&& report, const Options& options = {}) const {
    auto pass_on = [&](uint64_t piece, const nq_u128* count) { return report(piece, Count(*count)); };
    nqueens::call(nq_count_pieces, handle(), &options, pieces.data(), pieces.size(), detail::callback(pass_on),
                  &pass_on);
  }

  // ---- Checking

  /** Whether these columns solve the problem. A column that is off the board is an error. */
  bool check(const Solution& columns) const {
    return columns.size() == size() && nqueens::call(nq_check, handle(), columns.data(), nullptr) == NQ_OK;
  }

  /** The same, with the reasons. Their messages number rows and columns from `base`. */
  Verdict verdict(const Solution& columns, uint32_t base = 0) const {
    if (columns.size() != size()) throw Error(NQ_ERROR_ARGUMENT, "a board needs one column for each row");
    return detail::judge(base, nq_check, handle(), columns.data());
  }

  /** Whether given queens attack each other, or stand on blocked squares. */
  Verdict check_givens(uint32_t base = 0) const { return detail::judge(base, nq_check_problem, handle()); }

  // ---- Writing

  /** Lists the solutions as text, and returns their number. */
  template <class Sink>
  uint64_t write(Sink&& sink, Style style = {}, const Options& options = {}) const {
    auto pass_on = detail::text_to(sink);
    const nq_output output{sizeof(nq_output), style.format, detail::callback(pass_on), &pass_on, style.base, 0};
    uint64_t written = 0;
    nqueens::call(nq_write, handle(), &options, &output, &written);
    return written;
  }

  /** Writes `count` boards, n columns each. */
  template <class Sink>
  void format(const uint32_t* columns, size_t count, Sink&& sink, Style style = {}) const {
    auto pass_on = detail::text_to(sink);
    const nq_output output{sizeof(nq_output), style.format, detail::callback(pass_on), &pass_on, style.base, 0};
    nqueens::call(nq_format, handle(), columns, count, &output);
  }

  /** The puzzle as SVG. With the counts of `by_square` it is a heat map, whose squares are numbered from `base`. */
  std::string draw(const std::vector<Count>& by_square = {}, uint32_t base = 0) const {
    if (by_square.empty()) return detail::plain_text_of(nq_draw, handle(), nullptr);
    if (by_square.size() != size_t{size()} * size()) {
      throw Error(NQ_ERROR_ARGUMENT, "a heat map needs one count for each square");
    }
    const std::vector<nq_u128> counts(by_square.begin(), by_square.end());
    return detail::text_of({NQ_FORMAT_SVG, base}, nq_draw_heat_map, handle(), counts.data());
  }

  /** The rules as a picture's caption states them. */
  std::string rules_in_words() const { return detail::plain_text_of(nq_rules_in_words, handle()); }

  nq_problem* handle() const noexcept { return handle_.get(); }

 private:
  static constexpr uint32_t kLargestBySquare = 4096;  // past it the library refuses, and needs no room

  std::vector<Square> squares(const nq_square* (*list)(const nq_problem*, size_t*)) const {
    size_t count = 0;
    const nq_square* const first = list(handle(), &count);
    return {first, first + count};
  }

  detail::Owner<nq_problem> handle_;
};

}  // namespace nqueens

#endif
