// Finds what may be the rows of a map of regions: lines, the insides of brackets, strings, or the parts
// between slashes. A map often stands in a program's source, whose other lines are of no interest here.
#pragma once

#include <vector>

#include "text/read/decode.hpp"

namespace nq {

struct RegionRow {
  std::vector<std::string_view> labels;
  std::string_view text;
  uint32_t line = 0;
  bool compact = false;   // one character a label, without separators
  bool enclosed = false;  // in brackets or quotes
};

/// Only among the first rows: no map is long.
std::vector<RegionRow> region_rows(const Text& text, const Reading& reading);

}  // namespace nq
