// Solutions, counts and options. Include nqueens.hpp, not this file.
#ifndef NQUEENS_CPP_VALUES_HPP
#define NQUEENS_CPP_VALUES_HPP

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include "calls.hpp"

namespace nqueens {

/** Each row's column, from 0. */
using Solution = std::vector<uint32_t>;

using Square = nq_square;

/** A 128-bit count that compares and prints. `low` is all of it while `high` is 0. */
struct Count : nq_u128 {
  Count(uint64_t value = 0) noexcept : nq_u128{value, 0} {}
  Count(const nq_u128& value) noexcept : nq_u128(value) {}

  std::string to_string() const {
    char text[NQ_DECIMAL_SIZE];
    return nq_decimal(this, text);
  }
  friend bool operator==(Count a, Count b) noexcept { return a.low == b.low && a.high == b.high; }
  friend bool operator!=(Count a, Count b) noexcept { return !(a == b); }
  friend std::ostream& operator<<(std::ostream& out, Count count) { return out << count.to_string(); }
};

/** nq_options with its size set, and every default. */
struct Options : nq_options {
  Options() noexcept : nq_options{} { size = sizeof(nq_options); }

  /** Reports to `watch(double done)`, which must outlive the calls that get these options. It
   *  returns nothing, or false to cancel. */
  template <class Watch>
  Options& on_progress(Watch& watch) noexcept {
    progress = detail::callback(watch);
    progress_user = const_cast<std::remove_const_t<Watch>*>(&watch);
    return *this;
  }
};

/** Set `options.cancel = token.handle()`, then call `request` from any thread. */
class Cancel {
 public:
  void request() const noexcept { nq_cancel_request(handle()); }
  nq_cancel* handle() const noexcept { return handle_.get(); }

 private:
  detail::Owner<nq_cancel> handle_ = detail::make<nq_cancel>(nq_cancel_new);
};

inline std::string version() { return nq_version(); }
inline uint32_t default_threads() noexcept { return nq_default_threads(); }

/** The board as strings such as ".Q..". */
inline std::vector<std::string> rows(const Solution& solution) {
  std::vector<std::string> text(solution.size(), std::string(solution.size(), '.'));
  for (size_t row = 0; row < solution.size(); ++row) text[row].at(solution[row]) = 'Q';
  return text;
}

/** The least of a permutation's 8 turns and reflections. */
inline Solution canonical(Solution solution) {
  nqueens::call(nq_canonical, static_cast<uint32_t>(solution.size()), solution.data(), solution.data());
  return solution;
}

}  // namespace nqueens

#endif
