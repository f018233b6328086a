// grade.h and nq_rate_pack with containers, so that a test reads as its promise.
#pragma once

#include <nqueens/puzzle.h>

#include <string_view>

#include "client.hpp"

namespace test {

struct Grade {
  std::string verdict, id, reason;
  uint64_t record, line;
  uint32_t fault, n;
  Solution columns;
  size_t queens;
  uint64_t attacks;

  bool operator==(const Grade&) const = default;
};

struct Records : nq_records {
  Records() : nq_records{} { size = sizeof(nq_records); }
};

class Grader : public Handle<nq_grader, nq_grader_free> {
 public:
  explicit Grader(const nq_records* records = nullptr) { make(nq_grader_new, records); }

  nq_status feed(std::string_view chunk, const nq_options* options = nullptr) {
    return nq_grader_feed(*this, chunk.data(), chunk.size(), options, keep, this, nullptr);
  }

  nq_summary finish() {
    nq_summary summary{};
    summary.size = sizeof summary;
    must(nq_grader_finish, static_cast<nq_grader*>(*this), nullptr, keep, this, &summary);
    return summary;
  }

  std::vector<Grade> grades;
  size_t stop_after = SIZE_MAX;

 private:
  static int32_t keep(void* user, const nq_grade* grade) {
    Grader& self = *static_cast<Grader*>(user);
    const Solution columns(grade->columns, grade->columns + (grade->columns != nullptr ? grade->n : 0));
    self.grades.push_back({grade->name, grade->id != nullptr ? grade->id : "", grade->reason, grade->record,
                           grade->line, grade->fault, grade->n, columns, grade->queen_count, grade->attacks});
    return self.grades.size() == self.stop_after ? 1 : 0;
  }
};

inline std::vector<Grade> graded(std::string_view text, size_t chunk_size = SIZE_MAX,
                                 const nq_records* records = nullptr, const nq_options* options = nullptr) {
  Grader grader(records);
  for (; !text.empty(); text.remove_prefix(std::min(chunk_size, text.size()))) {
    if (grader.feed(text.substr(0, chunk_size), options) != NQ_OK) throw std::runtime_error("a chunk was refused");
  }
  grader.finish();
  return grader.grades;
}

/// Such as "right error wrong".
inline std::string verdicts_of(const std::vector<Grade>& grades) {
  std::string text;
  for (const Grade& grade : grades) text += (text.empty() ? "" : " ") + grade.verdict;
  return text;
}

/// The pointers of the rating itself are no longer valid.
struct Rated : nq_rating {
  std::string id_text, error_text;
};

inline std::vector<Rated> rated(std::string_view text, const nq_records* records = nullptr,
                                const nq_options* options = nullptr) {
  std::vector<Rated> all;
  auto keep = [&](const nq_rating* rating) {
    all.push_back({*rating, rating->id != nullptr ? rating->id : "", rating->error != nullptr ? rating->error : ""});
    return 0;
  };
  must(nq_rate_pack, text.data(), text.size(), records, options, thunk(keep), &keep);
  return all;
}

}  // namespace test
