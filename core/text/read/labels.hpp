// What the words around squares say about them: queens or blocked, and row or column first.
#pragma once

#include <optional>
#include <utility>

#include "text/read/reading.hpp"

namespace nq {

enum class Role : uint8_t {
  kQueens,
  kBlocked,
  kLikelyBlocked,  // under a title such as "Blocked squares of the second puzzle"
  kObstacle,       // under a word such as "walls", or a denial
  kUnclear         // under a label that tells nothing
};

enum class Order : uint8_t { kUnstated, kRowFirst, kColumnFirst };

/// The vocabulary of one title, label or comment.
struct Wording {
  explicit Wording(std::string_view text);

  /// Nothing but a known label, such as "blocked squares:" or "column,row".
  bool is_label() const {
    return !unknown && !denial && !obstacle && !(queens && blocked) && (queens || blocked || order != Order::kUnstated);
  }

  bool any = false, unknown = false;  // words
  bool queens = false, blocked = false, obstacle = false, denial = false;
  bool answer = false;  // it names a board: "Solution 2"
  bool total = false;
  Order order = Order::kUnstated;
};

/// Follows the headings of a text, from the top down.
class Headings {
 public:
  explicit Headings(const Reading& reading) : answers_(reading.answers) {}

  /// Each returns whether the words were nothing but a known label.
  bool heed_title(std::string_view line);
  bool heed_comment(std::string_view comment);

  void heed_label(std::string_view label);
  void heed_blank_line();

  /// The role of the squares of one line, beside this remark or comment.
  Role role_beside(std::string_view remark, std::string_view comment);

  Order order() const { return order_; }
  bool is_blocking() const { return role_ == Role::kBlocked; }

  /// Whether a heading since the last call named a new board.
  bool take_new_board() { return std::exchange(new_board_, false); }

 private:
  void heed(const Wording& wording, bool introduces);

  bool answers_;
  bool seen_squares_ = false, fresh_ = false, labelled_line_ = false, new_board_ = false;
  Role role_ = Role::kQueens;
  Order order_ = Order::kUnstated;
};

/// The size in a line such as "n = 8" or "8x8".
std::optional<int64_t> stated_size(std::string_view line);

/// A line of a box around the squares.
bool is_border(std::string_view line);

/// A heading such as "a b c d" or "q1,q2,q3,q4".
bool names_columns(std::string_view line);

}  // namespace nq
