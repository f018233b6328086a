#include "colors/necklaces/walk.hpp"

namespace nq::colors {
namespace {

std::vector<Step> steps_round(uint32_t n, const Necklace& necklace) {
  Step step{{n, necklace.lead.lines, necklace.odd_rows.lines}, {true, true}};
  bool keeps_first = true;
  const auto move_on = [&] {
    const Shade changed = keeps_first ? step.rows.shade_of_first() : step.rows.shade_of_last();
    step.rows = keeps_first ? step.rows.reversed_after_first() : step.rows.reversed_before_last();
    step.changes[changed] = true;
    keeps_first = !keeps_first;
    return changed;
  };

  // The first step works out both colours, so it should be one that changes the costlier anyway.
  const Shade costlier = 4 * necklace.family->queens[0] > n ? kLight : kDark;
  while (move_on() != costlier) {
  }

  std::vector<Step> steps;
  for (uint32_t turn = 0; turn < n; ++turn, move_on()) {
    if (std::ranges::find(steps, step.rows, &Step::rows) != steps.end()) continue;
    if (!necklace.family->has_room(step.rows.even, step.rows.odd)) continue;
    steps.push_back(step);
    step.changes = {};
  }
  return steps;
}

// A run of one step can still go either way.
bool extend(Run& run, const Step& step) {
  if (run.steps.size() == 1) run.changing = step.changes[kLight] ? kLight : kDark;
  if (step.changes[other(run.changing)]) return false;
  run.steps.push_back(step);
  return true;
}

}  // namespace

std::vector<Run> walk_round(uint32_t n, const Necklace& necklace) {
  std::vector<Run> runs;
  for (const Step& step : steps_round(n, necklace)) {
    if (runs.empty() || !extend(runs.back(), step)) runs.push_back({kLight, {step}});
  }
  return runs;
}

}  // namespace nq::colors
