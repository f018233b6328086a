// What the lexer and the JSON parser make of a text. All later steps see only tokens.
#pragma once

#include <span>
#include <vector>

#include "read/characters.hpp"
#include "read/reading.hpp"
#include "read/vocabulary.hpp"

namespace nq::read {

enum class Kind : uint8_t {
  // Values, which may be cells of a board:
  kNumber,   // whole, as 3, 3.0 and 3e+00 are
  kDecimal,  // any other number
  kMarks,    // one square of a grid, or a row of them: Q, .Q..
  kTruth,
  kSquare,   // b4
  kFen,      // 1Q2/3Q/Q3/2Q1
  kMissing,  // NaN, None, #N/A
  kBlank,    // nothing, between two delimiters
  // The rest of a line:
  kWord,
  kSign,
  // Structure:
  kString,  // in quotes, and more than one field
  kOpen,
  kClose,
  kColon,  // also = and ->
  kComment,
  kLineEnd,
};

/// Larger numbers are cut to this, which is off every board.
constexpr int32_t kHuge = 2'000'000'000;

constexpr size_t kLongestSquare = 24;  // tokens, of a square that is written as an object

struct Token {
  const char* start = "";
  uint32_t length = 0;
  uint32_t line = 0;
  int32_t value = 0;  // kOpen: how many tokens on its kClose stands. kClose: 1 if it holds lists. 8x8: 8.
  Kind kind = Kind::kBlank;
  Term term = Term::kUnknown;
  char gap = ' ';  // what stands before it: a delimiter, else ' ', or 0 for nothing
  bool quoted = false;

  std::string_view text() const { return {start, length}; }
  bool is(Kind which) const { return kind == which; }
  bool is_value() const { return kind <= Kind::kBlank; }
  bool is_plain() const { return kind <= Kind::kSign; }
  bool is_delimited() const { return gap != ' ' && gap != 0; }
};

using Tokens = std::span<const Token>;

/// The token of one field, which has no space, delimiter or bracket in it.
Token classified(std::string_view field, const Reading& reading);

/// The token of a string's inside: a cell if that is one field, and else kString.
Token classified_string(std::string_view inside, const Reading& reading);

/// The value of a numeral, whatever the locale; nothing if the text is none.
std::optional<double> numeral_value(std::string_view text);

/// Such as 2413 or 0100: four digits or more, each of which could be a column of a board so wide.
bool is_packed_board(const Token& token);

/// The digits of a number that is written with nothing else, but for a full stop; else empty.
std::string_view digits_of(const Token& token);

/// The first token and, if it opens a bracket, all up to the closing one.
inline Tokens first_item(Tokens tokens) { return tokens.first(tokens[0].is(Kind::kOpen) ? tokens[0].value + 1 : 1); }

Tokens without_blank_ends(Tokens tokens);

/// For a message.
std::string in_quotes(Tokens tokens);

/// Matches the brackets anew, after tokens between them were added or dropped.
std::vector<Token> rematched(const std::vector<Token>& tokens);

/// Collects tokens, and matches their brackets.
class TokenList {
 public:
  void add(const Token& token) { tokens_.push_back(token); }
  void open(const Token& bracket);

  /// A list of nothing but cells is one row, so it loses its line ends. So does {"row": 0, "col": 1}.
  void close(Token bracket);

  /// The innermost open bracket and all after it; empty if none is open.
  Tokens innermost() const;

  /// Makes a mere sign of the innermost open bracket.
  void abandon();

  const Token* last() const { return tokens_.empty() ? nullptr : &tokens_.back(); }
  void reserve(size_t count) { tokens_.reserve(count); }
  std::vector<Token> take() { return std::move(tokens_); }

 private:
  struct Bracket {
    size_t at;
    bool holds_lists;
  };

  std::vector<Token> tokens_;
  std::vector<Bracket> open_;
};

}  // namespace nq::read
