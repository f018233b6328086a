#include "read/source.hpp"

#include "read/decode.hpp"
#include "read/json.hpp"
#include "read/lexer.hpp"

namespace nq::read {

Source source_of(std::string_view utf8, Workspace& work) {
  const std::string_view text = as_valid_text(utf8, work);
  if (const Json json = parse_json(text, 1, work); json.error.empty()) return {text, json.tokens, true};
  const std::string_view plain = as_plain_text(text, work);
  return {plain, lex(plain, 1, work), false};
}

}  // namespace nq::read
