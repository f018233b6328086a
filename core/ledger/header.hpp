// All that decides what each piece of a ledger counts. A ledger is a row of parts, each a count of
// its own, and the pieces are numbered straight through:
//
//   | count: 0 .. 39 | verify: 40 .. 51 | half turn: 52 .. 55 | quarter turn: 56 .. 59 |
#pragma once

#include <nqueens/long_counts.h>

#include <optional>
#include <string>
#include <vector>

#include "base/number.hpp"
#include "search/counting/exclusion.hpp"

namespace nq {

/// Of all the parts together.
constexpr uint64_t kMostLedgerPieces = 1 << 22;

constexpr uint32_t kAllExtras = NQ_WITH_VERIFY | NQ_WITH_CLASSES | NQ_WITH_BY_SQUARE;

struct Part {
  enum Kind { kCount, kVerify, kHalfTurn, kQuarterTurn, kSquare, kReflection, kTerm };

  Kind kind = kCount;
  Square square{};  // for kSquare: the solutions with a queen here
  std::string solver;
  uint32_t scheme = 0;
  uint64_t steps = 0;       // the solver's own pieces
  uint64_t run = 1;         // consecutive steps that make one piece of the ledger
  ExclusionTerm term = {};  // for kTerm

  uint64_t pieces() const { return (steps + run - 1) / run; }
  bool is_symmetric() const { return kind == kHalfTurn || kind == kQuarterTurn || kind == kReflection; }
};

struct Header {
  Problem problem;          // its squares sorted, and without repeats
  uint32_t with = 0;        // NQ_WITH_* bits
  std::vector<Part> parts;  // the first is the count itself
  uint32_t shard = 1, shards = 1;

  uint64_t pieces() const;

  /// That the classes come out whole is a further check, so verifying brings them where it can.
  bool has_classes() const {
    return (with & NQ_WITH_CLASSES) != 0 ||
           ((with & NQ_WITH_VERIFY) != 0 && !problem.restricted() && problem.rules().classic());
  }

  /// The first part then counts the empty board, and the others correct it.
  bool by_exclusion() const { return parts.size() > 1 && parts[1].kind == Part::kTerm; }

  /// The parts that the classes need, in order.
  std::vector<Part::Kind> symmetric_kinds() const;

  bool in_shard(uint64_t piece) const { return piece % shards == shard - 1; }
};

struct CountedPiece {
  uint64_t number = 0;
  Count count = 0;
};

/// "verify", "classes" or "by-square", for one NQ_WITH_* bit.
const char* extra_name(uint32_t extra);

/// Each says what `a` has in place of what `b` has, such as "n = 9, not n = 8".
std::optional<std::string> question_difference(const Header& a, const Header& b);
std::optional<std::string> part_difference(const Part& a, const Part& b);
std::optional<std::string> shard_difference(const Header& a, const Header& b);

/// Of the question and of every part, but not of the shards.
std::optional<std::string> count_difference(const Header& a, const Header& b);

}  // namespace nq
