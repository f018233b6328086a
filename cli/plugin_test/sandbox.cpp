#include "plugin_test/sandbox.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>
#include <system_error>

namespace cli::plugin_test {
namespace {

constexpr unsigned kSecondsPerBoard = 5;
constexpr unsigned kWaitMicroseconds = 2000;

[[noreturn]] void fail(const char* what) { throw std::system_error(errno, std::generic_category(), what); }

[[noreturn]] void be_child(const std::function<void(Notes&)>& work, Outcome& outcome) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit no_core_file{};
  setrlimit(RLIMIT_CORE, &no_core_file);
  for (const int signal : {SIGALRM, SIGVTALRM}) std::signal(signal, SIG_DFL);
  dup2(STDERR_FILENO, STDOUT_FILENO);  // what a plugin prints stays out of the report
  alarm(kSecondsPerBoard);
  try {
    work(outcome.notes);
    outcome.passed = true;
  } catch (const std::exception& failure) {
    outcome.notes.set_text(failure.what());
  } catch (...) {
    outcome.notes.set_text("error: it threw an exception");
  }
  outcome.died = false;
  std::fflush(stdout);
  _exit(0);
}

int wait_for(pid_t child, const std::function<void()>& attend) {
  int status = 0;
  try {
    while (waitpid(child, &status, WNOHANG) == 0) {
      attend();
      usleep(kWaitMicroseconds);
    }
  } catch (...) {
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    throw;
  }
  return status;
}

std::string cause_of_death(int status, const Notes& notes) {
  if (!WIFSIGNALED(status)) return "crash: it ended the process, with status " + std::to_string(WEXITSTATUS(status));
  if (WTERMSIG(status) == SIGVTALRM) return notes.text();
  if (WTERMSIG(status) == SIGALRM) return "hang: no answer after " + std::to_string(kSecondsPerBoard) + " seconds";
  return std::string("crash: ") + strsignal(WTERMSIG(status));
}

}  // namespace

void Notes::begin_board(const std::string& arguments) {
  std::snprintf(board_, sizeof board_, "%s", arguments.c_str());
  alarm(kSecondsPerBoard);
}

void Notes::set_text(const std::string& text) { std::snprintf(text_, sizeof text_, "%s", text.c_str()); }

void limit_computing(double seconds) {
  const auto microseconds = static_cast<long>(seconds * 1e6);
  const itimerval timer{{}, {microseconds / 1000000, microseconds % 1000000}};
  setitimer(ITIMER_VIRTUAL, &timer, nullptr);
}

Outcome run_in_child(const std::function<void(Notes&)>& work, const std::function<void()>& attend) {
  void* const memory = mmap(nullptr, sizeof(Outcome), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) fail("cannot map memory for the check");
  const std::shared_ptr<Outcome> shared(new (memory) Outcome, [](Outcome* mapped) { munmap(mapped, sizeof(Outcome)); });

  std::fflush(nullptr);
  const pid_t child = fork();
  if (child < 0) fail("cannot start a process for the check");
  if (child == 0) be_child(work, *shared);
  const int status = wait_for(child, attend);
  attend();  // a Ctrl-C that reached the child too is not the plugin's fault
  if (shared->died) shared->notes.set_text(cause_of_death(status, shared->notes));
  return *shared;
}

}  // namespace cli::plugin_test
