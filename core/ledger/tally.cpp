#include "ledger/tally.hpp"

#include "search/counting/by_square.hpp"
#include "search/counting/symmetry.hpp"

namespace nq {
namespace {

std::vector<Count> sums_of_parts(const Ledger& ledger, Tally& tally) {
  std::vector<Count> sums;
  uint64_t piece = 0;
  for (const Part& part : ledger.header().parts) {
    Count& sum = sums.emplace_back();
    for (const uint64_t end = piece + part.pieces(); piece < end; ++piece) {
      tally.pieces += ledger.header().in_shard(piece) ? 1 : 0;
      tally.finished += ledger.has(piece) ? 1 : 0;
      sum = checked_sum(sum, ledger.count_of(piece));
    }
  }
  return sums;
}

void add_up_terms(const Header& header, const std::vector<Count>& sums, Tally& tally) {
  SignedSum total;
  for (size_t i = 0; i < sums.size(); ++i) total.add(sums[i], i == 0 ? 1 : header.parts[i].term.times);
  tally.solutions = total.value_or_zero();
  if (total.is_negative()) tally.contradiction = "THE COUNT IS WRONG: its terms add up to less than 0";
}

// Every solution has one queen in each row.
std::string uneven_row(const Tally& tally, uint32_t n) {
  for (uint32_t row = 0; row < n; ++row) {
    Count sum = 0;
    for (const nq_u128& count : std::span(tally.by_square).subspan(size_t{row} * n, n))
      sum = checked_sum(sum, from_c(count));
    if (sum == tally.solutions) continue;
    return formatted("THE COUNT IS WRONG: the squares of row {} add up to {}, not {}", row, decimal(sum),
                     decimal(tally.solutions));
  }
  return {};
}

}  // namespace

Tally tally_of(const Ledger& ledger) {
  const Header& header = ledger.header();
  const uint32_t n = header.problem.n;
  Tally tally;
  const std::vector<Count> sums = sums_of_parts(ledger, tally);
  if (header.by_exclusion()) {
    if (tally.finished == tally.pieces) add_up_terms(header, sums, tally);
    return tally;
  }
  tally.solutions = sums.front();
  if (header.with == 0 || header.shards != 1 || tally.finished < tally.pieces) return tally;

  const auto object = [&](const std::string& why) {
    if (tally.contradiction.empty()) tally.contradiction = why;
  };
  std::optional<SquareOrbits> orbits;
  if ((header.with & NQ_WITH_BY_SQUARE) != 0) {
    orbits.emplace(header.problem);
    tally.by_square.resize(size_t{n} * n);
  }
  Count reflection = 0;
  for (size_t i = 1; i < sums.size(); ++i) {
    const Part& part = header.parts[i];
    if (part.kind == Part::kHalfTurn) tally.half_turn = sums[i];
    if (part.kind == Part::kQuarterTurn) tally.quarter_turn = sums[i];
    if (part.kind == Part::kReflection) reflection = sums[i];
    if (part.kind == Part::kSquare && orbits) orbits->spread(part.square, sums[i], tally.by_square);
    if (part.kind == Part::kVerify && sums[i] != tally.solutions) {
      object(formatted("THE METHODS DISAGREE: {} counts {}, but {} counts {}", header.parts.front().solver,
                       decimal(tally.solutions), part.solver, decimal(sums[i])));
    }
  }
  if (header.has_classes()) {
    const std::optional<Count> classes =
        classes_among(n, tally.solutions, {tally.half_turn, tally.quarter_turn, reflection});
    tally.classes = classes.value_or(0);
    if (!classes) {
      const std::string reflected = reflection != 0 ? formatted(" + {}", decimal(2 * reflection)) : "";
      object(formatted("THE COUNT IS WRONG: 8 does not divide Q + P + 2R{}, with Q = {}, P = {} and R = {}", reflected,
                       decimal(tally.solutions), decimal(tally.half_turn), decimal(tally.quarter_turn)));
    }
  }
  if (orbits) object(uneven_row(tally, n));
  return tally;
}

}  // namespace nq
