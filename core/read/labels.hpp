// What words say about the squares that follow them.
#pragma once

#include "read/rows.hpp"

namespace nq::read {

/// Numbers and signs may stand among the words.
struct Label {
  void add(Tokens words);

  /// Whether all its words are in the vocabulary, and agree.
  bool is_clear() const { return !has_other_word && !(queens && blocked); }
  bool names_kind() const { return is_clear() && (queens || blocked); }
  bool names_squares() const { return is_clear() && (queens || blocked || board); }

  bool queens = false, blocked = false, regions = false, board = false, note = false;
  bool has_word = false, has_other_word = false, has_number = false;
};

Label label_of(Tokens words);

/// Gives each row of squares its role. A label holds until other words follow. In a puzzle, those words may tell what
/// the squares are, so the role is then kUnclear. In answers nothing may hide, so it is kBoard.
void assign_roles(std::span<Row> rows, Workspace& work);

}  // namespace nq::read
