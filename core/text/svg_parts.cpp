#include "text/svg_parts.hpp"

#include <algorithm>

#include "text/region_style.hpp"

namespace nq::svg {
namespace {

constexpr size_t kWidestPixels = 1200;

constexpr const char* kShapes =
    R"(<defs><pattern id="nq-squares" width="80" height="80" patternUnits="userSpaceOnUse">)"
    R"(<rect width="80" height="80" fill="#f0d9b5"/><path d="M40 0h40v40H0v40h40z" fill="#c49a6c"/></pattern>)"
    R"(<g id="nq-queen"><path d="M11 29 7 13l7 8 .5-11 3.5 10 2-12 2 12 3.5-10 .5 11 7-8-4 16zm-1 2h20v3H10z"/>)"
    R"(<circle cx="7" cy="12" r="2"/><circle cx="14.5" cy="9" r="2"/><circle cx="20" cy="7" r="2"/>)"
    R"(<circle cx="25.5" cy="9" r="2"/><circle cx="33" cy="12" r="2"/></g>)"
    R"(<g id="nq-blocked"><rect width="40" height="40" fill="#555"/>)"
    R"(<path d="m12 12 16 16m0-16L12 28" stroke="#ddd" stroke-width="3"/></g>)"
    R"(<rect id="nq-given" x="2" y="2" width="36" height="36" fill="#9cf" stroke="#05a" stroke-width="4"/></defs>)";

template <class Draw>
std::string for_each_square(uint32_t n, Draw draw) {
  std::string text;
  for (uint32_t index = 0; index < n * n; ++index)
    text += draw(Square{index / n, index % n}, index % n * kSquare, index / n * kSquare);
  return text;
}

}  // namespace

std::string opening(size_t width, size_t height, const std::string& title) {
  const size_t pixels = std::min(width, kWidestPixels);
  return formatted("{}", R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0)", width, ' ', height,
                   R"(" width=")", pixels, R"(" height=")", height * pixels / width, R"("><title>)", title,
                   "</title>\n", kShapes, R"(<rect width="100%" height="100%" fill="#fff"/>)", '\n');
}

std::string stamp(const char* shape, std::span<const Square> squares) {
  std::string text;
  for (const Square square : squares) {
    text += formatted("{}", R"(<use href="#nq-)", shape, R"(" x=")", square.column * kSquare, R"(" y=")",
                      square.row * kSquare, R"("/>)");
  }
  return text;
}

std::string label(size_t x, size_t y, const char* anchor, size_t size, const char* colour, const std::string& text) {
  return formatted("{}", R"(<text x=")", x, R"(" y=")", y, R"(" text-anchor=")", anchor,
                   R"(" font-family="sans-serif" font-size=")", size, R"(" fill=")", colour, R"(">)", text, "</text>");
}

std::string region_colours(uint32_t n, const Regions& regions) {
  std::vector<std::string> paths(n);
  for (uint32_t index = 0; index < n * n; ++index) {
    paths[regions.numbers()[index]] += formatted("M{} {}h40v40h-40z", index % n * kSquare, index / n * kSquare);
  }
  std::string text;
  for (uint32_t region = 0; region < n; ++region) {
    text += formatted("{}", R"(<path class="region" stroke="#000" stroke-opacity=".15" fill=")",
                      region_colour(region).svg, R"(" d=")", paths[region], R"("/>)");
  }
  return text;
}

std::string region_borders(uint32_t n, const Regions& regions) {
  const std::string inner = for_each_square(n, [&](Square square, size_t x, size_t y) {
    const auto [row, column] = square;
    const bool above = row > 0 && regions.of({row - 1, column}) != regions.of(square);
    const bool left = column > 0 && regions.of({row, column - 1}) != regions.of(square);
    return formatted("{}{}", above ? formatted("M{} {}h40", x, y) : "", left ? formatted("M{} {}v40", x, y) : "");
  });
  return formatted(
      "{}", R"(<path class="borders" fill="none" stroke="#222" stroke-width="3" stroke-linecap="square" d="M0 0h)",
      n * kSquare, 'v', n * kSquare, "H0z", inner, R"("/>)");
}

std::string region_names(uint32_t n, const Regions& regions) {
  return for_each_square(n, [&](Square square, size_t x, size_t y) {
    return bears_letter(regions, square) ? label(x + 3, y + 10, "start", 8, "#222", regions.name(regions.of(square)))
                                         : "";
  });
}

}  // namespace nq::svg
