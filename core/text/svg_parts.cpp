#include "text/svg_parts.hpp"

#include <utf8/unchecked.h>

#include <iterator>

#include "text/region_style.hpp"

namespace nq::svg {
namespace {

constexpr const char* kShapes =
    R"(<defs><pattern id="nq-squares" width="80" height="80" patternUnits="userSpaceOnUse">)"
    R"(<rect width="80" height="80" fill="#f0d9b5"/><path d="M40 0h40v40H0v40h40z" fill="#c49a6c"/></pattern>)"
    R"(<g id="nq-queen"><path d="M11 29 7 13l7 8 .5-11 3.5 10 2-12 2 12 3.5-10 .5 11 7-8-4 16zm-1 2h20v3H10z"/>)"
    R"(<circle cx="7" cy="12" r="2"/><circle cx="14.5" cy="9" r="2"/><circle cx="20" cy="7" r="2"/>)"
    R"(<circle cx="25.5" cy="9" r="2"/><circle cx="33" cy="12" r="2"/></g>)"
    R"(<g id="nq-blocked"><rect width="40" height="40" fill="#555"/>)"
    R"(<path d="m12 12 16 16m0-16L12 28" stroke="#ddd" stroke-width="3"/></g>)"
    R"(<rect id="nq-given" x="2" y="2" width="36" height="36" fill="#9cf" stroke="#05a" stroke-width="4"/>)"
    R"(<g id="nq-misplaced"><circle cx="20" cy="20" r="18" fill="#c00"/><use href="#nq-queen" fill="#fff"/></g>)"
    R"(<g id="nq-missing" fill="none" stroke="#c00"><use href="#nq-queen" stroke-width="1.5"/>)"
    R"(<path d="M2 2h36v36H2z" stroke-width="4"/></g></defs>)";

template <class Draw>
std::string for_each_square(uint32_t n, Draw draw) {
  std::string text;
  for (uint32_t index = 0; index < n * n; ++index)
    text += draw(Square{index / n, index % n}, index % n * kSquare, index / n * kSquare);
  return text;
}

}  // namespace

std::string shapes() { return kShapes; }

std::string stamp(const char* shape, std::span<const Square> squares) {
  std::string text;
  for (const Square square : squares)
    text += formatted(R"(<use href="#nq-{}" x="{}" y="{}"/>)", shape, square.column * kSquare, square.row * kSquare);
  return text;
}

std::string escaped(std::string_view text) {
  std::string valid, safe;
  utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  for (auto at = valid.begin(); at != valid.end();) {
    const uint32_t letter = utf8::unchecked::next(at);
    const bool is_allowed = letter >= ' ' && letter != 0xfffe && letter != 0xffff;  // by XML
    const bool is_plain = is_allowed && letter <= '~' && letter != '<' && letter != '>' && letter != '&';
    safe += is_plain ? std::string(1, static_cast<char>(letter)) : formatted("&#{};", is_allowed ? letter : 0xfffd);
  }
  return safe;
}

std::string label(size_t x, size_t y, const char* anchor, size_t size, const char* colour, std::string_view text) {
  return formatted(R"(<text x="{}" y="{}" text-anchor="{}" font-size="{}" fill="{}">{}</text>)", x, y, anchor, size,
                   colour, escaped(text));
}

std::string coordinates(uint32_t n, uint32_t base) {
  std::string text;
  for (uint32_t line = 0; line < n; ++line) {
    const size_t middle = kMargin + line * kSquare + kSquare / 2;
    text += label(middle, kMargin - 6, "middle", 11, "#666", std::to_string(line + base));
    text += label(kMargin - 6, middle + 4, "end", 11, "#666", std::to_string(line + base));
  }
  return text;
}

std::string checkered_squares(uint32_t n) {
  return formatted(R"svg(<rect fill="url(#nq-squares)" stroke="#543" width="{0}" height="{0}"/>)svg", n * kSquare);
}

std::string region_colours(uint32_t n, const Regions& regions) {
  std::vector<std::string> paths(n);
  for (uint32_t index = 0; index < n * n; ++index)
    paths[regions.numbers()[index]] += formatted("M{} {}h40v40h-40z", index % n * kSquare, index / n * kSquare);
  std::string text;
  for (uint32_t region = 0; region < n; ++region) {
    text += formatted(R"(<path class="region" stroke="#000" stroke-opacity=".15" fill="{}" d="{}"/>)",
                      region_colour(region).svg, paths[region]);
  }
  return text;
}

std::string region_borders(uint32_t n, const Regions& regions) {
  const std::string inner = for_each_square(n, [&](Square square, size_t x, size_t y) {
    const auto [row, column] = square;
    const bool above = row > 0 && regions.of({row - 1, column}) != regions.of(square);
    const bool left = column > 0 && regions.of({row, column - 1}) != regions.of(square);
    return (above ? formatted("M{} {}h40", x, y) : "") + (left ? formatted("M{} {}v40", x, y) : "");
  });
  return formatted(R"(<path class="borders" fill="none" stroke="#222" stroke-width="3" stroke-linecap="square" )"
                   R"(d="M0 0h{0}v{0}H0z{1}"/>)",
                   n * kSquare, inner);
}

std::string region_names(uint32_t n, const Regions& regions) {
  return for_each_square(n, [&](Square square, size_t x, size_t y) {
    return bears_letter(regions, square) ? label(x + 3, y + 12, "start", 11, kInk, regions.name(regions.of(square)))
                                         : "";
  });
}

}  // namespace nq::svg
