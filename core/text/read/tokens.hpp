// Cuts text into tokens, and says of each what it could be on a board.
#pragma once

#include "text/read/characters.hpp"
#include "text/read/reading.hpp"

namespace nq {

enum class Kind : uint8_t {
  // Values, which may be part of a board:
  kNumber,  // 3, -1, 3.0
  kMarks,   // Q, ..Q.
  kTruth,   // TRUE
  kSquare,  // b4
  kFen,     // 1Q2/3Q/Q3/2Q1 w - - 0 1
  kHole,    // NaN, #N/A, four: what stands where a value should
  kLetter,  // b
  kStray,   // 2.5, ..Z.: a value with a slip
  kSign,    // <-, ✓
  // The rest:
  kWord,
  kOpen,
  kClose,
  kColon,  // also = and ->
  kComment,
  kLineEnd,
  kEnd
};

struct Token {
  Kind kind = Kind::kEnd;
  std::string_view text;
  int64_t value = 0;  // of a number or a truth

  bool is(Kind other) const { return kind == other; }
  bool is_value() const { return kind <= Kind::kSign; }
  const char* begin() const { return text.data(); }
  const char* end() const { return text.data() + text.size(); }
};

inline std::string_view between(const char* begin, const char* end) {
  return {begin, static_cast<size_t>(end - begin)};
}

/// Spaces, commas, semicolons, bars and quotes only part tokens.
class Lexer {
 public:
  Lexer(std::string_view text, const Reading& reading) : text_(text), reading_(reading) {}

  Token next();

  /// The same, past comments and line ends.
  Token next_item();

 private:
  bool is_named_mark(char c) const;
  void step(size_t length) const;
  void skip_separators();
  size_t length_of_field(size_t from) const;
  size_t length_of_colon(size_t at) const;
  bool opens_comment(size_t at) const;
  bool hash_opens_comment(std::string_view field) const;
  Token take(Kind kind, size_t length, int64_t value = 0);
  Token take_value();

  std::string_view text_;
  const Reading& reading_;
  size_t at_ = 0;
  Kind previous_ = Kind::kLineEnd;
  size_t list_values_ = 0;  // tokens of this line that no row of a grid has
};

/// What one field is, whatever stands around it.
Token classified(std::string_view field, const Reading& reading);

bool is_symbol(char32_t c, const Reading& reading);
bool is_number_word(std::string_view word);

/// Such as the "solutions" of "2 solutions".
bool is_counted_thing(const Token& token);

/// The 3 of NumPy's "np.int64(3)"; any other text as it is.
std::string_view unwrapped(std::string_view field);

/// (file, rank) of a token such as "b4" or "Qb4", both from 0.
std::optional<std::pair<int64_t, int64_t>> chess_square(std::string_view token);

/// Whether a token is a whole list without separators, such as 15863724.
bool is_digit_run(std::string_view token);

}  // namespace nq
