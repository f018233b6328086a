#include "base/regions.hpp"

#include <algorithm>
#include <array>

#include <nqueens/solving.h>

#include "base/failure.hpp"

namespace nq {

void require_region_size(uint32_t n) {
  if (n > NQ_MAX_REGION_N) throw Failure(NQ_ERROR_LIMIT, "regions take n up to {}, not {}", int{NQ_MAX_REGION_N}, n);
}

Regions::Regions(uint32_t n, std::span<const uint32_t> labels) : n_(n), numbers_(labels.size()), masks_(labels.size()) {
  require_region_size(n);
  std::vector<uint32_t> seen;
  for (size_t square = 0; square < labels.size(); ++square) {
    const size_t region = std::ranges::find(seen, labels[square]) - seen.begin();
    if (region == seen.size()) seen.push_back(labels[square]);
    if (region >= n) continue;
    numbers_[square] = static_cast<uint8_t>(region);
    masks_[region * n + square / n] |= 1U << square % n;
  }
  if (seen.size() != n) {
    throw Failure(NQ_ERROR_ARGUMENT, "too {} regions: there {}{}, and a board of size {} needs {}, one for each queen",
                  seen.size() < n ? "few" : "many", seen.size() == 1 ? "is " : "are ", seen.size(), n, n);
  }
  const bool letters = std::ranges::all_of(seen, [](uint32_t label) { return (label | 32) - 'a' < 26; });
  for (const uint32_t label : seen)
    names_.push_back(letters ? formatted("{}", static_cast<char>(label)) : formatted("{}", label));
}

bool Regions::keep(unsigned symmetry) const {
  // There are as many images as regions, so it is enough that no region's image is split.
  std::array<int, NQ_MAX_REGION_N> image_of_region{};
  image_of_region.fill(-1);
  for (uint32_t index = 0; index < n_ * n_; ++index) {
    const Square square{index / n_, index % n_};
    const int image = static_cast<int>(of(image_of(square, n_, symmetry)));
    int& known = image_of_region[of(square)];
    if (known >= 0 && known != image) return false;
    known = image;
  }
  return true;
}

}  // namespace nq
