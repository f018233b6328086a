// How the core reports trouble. Only the C boundary catches these.
#pragma once

#include <nqueens/types.h>

#include <stdexcept>
#include <string>
#include <utility>

#include "base/formatted.hpp"

namespace nq {

/// An error, with a negative status and a message for the user.
class Failure : public std::runtime_error {
 public:
  template <class... Values>
  Failure(nq_status status, fmt::format_string<const Values&...> pattern, const Values&... values)
      : std::runtime_error(formatted(pattern, values...)), status_(status) {}
  nq_status status() const { return status_; }

 private:
  nq_status status_;
};

/// The call ends early, through no fault, with this positive status.
struct Interrupted {
  nq_status status;
};

}  // namespace nq
