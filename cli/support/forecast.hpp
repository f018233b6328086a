// Tells work that will not end soon from work that is merely long, and says so once.
#pragma once

#include "support/library.hpp"

namespace cli {

enum class Work { kListing, kSampling, kCounting, kCountingShard, kChecking };

class Forecast {
 public:
  Forecast(Work work, const Problem& problem);

  /// The note, if it is due after this many seconds and with this part done. Else empty.
  std::string note_at(double seconds, double done);

 private:
  Work work_;
  double size_;  // of an empty board that is no harder
  double last_looked_short_ = 0;
};

}  // namespace cli
