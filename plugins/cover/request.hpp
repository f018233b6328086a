#pragma once

#include "common/host.hpp"

namespace nq::cover {

/// What to do with a job's board.
struct Request {
  uint32_t task;  // NQ_CAN_LIST, _COUNT or _FIND
  uint64_t piece = 0, pieces = 1;
  uint32_t* columns = nullptr;
};

}  // namespace nq::cover
