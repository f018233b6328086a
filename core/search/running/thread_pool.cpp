#include "search/running/thread_pool.hpp"

#include <system_error>

namespace nq {

bool ThreadPool::start(unsigned threads, const std::function<void()>& work) {
  const auto guarded_work = [this, work] {
    try {
      work();
    } catch (...) {
      const Lock held = lock();
      if (!failure_) failure_ = std::current_exception();
      halted_ = true;
      wake_workers();
      wake_caller();
    }
  };
  threads_.reserve(threads);
  try {
    while (threads_.size() < threads) threads_.emplace_back(guarded_work);
  } catch (const std::system_error& error) {
    call_.log(NQ_LOG_WARNING, formatted("started {} of {} threads: {}", threads_.size(), threads, error.what()));
  }
  return !threads_.empty();
}

void ThreadPool::dismiss() {
  {
    const Lock held = lock();
    halted_ = true;
  }
  wake_workers();
  for (std::thread& thread : threads_) thread.join();
  threads_.clear();
}

}  // namespace nq
