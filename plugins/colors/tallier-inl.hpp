// The Tallier of tallier.hpp.
#include "colors/lists.hpp"
#include "colors/tallier.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

class Tallier final : public colors::Tallier {
 public:
  explicit Tallier(const nq_job* job) : pairing_(job) {}

  void tally(const nq_job* job, const Keys& keys, const Tiles& tiles, size_t odds, uint16_t* tallies) override {
    tally_in_parts(job, keys, tiles, odds, tallies);
  }
  void tally(const nq_job* job, const Keys& keys, const Tiles& tiles, size_t odds, uint64_t* tallies) override {
    tally_in_parts(job, keys, tiles, odds, tallies);
  }

 private:
  template <class Tally>
  void tally_in_parts(const nq_job* job, const Keys& keys, const Tiles& tiles, size_t odds, Tally* tallies) {
    const size_t evens = keys.placements.sets();
    const size_t batches = (evens + kBatch - 1) / kBatch, fitting = kTallyBytes / sizeof(Tallies<Tally>) / odds;
    const size_t step = kBatch * colors::block_length(batches, fitting);
    for (size_t first = 0; first < evens; first += step) {
      auto* const part = reinterpret_cast<Tallies<Tally>*>(tallies + index_of(first, 0, odds));
      pairing_.tally(job, keys, first, std::min(step, evens - first), tiles, odds, part);
    }
  }

  Pairing pairing_;
};

inline std::unique_ptr<colors::Tallier> new_tallier(const nq_job* job) { return std::make_unique<Tallier>(job); }

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
