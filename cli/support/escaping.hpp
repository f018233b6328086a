// Users' text stays text: file names, plugins' names, lines of a file. Each kind of output has one escape.
//
//   a terminal   printable, which note, report, print_line and table apply by themselves
//   a command    shell_word
//   SVG, HTML    markup_text
//   JSON         json_text, in commands/json.hpp
#pragma once

#include <string>
#include <string_view>

namespace cli {

/// One line of valid UTF-8. Control characters, invisible ones and stray bytes are spelled as in C: \n, \x1b.
std::string printable(std::string_view text);

/// The same as a string literal, so that its end is plain to see.
std::string in_quotes(std::string_view text);

/// A file's name where it opens a line, as in "FILE: valid". "-" is standard input. A name that could
/// pass for more of such a line is quoted, and loses its colons.
std::string display_name(std::string_view path);

/// One word of a command that the user may copy into a shell.
std::string shell_word(std::string_view text);

/// Safe as text and in attributes.
std::string markup_text(std::string_view text);

}  // namespace cli
