// Makes an outline. outline.cpp goes through the lines, and brackets.cpp through the lists.
#pragma once

#include "text/read/lines.hpp"
#include "text/read/outline.hpp"

namespace nq {

class Outliner {
 public:
  Outliner(const Text& text, Reading& reading);
  Outline scan();

 private:
  void scan_line(std::string_view line);
  void pass_line(const LineParts& parts);
  bool add_pair_with_remark(std::string_view line);
  void add_dressed(LineParts parts);
  void add_body(std::string_view body);
  void add_row(std::string_view text, uint32_t line);
  void add_aside(std::string_view text, bool beside_row);
  void finish_rows(size_t first, const LineParts& parts);

  /// Reads lists from here until all are closed, and returns the rest of that line.
  std::string_view scan_lists(const char* from);
  void pass_remark_in_list(const Token& first, Lexer& lexer);
  void add_innermost(std::string_view inside, uint32_t line);
  bool add_strings(std::string_view inside, uint32_t line);

  const Text& text_;
  Reading& reading_;
  std::string_view rest_;
  Headings headings_;
  Row next_;                 // all but the text of the next row
  uint32_t empty_list_ = 0;  // the line of one in the current lists
  uint32_t empty_answer_ = 0;
  Outline outline_;
};

}  // namespace nq
