// The C functions for a problem's rules and regions.
#include "boundary/boundary.hpp"

using namespace nq;

nq_status nq_problem_set_rules(nq_problem* problem, uint32_t rules, nq_error* error) {
  return guarded(error, [&] {
    if (rules >= kRuleNames.size()) throw Failure(NQ_ERROR_ARGUMENT, "unknown rules {}; use one of NQ_RULES_*", rules);
    required(problem, "problem").problem.rule = rules;
  });
}

nq_status nq_problem_set_regions(nq_problem* problem, const uint32_t* labels, nq_error* error) {
  return guarded(error, [&] {
    Problem& changed = required(problem, "problem").problem;
    if (labels == nullptr) return changed.regions.reset();
    require_region_size(changed.n);
    changed.regions = std::make_shared<const Regions>(changed.n, std::span(labels, changed.n * changed.n));
  });
}

uint32_t nq_problem_rules(const nq_problem* problem) {
  return problem != nullptr ? problem->problem.rules().rule() : 0;
}

const uint8_t* nq_problem_regions(const nq_problem* problem) {
  return problem != nullptr && problem->problem.regions ? problem->problem.regions->numbers().data() : nullptr;
}
