// The last answer in running text, as a language model writes it. It is the one way of reading that
// ignores boards on purpose.
#pragma once

#include "text/read/board_file.hpp"
#include "text/read/reader.hpp"

namespace nq {

/// Never refuses: without a board it tells `file` why.
Attempt read_last(const Text& text, const Reading& reading, BoardFile& file);

/// A line end that LaTeX or a string's escape made, and that does not count as one of the text.
constexpr char kSoftLineEnd = '\v';

/// The text of the same length, with spaces in place of LaTeX, tags and bold type.
std::string without_markup(std::string_view text, TextPace& poller);

/// The inside of the last tag such as <answer>, or of the last \boxed{}; nothing if there is none.
std::optional<std::string_view> last_marked_answer(std::string_view text, TextPace& poller);

/// What may be a board: where it stands in the text, and the same as a text that holds nothing else.
struct Candidate {
  std::string_view place;
  std::string board;
};

/// In a text without markup. If `is_answer`, the text was marked as one, and anything counts.
Candidate last_candidate(std::string_view text, bool is_answer, const Reading& reading);

/// The last squares that are spelled out, as in "Row 1: column 2".
Candidate last_spelled_out(std::string_view text, bool is_answer, const Reading& reading);

/// Fewer values than this are a part of the argument, and no answer of the wrong size.
inline size_t least_answer(uint32_t n) { return n == 0 ? 4 : std::min<size_t>(n, std::max<size_t>(3, n / 2 + 1)); }

}  // namespace nq
