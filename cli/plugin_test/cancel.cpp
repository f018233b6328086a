#include <algorithm>
#include <chrono>

#include "plugin_test/checks.hpp"
#include "sandbox/watchdog.hpp"

namespace cli::plugin_test {
namespace {

// The contract says 10 ms. The slack is for slow machines and unoptimised builds.
constexpr double kLongestSilence = 0.25;
constexpr const char* kNeverPolls = "cancel: it went 250 ms without a call to poll";
constexpr std::chrono::milliseconds kRunBeforeStop{30};
constexpr uint32_t kCancelSizes[] = {8, 14, 20, 26, 32, 40, 64, 100000};
constexpr uint32_t kCancelSizesOfVariants[] = {5, 19, 29};

std::vector<TestBoard> boards_to_cancel(const nq_solver& solver) {
  std::set<uint32_t> sizes{4, 5};
  for (const uint32_t n : kCancelSizes) sizes.insert(std::min(n, solver.max_n));
  std::vector<TestBoard> boards;
  for (const uint32_t n : sizes) boards.push_back({n});
  for (const Variant& variant : variants_of(solver)) {
    for (const uint32_t n : kCancelSizesOfVariants) boards.push_back(variant.empty_board(std::min(n, solver.max_n)));
  }
  return boards;
}

void stop_at_first_solution(const Subject& subject, const TestBoard& board) {
  Host host(subject.solver, board, subject.widest_simd);
  host.on_solution = [](const Columns&) { throw Stopped{}; };
  try {
    host.each();
  } catch (const Stopped&) {
    if (host.emitted_after_stop()) throw Fault("cancel: it went on emitting after emit had said stop");
  }
}

void stop_in_mid_search(const SolverCall& call, const TestBoard& board, sandbox::Watchdog& watchdog) {
  Host host(call.solver, board, call.simd);
  const auto deadline = std::chrono::steady_clock::now() + kRunBeforeStop;
  host.on_poll = [&] {
    if (std::chrono::steady_clock::now() < deadline) return watchdog.feed(kNeverPolls);
    watchdog.feed("cancel: it did not return after poll or emit had said stop");
    throw Stopped{};
  };
  watchdog.feed(kNeverPolls);
  try {
    call.exercise(host);
  } catch (const Stopped&) {
    // The solver returned, as it should.
  } catch (const Declined&) {
    // So there is no search to stop.
  }
  watchdog.feed(nullptr);
}

}  // namespace

void check_cancel(const Subject& subject) {
  sandbox::Watchdog watchdog(kLongestSilence);
  for (const SolverCall& call : offered_calls(subject)) {
    for (const TestBoard& board : boards_to_cancel(subject.solver)) {
      begin_board(board);
      if (board.n > subject.solver.max_n || !call.applies_to(board)) continue;
      if (call.function == Function::kEach && board.n <= kLargestSmallN) stop_at_first_solution(subject, board);
      stop_in_mid_search(call, board, watchdog);
      pass_board();
    }
  }
}

}  // namespace cli::plugin_test
