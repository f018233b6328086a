// How regions look, in SVG and in a terminal. Borders and letters tell them apart; colour only helps.
#pragma once

#include <array>

#include "base/regions.hpp"

namespace nq {

struct RegionColour {
  const char* svg;
  unsigned terminal;  // of the 256 that terminals have
};

/// All are light enough for black marks, and those of neighbouring numbers are far apart.
inline RegionColour region_colour(uint32_t region) {
  constexpr std::array<RegionColour, 16> kColours{{{"#c3aef0", 183},
                                                   {"#ffcb94", 216},
                                                   {"#9cc4ff", 111},
                                                   {"#b5e3a1", 151},
                                                   {"#ff9d8a", 210},
                                                   {"#f1f08c", 228},
                                                   {"#dcdcdc", 253},
                                                   {"#8fdcd8", 116},
                                                   {"#f5afd4", 218},
                                                   {"#c4b79f", 144},
                                                   {"#c9ecff", 195},
                                                   {"#7fcb9a", 78},
                                                   {"#f2bf4f", 221},
                                                   {"#a6aec4", 146},
                                                   {"#ffe3e0", 224},
                                                   {"#bfd35c", 149}}};
  return kColours[region % kColours.size()];
}

/// Each part of a region has a top left corner, so with a letter in those, every part has one.
inline bool bears_letter(const Regions& regions, Square square) {
  const auto [row, column] = square;
  return (row == 0 || regions.of({row - 1, column}) != regions.of(square)) &&
         (column == 0 || regions.of({row, column - 1}) != regions.of(square));
}

}  // namespace nq
