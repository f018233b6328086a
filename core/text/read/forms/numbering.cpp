#include "text/read/forms/numbering.hpp"

#include <algorithm>

#include "text/read/tokens.hpp"

namespace nq {
namespace {

constexpr int32_t kNoQueen = -1;  // as programs mark a row that is still empty
constexpr size_t kBytesAtOnce = 1 << 12;

int32_t clamped(int64_t value) { return static_cast<int32_t>(std::clamp<int64_t>(value, -kHuge, kHuge)); }

// Digits and spaces. In a listing the lengths of the numbers are random, so no branch may depend on them.
void append_plain_numbers(std::string_view text, TextPace& poller, Numbers& numbers) {
  uint64_t value = 0, in_number = 0;
  int32_t found[kBytesAtOnce / 2 + 2];
  for (const char *at = text.data(), *end = at + text.size(); at != end;) {
    const char* const stop = at + std::min<size_t>(kBytesAtOnce, end - at);
    poller.step(stop - at);
    int32_t* out = found;
    for (; at != stop; ++at) {
      const uint64_t is_digit = *at >> 4 & 1;
      *out = static_cast<int32_t>(value);
      out += in_number & ~is_digit;
      value = (10 * value + (*at & 15)) & -is_digit;
      if (value > kHuge) [[unlikely]] {
        for (value = kHuge; at + 1 != stop && at[1] != ' ';) ++at;
      }
      in_number = is_digit;
    }
    *out = static_cast<int32_t>(value);
    numbers.insert(numbers.end(), found, out + (at == end ? in_number : 0));
  }
}

// In a puzzle, a repeated 0 is a row without a queen, and the columns count from 1.
bool zero_means_empty(const EachList& each_list, const Reading& reading) {
  if (reading.answers || reading.base == NQ_BASE_ZERO) return false;
  bool repeats_zero = false, has_other_mark = false;
  each_list([&](std::span<const int32_t> list, uint32_t) {
    repeats_zero |= std::ranges::count(list, 0) > 1;
    has_other_mark = std::ranges::find(list, kNoQueen) != list.end();
    return !has_other_mark;
  });
  return repeats_zero && !has_other_mark;
}

}  // namespace

void append_numbers(const Row& row, const Reading& reading, Numbers& numbers) {
  if (row.plain) return append_plain_numbers(row.text(), *reading.poller, numbers);
  Lexer lexer(row.text(), reading);
  size_t cell = 1;
  for (Token token = lexer.next_item(); !token.is(Kind::kEnd); token = lexer.next_item(), ++cell) {
    if (!token.is(Kind::kNumber)) {
      throw reading.refusal(row.line, {in_quotes(token.text), " in cell ", cell, " is not a whole number"});
    }
    numbers.push_back(clamped(token.value));
  }
}

FirstTokens::FirstTokens(const Row& row, const Reading& reading) {
  constexpr size_t kEnough = 8;
  Lexer lexer(row.text(), reading);
  for (Token token = lexer.next_item(); !token.is(Kind::kEnd) && all < kEnough; token = lexer.next_item(), ++all) {
    numbers += token.is(Kind::kNumber) ? 1 : 0;
  }
}

void BaseFinder::see(int64_t value, uint32_t line, size_t cell) {
  const int64_t n = reading_.n;
  if (value < (base_ == NQ_BASE_ONE ? 1 : 0) || value > (base_ == NQ_BASE_ZERO ? n - 1 : n)) {
    const char* const numbered = base_ == NQ_BASE_ZERO  ? ", numbered from 0"
                                 : base_ == NQ_BASE_ONE ? ", numbered from 1"
                                                        : "";
    throw reading_
        .refusal(line, {std::abs(value) >= kHuge ? Phrase("a huge number") : Phrase(value), " is off the board: it is ",
                        n, " by ", n, numbered, " (cell ", cell, ")"})
        .as(NQ_FAULT_OFF_BOARD);
  }
  if (value == 0 || value == n) base_ = value == 0 ? NQ_BASE_ZERO : NQ_BASE_ONE;
}

uint32_t BaseFinder::settle(uint32_t line, bool either_will_do) {
  if (!is_settled() && !either_will_do) {
    throw reading_.refusal(line, {"these numbers could count from 0 or from 1; say which with --base 0 or --base 1"});
  }
  return base_ = is_settled() ? base_ : uint32_t{NQ_BASE_ZERO};
}

void add_lists(const EachList& each_list, Attempt& attempt) {
  Reading reading = attempt.reading;
  const int32_t empty = zero_means_empty(each_list, reading) ? 0 : kNoQueen;
  if (empty == 0) reading.base = NQ_BASE_ONE;
  BaseFinder finder(reading);
  const auto see_all = [&](std::span<const int32_t> list, uint32_t line) {
    for (size_t i = 0; i < list.size(); ++i) {
      reading.poller->step(0);
      if (list[i] != empty) finder.see(list[i], line, i + 1);
    }
  };
  uint32_t first_line = 0;
  bool has_queen = false;
  each_list([&](std::span<const int32_t> list, uint32_t line) {
    first_line = first_line != 0 ? first_line : line;
    has_queen |= std::cmp_less(std::ranges::count(list, empty), list.size());
    see_all(list, line);
    return !finder.is_settled();
  });
  // An answer without 0 or n repeats a column, so it is wrong from either base.
  attempt.base = finder.settle(first_line, reading.answers || !has_queen);

  const uint32_t base = attempt.base == NQ_BASE_ONE ? 1 : 0, n = reading.n;
  const bool as_they_stand = !reading.transpose && !reading.as_blocked;
  each_list([&](std::span<const int32_t> list, uint32_t line) {
    if (as_they_stand && attempt.boards.add_columns(list, base, line, reading.poller->poll())) return true;
    see_all(list, line);
    for (uint32_t index = 0; index < n; ++index) {
      reading.poller->step(0);
      const uint32_t value = static_cast<uint32_t>(list[index]) - base;
      if (list[index] != empty) attempt.place(reading.transpose ? Square{value, index} : Square{index, value});
    }
    attempt.end_board(line);
    return true;
  });
}

}  // namespace nq
