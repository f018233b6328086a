// The picture of a comparison: one line a solver, n across, and time upward in powers of ten.
// As in the library's pictures, a caption above it has the result, the boards and the rules in words.
#include <algorithm>
#include <cmath>

#include "commands/comparison.hpp"

namespace cli {
namespace {

constexpr double kLeft = 76, kRight = 600, kBottom = 360;  // the top of the grid is at 0
constexpr double kLinePitch = 20, kLetterWidth = 7.5;
constexpr size_t kLettersInLine = 100;
constexpr uint32_t kMostSizeLabels = 16;

/// Depends on the name alone, so that a solver looks the same in every plot.
std::string colour_of(std::string_view solver) {
  constexpr std::pair<std::string_view, const char*> kFarApart[] = {
      {"bitmask", "#0072b2"},  {"colors", "#d55e00"},     {"cover", "#009e73"},  {"fewest", "#cc79a7"},
      {"flags", "#e69f00"},    {"formula", "#777777"},    {"halves", "#56b4e9"}, {"naive", "#000000"},
      {"repair", "#8c6d31"},   {"naive-rows", "#882255"}, {"vector", "#7a3ff0"}, {"variants", "#99a800"},
      {"necklaces", "#a01010"}};
  for (const auto& [name, colour] : kFarApart) {
    if (name == solver) return colour;
  }
  uint32_t hash = 0;
  for (const char letter : solver) hash = (hash + static_cast<unsigned char>(letter)) * 2654435761U;
  return fmt::format("#{:06x}", (hash >> 8) & 0xbfbfbf);  // never pale
}

struct Series {
  std::string solver;
  bool counts;
  std::vector<std::pair<uint32_t, double>> times = {};
  uint32_t over_budget_at = 0;  // the first such n
  std::string gap = {};         // why the first missing time is missing

  void add(uint32_t n, const Trial* trial) {
    using enum Trial::Outcome;
    const Trial::Outcome outcome = trial != nullptr ? trial->outcome : kUnable;
    if (trial != nullptr && trial->answered()) return times.push_back({n, trial->seconds});
    if (outcome == kOverBudget && over_budget_at == 0) over_budget_at = n;
    const char* const why = outcome == kOverBudget ? "over budget at"
                            : outcome == kGaveUp   ? "gave up at"
                            : outcome == kFailed   ? "failed at"
                                                   : "cannot take";
    if (gap.empty()) gap = fmt::format(": {} n = {}", why, n);
  }

  std::string legend() const { return solver + (counts ? "" : " (find one)") + gap; }
};

// In the order of the last round, slowest first, so that the legend reads like the lines' ends.
std::vector<Series> series_of(std::span<const Round> rounds) {
  std::vector<Series> all;
  for (auto round = rounds.rbegin(); round != rounds.rend(); ++round) {
    for (const Trial& trial : round->trials) {
      if (std::ranges::count(all, trial.solver, &Series::solver) == 0) all.push_back({trial.solver, trial.counts});
    }
  }
  for (Series& series : all) {
    for (const Round& round : rounds) {
      const auto trial = std::ranges::find(round.trials, series.solver, &Trial::solver);
      series.add(round.n, trial != round.trials.end() ? &*trial : nullptr);
    }
  }
  return all;
}

struct Axes {
  uint32_t first_n, last_n;
  double budget = 0;  // 0 unless a solver ran past it
  int lowest_power = -6, highest_power = -3;

  Axes(std::span<const Round> rounds, const std::vector<Series>& all)
      : first_n(rounds.front().n), last_n(rounds.back().n) {
    std::vector<double> powers;
    for (const Series& series : all) {
      for (const auto& time : series.times) powers.push_back(std::log10(time.second));
      if (series.over_budget_at != 0) budget = rounds.front().budget;
    }
    if (budget > 0) powers.push_back(std::log10(budget));
    if (powers.empty()) return;
    lowest_power = static_cast<int>(std::floor(std::ranges::min(powers)));
    highest_power = static_cast<int>(std::floor(std::ranges::max(powers))) + 1;
  }

  double x(uint32_t n) const {
    return std::lerp(kLeft, kRight, last_n == first_n ? 0.5 : static_cast<double>(n - first_n) / (last_n - first_n));
  }
  double y(double seconds) const {
    return std::lerp(kBottom, 0, (std::log10(seconds) - lowest_power) / (highest_power - lowest_power));
  }
  std::string point(uint32_t n, double seconds) const { return fmt::format("{:.1f},{:.1f}", x(n), y(seconds)); }
};

std::string label(double x, double y, const char* anchor, std::string_view text) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor, markup_text(text));
}

std::string power_label(int power) {
  const double unit = power >= 0 ? 1 : power >= -3 ? 1e-3 : power >= -6 ? 1e-6 : 1e-9;
  return fixed(std::pow(10, power) / unit, 0) + (power >= 0 ? " s" : power >= -3 ? " ms" : power >= -6 ? " µs" : " ns");
}

