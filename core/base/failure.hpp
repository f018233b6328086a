// How the core reports trouble. Only the C boundary catches these.
#pragma once

#include <nqueens/nqueens.h>

#include <stdexcept>
#include <string>
#include <type_traits>

namespace nq {

/// Joins strings and numbers, whatever the locale.
template <class... Parts>
std::string cat(const Parts&... parts) {
  std::string text;
  const auto append = [&text]<class Part>(const Part& part) {
    if constexpr (std::is_same_v<Part, char>) {
      text += part;
    } else if constexpr (std::is_integral_v<Part> || std::is_enum_v<Part>) {
      text += std::to_string(+part);
    } else {
      text += part;
    }
  };
  (append(parts), ...);
  return text;
}

/// An error, with a negative status and a message for the user.
class Failure : public std::runtime_error {
 public:
  template <class... Parts>
  explicit Failure(nq_status status, const Parts&... parts) : std::runtime_error(cat(parts...)), status_(status) {}
  nq_status status() const { return status_; }

 private:
  nq_status status_;
};

/// The call ends early, through no fault, with this positive status.
struct Interrupted {
  nq_status status;
};

}  // namespace nq
