// Counts with the search of common/piles, which is quicker without paths.
#include "common/piles/search-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

class Counter final : public Search<Counter> {
 public:
  static constexpr bool kWantsPaths = false;

  explicit Counter(const nq_job* job) : Search(job) {}

  Count run(const nq_job* job, const uint64_t* allowed) {
    found_ = 0;
    search(job, allowed, false);
    return found_;
  }

  void begin(const Position& /*position*/, const Endgame& /*endgame*/) {}
  void receive(const Position& /*solved*/) { ++found_; }
  void receive(const Solutions& solutions) { found_ += solutions.size; }

 private:
  uint64_t found_ = 0;
};

inline Count count_in_piles(const nq_job* job, const uint64_t* allowed) { return run_kept<Counter>(job, allowed); }

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
