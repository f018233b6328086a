// The C++ runtime keeps some state for each thread that throws. In a library that was loaded with dlopen, as by
// Python, glibc allocates it at the first throw, and aborts the process if it cannot. That first throw is often
// std::bad_alloc. So each thread has the state allocated before it starts work.
#pragma once

#include <cstdlib>
#include <exception>

namespace nq {

/// False if memory is already too short; the thread must then not throw. No other thread should allocate meanwhile.
inline bool reserve_exception_state() noexcept {
  constexpr size_t kAmpleBytes = 16 << 10;
  void* volatile trial = std::malloc(kAmpleBytes);  // volatile, or the compiler drops the allocation
  if (trial == nullptr) return false;
  std::free(trial);
  static_cast<void>(std::current_exception());  // reads the state, which allocates it
  return true;
}

}  // namespace nq
