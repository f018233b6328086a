// What the SVG pictures are made of. Queens are shapes, so a board needs no font.
#pragma once

#include <span>
#include <string>

#include "base/problem.hpp"

namespace nq::svg {

constexpr size_t kSquare = 40;  // units a square, which the shapes assume
constexpr size_t kMargin = 30;  // has room for the coordinates

constexpr const char* kInk = "#222";
constexpr const char* kRed = "#c00";
constexpr const char* kGreen = "#0a6b2d";

/// The definitions that `stamp` and `checkered_squares` use.
std::string shapes();

/// A "queen", "blocked", "given", "misplaced" or "missing" on each of the squares.
std::string stamp(const char* shape, std::span<const Square> squares);

/// Any bytes as the text of an XML element. Control characters, and bytes that are not UTF-8, become U+FFFD.
std::string escaped(std::string_view text);

/// `anchor` is "start", "middle" or "end". The text is escaped.
std::string label(size_t x, size_t y, const char* anchor, size_t size, const char* colour, std::string_view text);

/// The numbers of the rows and columns, for a board whose corner is at (kMargin, kMargin).
std::string coordinates(uint32_t n, uint32_t base);

std::string checkered_squares(uint32_t n);
std::string region_colours(uint32_t n, const Regions& regions);
std::string region_borders(uint32_t n, const Regions& regions);
std::string region_names(uint32_t n, const Regions& regions);

}  // namespace nq::svg
