// How the wrapper calls C: statuses become exceptions, and callables become callbacks.
// Include nqueens.hpp, not this file.
#ifndef NQUEENS_CPP_CALLS_HPP
#define NQUEENS_CPP_CALLS_HPP

#include <exception>
#include <memory>
#include <stdexcept>
#include <string_view>
#include <type_traits>
#include <utility>

#include "../grade.h"
#include "../nqueens.h"

namespace nqueens {

class Error : public std::runtime_error {
 public:
  Error(nq_status status, const char* message) : std::runtime_error(message), status_(status) {}

  /** An NQ_ERROR_*, NQ_CANCELLED, NQ_TIMED_OUT or NQ_GAVE_UP; or NQ_INVALID for a count that contradicts itself. */
  nq_status status() const noexcept { return status_; }

 private:
  nq_status status_;
};

namespace detail {

// No exception may cross the library. Callbacks run on the calling thread, so one that throws leaves
// its exception with the innermost call of that thread.
class CallFrame {
 public:
  CallFrame() noexcept : outer_(std::exchange(innermost(), this)) {}
  CallFrame(const CallFrame&) = delete;
  CallFrame& operator=(const CallFrame&) = delete;
  ~CallFrame() { innermost() = outer_; }

  static CallFrame*& innermost() noexcept {
    static thread_local CallFrame* frame = nullptr;
    return frame;
  }

  std::exception_ptr thrown;

 private:
  CallFrame* outer_;
};

/** The C callback whose `user` is a Callable, which returns nothing, or false to stop. */
template <class Callable, class Result, class... Arguments>
Result relay(void* user, Arguments... arguments) noexcept {
  CallFrame* const frame = CallFrame::innermost();
  bool go_on = frame == nullptr || !frame->thrown;
  try {
    Callable& callable = *static_cast<Callable*>(user);
    if constexpr (std::is_void_v<std::invoke_result_t<Callable&, Arguments...>>) {
      if (go_on) callable(arguments...);
    } else {
      go_on = go_on && callable(arguments...);
    }
  } catch (...) {
    if (frame != nullptr) frame->thrown = std::current_exception();
    go_on = false;
  }
  return static_cast<Result>(go_on ? 0 : 1);
}

/** Converts to whichever C callback type it is given to. */
template <class Callable>
struct Callback {
  template <class Result, class... Arguments>
  using Function = Result (*)(void*, Arguments...);

  template <class Result, class... Arguments>
  operator Function<Result, Arguments...>() const noexcept {
    return relay<Callable, Result, Arguments...>;
  }
};

/** Pass `callback(callable), &callable` where C takes a function and its `user`. */
template <class Callable>
Callback<Callable> callback(Callable& /*callable*/) noexcept {
  return {};
}

/** Adapts a callable that takes a std::string_view to the arguments of an nq_text_fn. */
template <class Sink>
auto text_to(Sink& sink) {
  return [&sink](const char* text, size_t length) { return sink(std::string_view(text, length)); };
}

/** Calls a C function with an nq_error added. Returns the status, unless it is an error. */
template <class Function, class... Arguments>
nq_status status_of(Function function, Arguments... arguments) {
  nq_error error;
  CallFrame frame;
  const nq_status status = function(arguments..., &error);
  if (frame.thrown) std::rethrow_exception(frame.thrown);
  if (status < 0) throw Error(status, error.message);
  return status;
}

}  // namespace detail

/** Calls a C function with an nq_error added. Returns the status if it is an answer, else throws. */
template <class Function, class... Arguments>
nq_status call(Function function, Arguments... arguments) {
  const nq_status status = detail::status_of(function, arguments...);
  if (status == NQ_CANCELLED || status == NQ_TIMED_OUT || status == NQ_GAVE_UP) {
    throw Error(status, nq_status_text(status));
  }
  return status;
}

namespace detail {

struct Free {
  void operator()(nq_context* context) const noexcept { nq_context_free(context); }
  void operator()(nq_problem* problem) const noexcept { nq_problem_free(problem); }
  void operator()(nq_cursor* cursor) const noexcept { nq_cursor_free(cursor); }
  void operator()(nq_cancel* cancel) const noexcept { nq_cancel_free(cancel); }
  void operator()(nq_boards* boards) const noexcept { nq_boards_free(boards); }
  void operator()(nq_ledger* ledger) const noexcept { nq_ledger_free(ledger); }
  void operator()(nq_grader* grader) const noexcept { nq_grader_free(grader); }
};

template <class Handle>
using Owner = std::unique_ptr<Handle, Free>;

template <class Handle, class Function, class... Arguments>
Owner<Handle> make(Function function, Arguments... arguments) {
  Handle* handle = nullptr;
  try {
    nqueens::call(function, arguments..., &handle);
  } catch (...) {
    Free()(handle);  // it may have been made before a callback's exception came out
    throw;
  }
  return Owner<Handle>(handle);
}

}  // namespace detail

}  // namespace nqueens

#endif
