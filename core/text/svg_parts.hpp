// What the SVG pictures are made of.
#pragma once

#include <span>
#include <string>

#include "base/problem.hpp"

namespace nq::svg {

constexpr size_t kSquare = 40;  // units a square, which the shapes assume
constexpr size_t kMargin = 20;

/// The start of a picture, with the shapes that `stamp` uses.
std::string opening(size_t width, size_t height, const std::string& title);

/// A "queen", "blocked" or "given" on each of the squares.
std::string stamp(const char* shape, std::span<const Square> squares);

std::string label(size_t x, size_t y, const char* anchor, size_t size, const char* colour, const std::string& text);

std::string region_colours(uint32_t n, const Regions& regions);
std::string region_borders(uint32_t n, const Regions& regions);
std::string region_names(uint32_t n, const Regions& regions);

}  // namespace nq::svg
