#include "large/jobs.hpp"

#include "search/running/thread_pool.hpp"

namespace nq::large {

void run_jobs(Call& call, size_t count, double nanoseconds, const Job& job) {
  constexpr double kNanosecondsWorthAThread = 5e5;
  const double threads = std::min(static_cast<double>(count) * nanoseconds / kNanosecondsWorthAThread,
                                  static_cast<double>(std::min<size_t>(count, call.settings().threads)));
  std::atomic<size_t> next = 0;
  std::atomic<unsigned> workers = 0;
  size_t finished = 0;
  ThreadPool pool(call);  // last, so that it joins its threads before anything that they use is gone

  const auto work = [&] {
    const Poll poll = [&] {
      if (*pool.halted()) throw Interrupted{NQ_STOPPED};
      call.poll();
    };
    const unsigned worker = workers++;
    size_t done = 0;
    for (size_t number = next++; number < count; number = next++, ++done) {
      poll();
      job(number, worker, poll);
    }
    const ThreadPool::Lock lock = pool.lock();
    finished += done;
    pool.wake_caller();
  };
  if (threads < 2 || !pool.start(static_cast<unsigned>(threads), work)) return work();
  ThreadPool::Lock lock = pool.lock();
  pool.caller_waits(lock, [&] { return finished == count; });
}

}  // namespace nq::large
