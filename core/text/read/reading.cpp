#include "text/read/reading.hpp"

namespace nq {

Refusal Reading::refusal(uint32_t line, std::initializer_list<Phrase> cause) const {
  const bool is_nested = on_one_line || lines_before != 0;
  if (on_one_line || (line == 0 && is_nested)) line = 1;
  std::string joined;
  for (const Phrase& part : cause) joined += part.text;
  return {line != 0 ? formatted("{}:{}", name, lines_before + line) : std::string(name), joined};
}

void Reading::settle_size(uint32_t line, int64_t size) {
  if (size < 1 || size > NQ_MAX_N) {
    throw refusal(line, {"the size must be from 1 to ", int64_t{NQ_MAX_N}}).as(NQ_FAULT_WRONG_SIZE);
  }
  if (n != 0 && n != size) {
    throw refusal(line, {"this board is ", size, " by ", size, ", but N is ", n}).as(NQ_FAULT_WRONG_SIZE);
  }
  n = static_cast<uint32_t>(size);
}

}  // namespace nq
