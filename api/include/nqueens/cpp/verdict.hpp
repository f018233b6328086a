// Why a board is wrong. Include nqueens.hpp, not this file.
#ifndef NQUEENS_CPP_VERDICT_HPP
#define NQUEENS_CPP_VERDICT_HPP

#include <string>
#include <vector>

#include "values.hpp"

namespace nqueens {

struct Fault {
  uint32_t kind;        /**< NQ_FAULT_*. */
  uint64_t line;        /**< Where the board starts in its text, or 0. */
  Square first, second; /**< The squares at fault, from 0, as far as the kind has any. */
  std::string message;
};

struct Verdict {
  bool valid = false;
  uint64_t attacking_pairs = 0, invalid_boards = 0, repeats = 0;
  Count missing_solutions;
  std::vector<Fault> faults; /**< The first 5 of each kind on each board. */

  explicit operator bool() const noexcept { return valid; }
};

namespace detail {

/** Calls a C function that ends in an nq_verdict. `report(Fault)` receives each fault. */
template <class Report, class Function, class... Arguments>
Verdict judge_with(Report&& report, uint32_t base, Function function, Arguments... arguments) {
  auto visit = [&](const nq_fault* fault) {
    report(Fault{fault->kind, fault->line, fault->first, fault->second, fault->message});
  };
  nq_verdict verdict{};
  verdict.size = sizeof verdict;
  verdict.base = base;
  verdict.report = callback(visit);
  verdict.user = &visit;
  const bool valid = nqueens::call(function, arguments..., &verdict) == NQ_OK;
  return {valid, verdict.attacking_pairs, verdict.invalid_boards, verdict.repeats, verdict.missing_solutions, {}};
}

/** The same, with the faults kept in the verdict. */
template <class Function, class... Arguments>
Verdict judge(uint32_t base, Function function, Arguments... arguments) {
  std::vector<Fault> faults;
  Verdict verdict = judge_with([&](Fault fault) { faults.push_back(std::move(fault)); }, base, function, arguments...);
  verdict.faults = std::move(faults);
  return verdict;
}

}  // namespace detail

}  // namespace nqueens

#endif
