#include "grade/in_order.hpp"

#include "search/running/thread_pool.hpp"

namespace nq::grade {
namespace {

// An item takes some ten microseconds, which is too little to take a lock or start a thread for.
constexpr size_t kItemsInABlock = 32;

}  // namespace

void work_in_order(Call& call, size_t count, const std::function<void(size_t index, const Poll& poll)>& work,
                   const std::function<void(size_t index)>& deliver) {
  const size_t blocks = (count + kItemsInABlock - 1) / kItemsInABlock;
  std::vector<bool> done(blocks);
  std::atomic<size_t> next_block = 0;
  ThreadPool pool(call);  // after all that its workers refer to, so that they are joined first

  const auto work_on_blocks = [&] {
    const Poll poll = [&] {
      if (*pool.halted()) throw Interrupted{NQ_STOPPED};
      call.poll();
    };
    for (size_t block = next_block++; block < blocks; block = next_block++) {
      for (size_t index = block * kItemsInABlock; index < std::min(count, (block + 1) * kItemsInABlock); ++index) {
        poll();
        work(index, poll);
      }
      const ThreadPool::Lock held = pool.lock();
      done[block] = true;
      pool.wake_caller();
    }
  };
  const auto threads = static_cast<unsigned>(std::min<size_t>(call.settings().threads, blocks));
  const bool threaded = threads > 1 && pool.start(threads, work_on_blocks);

  const Poll poll = call.poll_function();
  for (size_t index = 0; index < count; ++index) {
    poll();
    if (!threaded) {
      work(index, poll);
    } else if (index % kItemsInABlock == 0) {
      ThreadPool::Lock lock = pool.lock();
      pool.caller_waits(lock, [&] { return static_cast<bool>(done[index / kItemsInABlock]); });
    }
    deliver(index);
  }
}

}  // namespace nq::grade
