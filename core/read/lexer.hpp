// From text to tokens.
#pragma once

#include "read/workspace.hpp"

namespace nq::read {

/// Takes plain text (see decode.hpp) that starts at this line. Running text has no comments, and is never refused.
std::span<Token> lex(std::string_view text, uint32_t line, Workspace& work);

/// The tokens inside a string or a comment, all at its line.
std::span<Token> lex_inside(const Token& token, Workspace& work);

}  // namespace nq::read
