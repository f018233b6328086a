// Hints: first any moves that the player must undo, then one deduction at a time, easiest first.
#pragma once

#include <functional>

#include "puzzle/play.hpp"
#include "puzzle/position.hpp"

namespace nq::puzzle {

/// nq_advice, with what follows from the kind left out.
struct Hint {
  uint32_t kind;
  std::string sentence;
  Squares decides = {}, rests_on = {};
  size_t forced_count = 0;
};

/// `visit` throws to stop.
void give_hints(Play play, Poller& poller, const std::function<void(const Hint&)>& visit);

/// The easiest deduction in a position that has a completion, if there is any.
std::optional<Hint> easiest_step(const Play& play, const Position& position, Poller& poller);

}  // namespace nq::puzzle
