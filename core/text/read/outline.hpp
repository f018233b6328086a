// A text as rows of values, which a form must take, and asides, which may be passed over if they can
// hold no board. A row is a line's body, the inside of a pair of brackets, or one string of a list.
#pragma once

#include <span>
#include <vector>

#include "text/read/decode.hpp"
#include "text/read/labels.hpp"

namespace nq {

/// What became of a line. One that stays open fails the reading.
enum class Use : uint8_t {
  kOpen,
  kWords = NQ_LINE_WORDS,
  kComment = NQ_LINE_COMMENT,
  kBorder = NQ_LINE_BORDER,
  kIgnored = NQ_LINE_IGNORED,
  kBlank,
  kTaken
};

/// It is small, since a listing has millions.
struct Row {
  std::string_view text() const { return {start, length}; }

  const char* start = nullptr;
  uint32_t length = 0;
  uint32_t line = 0;
  uint32_t group = 0;  // changes at an empty line, a heading, or the end of a list of lists
  Role role = Role::kQueens;
  Order order = Order::kUnstated;
  bool plain : 1 = false;     // only digits and spaces
  bool enclosed : 1 = false;  // in brackets, so that it goes on in no other row
  bool labelled : 1 = false;
  bool has_lead : 1 = false;      // a label, a bullet or prose before it
  bool has_remark : 1 = false;    // or prose before it
  bool remark_first : 1 = false;  // only prose before it
  bool after_words : 1 = false;   // a line of words stands between this row and the last
  bool new_board : 1 = false;     // under a heading such as "Solution 2"
  bool filler : 1 = false;        // a rule or blank cells, which only a grid may take for squares
};

using Rows = std::span<const Row>;

struct Aside {
  std::string_view text;
  uint32_t line = 0;
  uint32_t stretch = 0;  // asides with no row between them share it
  bool beside_row = false;
};

struct Outline {
  std::vector<Row> rows;
  std::vector<Aside> asides;
  std::vector<Use> uses;  // by line, from 1
  bool has_fillers = false, has_blocked = false, has_empty_list = false;
};

/// It points into the text. A line such as "n = 8" settles the size in `reading`.
Outline outline_of(const Text& text, Reading& reading);

/// The parts of "0,1 1,3 2,0", "0, 1; 1, 3" or "0 1, 1 3". Nothing for any other text.
std::vector<std::string_view> bare_pairs(std::string_view body, TextPace& poller);

}  // namespace nq
