// A sheet is boards in rows, each with its coordinates, its label, and marks on whatever breaks a rule.
#pragma once

#include "text/svg_caption.hpp"

namespace nq::svg {

/// One board of a sheet.
struct Panel {
  Problem problem;
  Squares queens;  // in row order, with no square twice
  std::string label = {};
  bool is_wrong = false;
  bool must_be_full = false;  // so a row with no queen is a fault
};

/// The caption brings the result and any further sentences. The sheet adds the board, the rules and the key.
void draw_panels(std::vector<Panel> panels, Caption caption, const TextSink& sink, uint32_t base);

}  // namespace nq::svg
