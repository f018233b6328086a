// A thin C++17 wrapper of nqueens.h, whose conventions hold here too.
//
//   nqueens::Context queens;
//   for (auto solution : queens.solutions(8)) use(solution);
//
// A call that ends without its answer throws nqueens::Error: for an error, and also for a cancel,
// a timeout or a solver that gave up. For the rest of the C API, pass `handle()` to `call`.
#ifndef NQUEENS_NQUEENS_HPP
#define NQUEENS_NQUEENS_HPP

#include <cstddef>
#include <cstdint>
#include <exception>
#include <iterator>
#include <memory>
#include <optional>
#include <ostream>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "nqueens.h"

namespace nqueens {

/** Each row's column, from 0. */
using Solution = std::vector<uint32_t>;

class Error : public std::runtime_error {
 public:
  Error(nq_status status, const char* message) : std::runtime_error(message), status_(status) {}

  /** An NQ_ERROR_*, NQ_CANCELLED, NQ_TIMED_OUT or NQ_GAVE_UP. */
  nq_status status() const noexcept { return status_; }

 private:
  nq_status status_;
};

/** Calls a C function with an nq_error added. Returns the status if it is an answer, else throws. */
template <class Function, class... Arguments>
nq_status call(Function function, Arguments... arguments) {
  nq_error error;
  const nq_status status = function(arguments..., &error);
  if (status < 0) throw Error(status, error.message);
  if (status == NQ_CANCELLED || status == NQ_TIMED_OUT || status == NQ_GAVE_UP) {
    throw Error(status, nq_status_text(status));
  }
  return status;
}

/** nq_options with its size set, and every default. */
struct Options : nq_options {
  Options() noexcept : nq_options{} { size = sizeof(nq_options); }
};

/** A 128-bit count that compares and prints. `low` is all of it while `high` is 0. */
struct Count : nq_u128 {
  Count(uint64_t value = 0) noexcept : nq_u128{value, 0} {}

  std::string to_string() const {
    char text[NQ_DECIMAL_SIZE];
    return nq_decimal(this, text);
  }
  friend bool operator==(Count a, Count b) noexcept { return a.low == b.low && a.high == b.high; }
  friend bool operator!=(Count a, Count b) noexcept { return !(a == b); }
  friend std::ostream& operator<<(std::ostream& out, Count count) { return out << count.to_string(); }
};

namespace detail {

struct Free {
  void operator()(nq_context* context) const noexcept { nq_context_free(context); }
  void operator()(nq_problem* problem) const noexcept { nq_problem_free(problem); }
  void operator()(nq_cursor* cursor) const noexcept { nq_cursor_free(cursor); }
  void operator()(nq_cancel* cancel) const noexcept { nq_cancel_free(cancel); }
};

template <class Handle>
using Owner = std::unique_ptr<Handle, Free>;

template <class Handle, class Function, class... Arguments>
Owner<Handle> make(Function function, Arguments... arguments) {
  Handle* handle = nullptr;
  nqueens::call(function, arguments..., &handle);
  return Owner<Handle>(handle);
}

// Carries a callable through a C callback's `user`, and its exception back out.
template <class Callable>
struct Relay {
  Callable& callable;
  std::exception_ptr thrown = nullptr;

  template <class Result, class... Arguments>
  static Result receive(void* user, Arguments... arguments) noexcept {
    Relay& relay = *static_cast<Relay*>(user);
    try {
      if (!relay.thrown) return relay.callable(arguments...);
    } catch (...) {
      relay.thrown = std::current_exception();
    }
    return static_cast<Result>(1);
  }

  void rethrow() const {
    if (thrown) std::rethrow_exception(thrown);
  }
};

}  // namespace detail

/** Set `options.cancel = token.handle()`, then call `request` from any thread. */
class Cancel {
 public:
  void request() const noexcept { nq_cancel_request(handle()); }
  nq_cancel* handle() const noexcept { return handle_.get(); }

 private:
  detail::Owner<nq_cancel> handle_ = detail::make<nq_cancel>(nq_cancel_new);
};

/** A lazy listing that can be read once. It may outlive its problem and its context. A loop that
 *  is begun again goes on after the last solution that was read. */
class Solutions {
 public:
  class iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Solution;
    using difference_type = std::ptrdiff_t;
    using pointer = const Solution*;
    using reference = const Solution&;

    iterator() = default;
    iterator(nq_cursor* cursor, uint32_t n) : cursor_(cursor), solution_(n) { ++*this; }

    reference operator*() const noexcept { return solution_; }
    pointer operator->() const noexcept { return &solution_; }

    // A page of one is cheap, because the cursor reads ahead.
    iterator& operator++() {
      size_t written = 0;
      nqueens::call(nq_cursor_next, cursor_, solution_.data(), size_t{1}, &written);
      if (written == 0) cursor_ = nullptr;
      return *this;
    }
    iterator operator++(int) {
      iterator before = *this;
      ++*this;
      return before;
    }
    friend bool operator==(const iterator& a, const iterator& b) noexcept { return a.cursor_ == b.cursor_; }
    friend bool operator!=(const iterator& a, const iterator& b) noexcept { return !(a == b); }

