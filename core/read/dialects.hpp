// The files of solvers have a syntax of their own. Each is rewritten here to labels and values, as people write them.
#pragma once

#include <optional>

#include "read/workspace.hpp"

namespace nq::read {

/// ASP facts and Essence parameters: `queen(1,2).` becomes `queen: (1,2)`, and `letting n be 8` becomes `n: 8`.
/// Nothing if the text has no fact.
std::optional<Tokens> from_facts(Tokens tokens, Workspace& work);

/// Facts count from 1. Only the `init` of CSPLib's completion problems counts from 0.
uint32_t base_of_facts(Tokens tokens);

/// A SAT solver's output, as bare literals. Nothing if the text has no model.
std::optional<Tokens> from_sat(Tokens tokens, Workspace& work);

}  // namespace nq::read
