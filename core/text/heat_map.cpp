#include <algorithm>
#include <array>
#include <cmath>

#include "text/svg.hpp"
#include "text/svg_parts.hpp"

namespace nq {
namespace {

// From pale yellow through green to dark blue, for a part from 0 to 1.
std::string heat_colour(double part) {
  constexpr std::array<std::array<double, 3>, 3> kStops{{{255, 255, 204}, {65, 182, 196}, {12, 44, 132}}};
  const size_t stop = part < 0.5 ? 0 : 1;
  const auto channel = [&](size_t i) {
    return std::lround(std::lerp(kStops[stop][i], kStops[stop + 1][i], 2 * part - static_cast<double>(stop)));
  };
  return formatted("rgb({},{},{})", channel(0), channel(1), channel(2));
}

}  // namespace

void draw_heat_map(const Problem& problem, std::span<const Count> counts, const TextSink& sink) {
  using namespace svg;
  const uint32_t n = problem.n;
  require_drawable_board(n);
  const size_t side = n * kSquare, legend = std::max<size_t>(side, 200);
  const auto [least, most] = std::ranges::minmax(counts);
  sink(opening(legend + 2 * kMargin, side + 2 * kMargin + 56, "Solutions through each square"));
  sink(formatted("{}", R"(<g transform="translate()", kMargin, ' ', kMargin, R"svg()">)svg"));
  for (size_t i = 0; i < counts.size(); ++i) {
    const double part = most == least ? 0 : static_cast<double>(counts[i] - least) / static_cast<double>(most - least);
    const size_t x = i % n * kSquare, y = i / n * kSquare;
    const std::string digits = decimal(counts[i]);
    const size_t size = std::clamp<size_t>(56 / digits.size(), 1, 14);
    sink(formatted("{}", R"(<rect width="40" height="40" stroke="#fff" x=")", x, R"(" y=")", y, R"(" fill=")",
                   heat_colour(part), R"("/>)",
                   label(x + 20, y + 20 + size / 3, "middle", size, part > 0.65 ? "#fff" : "#000", digits), '\n'));
  }
  std::string scale = R"(<linearGradient id="nq-heat">)";
  for (const int percent : {0, 50, 100}) {
    scale +=
        formatted("{}", R"(<stop offset=")", percent, R"(%" stop-color=")", heat_colour(percent / 100.0), R"("/>)");
  }
  if (problem.regions) sink(region_borders(n, *problem.regions));
  sink(formatted(
      "{}{}{}{}{}", stamp("blocked", problem.blocked), stamp("given", problem.queens), stamp("queen", problem.queens),
      scale, R"svg(</linearGradient><rect class="legend" fill="url(#nq-heat)" stroke="#999" height="14" width=")svg",
      legend, R"(" y=")", side + 14, R"("/>)", label(0, side + 44, "start", 13, "#000", decimal(least)),
      label(legend, side + 44, "end", 13, "#000", decimal(most)),
      label(legend / 2, side + 62, "middle", 13, "#000", "solutions through the square"), "</g></svg>\n"));
}

}  // namespace nq
