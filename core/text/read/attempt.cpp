#include "text/read/attempt.hpp"

#include "text/read/lines.hpp"

namespace nq {

void Attempt::set_aside(std::string_view line, uint32_t number) {
  Lexer lexer(line, reading);
  Token token = lexer.next();
  Use use = token.is(Kind::kEnd) ? Use::kBlank : token.is(Kind::kComment) ? Use::kComment : Use::kWords;
  if (is_border(line) || (use == Use::kWords && line.starts_with('#') && is_all_of(line, "#-=* "))) use = Use::kBorder;
  if (use == Use::kComment && !parts_of(line, reading).body.empty()) {  // a heading in Markdown
    use = Use::kWords;
    line = trimmed(line, " \t#");
  }
  if (use == Use::kWords) asides.push_back({line, number, static_cast<uint32_t>(reach), false});
  pass(number, use);
}

void Attempt::require_no_obstacle(const Row& row) const {
  if (row.role != Role::kObstacle || reading.answers) return;
  throw reading.refusal(row.line, {"the heading does not tell whether these are queens or blocked squares; ",
                                   "put each kind after \"queens:\" or \"blocked:\""});
}

}  // namespace nq
