// Lists solutions in lexicographic order, on any number of threads.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "search/listing/pipeline.hpp"

namespace nq {

/// What to list, with the solver, so that a cursor can come back to it.
struct Listing : Stretch {
  Listing(Call& call, const Problem& problem);
  explicit Listing(Stretch stretch) : Stretch(std::move(stretch)) {}

  Count skip = 0;      // still to leave out
  uint64_t limit = 0;  // 0 for all

  /// Both return false if the receiver stopped it. They move `after` and `skip` as far as they jump.
  bool each(Call& call, const Receiver& receive);
  bool each_encoded(Call& call, const Encoder& encoder, const Consumer& consume);

 private:
  Solution first(Call& call) const;
  bool jump(Call& call);
};

}  // namespace nq
