// A table's header tells which of its columns hold the board. The other columns are notes.
//
//   Queen,Column,Row,Note      id,time,q1,q2,q3,q4      a,b,c,d,notes      id,solution,seconds
//         ^^^^^^ ^^^                   ^^ ^^ ^^ ^^      ^ ^ ^ ^               ^^^^^^^^
#pragma once

#include <optional>

#include "read/token.hpp"

namespace nq::read {

class Header {
 public:
  enum class Holds { kPairs, kList, kOneCell };

  /// Nothing if the line is no header.
  static std::optional<Header> of(Tokens line);

  /// A line under the header, in parts.
  struct Selection {
    std::vector<Token> board;  // in the board's order, so a pair has its row first
    std::vector<Tokens> notes;
    uint32_t cells_before;
  };

  /// Nothing if the line does not have this table's shape.
  std::optional<Selection> select(Tokens line) const;

  Holds holds() const { return holds_; }
  const std::vector<size_t>& wanted() const { return wanted_; }  // the places of the board's cells, in its order
  bool has_column_first() const { return holds_ == Holds::kPairs && wanted_[1] < wanted_[0]; }

 private:
  Holds holds_ = Holds::kList;
  char delimiter_ = ' ';
  size_t width_ = 0;
  std::vector<size_t> wanted_;
  bool is_shuffled_letters_ = false;  // above other letters, that is a row of regions
};

/// The cells of a line. With ' ' for the delimiter, each token or list is one.
std::vector<Tokens> cells_of(Tokens line, char delimiter);

/// The delimiter of a line, outside its brackets; ' ' if it has none.
char delimiter_of(Tokens line);

}  // namespace nq::read
