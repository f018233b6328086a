#include "plugin_test/checks.hpp"

#include <algorithm>
#include <chrono>
#include <future>
#include <optional>
#include <thread>

namespace cli::plugin_test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// A sound method may be slow on a large board, however restricted. Such boards are left out.
constexpr auto kTimeForLargeBoard = 1s;
constexpr auto kTimeForHopelessFind = 1ms;

constexpr unsigned kThreads = 4;
constexpr unsigned kBoardsPerThread = 3;  // for each n
constexpr unsigned kPausesPerBoard = 40;

std::vector<uint32_t> instruction_sets(uint32_t widest) {
  std::vector<uint32_t> sets{widest};
  if (widest == NQ_SIMD_AVX512) sets.push_back(NQ_SIMD_AVX2);
  if (widest != NQ_SIMD_SCALAR) sets.push_back(NQ_SIMD_SCALAR);
  return sets;
}

// Where there is nothing to find, a local search would spend its whole budget, and giving up is never wrong.
// The empty boards of 2 and 3 still show that it ends by itself.
void judge_with_deadline(const SolverCall& call, const TestBoard& board, const std::function<void()>& on_poll) {
  if (call.function != Function::kFind || board.is_plain() || !board.solutions().empty()) {
    return call.judge(board, on_poll);
  }
  const auto deadline = Clock::now() + kTimeForHopelessFind;
  try {
    call.judge(board, [&] {
      on_poll();
      if (Clock::now() > deadline) throw Stopped{};
    });
  } catch (const Stopped&) {
    // The solver has claimed nothing false.
  }
}

/// Throws Stopped if a large board is too much for the solver.
std::optional<std::string> fault_on(const Subject& subject, Function function, const TestBoard& board) {
  const bool large = board.n > kLargestSmallN;
  for (const uint32_t simd : instruction_sets(subject.widest_simd)) {
    begin_board(board);
    const auto deadline = Clock::now() + kTimeForLargeBoard;
    try {
      judge_with_deadline({subject.solver, function, simd}, board, [&] {
        if (large && Clock::now() > deadline) throw Stopped{};
      });
    } catch (const Fault& fault) {
      if (large && dynamic_cast<const Declined*>(&fault) != nullptr) throw Stopped{};
      if (simd == subject.widest_simd) return fault.what();
      return fault.what() + std::string(" (with NQUEENS_SIMD=") + (simd == NQ_SIMD_AVX2 ? "avx2)" : "scalar)");
    }
  }
  return std::nullopt;
}

/// Lifts each restriction that the fault does not need, and throws what is left.
[[noreturn]] void report_simplest(const Subject& subject, const SolverCall& call, TestBoard board, std::string fault) {
  for (const auto restrictions : {&TestBoard::blocked, &TestBoard::queens}) {
    if (board.n > kLargestSmallN) break;
    for (const Square& square : std::set(board.*restrictions)) {
      TestBoard simpler = board;
      (simpler.*restrictions).erase(square);
      const auto remaining = call.applies_to(simpler) ? fault_on(subject, call.function, simpler) : std::nullopt;
      if (!remaining) continue;
      board = simpler;
      fault = *remaining;
    }
  }
  begin_board(board);
  throw Fault(fault);
}

// A pause in a callback lets the other threads in, even on one core, while this one is in mid-search.
void judge_with_pauses(const SolverCall& call, const TestBoard& board) {
  unsigned pauses = 0;
  judge_with_deadline(call, board, [&] {
    if (++pauses <= kPausesPerBoard) std::this_thread::sleep_for(20us);
  });
}

void judge_on_threads(const SolverCall& call, const std::vector<TestBoard>& boards) {
  std::vector<std::future<void>> threads;
  for (size_t first = 0; first < kThreads; ++first) {
    threads.push_back(std::async(std::launch::async, [&, first] {
      // Each begins on the first board, which is the fullest of solutions, and then takes its own.
      judge_with_pauses(call, boards.front());
      for (size_t i = 0; i < kBoardsPerThread; ++i) {
        judge_with_pauses(call, boards[(first + i * kThreads) * boards.size() / (kThreads * kBoardsPerThread)]);
      }
    }));
  }
  try {
    for (auto& thread : threads) thread.get();
  } catch (const Fault& fault) {
    throw Fault(std::string("thread safety: right on one thread, wrong on several; ") + fault.what());
  }
}

}  // namespace

std::vector<SolverCall> offered_calls(const Subject& subject) {
  std::vector<SolverCall> calls;
  for (const Function function : {Function::kEach, Function::kCount, Function::kPieces, Function::kFind}) {
    const SolverCall call{subject.solver, function, subject.widest_simd};
    if (call.offered()) calls.push_back(call);
  }
  return calls;
}

void check_answers(const Subject& subject, Function function) {
  const SolverCall call{subject.solver, function, subject.widest_simd};
  if (!call.offered()) return;
  std::vector<TestBoard> boards = test_boards(subject.solver, subject.solver.max_n);
  if (function == Function::kFind) std::ranges::copy(large_empty_boards(subject.solver.max_n), back_inserter(boards));
  uint32_t too_large = UINT32_MAX;
  for (const TestBoard& board : boards) {
    begin_board(board);
    if (!call.applies_to(board)) continue;
    try {
      if (board.n >= too_large) throw Stopped{};
      if (const auto fault = fault_on(subject, function, board)) report_simplest(subject, call, board, *fault);
      pass_board();
    } catch (const Stopped&) {
      too_large = std::min(too_large, board.n);
      leave_out_board();
    }
  }
}

void check_threads(const Subject& subject) {
  const std::vector<TestBoard> all = test_boards(subject.solver, std::min(subject.solver.max_n, kLargestSmallN));
  for (uint32_t n = 1; n <= kLargestSmallN; ++n) {
    for (const SolverCall& call : offered_calls(subject)) {
      begin_board({n});
      std::vector<TestBoard> boards = all;
      std::erase_if(boards, [&](const TestBoard& board) { return board.n != n || !call.applies_to(board); });
      if (boards.empty()) continue;
      judge_on_threads(call, boards);
      pass_board();
    }
  }
}

}  // namespace cli::plugin_test
