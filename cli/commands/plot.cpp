// The picture of a comparison: one line a solver, n across, and time upward in powers of ten.
#include <algorithm>
#include <cmath>
#include <iterator>

#include "commands/comparison.hpp"

namespace cli {
namespace {

constexpr double kLeft = 76, kRight = 600, kTop = 44, kBottom = 404;
constexpr double kWidth = 800, kLeastHeight = 460, kLegendPitch = 20;
constexpr uint32_t kMostSizeLabels = 16;
constexpr const char* kColours[] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9",
                                    "#000000", "#882255", "#999933", "#777777", "#332288"};

struct Series {
  std::string solver;
  bool counts;
  std::vector<std::pair<uint32_t, double>> times;
};

// In the order of the last round, slowest first, so that the legend reads like the lines' ends.
std::vector<Series> series_of(std::span<const Round> rounds) {
  std::vector<Series> all;
  for (auto round = rounds.rbegin(); round != rounds.rend(); ++round) {
    for (const Trial& trial : round->trials) {
      auto series = std::ranges::find(all, trial.solver, &Series::solver);
      if (series == all.end()) series = all.insert(all.end(), {trial.solver, trial.counts, {}});
      if (trial.answered()) series->times.emplace_back(round->n, trial.seconds);
    }
  }
  return all;
}

struct Axes {
  uint32_t first_n, last_n;
  int lowest_power = -6, highest_power = -3;

  Axes(std::span<const Round> rounds, const std::vector<Series>& all)
      : first_n(rounds.front().n), last_n(rounds.back().n) {
    std::vector<double> powers;
    for (const Series& series : all) {
      for (const auto& time : series.times) powers.push_back(std::log10(time.second));
    }
    if (powers.empty()) return;
    lowest_power = static_cast<int>(std::floor(std::ranges::min(powers)));
    highest_power = static_cast<int>(std::floor(std::ranges::max(powers))) + 1;
  }

  double x(uint32_t n) const {
    return std::lerp(kLeft, kRight, last_n == first_n ? 0.5 : static_cast<double>(n - first_n) / (last_n - first_n));
  }
  double y(double seconds) const {
    return std::lerp(kBottom, kTop, (std::log10(seconds) - lowest_power) / (highest_power - lowest_power));
  }
};

std::string point(double x, double y) { return fixed(x, 1) + ',' + fixed(y, 1); }

std::string label(double x, double y, const std::string& anchor, const std::string& text) {
  return "<text x=\"" + fixed(x, 1) + "\" y=\"" + fixed(y, 1) + "\" text-anchor=\"" + anchor + "\">" +
         markup_text(text) + "</text>\n";
}

std::string rule(const std::string& from, const std::string& to) {
  return "<path stroke=\"#ddd\" d=\"M" + from + 'L' + to + "\"/>";
}

std::string power_label(int power) {
  const double unit = power >= 0 ? 1 : power >= -3 ? 1e-3 : power >= -6 ? 1e-6 : 1e-9;
  return fixed(std::pow(10, power) / unit, 0) + (power >= 0 ? " s" : power >= -3 ? " ms" : power >= -6 ? " µs" : " ns");
}

std::string grid(const Axes& axes) {
  std::string svg;
  for (int power = axes.lowest_power; power <= axes.highest_power; ++power) {
    const double y = axes.y(std::pow(10, power));
    svg += rule(point(kLeft, y), point(kRight, y)) + label(kLeft - 10, y + 4, "end", power_label(power));
  }
  const uint32_t stride = (axes.last_n - axes.first_n) / kMostSizeLabels + 1;
  for (uint32_t n = axes.first_n; n <= axes.last_n; n += stride) {
    const double x = axes.x(n);
    svg += rule(point(x, kTop), point(x, kBottom)) + label(x, kBottom + 20, "middle", decimal(n));
  }
  return svg + label((kLeft + kRight) / 2, kBottom + 42, "middle", "board size n");
}

std::string line_and_legend(const Series& series, size_t index, const Axes& axes) {
  const std::string colour = kColours[index % std::size(kColours)];
  std::string points, dots;
  for (const auto& [n, seconds] : series.times) {
    points += point(axes.x(n), axes.y(seconds)) + ' ';
    dots += "<circle r=\"3\" transform=\"translate(" + point(axes.x(n), axes.y(seconds)) + ")\"><title>" +
            markup_text(series.solver) + ", n = " + decimal(n) + ": " + duration(seconds) + "</title></circle>";
  }
  const double legend_y = kTop + 6 + kLegendPitch * static_cast<double>(index);
  return "<g fill=\"none\" stroke-width=\"2\" stroke=\"" + colour +
         (series.counts ? "\"" : "\" stroke-dasharray=\"5 4\"") + "><polyline points=\"" + points + "\"/><path d=\"M" +
         point(kRight + 20, legend_y) + "h24\"/></g><g fill=\"" + colour + "\">" + dots + "</g>" +
         label(kRight + 52, legend_y + 4, "start", series.solver + (series.counts ? "" : " (find one)"));
}

}  // namespace

std::string comparison_plot(std::span<const Round> rounds) {
  const std::vector<Series> all = series_of(rounds);
  const Axes axes(rounds, all);
  const std::string title = "Time to count all solutions, log scale", width = fixed(kWidth, 0);
  const std::string height =
      fixed(std::max(kLeastHeight, 2 * kTop + kLegendPitch * static_cast<double>(all.size())), 0);
  std::string svg =
      R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" font-family="sans-serif" font-size="13" width=")" + width +
      "\" height=\"" + height + "\" viewBox=\"0 0 " + width + ' ' + height + "\"><title>" + title +
      R"(</title><rect width="100%" height="100%" fill="#fff"/>)" + label(kLeft, kTop - 18, "start", title) +
      grid(axes);
  for (size_t index = 0; index < all.size(); ++index) svg += line_and_legend(all[index], index, axes);
  return svg + "</svg>\n";
}

}  // namespace cli
