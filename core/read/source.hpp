// From a file's text to tokens, by the JSON parser if it is JSON and else by the lexer.
#pragma once

#include "read/workspace.hpp"

namespace nq::read {

struct Source {
  std::string_view text;  // whose lines the tokens number
  Tokens tokens;
  bool is_json;
};

/// Takes UTF-8 that may not be valid.
Source source_of(std::string_view utf8, Workspace& work);

}  // namespace nq::read
