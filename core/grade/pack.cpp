#include "grade/pack.hpp"

#include <unordered_map>

#include "grade/in_order.hpp"
#include "grade/judging.hpp"
#include "puzzle/rating.hpp"

namespace nq::grade {
namespace {

/// What can be said of a record without the others.
struct RatedRecord {
  nq_rating rating{};
  std::string error, canonical_form;
};

RatedRecord rate_record(const PuzzleRecord& record, const Poll& poll) {
  RatedRecord rated;
  rated.error = error_of(record);
  if (!rated.error.empty()) return rated;
  try {
    Poller poller(poll);
    rated.rating = puzzle::rate(record.puzzle, poller);
  } catch (const Failure& failure) {  // the puzzle is too large
    rated.error = failure.what();
    return rated;
  }
  rated.canonical_form = puzzle::canonical_form(record.puzzle);
  if (record.has_answer) {
    rated.rating.stored = judge(record, 0, poll).verdict == NQ_GRADE_RIGHT ? NQ_STORED_RIGHT : NQ_STORED_WRONG;
  }
  return rated;
}

}  // namespace

void rate_pack(Call& call, std::span<const PuzzleRecord> pack, const std::function<void(const nq_rating&)>& visit) {
  std::vector<RatedRecord> rated(pack.size());
  std::unordered_map<std::string, uint64_t> first_records;  // by canonical form

  const auto rate_one = [&](size_t index, const Poll& poll) { rated[index] = rate_record(pack[index], poll); };
  work_in_order(call, pack.size(), rate_one, [&](size_t index) {
    auto& [rating, error, canonical_form] = rated[index];
    rating.size = sizeof rating;
    rating.record = index + 1;
    rating.line = pack[index].line;
    rating.id = pack[index].id.empty() ? nullptr : pack[index].id.c_str();
    if (error.empty()) {
      const auto [first, is_new] = first_records.try_emplace(std::move(canonical_form), rating.record);
      rating.repeats = is_new ? 0 : first->second;
    } else {
      rating.error = error.c_str();
    }
    call.set_progress(static_cast<double>(index + 1) / static_cast<double>(pack.size()));
    visit(rating);
  });
}

}  // namespace nq::grade
