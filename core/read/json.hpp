// From JSON to tokens, by nlohmann/json.
#pragma once

#include "read/workspace.hpp"

namespace nq::read {

struct Json {
  std::span<Token> tokens;  // as the lexer would give them for one long line, with a line end after each value
  std::string error;        // why the text is no JSON; empty if it is
};

/// Takes one object, array or string, or several that each start a line. The text starts at this line of its file.
Json parse_json(std::string_view text, uint32_t line, Workspace& work);

/// The JSON text of a value that parse_json gave.
std::string as_json(Tokens value);

}  // namespace nq::read
