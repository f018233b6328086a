// Boards that are read from a text. Include nqueens.hpp, not this file.
#ifndef NQUEENS_CPP_BOARDS_HPP
#define NQUEENS_CPP_BOARDS_HPP

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../large.h"
#include "context.hpp"

namespace nqueens {

/** nq_reading with its size set, and every default. */
struct Reading : nq_reading {
  Reading() noexcept : nq_reading{} { size = sizeof(nq_reading); }
};

/** An Error with NQ_ERROR_TEXT, which also says where the text was refused, and what would settle it. */
class TextError : public Error {
 public:
  TextError(const char* message, const nq_refusal& refusal) : Error(NQ_ERROR_TEXT, message), refusal_(refusal) {}

  const nq_refusal& refusal() const noexcept { return refusal_; }

 private:
  nq_refusal refusal_;
};

namespace detail {

/** Calls `read(const Reading&)`, and turns its refusal of a text into a TextError. */
template <class Read>
auto with_refusal(Reading reading, Read read) {
  nq_refusal own{};
  own.size = sizeof own;
  if (reading.refusal == nullptr) reading.refusal = &own;
  try {
    return read(reading);
  } catch (const Error& error) {
    if (error.status() != NQ_ERROR_TEXT) throw;
    throw TextError(error.what(), *reading.refusal);
  }
}

}  // namespace detail

/** A line that holds no part of a board. */
struct PassedLine {
  uint64_t line;
  uint32_t why;     /**< NQ_LINE_*. */
  std::string text; /**< The first 200 bytes. */
};

/** How a text was read. */
struct Account {
  std::string form;
  uint32_t base; /**< NQ_BASE_*; NQ_BASE_INFER for a form that numbers nothing. */
  uint64_t taken, blank;
  std::vector<PassedLine> passed;
  uint32_t fault;     /**< Why NQ_READ_LAST found no board, as an NQ_FAULT_*; else 0. */
  std::string reason; /**< The same in words. */
};

/** The boards of one text, all of one size. */
class Boards {
 public:
  explicit Boards(std::string_view text, const Reading& reading = {})
      : handle_(detail::with_refusal(reading, [&](const Reading& how) {
          return detail::make<nq_boards>(nq_boards_read, text.data(), text.size(), &how);
        })) {}

  size_t count() const noexcept { return nq_boards_count(handle()); }
  uint32_t n() const noexcept { return nq_boards_size(handle()); }

  /** Where that board starts in the text, from 1. */
  uint64_t line(size_t index) const noexcept { return nq_boards_line(handle(), index); }

  /** Whether the text names that board's rules. Otherwise they are the default for its kind of puzzle. */
  bool has_rules(size_t index) const noexcept { return nq_boards_has_rules(handle(), index) != 0; }

  /** The n columns of each board, end to end. Empty if a board lacks one queen in each row. */
  std::optional<std::vector<uint32_t>> columns() const {
    std::vector<uint32_t> all(count() * n());
    if (nqueens::call(nq_boards_columns, handle(), all.data()) != NQ_OK) return std::nullopt;
    return all;
  }

  Account account() const {
    std::vector<PassedLine> passed;
    auto visit = [&](uint64_t line, uint32_t why, const char* text) { passed.push_back({line, why, text}); };
    nq_account told{};
    told.size = sizeof told;
    nqueens::call(nq_boards_account, handle(), &told, detail::callback(visit), &visit);
    return {told.form, told.base, told.taken, told.blank, std::move(passed), told.fault, told.reason};
  }

  /** That board's queens and blocked squares, under the rules and regions that its text states. */
  Problem problem(size_t index, const Context& context) const {
    return Problem(detail::make<nq_problem>(nq_boards_problem, handle(), index, context.handle()));
  }

  /** Checks each board, and that none repeats. If `complete`, also that no solution is missing. */
  Verdict check(const Problem& problem, bool complete = false, uint32_t base = 0, const Options& options = {}) const {
    return detail::judge(base, nq_boards_check, handle(), problem.handle(), &options, uint32_t{complete});
  }

  /** The same, but `report(Fault)` receives each fault at once, and the verdict keeps none. */
  template <class Report>
  Verdict check_with(Report&& report, const Problem& problem, bool complete = false, uint32_t base = 0,
                     const Options& options = {}) const {
    return detail::judge_with(report, base, nq_boards_check, handle(), problem.handle(), &options, uint32_t{complete});
  }

  /** Writes the boards in another format, whether or not they are solutions. */
  template <class Sink>
  void write(Sink&& sink, Style style = {}, const Options& options = {}) const {
    auto pass_on = detail::text_to(sink);
    const nq_output output{sizeof(nq_output), style.format, detail::callback(pass_on), &pass_on, style.base, 0};
    nqueens::call(nq_boards_write, handle(), &options, &output);
  }

  /** One SVG sheet of boards that need not be finished, with whatever breaks a rule marked. */
  std::string draw(const Problem& problem) const {
    return detail::plain_text_of(nq_boards_draw, handle(), problem.handle());
  }

  /** One SVG sheet with the verdict of `check`, and each fault marked. */
  std::string draw_verdict(const Problem& problem, bool complete = false, uint32_t base = 0,
                           const Options& options = {}) const {
    return detail::text_of({NQ_FORMAT_SVG, base}, nq_draw_verdict, handle(), problem.handle(), &options,
                           uint32_t{complete});
  }

  nq_boards* handle() const noexcept { return handle_.get(); }

 private:
  detail::Owner<nq_boards> handle_;
};

/** Judges the last answer in running text. No text makes it throw: without a board of the problem's
 *  size, the verdict has one fault that says why. */
inline Verdict grade(std::string_view text, const Problem& problem, Reading reading = {}) {
  reading.n = problem.size();
  reading.flags |= NQ_READ_LAST;
  reading.problem = problem.handle();
  return Boards(text, reading).check(problem, false, reading.base == NQ_BASE_ONE ? 1 : 0);
}

struct Weights {
  uint32_t n = 0;
  std::vector<double> values; /**< Row by row. */
};

/** Reads an n by n table of numbers, for `best`. */
inline Weights read_weights(std::string_view text, const Reading& reading = {}) {
  Weights weights{0, std::vector<double>(size_t{NQ_MAX_BEST_N} * NQ_MAX_BEST_N)};
  detail::with_refusal(reading, [&](const Reading& how) {
    nqueens::call(nq_weights_read, text.data(), text.size(), &how, weights.values.data(), weights.values.size(),
                  &weights.n);
  });
  weights.values.resize(size_t{weights.n} * weights.n);
  return weights;
}

}  // namespace nqueens

#endif