   private:
    nq_cursor* cursor_ = nullptr;
    Solution solution_;
  };

  Solutions(const nq_problem* problem, const Options& options)
      : handle_(detail::make<nq_cursor>(nq_cursor_new, problem, &options)), n_(nq_problem_size(problem)) {}

  iterator begin() { return {handle(), n_}; }
  iterator end() noexcept { return {}; }
  nq_cursor* handle() const noexcept { return handle_.get(); }

 private:
  detail::Owner<nq_cursor> handle_;
  uint32_t n_;
};

/** A board with its given queens and blocked squares. It may outlive its context. */
class Problem {
 public:
  Problem(nq_context* context, uint32_t n) : handle_(detail::make<nq_problem>(nq_problem_new, context, n)) {}

  Problem& add_queen(uint32_t row, uint32_t column) {
    nqueens::call(nq_problem_add_queen, handle(), row, column);
    return *this;
  }
  Problem& block(uint32_t row, uint32_t column) {
    nqueens::call(nq_problem_block, handle(), row, column);
    return *this;
  }
  uint32_t size() const noexcept { return nq_problem_size(handle()); }

  Solutions solutions(const Options& options = {}) const { return {handle(), options}; }

  /** Calls `visit(const Solution&)`, which returns nothing, or false to stop. What it throws reaches the caller. */
  template <class Visit>
  void each(Visit&& visit, const Options& options = {}) const {
    Solution solution;
    auto pass_on = [&](const uint32_t* columns, uint32_t n) -> int32_t {
      solution.assign(columns, columns + n);
      if constexpr (std::is_void_v<std::invoke_result_t<Visit&, const Solution&>>) {
        visit(std::as_const(solution));
        return 0;
      } else {
        return visit(std::as_const(solution)) ? 0 : 1;
      }
    };
    detail::Relay<decltype(pass_on)> relay{pass_on};
    const nq_solution_fn receive = &decltype(relay)::receive;
    nqueens::call(nq_each, handle(), &options, receive, &relay);
    relay.rethrow();
  }

  Count count(const Options& options = {}) const {
    Count total;
    nqueens::call(nq_count, handle(), &options, &total);
    return total;
  }

  /** Empty if it is proved that there is no solution. */
  std::optional<Solution> find(const Options& options = {}) const {
    Solution solution(size());
    if (nqueens::call(nq_find, handle(), &options, solution.data()) == NQ_NONE) return std::nullopt;
    return solution;
  }

  /** Uniformly random, with replacement. Empty if there is no solution. */
  std::vector<Solution> sample(uint32_t draws, const Options& options = {}) const {
    std::vector<uint32_t> columns(size_t{draws} * size());
    std::vector<Solution> drawn;
    if (nqueens::call(nq_sample, handle(), &options, columns.data(), draws) == NQ_NONE) return drawn;
    for (auto at = columns.begin(); at != columns.end(); at += size()) drawn.emplace_back(at, at + size());
    return drawn;
  }

  /** Whether these columns solve the problem. A column that is off the board is an error. */
  bool check(const Solution& columns) const {
    return columns.size() == size() && nqueens::call(nq_check, handle(), columns.data(), nullptr) == NQ_OK;
  }

  nq_problem* handle() const noexcept { return handle_.get(); }

 private:
  detail::Owner<nq_problem> handle_;
};

struct Solver {
  std::string name, summary, path;
  uint32_t max_n;
  uint32_t abilities; /**< NQ_CAN_* bits. */
};

/** A set of solvers, at first the bundled ones. Threads may share it. */
class Context {
 public:
  Problem problem(uint32_t n) const { return {handle(), n}; }

  Solutions solutions(uint32_t n, const Options& options = {}) const { return problem(n).solutions(options); }
  Count count(uint32_t n, const Options& options = {}) const { return problem(n).count(options); }
  std::optional<Solution> find(uint32_t n, const Options& options = {}) const { return problem(n).find(options); }

  void load(const std::string& path, uint32_t flags = 0) { nqueens::call(nq_load, handle(), path.c_str(), flags); }
  void unload(const std::string& solver) { nqueens::call(nq_unload, handle(), solver.c_str()); }

  std::vector<Solver> solvers() const {
    std::vector<Solver> found;
    auto keep = [&](const nq_solver_info* info) {
      found.push_back({info->name, info->summary, info->path, info->max_n, info->abilities});
    };
    detail::Relay<decltype(keep)> relay{keep};
    const nq_solver_fn receive = &decltype(relay)::receive;
    nqueens::call(nq_solvers, handle(), receive, &relay);
    relay.rethrow();
    return found;
  }

  nq_context* handle() const noexcept { return handle_.get(); }

 private:
  detail::Owner<nq_context> handle_ = detail::make<nq_context>(nq_context_new);
};

/** The board as strings such as ".Q..". */
inline std::vector<std::string> rows(const Solution& solution) {
  std::vector<std::string> text(solution.size(), std::string(solution.size(), '.'));
  for (size_t row = 0; row < solution.size(); ++row) text[row].at(solution[row]) = 'Q';
  return text;
}

}  // namespace nqueens

#endif
