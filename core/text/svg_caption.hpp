// The one caption of all pictures:
//
//   Invalid: not a solution                                         the result
//   6 by 6 board. One queen in each row and column. No two may ...  the board, and the rules in words
//   Missing queen in row 5 (5 queens for 6 rows).                   further sentences
//   [] given queen   [] row with no queen                           the key
#pragma once

#include <bitset>

#include "text/formats.hpp"
#include "text/svg_parts.hpp"

namespace nq {

/// Such as "One queen in each row and column. No two may share a diagonal."
std::string rules_in_words(const Rules& rules);

/// The same, with the numbers of given queens and blocked squares.
std::string rules_in_words(const Problem& problem);

}  // namespace nq

namespace nq::svg {

/// What a key explains, in its order.
enum Sign { kGiven, kBlocked, kRegion, kAttack, kWrappedAttack, kMisplaced, kMissingGiven, kEmptyRow, kSigns };
using Key = std::bitset<kSigns>;

struct Caption {
  std::string result;
  const char* colour = kInk;  // of the result
  std::vector<std::string> paragraphs = {};
  Key key = {};

  /// Adds the signs for the problem's given queens, blocked squares and regions.
  void explain(const Problem& problem);
};

/// "1 board", "2 boards".
std::string counted(Count count, const char* noun);

/// Writes a whole picture. `draw_body` fills the area from (0, 0) to (width, height), and the caption goes above it.
void draw_picture(const Caption& caption, size_t width, size_t height, const TextSink& sink,
                  const std::function<void()>& draw_body);

}  // namespace nq::svg
