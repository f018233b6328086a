// A trace as text, as JSON lines, and as a web page.
#pragma once

#include <array>
#include <memory>

#include "support/library.hpp"
#include "support/text.hpp"

namespace cli {

struct TracedSearch {
  const Problem& problem;
  uint32_t n, base;
  std::string solver, summary;
};

struct TraceTotals {
  std::array<uint64_t, NQ_STEP_SOLUTION + 1> of_kind{};
  uint64_t steps = 0, examined = 0;
  bool cut = false;
};

class TraceFormat {
 public:
  virtual ~TraceFormat() = default;
  virtual std::string opening() const { return ""; }
  virtual std::string step(const nq_step& step) const = 0;
  virtual std::string closing(const TraceTotals& totals) const = 0;
};

std::unique_ptr<TraceFormat> trace_format(const std::string& name, const TracedSearch& search);

}  // namespace cli
