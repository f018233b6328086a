// The library's numbered pieces, in the terms of a checkpoint's header.
#pragma once

#include <functional>
#include <span>

#include "commands/commands.hpp"
#include "commands/count_output.hpp"
#include "long/record.hpp"
#include "support/stopping.hpp"

namespace cli {

/// The board and the shard of the command line. The solver and its split are not filled in.
Header header_of_arguments(Session& session);

/// Adds the split that this solver, which may be "auto", makes of the header's board.
Header with_split(Session& session, Header header, const std::string& solver);

class PieceCounter {
 public:
  /// Refuses unless the header's solver splits the board here as it did where the header comes `from`.
  PieceCounter(Session& session, Header header, const std::string& from);

  /// Calls `on_piece` for each piece as it ends, and `go_on` about every 25 ms; both may throw.
  /// Returns NQ_OK, NQ_TIMED_OUT or NQ_CANCELLED, which is also the result when `go_on` says no.
  nq_status count(std::span<const uint64_t> pieces, uint32_t threads, const std::function<void(const Piece&)>& on_piece,
                  const std::function<bool(double done)>& go_on) const;

 private:
  Session& session_;
  Header header_;
  Problem problem_;
};

}  // namespace cli
