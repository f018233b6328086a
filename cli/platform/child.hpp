// The program started again as a child process, with a pipe each way. Failures are std::system_error.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace cli::platform {

class Child {
 public:
  /// The one argument needs no quoting. The child shares standard error and the environment.
  explicit Child(const std::string& argument);

  /// Kills it, if it still runs.
  ~Child();

  /// Sending to a child that has ended does nothing.
  void send(std::string_view bytes);

  /// As InputFile::read: 0 once the child has ended, and nothing while it is silent.
  std::optional<size_t> receive(std::span<char> block);

  /// Once it has ended: its exit status, or the name of its crash, such as "Segmentation fault".
  struct End {
    int status = 0;
    std::string crash;
  };
  End end();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// For the child to call first. Its pipes move out of a plugin's reach: standard input is then
/// empty, and standard output goes to standard error. A crash leaves no core file, and opens no window.
void become_child();

/// Waits. Returns 0 if the parent is gone.
size_t receive_from_parent(std::span<char> block);

void send_to_parent(std::string_view bytes);

}  // namespace cli::platform
