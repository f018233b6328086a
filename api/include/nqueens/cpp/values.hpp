// Solutions, counts and options. Include nqueens.hpp, not this file.
#ifndef NQUEENS_CPP_VALUES_HPP
#define NQUEENS_CPP_VALUES_HPP

#include <array>
#include <cstdint>
#include <ostream>
#include <random>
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

/** Another seed each time. Below 2^48, so it is short to type, and exact in JavaScript and JSON. */
inline uint64_t fresh_seed() {
  std::random_device device;
  const uint64_t high = device();
  return (high << 32 | device()) >> 16;
}

/** Stands for nq_options::seed, and remembers whether it was set, so that 0 is a seed like any other. */
class Seed {
 public:
  Seed(uint64_t& value, bool is_set) noexcept : value_(value), is_set_(is_set) {}
  Seed(const Seed&) = default;

  Seed& operator=(uint64_t value) noexcept {
    value_ = value;
    is_set_ = true;
    return *this;
  }
  Seed& operator=(const Seed& other) noexcept {
    is_set_ = other.is_set_;
    value_ = other.value_;
    return *this;
  }
  Seed& operator+=(uint64_t step) noexcept { return *this = value_ + step; }
  operator uint64_t&() const noexcept { return value_; }

  bool is_set() const noexcept { return is_set_ || value_ != 0; }

 private:
  uint64_t& value_;
  bool is_set_;
};

/** Receives the name of the solver that ran:  SolverName used{};  options.solver_used = used.data();  */
using SolverName = std::array<char, NQ_NAME_SIZE>;

/** nq_options with its size set, and every default. */
struct Options : nq_options {
  Options() noexcept : nq_options{} { size = sizeof(nq_options); }
  Options(const Options& other) noexcept : nq_options(other), seed(nq_options::seed, other.seed.is_set()) {}
  Options& operator=(const Options&) = default;

  /** Until this is set, the calls that draw at random take a fresh seed each time, and the others take 0. */
  Seed seed{nq_options::seed, false};

  /** These options, with a fresh seed unless one is set. */
  Options for_drawing() const {
    Options seeded = *this;
    if (!seed.is_set()) seeded.seed = fresh_seed();
    return seeded;
  }

  /** Reports to `watch(double done)`, which must outlive the calls that get these options. `watch`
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
