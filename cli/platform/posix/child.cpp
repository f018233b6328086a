#include "platform/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>

#include "platform/files.hpp"
#include "platform/posix/descriptor.hpp"

extern char** environ;

namespace cli::platform {
namespace {

int from_parent = -1, to_parent = -1;

void make_pipe(Descriptor& reader, Descriptor& writer) {
  int ends[2];
  if (pipe(ends) != 0) throw_errno("cannot start a process for the plugin");
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  reader.number = ends[0];
  writer.number = ends[1];
}

void write_until_closed(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return;
    if (written > 0) bytes.remove_prefix(written);
  }
}

}  // namespace

struct Child::State {
  Descriptor to_child, from_child;
  pid_t process = 0;

  // A process that is already ending keeps its own status.
  int kill_and_wait() {
    int status = 0;
    if (process == 0) return status;
    kill(process, SIGKILL);
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) continue;
    process = 0;
    return status;
  }
};

Child::Child(const std::string& argument) : state_(std::make_unique<State>()) {
  std::signal(SIGCHLD, SIG_DFL);  // if it came ignored, no status would be kept
  Descriptor its_input, its_output;
  make_pipe(its_input, state_->to_child);
  make_pipe(state_->from_child, its_output);
  std::string program = own_executable(), word = argument;
  char* const words[] = {program.data(), word.data(), nullptr};

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, its_input.number, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, its_output.number, STDOUT_FILENO);
  const int failure = posix_spawn(&state_->process, program.c_str(), &actions, nullptr, words, environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw std::system_error(failure, std::generic_category(), "cannot start " + program + " again");
}

Child::~Child() { state_->kill_and_wait(); }

void Child::send(std::string_view bytes) { write_until_closed(state_->to_child.number, bytes); }

std::optional<size_t> Child::receive(std::span<char> block) { return state_->from_child.read_briefly(block); }

Child::End Child::end() {
  const int status = state_->kill_and_wait();
  return WIFSIGNALED(status) ? End{0, strsignal(WTERMSIG(status))} : End{WEXITSTATUS(status), ""};
}

void become_child() {
  const rlimit no_core_file{};
  setrlimit(RLIMIT_CORE, &no_core_file);
  from_parent = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
  to_parent = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
  const Descriptor nothing{open("/dev/null", O_RDONLY)};
  dup2(nothing.number, STDIN_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
}

size_t receive_from_parent(std::span<char> block) {
  for (;;) {
    const ssize_t length = read(from_parent, block.data(), block.size());
    if (length >= 0) return length;
    if (errno != EINTR) return 0;
  }
}

void send_to_parent(std::string_view bytes) { write_until_closed(to_parent, bytes); }

}  // namespace cli::platform
