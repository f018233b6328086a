// A run is a stretch of values with no word among them: "1 3 0 2", ". Q . ." or "[(0, 1), (1, 3)]".
// Boards are made of runs, and so a line without one holds no board.
#pragma once

#include "text/read/tokens.hpp"

namespace nq {

struct Run {
  std::string_view text;
  Token before, after;  // the tokens around it, bullets aside
  bool bracketed = false;
  bool unclosed = false;   // a bracket is still open where the line or the text ends
  bool has_queen = false;  // or a mark that may be one
  size_t values = 0;       // but for bullets, dashes and signs
  size_t numbers = 0, large = 0, squares = 0, marks = 0, letters = 0, fens = 0,
         strays = 0;            // large: other than 0 and 1
  size_t lists = 0, pairs = 0;  // innermost brackets, and those of them with two numbers
  size_t cells = 0;             // about how many squares or columns it would fill

  const char* begin() const { return text.data(); }
  const char* end() const { return text.data() + text.size(); }
};

class Runs {
 public:
  /// Only in brackets does a run go on past a line end.
  Runs(std::string_view text, const Reading& reading);

  /// The next one; false at the end of the text or at a comment.
  bool next(Run& run);

  /// Of the tokens passed so far.
  size_t words() const { return words_; }

  /// At the end, where a comment starts or the text ends.
  const char* position() const { return token_.begin(); }

 private:
  void advance();
  void count(Run& run) const;
  bool opens_remark_cell(const Run& run) const;
  void take_bare(Run& run);
  bool take_bracketed(Run& run);

  const Reading& reading_;
  Lexer lexer_;
  Token previous_, token_, ahead_;
  size_t words_ = 0;
};

}  // namespace nq
