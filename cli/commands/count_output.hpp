#pragma once

#include "support/session.hpp"
#include "support/text.hpp"

namespace cli {

struct CountResult {
  uint32_t n;
  std::string solver;
  Count total;
};

/// The number alone on a line, or with --format json an object.
void print_count(const Session& session, const CountResult& result);

}  // namespace cli
