// Which parts a question needs, and how their pieces are counted.
#pragma once

#include "ledger/header.hpp"
#include "search/counting/counting.hpp"
#include "search/running/choice.hpp"

namespace nq {

/// A header without parts, for the call's shard. Refuses extras that the board does not allow.
Header question_of(Call& call, const Problem& problem, uint32_t with);

/// The question with its parts, and the solvers that will count them. A file names its solvers, so a whole count
/// may go by cost. Shards have to agree without seeing each other, and always go by rating.
Header with_parts(Call& call, Header question, Order order);

/// Throws unless the loaded solvers split these pieces' parts as the header says. `name` is its file's.
void require_countable(Call& call, const Header& header, const std::string& name, std::span<const uint64_t> pieces);

/// Counts on the call's threads, and reports on this one. False if `report` returned false.
bool count_pieces(Call& call, const Header& header, const std::string& name, std::span<const uint64_t> pieces,
                  const CountPlan::Report& report);

}  // namespace nq
