#include "text/svg.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "search/checking.hpp"

namespace nq {
namespace {

constexpr uint32_t kLargestN = 256;
constexpr size_t kMostBoards = 1000;
constexpr size_t kSquare = 40;  // units a square, which the shapes below assume
constexpr size_t kMargin = 20;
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

std::string opening(size_t width, size_t height, const std::string& title) {
  const size_t pixels = std::min(width, kWidestPixels);
  return cat(R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 )", width, ' ', height, R"(" width=")",
             pixels, R"(" height=")", height * pixels / width, R"("><title>)", title, "</title>\n", kShapes,
             R"(<rect width="100%" height="100%" fill="#fff"/>)", '\n');
}

std::string stamp(const char* shape, std::span<const Square> squares) {
  std::string text;
  for (const Square square : squares) {
    text += cat(R"(<use href="#nq-)", shape, R"(" x=")", square.column * kSquare, R"(" y=")", square.row * kSquare,
                R"("/>)");
  }
  return text;
}

std::string centre_of(Square square) {
  return cat(square.column * kSquare + kSquare / 2, ' ', square.row * kSquare + kSquare / 2);
}

// From pale yellow through green to dark blue, for a part from 0 to 1.
std::string heat_colour(double part) {
  constexpr std::array<std::array<double, 3>, 3> kStops{{{255, 255, 204}, {65, 182, 196}, {12, 44, 132}}};
  const size_t stop = part < 0.5 ? 0 : 1;
  const auto channel = [&](size_t i) {
    return std::lround(std::lerp(kStops[stop][i], kStops[stop + 1][i], 2 * part - static_cast<double>(stop)));
  };
  return cat("rgb(", channel(0), ',', channel(1), ',', channel(2), ')');
}

std::string label(size_t x, size_t y, const char* anchor, size_t size, const char* colour, const std::string& text) {
  return cat(R"(<text x=")", x, R"(" y=")", y, R"(" text-anchor=")", anchor,
             R"(" font-family="sans-serif" font-size=")", size, R"(" fill=")", colour, R"(">)", text, "</text>");
}

}  // namespace

void require_drawable_board(uint32_t n, const char* advice) {
  if (n > kLargestN) throw Failure(NQ_ERROR_LIMIT, "the format svg takes n up to ", kLargestN, ", not ", n, advice);
}

void require_drawable(uint32_t n, size_t boards) {
  require_drawable_board(n);
  if (boards > kMostBoards) {
    throw Failure(NQ_ERROR_LIMIT, "a sheet holds at most ", kMostBoards, " boards; use --limit and --skip");
  }
}

void draw_sheet(const BoardList& boards, const Problem& problem, const TextSink& sink) {
  require_drawable(problem.n, boards.size());
  const size_t side = problem.n * kSquare, pitch = side + kMargin;
  const auto across = std::max<size_t>(1, static_cast<size_t>(std::ceil(std::sqrt(boards.size()))));
  const size_t down = (boards.size() + across - 1) / across;
  sink(opening(across * pitch + kMargin, down * pitch + kMargin,
               cat(boards.size(), boards.size() == 1 ? " board, " : " boards, ", problem.n, " by ", problem.n)));
  for (size_t i = 0; i < boards.size(); ++i) {
    std::string attacks;
    find_attacks(problem.n, boards.queens(i),
                 [&](uint32_t, Square a, Square b) { attacks += cat('M', centre_of(a), 'L', centre_of(b)); });
    if (!attacks.empty()) {
      attacks =
          cat(R"(<path class="attacks" stroke="#d00" stroke-width="4" stroke-linecap="round" d=")", attacks, R"("/>)");
    }
    sink(cat(R"(<g class="board" transform="translate()", kMargin + i % across * pitch, ' ',
             kMargin + i / across * pitch, R"svg()"><rect fill="url(#nq-squares)" stroke="#543" width=")svg", side,
             R"(" height=")", side, R"("/>)", stamp("blocked", problem.blocked), stamp("blocked", boards.blocked(i)),
             stamp("given", problem.queens), stamp("queen", boards.queens(i)), attacks, "</g>\n"));
  }
  sink("</svg>\n");
}

void draw_heat_map(const Problem& problem, std::span<const Count> counts, const TextSink& sink) {
  const uint32_t n = problem.n;
  require_drawable_board(n);
  const size_t side = n * kSquare, legend = std::max<size_t>(side, 200);
  const auto [least, most] = std::ranges::minmax(counts);
  sink(opening(legend + 2 * kMargin, side + 2 * kMargin + 56, "Solutions through each square"));
  sink(cat(R"(<g transform="translate()", kMargin, ' ', kMargin, R"svg()">)svg"));
  for (size_t i = 0; i < counts.size(); ++i) {
    const double part = most == least ? 0 : static_cast<double>(counts[i] - least) / static_cast<double>(most - least);
    const size_t x = i % n * kSquare, y = i / n * kSquare;
    const std::string digits = decimal(counts[i]);
    const size_t size = std::clamp<size_t>(56 / digits.size(), 1, 14);
    sink(cat(R"(<rect width="40" height="40" stroke="#fff" x=")", x, R"(" y=")", y, R"(" fill=")", heat_colour(part),
             R"("/>)", label(x + 20, y + 20 + size / 3, "middle", size, part > 0.65 ? "#fff" : "#000", digits), '\n'));
  }
  std::string scale = R"(<linearGradient id="nq-heat">)";
  for (const int percent : {0, 50, 100}) {
    scale += cat(R"(<stop offset=")", percent, R"(%" stop-color=")", heat_colour(percent / 100.0), R"("/>)");
  }
  sink(cat(stamp("blocked", problem.blocked), stamp("given", problem.queens), stamp("queen", problem.queens), scale,
           R"svg(</linearGradient><rect class="legend" fill="url(#nq-heat)" stroke="#999" height="14" width=")svg",
           legend, R"(" y=")", side + 14, R"("/>)", label(0, side + 44, "start", 13, "#000", decimal(least)),
           label(legend, side + 44, "end", 13, "#000", decimal(most)),
           label(legend / 2, side + 62, "middle", 13, "#000", "solutions through the square"), "</g></svg>\n"));
}

}  // namespace nq
