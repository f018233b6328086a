// Grading a file of answers, and rating puzzles; grade.h and puzzle.h have the details.
// Include nqueens.hpp, not this file.
#ifndef NQUEENS_CPP_RECORDS_HPP
#define NQUEENS_CPP_RECORDS_HPP

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../puzzle.h"
#include "boards.hpp"

namespace nqueens {

/** How to read a file of records. What it points to must last until the call, or the Grader's constructor, returns. */
struct Records {
  Reading reading = {};
  const Problem* defaults = nullptr;    /**< Gives the size, rules, regions and squares that a record lacks. */
  const char* rules = nullptr;          /**< Such as "torus", where there is no size for `defaults`. */
  std::vector<const char*> fields = {}; /**< Each is "KEY=PATH", such as "response=output.text". */
  uint32_t base = 0;                    /**< The number of the first row and column in reasons. */

  nq_records view() const noexcept {
    const nq_problem* const problem = defaults != nullptr ? defaults->handle() : nullptr;
    return {sizeof(nq_records), base, &reading, problem, rules, fields.data(), fields.size()};
  }
};

struct Reason {
  std::string text;
  uint64_t records;
  uint64_t first; /**< The first of those records. */
};

struct Summary {
  nq_share total;
  std::vector<nq_share> by_n;
  std::vector<Reason> reasons;     /**< Commonest first. */
  std::optional<std::string> keys; /**< Only if no record has the key of an answer: the keys that they do have. */
};

/** One pass over one file of answers, in memory that does not grow with the file. `visit(const nq_grade&)`
 *  gets each verdict in order, and returns nothing, or false to stop. */
class Grader {
 public:
  explicit Grader(const Records& records = {}) {
    const nq_records raw = records.view();
    handle_ = detail::make<nq_grader>(nq_grader_new, &raw);
  }

  /** Takes the next chunk, which may end anywhere. False if `visit` stopped it. */
  template <class Visit>
  bool feed(std::string_view chunk, Visit&& visit, const Options& options = {}) {
    auto pass_on = [&](const nq_grade* grade) { return visit(*grade); };
    return nqueens::call(nq_grader_feed, handle(), chunk.data(), chunk.size(), &options, detail::callback(pass_on),
                         &pass_on) == NQ_OK;
  }

  /** Ends the file, whose last record may still be to grade. */
  template <class Visit>
  Summary finish(Visit&& visit, const Options& options = {}) {
    auto pass_on = [&](const nq_grade* grade) { return visit(*grade); };
    nq_summary raw{};
    raw.size = sizeof raw;
    nqueens::call(nq_grader_finish, handle(), &options, detail::callback(pass_on), &pass_on, &raw);
    Summary summary{*raw.total, {raw.by_n, raw.by_n + raw.by_n_count}, {}, {}};
    for (const nq_reason* reason = raw.reasons; reason != raw.reasons + raw.reason_count; ++reason) {
      summary.reasons.push_back({reason->text, reason->records, reason->first});
    }
    if (raw.keys != nullptr) summary.keys = raw.keys;
    return summary;
  }

  nq_grader* handle() const noexcept { return handle_.get(); }

 private:
  detail::Owner<nq_grader> handle_;
};

/** How many solutions a puzzle has, its difficulty and its score. `solution` is the one stored with it, if any. */
inline nq_rating rate(const Problem& puzzle, const Solution& solution = {}, const Options& options = {}) {
  if (!solution.empty() && solution.size() != puzzle.size()) {
    throw Error(NQ_ERROR_ARGUMENT, "a board needs one column for each row");
  }
  nq_rating rating{};
  rating.size = sizeof rating;
  nqueens::call(nq_rate, puzzle.handle(), solution.empty() ? nullptr : solution.data(), &options, &rating);
  return rating;
}

/** Calls `visit(const nq_rating&)` for each puzzle of a text of records or grids, in order. */
template <class Visit>
void rate_pack(std::string_view text, Visit&& visit, const Records& records = {}, const Options& options = {}) {
  auto pass_on = [&](const nq_rating* rating) { return visit(*rating); };
  detail::with_refusal(records.reading, [&](const Reading& reading) {
    nq_records raw = records.view();
    raw.reading = &reading;
    nqueens::call(nq_rate_pack, text.data(), text.size(), &raw, &options, detail::callback(pass_on), &pass_on);
  });
}

/** Writes the puzzles of such a text, of any sizes, to `sink(std::string_view)`. */
template <class Sink>
void write_pack(std::string_view text, Sink&& sink, Style style = {}, const Records& records = {},
                const Options& options = {}) {
  auto pass_on = detail::text_to(sink);
  const nq_output output{sizeof(nq_output), style.format, detail::callback(pass_on), &pass_on, style.base, 0};
  detail::with_refusal(records.reading, [&](const Reading& reading) {
    nq_records raw = records.view();
    raw.reading = &reading;
    nqueens::call(nq_pack_write, text.data(), text.size(), &raw, &options, &output);
  });
}

}  // namespace nqueens

#endif