std::string grid(const Axes& axes) {
  std::string lines, labels = label((kLeft + kRight) / 2, kBottom + 42, "middle", "board size n");
  for (int power = axes.lowest_power; power <= axes.highest_power; ++power) {
    const double y = axes.y(std::pow(10, power));
    lines += fmt::format("M{} {:.1f}H{}", kLeft, y, kRight);
    labels += label(kLeft - 10, y + 4, "end", power_label(power));
  }
  const uint32_t stride = (axes.last_n - axes.first_n) / kMostSizeLabels + 1;
  for (uint32_t n = axes.first_n; n <= axes.last_n; n += stride) {
    lines += fmt::format("M{:.1f} 0V{}", axes.x(n), kBottom);
    labels += label(axes.x(n), kBottom + 20, "middle", decimal(n));
  }
  if (axes.budget > 0) {
    const double y = axes.y(axes.budget);
    labels += fmt::format(R"(<path stroke="#c00" d="M{} {:.1f}H{}"/>)", kLeft, y, kRight);
    labels += label(kLeft + 4, y - 5, "start", "budget");
  }
  return fmt::format(R"(<path stroke="#ddd" d="{}"/>{})", lines, labels) + '\n';
}

/// A triangle on the budget's line, and a dotted way to it from the last time.
std::string over_budget_mark(const Series& series, const Axes& axes, const std::string& colour) {
  if (series.over_budget_at == 0 || axes.budget == 0) return "";
  const std::string end = axes.point(series.over_budget_at, axes.budget);
  std::string start = end;
  for (const auto& [n, seconds] : series.times) {
    if (n < series.over_budget_at) start = axes.point(n, seconds);
  }
  return fmt::format(R"(<path stroke="{0}" stroke-width="2" stroke-dasharray="2 3" d="M{1}L{2}"/>)"
                     R"(<path class="over-budget" d="M{2}h-6l6-10 6 10z"/>)",
                     colour, start, end);
}

std::string line_and_legend(const Series& series, size_t index, const Axes& axes) {
  const std::string colour = colour_of(series.solver);
  std::string points, dots;
  for (const auto& [n, seconds] : series.times) {
    points += axes.point(n, seconds) + ' ';
    dots += fmt::format(R"svg(<circle r="3" transform="translate({})"><title>{}, n = {}: {}</title></circle>)svg",
                        axes.point(n, seconds), markup_text(series.solver), n, duration(seconds));
  }
  const double y = 6 + kLinePitch * static_cast<double>(index);
  return fmt::format(R"(<g class="solver"><g fill="none" stroke-width="2" stroke="{0}" stroke-dasharray="{1}">)"
                     R"(<polyline points="{2}"/><path d="M{3} {4}h24"/></g><g fill="{0}">{5}{6}</g>{7}</g>)"
                     "\n",
                     colour, series.counts ? "none" : "5 4", points, kRight + 20, y, dots,
                     over_budget_mark(series, axes, colour), label(kRight + 52, y + 4, "start", series.legend()));
}

/// The lines below the result.
std::vector<std::string> caption_lines(const Round& first, const Axes& axes) {
  std::string text = axes.first_n == axes.last_n
                         ? fmt::format("{0} by {0} board. ", axes.first_n)
                         : fmt::format("Boards from {0} by {0} to {1} by {1}. ", axes.first_n, axes.last_n);
  text += first.rules + " Each line is one solver's time, on a log scale.";
  if (axes.budget > 0) text += " A triangle marks where a solver ran past the budget of " + duration(axes.budget) + '.';
  std::vector<std::string> lines(1);
  for (const std::string& word : split_at(text, ' ')) {
    if (lines.back().size() + word.size() > kLettersInLine) lines.emplace_back();
    lines.back() += word + ' ';
  }
  return lines;
}

}  // namespace

std::string comparison_plot(std::span<const Round> rounds) {
  const std::vector<Series> all = series_of(rounds);
  const Axes axes(rounds, all);
  const auto disputed = std::ranges::find_if_not(rounds, &Round::agrees);
  const std::string result =
      "Time to count all solutions: " +
      (disputed == rounds.end() ? "no answers disagree" : "the solvers disagree at n = " + decimal(disputed->n));

  const std::vector<std::string> lines = caption_lines(rounds.front(), axes);
  const double above = kLinePitch * static_cast<double>(lines.size() + 3);
  std::string body = fmt::format(R"(<g class="caption"><g font-size="17" font-weight="bold" fill="{}">{}</g>)",
                                 disputed == rounds.end() ? "#222" : "#c00", label(kLeft, 30 - above, "start", result));
  for (size_t line = 0; line < lines.size(); ++line)
    body += label(kLeft, 52 - above + kLinePitch * static_cast<double>(line), "start", lines[line]);
  body += "</g>\n" + grid(axes);

  double width = kLeft + kLetterWidth * kLettersInLine;
  for (size_t index = 0; index < all.size(); ++index) {
    body += line_and_legend(all[index], index, axes);
    width = std::max(width, kRight + 60 + kLetterWidth * static_cast<double>(printable(all[index].legend()).size()));
  }
  const double height = above + std::max(kBottom + 56, kLinePitch * static_cast<double>(all.size() + 1));
  return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" font-family="sans-serif" font-size="13" )"
                     R"(width="{0:.0f}" height="{1}" viewBox="0 -{2} {0:.0f} {1}"><title>{3}</title>)"
                     R"(<rect y="-{2}" width="100%" height="100%" fill="#fff"/>{4}</svg>)"
                     "\n",
                     width, height, above, result, body);
}

}  // namespace cli
