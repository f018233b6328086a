// One form's try at a text: the boards that it finds, and its account of the lines.
#pragma once

#include "base/board_list.hpp"
#include "text/read/asides.hpp"

namespace nq {

struct Attempt {
  Attempt(const Reading& given, std::vector<Use> lines) : reading(given), uses(std::move(lines)) {}

  void take(uint32_t line) { pass(line, Use::kTaken); }

  void pass(uint32_t line, Use use) {
    reading.poller->step(0);
    if (uses[line] != Use::kTaken) uses[line] = use;
    reach += use == Use::kTaken ? 1 : 0;
  }

  /// Passes over a line that is not of this form. Its words are judged once the size is known.
  void set_aside(std::string_view line, uint32_t number);

  void settle_size(uint32_t line, int64_t size) {
    reading.settle_size(line, size);
    boards.n = reading.n;
  }

  /// Adds a queen to the board in hand, or under "blocked:" a blocked square.
  void place(Square square) { reading.as_blocked ? boards.add_blocked(square) : boards.add_queen(square); }

  void end_board(uint32_t line) { boards.end_board(line, reading.poller->poll()); }

  /// If the user named the form, it reads even what looks more like another.
  bool is_named() const { return !reading.form.empty(); }

  /// For the forms that hold whole boards, and so need no label to tell them so.
  void require_no_obstacle(const Row& row) const;

  Reading reading;
  BoardList boards;
  std::string_view form;
  uint32_t base = NQ_BASE_INFER;  // stays so in a form that numbers nothing
  std::vector<Use> uses;          // by line, from 1
  std::vector<Aside> asides;
  Parts parts;
  size_t reach = 0;  // how much it took; of failed attempts, the one with the most explains
};

}  // namespace nq
