// The job's rules. A host of the first release has no such fields, and only the plain rules.
#pragma once

#include <cstddef>

#include "common/host.hpp"

namespace nq {

inline bool tells_rules(const nq_job* job) { return job->size >= offsetof(nq_job, rules) + sizeof job->rules; }
inline uint32_t rules_of(const nq_job* job) { return tells_rules(job) ? job->rules : uint32_t{NQ_RULES_QUEENS}; }
inline const uint8_t* regions_of(const nq_job* job) { return tells_rules(job) ? job->regions : nullptr; }

}  // namespace nq
