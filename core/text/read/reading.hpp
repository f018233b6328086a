// What the caller knows about a text, and the way in which the reader refuses one.
#pragma once

#include <nqueens/text.h>

#include <initializer_list>
#include <string>
#include <string_view>

#include "base/polling.hpp"
#include "base/problem.hpp"

namespace nq {

struct Phrase {
  template <class Value>
  Phrase(const Value& value) : text(formatted("{}", value)) {}
  std::string text;
};

/// A Poller whose steps differ in length, as lines and tokens do. Every loop over the text reports here.
class TextPace {
 public:
  explicit TextPace(Poll poll) : poll_(std::move(poll)) {}

  void step(size_t bytes) {
    if ((work_ += bytes + kStepCost) < kWorkBetweenAttends) return;
    work_ = 0;
    poll_();
  }

  const Poll& poll() const { return poll_; }

 private:
  static constexpr size_t kStepCost = 16, kWorkBetweenAttends = 1 << 16;  // well under a millisecond
  Poll poll_;
  size_t work_ = 0;
};

/// A text that cannot be read. To a grader it is a verdict, with this NQ_FAULT_*.
struct Refusal : Failure {
  Refusal(const std::string& place, std::string cause)
      : Failure(NQ_ERROR_TEXT, "{}: {}", place, cause), reason(std::move(cause)) {}

  Refusal as(uint32_t kind) && {
    fault = kind;
    return std::move(*this);
  }

  std::string reason;
  uint32_t fault = NQ_FAULT_NO_BOARD;
};

/// nq_reading, checked.
struct Reading {
  std::string_view name;
  std::string_view form;  // empty: any
  uint32_t n = 0;
  uint32_t base = NQ_BASE_INFER;
  char32_t queen_mark = 0, blocked_mark = 0;
  bool answers = false, puzzle = false, regions = false, transpose = false, listing = false, last = false;
  TextPace* poller = nullptr;

  // For a part of a text, which is read on its own.
  bool is_part = false;       // other squares belong to the board too, so their number tells no size
  bool as_blocked = false;    // it stands under "blocked:"
  bool beside_map = false;    // of regions, so that it need hold no squares
  bool on_one_line = false;   // its line ends are escapes
  uint32_t lines_before = 0;  // in the whole text

  /// A refusal at this line, or of the text as a whole for line 0.
  [[gnu::cold]] Refusal refusal(uint32_t line, std::initializer_list<Phrase> cause) const;

  /// Takes note of a size that the text shows, which must agree with what is known.
  void settle_size(uint32_t line, int64_t size);
};

}  // namespace nq
