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

  /// These return false if the receiver stopped it. They move `after` and `skip` as far as they jump.
  bool each(Call& call, const Receiver& receive);
  bool each_encoded(Call& call, const Encoder& encoder, const Consumer& consume);

  /// With the columns as uint32_t, or for a board with masks as uint8_t.
  template <class Column>
  bool each_as(Call& call, const std::function<bool(std::span<const Column>)>& receive);

 private:
  Solution first(Call& call) const;
  bool jump(Call& call);
};

}  // namespace nq
