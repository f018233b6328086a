// The worker threads of one call, with the one lock that they and the calling thread share.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "search/running/call.hpp"

namespace nq {

/// Below this breadth a whole job takes about as long as starting a thread.
constexpr double kSmallJob = 0x1p36;

class ThreadPool {
 public:
  using Lock = std::unique_lock<std::mutex>;

  explicit ThreadPool(Call& call) : call_(call) {}
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool() { stop(); }

  /// Runs `work` on as many of these threads as the system gives. False if it gave none. Call it once.
  bool start(unsigned threads, const std::function<void()>& work);

  /// Halts the workers and joins them.
  void stop();

  const std::atomic<bool>* halted() const { return &halted_; }
  Lock lock() { return Lock(mutex_); }
  void wake_caller() { caller_.notify_one(); }
  void wake_workers() { workers_.notify_all(); }

  /// For the calling thread: waits until `ready`, polls the call meanwhile, and throws
  /// what a worker threw.
  template <class Ready>
  void caller_waits(Lock& lock, Ready ready) {
    while (!ready()) {
      if (failure_) std::rethrow_exception(failure_);
      caller_.wait_for(lock, std::chrono::milliseconds(10));
      lock.unlock();
      call_.poll();
      lock.lock();
    }
  }

  /// For a worker: waits until `ready`, and throws Interrupted if the pool halts first.
  template <class Ready>
  void worker_waits(Lock& lock, Ready ready) {
    workers_.wait(lock, [&] { return halted_ || ready(); });
    if (halted_) throw Interrupted{NQ_STOPPED};
  }

 private:
  void run_worker(const std::function<void()>& work);
  void join();

  Call& call_;
  std::mutex mutex_;
  std::condition_variable caller_, workers_;
  std::atomic<bool> halted_ = false;
  std::exception_ptr failure_;
  size_t arrived_ = 0, fit_to_work_ = 0;  // of the threads, while they start
  bool may_work_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace nq
