#include "grade/tally.hpp"

#include <cmath>

namespace nq::grade {
namespace {

constexpr double kZ95 = 1.959963984540054;  // 95% of a normal distribution lies within this many deviations
constexpr size_t kMostKeys = 40;            // keys may be data, and differ in every record

void count_verdict(nq_share& share, uint32_t verdict) {
  ++share.records;
  ++share.verdicts[verdict];
}

// Wilson's interval. Unlike "share +- 2 errors", it stays honest when nearly all or nearly none are right.
nq_share with_interval(nq_share share) {
  const uint64_t right = share.verdicts[NQ_GRADE_RIGHT], others = share.records - right;
  const auto records = static_cast<double>(share.records), hits = static_cast<double>(right);
  const double middle = hits + kZ95 * kZ95 / 2, scale = records + kZ95 * kZ95;
  const double spread = kZ95 * std::sqrt(hits * (records - hits) / std::max(records, 1.0) + kZ95 * kZ95 / 4);
  share.low = right == 0 ? 0 : (middle - spread) / scale;
  share.high = others == 0 ? 1 : (middle + spread) / scale;
  return share;
}

}  // namespace

void Tally::add(const PuzzleRecord& record, const Judgement& judgement) {
  count_verdict(total_, judgement.verdict);
  if (const uint32_t n = record.puzzle.n; n != 0) {
    by_n_[n].n = n;
    count_verdict(by_n_[n], judgement.verdict);
  }
  if (judgement.verdict != NQ_GRADE_RIGHT) {
    const std::string_view kind = kind_of_reason(record, judgement);
    const auto known = std::ranges::find(reasons_, kind, &nq_reason::text);
    ++(known != reasons_.end() ? *known : reasons_.emplace_back(nq_reason{kind.data(), 0, records()})).records;
  }
  any_answer_ = any_answer_ || record.has_answer;
  for (const std::string& key : record.keys) {
    if (!any_answer_ && keys_.size() < kMostKeys) keys_.insert(key);
  }
}

const nq_summary& Tally::summary() {
  if (summary_) return *summary_;
  total_ = with_interval(total_);
  listed_by_n_.clear();
  for (const auto& [n, share] : by_n_) listed_by_n_.push_back(with_interval(share));
  std::sort(reasons_.begin(), reasons_.end(), [](const nq_reason& a, const nq_reason& b) {
    return a.records != b.records ? a.records > b.records : a.first < b.first;
  });
  listed_keys_.clear();
  for (const std::string& key : keys_) listed_keys_.append(listed_keys_.empty() ? "" : ", ").append(key);
  return summary_.emplace(nq_summary{sizeof(nq_summary), 0, &total_, listed_by_n_.data(), listed_by_n_.size(),
                                     reasons_.data(), reasons_.size(),
                                     any_answer_ || keys_.empty() ? nullptr : listed_keys_.c_str()});
}

}  // namespace nq::grade
