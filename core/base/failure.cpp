#include "base/failure.hpp"

#include <array>
#include <charconv>

namespace nq {
namespace {

template <class Number>
void append_number(Number number, std::string& text) {
  std::array<char, 20> digits{};  // enough for 64 bits, with any sign
  const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  text.append(digits.data(), end - digits.data());
}

}  // namespace

void Phrase::append_to(std::string& text) const {
  switch (kind_) {
    case Kind::kText: text.append(text_, value_); break;
    case Kind::kCharacter: text += static_cast<char>(value_); break;
    case Kind::kSigned: append_number(static_cast<int64_t>(value_), text); break;
    case Kind::kUnsigned: append_number(value_, text); break;
  }
}

std::string cat_phrases(std::initializer_list<Phrase> phrases) {
  std::string text;
  for (const Phrase& phrase : phrases) phrase.append_to(text);
  return text;
}

Failure::Failure(std::initializer_list<Phrase> phrases, nq_status status)
    : std::runtime_error(cat_phrases(phrases)), status_(status) {}

}  // namespace nq
