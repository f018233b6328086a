#include "base/failure.hpp"

namespace nq {

void Phrase::append_to(std::string& text) const {
  switch (kind_) {
    case Kind::kText: text.append(text_, value_); break;
    case Kind::kCharacter: text += static_cast<char>(value_); break;
    case Kind::kSigned: text += std::to_string(static_cast<int64_t>(value_)); break;
    case Kind::kUnsigned: text += std::to_string(value_); break;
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
