#include "ledger/header.hpp"

#include "search/counting/symmetry.hpp"

namespace nq {
namespace {

std::string extras_text(uint32_t with) {
  std::string names;
  for (uint32_t extra = 1; extra <= with; extra *= 2) {
    if ((with & extra) != 0) names += formatted("{}{}", names.empty() ? "" : " and ", extra_name(extra));
  }
  return with == 0 ? "a plain count" : "a count with " + names;
}

std::string shard_text(const Header& header) {
  return header.shards == 1 ? "the whole count" : formatted("shard {}/{}", header.shard, header.shards);
}

}  // namespace

uint64_t Header::pieces() const {
  uint64_t all = 0;
  for (const Part& part : parts) all += part.pieces();
  return all;
}

std::vector<Part::Kind> Header::symmetric_kinds() const {
  if (!has_classes()) return {};
  if (may_be_reflected(problem.rules())) return {Part::kHalfTurn, Part::kQuarterTurn, Part::kReflection};
  return {Part::kHalfTurn, Part::kQuarterTurn};
}

const char* extra_name(uint32_t extra) {
  return extra == NQ_WITH_VERIFY ? "verify" : extra == NQ_WITH_CLASSES ? "classes" : "by-square";
}

std::optional<std::string> question_difference(const Header& a, const Header& b) {
  if (a.problem.n != b.problem.n) return formatted("n = {}, not n = {}", a.problem.n, b.problem.n);
  if (a.problem.queens != b.problem.queens) return "other given queens";
  if (a.problem.blocked != b.problem.blocked) return "other blocked squares";
  const Rules rules = a.problem.rules(), other_rules = b.problem.rules();
  if (rules.knowledge() != other_rules.knowledge())
    return formatted("{}, not {}", rules.description(), other_rules.description());
  if (rules.regions() != nullptr && rules.regions()->numbers() != other_rules.regions()->numbers())
    return "other regions";
  const bool same_work = (a.with | NQ_WITH_CLASSES) == (b.with | NQ_WITH_CLASSES) && a.has_classes() == b.has_classes();
  if (!same_work) return formatted("{}, not {}", extras_text(a.with), extras_text(b.with));
  return std::nullopt;
}

std::optional<std::string> part_difference(const Part& a, const Part& b) {
  if (a.solver != b.solver) return formatted("solver {}, not {}", a.solver, b.solver);
  if (a.scheme != b.scheme) return formatted("scheme {}, not scheme {}", a.scheme, b.scheme);
  if (a.steps != b.steps) return formatted("{} pieces, not {}", a.steps, b.steps);
  if (a.kind != b.kind || a.square != b.square || a.run != b.run || a.term != b.term) return "other parts";
  return std::nullopt;
}

std::optional<std::string> shard_difference(const Header& a, const Header& b) {
  if (a.shard == b.shard && a.shards == b.shards) return std::nullopt;
  return formatted("{}, not {}", shard_text(a), shard_text(b));
}

std::optional<std::string> count_difference(const Header& a, const Header& b) {
  if (auto why = question_difference(a, b)) return why;
  if (a.parts.size() != b.parts.size()) return "other parts";
  for (size_t i = 0; i < a.parts.size(); ++i) {
    if (auto why = part_difference(a.parts[i], b.parts[i])) return why;
  }
  return std::nullopt;
}

}  // namespace nq
