// Boards that are read from a text. Include nqueens.hpp, not this file.
#ifndef NQUEENS_CPP_BOARDS_HPP
#define NQUEENS_CPP_BOARDS_HPP

#include <string>
#include <string_view>
#include <vector>

#include "context.hpp"

namespace nqueens {

/** nq_reading with its size set, and every default. */
struct Reading : nq_reading {
  Reading() noexcept : nq_reading{} { size = sizeof(nq_reading); }
};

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
      : handle_(detail::make<nq_boards>(nq_boards_read, text.data(), text.size(), &reading)) {}

  size_t count() const noexcept { return nq_boards_count(handle()); }
  uint32_t n() const noexcept { return nq_boards_size(handle()); }

  /** Where that board starts in the text, from 1. */
  uint64_t line(size_t index) const noexcept { return nq_boards_line(handle(), index); }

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

  /** One SVG sheet, with the attacks and the problem's restrictions. */
  std::string draw(const Problem& problem) const {
    std::string svg;
    auto append = [&](const char* text, size_t length) { svg.append(text, length); };
    nqueens::call(nq_boards_draw, handle(), problem.handle(), detail::callback(append), &append);
    return svg;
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
  return Boards(text, reading).check(problem, false, reading.base == NQ_BASE_ONE ? 1 : 0);
}

}  // namespace nqueens

#endif
