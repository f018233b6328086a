// How the core reports trouble. Only the C boundary catches these.
#pragma once

#include <nqueens/nqueens.h>

#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace nq {

/// A string, a character or a number in a message. One function joins these, since code for each mix of types
/// would be slow to compile. It only refers to a string.
class Phrase {
 public:
  Phrase(std::string_view text) : kind_(Kind::kText), text_(text.data()), value_(text.size()) {}
  Phrase(const std::string& text) : Phrase(std::string_view(text)) {}
  Phrase(const char* text) : Phrase(std::string_view(text)) {}
  Phrase(char character) : kind_(Kind::kCharacter), value_(static_cast<unsigned char>(character)) {}

  template <class Number>
  requires(std::is_integral_v<Number> || std::is_enum_v<Number>) Phrase(Number number)
      : kind_(std::is_signed_v<decltype(+number)> ? Kind::kSigned : Kind::kUnsigned),
        value_(static_cast<uint64_t>(number)) {
    static_assert(sizeof number <= sizeof value_);
  }

  void append_to(std::string& text) const;

 private:
  enum class Kind { kText, kCharacter, kSigned, kUnsigned };

  Kind kind_;
  const char* text_ = nullptr;
  uint64_t value_;  // of a text, its length
};

std::string cat_phrases(std::initializer_list<Phrase> phrases);

/// Joins strings and numbers, whatever the locale.
template <class... Parts>
std::string cat(const Parts&... parts) {
  return cat_phrases({parts...});
}

/// An error, with a negative status and a message for the user.
class Failure : public std::runtime_error {
 public:
  template <class... Parts>
  explicit Failure(nq_status status, const Parts&... parts) : Failure({parts...}, status) {}
  nq_status status() const { return status_; }

 private:
  Failure(std::initializer_list<Phrase> phrases, nq_status status);

  nq_status status_;
};

/// The call ends early, through no fault, with this positive status.
struct Interrupted {
  nq_status status;
};

}  // namespace nq
