// Packs: files of puzzles that may differ in size and rules.
#pragma once

#include <nqueens/puzzle.h>

#include "grade/records.hpp"
#include "search/running/call.hpp"
#include "text/formats.hpp"

namespace nq::grade {

/// Also finds the puzzles that repeat an earlier one. `visit` gets the ratings in order, and throws to stop.
void rate_pack(Call& call, std::span<const PuzzleRecord> pack, const std::function<void(const nq_rating&)>& visit);

/// Before any text, throws a Refusal for a broken record, and a Failure for a format that cannot hold the pack.
void write_pack(std::span<const PuzzleRecord> pack, uint32_t format, uint32_t base, const TextSink& sink,
                const Poll& poll);

}  // namespace nq::grade
