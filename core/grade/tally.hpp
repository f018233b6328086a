// The summary of a file's verdicts. Its size depends on the number of different n, and not of records.
#pragma once

#include <map>
#include <set>

#include "grade/judging.hpp"

namespace nq::grade {

class Tally {
 public:
  uint64_t records() const { return total_.records; }

  void add(const PuzzleRecord& record, const Judgement& judgement);

  /// Points into this tally. No record may be added afterwards.
  const nq_summary& summary();

 private:
  nq_share total_{};
  std::map<uint32_t, nq_share> by_n_;
  std::vector<nq_reason> reasons_;
  bool any_answer_ = false;
  std::set<std::string> keys_;  // while there is no answer

  std::optional<nq_summary> summary_;
  std::vector<nq_share> listed_by_n_;
  std::string listed_keys_;
};

}  // namespace nq::grade
