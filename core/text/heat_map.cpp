// The number of solutions through each square, as a colour and in digits, above a scale.
#include <algorithm>
#include <array>
#include <cmath>

#include "text/svg.hpp"
#include "text/svg_caption.hpp"

namespace nq::svg {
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

/// Spans the squares that the problem leaves open. A given queen is in every solution, and would use up the scale.
class HeatScale {
 public:
  HeatScale(const Problem& problem, std::span<const Count> counts) {
    std::vector<bool> is_open(counts.size(), true);
    for (const Square square : problem.queens) is_open[square.row * problem.n + square.column] = false;
    for (const Square square : problem.blocked) is_open[square.row * problem.n + square.column] = false;
    for (size_t i = 0; i < counts.size(); ++i) {
      if (!is_open[i]) continue;
      least_ = std::min(least_, counts[i]);
      most_ = std::max(most_, counts[i]);
    }
    least_ = std::min(least_, most_);
  }

  double part(Count count) const {
    if (most_ == least_) return 0;
    return static_cast<double>(std::clamp(count, least_, most_) - least_) / static_cast<double>(most_ - least_);
  }

  /// A bar of this width, with its top at y.
  std::string legend(size_t width, size_t y) const {
    if (most_ == least_) return "";
    std::string stops;
    for (const int percent : {0, 50, 100})
      stops += formatted(R"(<stop offset="{}%" stop-color="{}"/>)", percent, heat_colour(percent / 100.0));
    return formatted(R"svg(<g class="legend"><linearGradient id="nq-heat">{}</linearGradient>)svg"
                     R"svg(<rect fill="url(#nq-heat)" stroke="#999" height="14" width="{}" y="{}"/>{}{}</g>)svg",
                     stops, width, y, label(0, y + 30, "start", 13, kInk, decimal(least_)),
                     label(width, y + 30, "end", 13, kInk, decimal(most_)));
  }

 private:
  Count least_ = ~Count{0}, most_ = 0;
};

std::string heat_square(size_t x, size_t y, Count count, double part) {
  const std::string digits = decimal(count);
  const size_t size = std::clamp<size_t>(56 / digits.size(), 1, 14);
  return formatted(
      R"(<rect width="40" height="40" stroke="#fff" x="{}" y="{}" fill="{}"/>{})"
      "\n",
      x, y, heat_colour(part),
      label(x + kSquare / 2, y + kSquare / 2 + size / 3, "middle", size, part > 0.65 ? "#fff" : "#000", digits));
}

Caption heat_caption(const Problem& problem, std::span<const Count> counts) {
  Count total = 0;  // each solution passes through one square of the first row
  for (const Count count : counts.first(problem.n)) total = checked_sum(total, count);
  Caption caption{total == 0 ? "There is no solution" : counted(total, "solution") + ", square by square"};
  caption.paragraphs = {formatted("{0} by {0} board. {1}", problem.n, rules_in_words(problem.rules())),
                        "A number says how many solutions have a queen on that square."};
  caption.explain(problem);
  return caption;
}

}  // namespace
}  // namespace nq::svg

namespace nq {

void draw_heat_map(const Problem& problem, std::span<const Count> counts, const TextSink& sink, uint32_t base) {
  using namespace svg;
  constexpr size_t kLeastLegendWidth = 200, kLegendHeight = 60;
  const uint32_t n = problem.n;
  const size_t side = n * kSquare;
  const HeatScale scale(problem, counts);
  draw_picture(heat_caption(problem, counts), side + 2 * kMargin, kMargin + side + kLegendHeight, sink, [&] {
    sink(formatted(R"svg(<g class="board" transform="translate({0} {0})">)svg", kMargin));
    for (size_t i = 0; i < counts.size(); ++i)
      sink(heat_square(i % n * kSquare, i / n * kSquare, counts[i], scale.part(counts[i])));
    sink(stamp("blocked", problem.blocked) + stamp("given", problem.queens) + stamp("queen", problem.queens));
    if (problem.regions) sink(region_borders(n, *problem.regions));
    sink(scale.legend(std::max(side, kLeastLegendWidth), side + 14) + "</g>" + coordinates(n, base));
  });
}

}  // namespace nq
