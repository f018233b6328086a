#include "search/running/thread_pool.hpp"

#include "search/running/exception_state.hpp"

namespace nq {

// Nobody works until every thread has reserved its exception state, and they do that one at a time, under the lock.
// Otherwise one thread's stack or tables could take the last of the memory that another has just found free.
bool ThreadPool::start(unsigned threads, const std::function<void()>& work) {
  threads_.reserve(threads);
  Lock held = lock();
  try {
    while (threads_.size() < threads) threads_.emplace_back([this, work] { run_worker(work); });
  } catch (const std::exception&) {
    // The system has no more threads, or no room for their stacks. Those that it gave will do.
  }
  caller_.wait(held, [this] { return arrived_ == threads_.size(); });
  may_work_ = true;
  held.unlock();
  wake_workers();
  if (fit_to_work_ == 0) join();
  if (fit_to_work_ < threads) call_.log(NQ_LOG_WARNING, formatted("started {} of {} threads", fit_to_work_, threads));
  return fit_to_work_ > 0;
}

void ThreadPool::run_worker(const std::function<void()>& work) {
  Lock held = lock();
  const bool fit = reserve_exception_state();
  fit_to_work_ += fit ? 1 : 0;
  if (++arrived_ == threads_.size()) wake_caller();
  workers_.wait(held, [this] { return may_work_; });
  held.unlock();
  try {
    if (fit) work();
  } catch (...) {
    held.lock();
    if (!failure_) failure_ = std::current_exception();
    halted_ = true;
    wake_workers();
    wake_caller();
  }
}

void ThreadPool::stop() {
  {
    const Lock held = lock();
    halted_ = true;
  }
  wake_workers();
  join();
}

void ThreadPool::join() {
  for (std::thread& thread : threads_) thread.join();
  threads_.clear();
}

}  // namespace nq
