// Runs a user's code in a child process, so that a crash or a hang becomes a finding.
//
// Not every system can fork, so the child is this program, started again. The parent sends it one
// message: the name of a task, a command line, and any data that this cannot hold.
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
constexpr double kAnswerSeconds = 5;

struct Ending {
  enum Kind { kFinished, kThrew, kCrashed, kHung } kind = kFinished;
  std::string reason;  ///< Unless it finished.
};

struct Request {
  std::string task;
  Message command_line;
  std::string data = {};
};

class ChildTask {
 public:
  explicit ChildTask(const Request& request);

  /// The child's next message, or nothing if it has ended or has been silent for this many seconds.
  /// 0 seconds have no end. Calls `on_wait` as it waits, and throws Exit after an interrupt or the timeout.
  std::optional<Message> next(double timeout = kAnswerSeconds, const std::function<void()>& on_wait = {});

  /// Once `next` has returned nothing.
  const Ending& ending() const { return ending_; }

 private:
  platform::Child child_;
  std::string unread_;
  Ending ending_;
};

/// The whole life of a child, which ends when its parent does. `work` fails by throwing.
[[noreturn]] void serve(const std::function<void(const Request&)>& work);

void send_message(const Message& message);

/// Ends the child as if its work had thrown. Any thread may call it.
[[noreturn]] void give_up(const std::string& reason);

}  // namespace cli::sandbox
