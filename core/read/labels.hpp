// What some words say about the squares that follow them.
#pragma once

#include "read/token.hpp"

namespace nq::read {

/// Numbers and signs may stand among the words.
struct Label {
  void add(Tokens words);

  /// Whether all its words are in the vocabulary, and agree.
  bool is_clear() const { return !has_other_word && !(queens && blocked); }
  bool names_squares() const { return is_clear() && (queens || blocked || board); }

  bool queens = false, blocked = false, regions = false, board = false, note = false;
  bool has_word = false, has_other_word = false, has_number = false;
};

inline Label label_of(Tokens words) {
  Label label;
  label.add(words);
  return label;
}

}  // namespace nq::read
