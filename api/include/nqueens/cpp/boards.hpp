// Boards that are read from a text. Include nqueens.hpp, not this file.
#ifndef NQUEENS_CPP_BOARDS_HPP
#define NQUEENS_CPP_BOARDS_HPP

#include <string>
#include <string_view>

#include "context.hpp"

namespace nqueens {

/** nq_reading with its size set, and every default. */
struct Reading : nq_reading {
  Reading() noexcept : nq_reading{} { size = sizeof(nq_reading); }
};

/** The boards of one text, all of one size. */
class Boards {
 public:
  explicit Boards(std::string_view text, const Reading& reading = {})
      : handle_(detail::make<nq_boards>(nq_boards_read, text.data(), text.size(), &reading)) {}

  size_t count() const noexcept { return nq_boards_count(handle()); }
  uint32_t n() const noexcept { return nq_boards_size(handle()); }

  /** That board's queens and blocked squares. */
  Problem problem(size_t index, const Context& context) const {
    return Problem(detail::make<nq_problem>(nq_boards_problem, handle(), index, context.handle()));
  }

  /** Checks each board, and that none repeats. If `complete`, also that no solution is missing. */
  Verdict check(const Problem& problem, bool complete = false, uint32_t base = 0, const Options& options = {}) const {
    return detail::judge(base, nq_boards_check, handle(), problem.handle(), &options, uint32_t{complete});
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

}  // namespace nqueens

#endif
