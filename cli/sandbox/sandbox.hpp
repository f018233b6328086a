// Runs a stranger's code in a child process, so that a crash or a hang becomes a finding.
//
// Not every system can fork, so the child is this program, started again. The parent sends it one
// message: the name of an errand, a command line, and any data that this cannot hold.
// The child reports in messages until it ends.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "platform/child.hpp"

namespace cli::sandbox {

using Message = std::vector<std::string>;

/// The one argument of a child.
constexpr std::string_view kChildArgument = "--sandbox-child";

/// How long a plugin may take over what should take no time, such as loading.
constexpr double kPatienceSeconds = 5;

struct Ending {
  enum Kind { kFinished, kThrew, kCrashed, kHung } kind = kFinished;
  std::string reason;  ///< Unless it finished.
};

struct Order {
  std::string errand;
  Message command_line;
  std::string data = {};
};

class Errand {
 public:
  explicit Errand(const Order& order);

  /// The child's next message, or nothing if it has ended or has been silent for this many seconds.
  /// A patience of 0 has no end. It calls `tend` as it waits, and throws Exit after an interrupt or the timeout.
  std::optional<Message> next(double patience = kPatienceSeconds, const std::function<void()>& tend = {});

  /// Once `next` has returned nothing.
  const Ending& ending() const { return ending_; }

 private:
  platform::Child child_;
  std::string unread_;
  Ending ending_;
};

/// The whole life of a child. It fails by throwing, and ends when its parent does.
[[noreturn]] void serve(const std::function<void(const Order&)>& work);

void tell_parent(const Message& message);

/// Ends the child as if its work had thrown. Any thread may call it.
[[noreturn]] void give_up(const std::string& reason);

}  // namespace cli::sandbox
