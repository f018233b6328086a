// Lists solutions in lexicographic order, on any number of threads.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "search/runner.hpp"

namespace nq {

/// Turns solutions into the bytes that the caller receives. It runs on the workers.
class Encoder {
 public:
  virtual ~Encoder() = default;

  /// The most bytes that `encode` touches for one solution.
  virtual size_t room() const = 0;

  /// Returns the end of what it wrote.
  virtual char* encode(Columns solutions, char* out) const = 0;
};

/// Receives encoded solutions on the calling thread, and returns false to stop.
using Consumer = std::function<bool(std::string_view bytes, size_t solutions)>;

/// What to list. It holds its solver, so a cursor can come back to it.
struct Listing {
  Listing(Call& call, const Problem& problem);

  Board board;
  SolverPtr solver;
  Solution after;      // empty for the start
  Count skip;          // still to leave out
  uint64_t limit;      // 0 for all
  bool paged = false;  // the receiver is likely to stop soon

  /// Both return false if the receiver stopped it. They move `after` and `skip` as far as they jump.
  bool each(Call& call, const Receiver& receive);
  bool each_encoded(Call& call, const Encoder& encoder, const Consumer& consume);

 private:
  bool jump(Call& call);
};

}  // namespace nq
