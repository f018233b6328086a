// Makes boards of the members of a JSON object. Each value is read as a text of its own.
#pragma once

#include "text/read/attempt.hpp"
#include "text/read/forms/objects.hpp"

namespace nq {

/// The members of one object that tell squares.
struct Described {
  std::vector<Member> solutions, queens, blocked, regions;
  std::optional<uint32_t> rule;
  uint32_t line = 0;
};

void add_described(const Described& described, Attempt& attempt);

/// {"0": 1, "1": 3} and [{"row": 0, "col": 1}] as "(0, 1)". Nothing for any other value.
std::string pairs_in(const Member& value, const Reading& reading);

}  // namespace nq
