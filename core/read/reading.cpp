#include "read/reading.hpp"

namespace nq {

void settle_size(uint32_t& n, int64_t size, uint32_t line) {
  if (n != 0 && size != n) {
    throw Refusal(line, "this board has size {}, but N is {}", size, n).as(NQ_FAULT_WRONG_SIZE);
  }
  if (size < 1 || size > NQ_MAX_N) {
    throw Refusal(line, "the size must be from 1 to {}", int{NQ_MAX_N}).as(NQ_FAULT_WRONG_SIZE);
  }
  n = static_cast<uint32_t>(size);
}

}  // namespace nq
