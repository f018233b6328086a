// A sheet is boards in rows, each with its coordinates, above a caption and a key.
#include "text/svg.hpp"

#include <algorithm>
#include <cmath>

#include "search/checking/attacks.hpp"
#include "text/svg_parts.hpp"

namespace nq {
namespace {

constexpr uint32_t kLargestN = 256;
constexpr size_t kMostBoards = 1000;

/// One board of a sheet.
struct Panel {
  const Problem* problem;
  Squares queens, own_blocked;
};

class Sheet {
 public:
  Sheet(uint32_t n, std::vector<Panel> panels, uint32_t base)
      : n_(n),
        base_(base),
        panels_(std::move(panels)),
        across_(std::max<size_t>(1, static_cast<size_t>(std::ceil(std::sqrt(panels_.size()))))),
        pitch_(n * svg::kSquare + kGutter) {
    for (const Panel& panel : panels_) attack_paths_.push_back(trace_attacks(panel));
  }

  void draw(const TextSink& sink) const {
    // The words keep their size on the screen, however far a large sheet is scaled down.
    const size_t width = std::max(across_ * pitch_ + kGutter, kNarrowest), scale = (width + 1199) / 1200;
    const size_t top = (panels_.size() + across_ - 1) / across_ * pitch_ + kGutter / 2;
    const std::vector<Line> lines = footer();
    sink(svg::opening(width, top + scale * kLine * (lines.size() + 1), title()));
    sink(formatted("{}{}</g></defs>\n", R"(<defs><g id="nq-coordinates">)", coordinates()));
    for (size_t i = 0; i < panels_.size(); ++i) sink(board(i));
    sink(formatted("{}", R"(<g class="caption" transform="translate()", kGutter, ' ', top, ") scale(", scale,
                   R"svg()">)svg"));
    for (size_t i = 0; i < lines.size(); ++i) {
      sink(formatted("{}{}{}</g>", R"(<g transform="translate(0 )", (i + 1) * kLine, R"svg()">)svg", lines[i].sign,
                     svg::label(lines[i].sign.empty() ? 0 : 22, 0, "start", 13, "#222", lines[i].words)));
    }
    sink("</g></svg>\n");
  }

 private:
  static constexpr size_t kGutter = 30, kLine = 20, kNarrowest = 380;

  struct Line {
    std::string sign, words;
  };

  std::string name_of(Square square) const { return formatted("({}, {})", square.row + base_, square.column + base_); }

  std::string trace_attacks(const Panel& panel) {
    const auto centre_of = [](Square square) {
      return formatted("{} {}", square.column * svg::kSquare + 20, square.row * svg::kSquare + 20);
    };
    std::string path;
    attacks_ += find_attacks(panel.problem->rules(), panel.queens, [&](uint32_t kind, Square a, Square b) {
      path += formatted("M{}L{}", centre_of(a), centre_of(b));
      if (first_attack_.empty())
        first_attack_ = {formatted("{} attacks {} {}", name_of(a), name_of(b), attack_phrase(kind))};
    });
    return path;
  }

  std::string subject() const {
    const bool classic = panels_.empty() || panels_.front().problem->rules().classic();
    return formatted("{}{}{} by {}{}", panels_.size(), panels_.size() == 1 ? " board, " : " boards, ", n_, n_,
                     classic ? "" : ", " + panels_.front().problem->rules().description());
  }

  std::string title() const {
    if (attacks_ == 0) return subject();
    return formatted("{}: {}{}", subject(), first_attack_,
                     attacks_ > 1 ? formatted(", one of {} attacks", attacks_) : "");
  }

  std::vector<Line> footer() const {
    std::vector<Line> lines{{"", subject()}};
    if (std::ranges::any_of(panels_, [](const Panel& panel) { return !panel.problem->queens.empty(); })) {
      lines.push_back(
          {R"(<rect y="-11" width="14" height="14" fill="#9cf" stroke="#05a" stroke-width="2"/>)", "given queen"});
    }
    if (std::ranges::any_of(panels_, [](const Panel& panel) {
          return !panel.problem->blocked.empty() || !panel.own_blocked.empty();
        })) {
      lines.push_back(
          {R"(<path d="M0-11h14v14H0z" fill="#555"/><path d="m4-7 6 6m0-6-6 6" stroke="#ddd"/>)", "blocked square"});
    }
    if (attacks_ == 0) return lines;
    lines.push_back({R"(<path d="M0-4h14" stroke="#d00" stroke-width="4"/>)",
                     formatted("{}{}; a square is (row, column)", attacks_, attacks_ == 1 ? " attack" : " attacks")});
    lines.push_back({"", first_attack_});
    return lines;
  }

  std::string coordinates() const {
    std::string text;
    for (uint32_t line = 0; line < n_; ++line) {
      const size_t middle = line * svg::kSquare + kGutter + 20;
      text += svg::label(middle, kGutter - 5, "middle", 11, "#666", formatted("{}", line + base_));
      text += svg::label(kGutter - 5, middle + 4, "end", 11, "#666", formatted("{}", line + base_));
    }
    return text;
  }

  std::string board(size_t index) const {
    const Panel& panel = panels_[index];
    const Problem& problem = *panel.problem;
    const size_t x = index % across_ * pitch_, y = index / across_ * pitch_, side = n_ * svg::kSquare;
    std::string text =
        formatted("{}", R"(<use href="#nq-coordinates" x=")", x, R"(" y=")", y,
                  R"("/><g class="board" transform="translate()", x + kGutter, ' ', y + kGutter, R"svg()">)svg");
    text += problem.regions ? svg::region_colours(n_, *problem.regions)
                            : formatted("{}", R"svg(<rect fill="url(#nq-squares)" stroke="#543" width=")svg", side,
                                        R"(" height=")", side, R"("/>)");
    text += formatted("{}{}{}", svg::stamp("blocked", problem.blocked), svg::stamp("blocked", panel.own_blocked),
                      svg::stamp("given", problem.queens));
    if (problem.regions) text += svg::region_borders(n_, *problem.regions) + svg::region_names(n_, *problem.regions);
    text += svg::stamp("queen", panel.queens);
    if (!attack_paths_[index].empty()) {
      text += formatted("{}", R"(<path class="attacks" stroke="#d00" stroke-width="4" stroke-linecap="round" d=")",
                        attack_paths_[index], R"("/>)");
    }
    return text + "</g>\n";
  }

  uint32_t n_, base_;
  std::vector<Panel> panels_;
  size_t across_, pitch_;
  std::vector<std::string> attack_paths_;
  uint64_t attacks_ = 0;
  std::string first_attack_;
};

}  // namespace

void require_drawable_board(uint32_t n, const char* advice) {
  if (n > kLargestN) throw Failure(NQ_ERROR_LIMIT, "the format svg takes n up to {}, not {}{}", kLargestN, n, advice);
}

void require_drawable(uint32_t n, size_t boards) {
  require_drawable_board(n);
  if (boards > kMostBoards) {
    throw Failure(NQ_ERROR_LIMIT, "a sheet holds at most {} boards; use --limit and --skip", kMostBoards);
  }
}

void draw_sheet(const BoardList& boards, const Problem& problem, const TextSink& sink, uint32_t base) {
  require_drawable(problem.n, boards.size());
  std::vector<Panel> panels;
  for (size_t i = 0; i < boards.size(); ++i) {
    const auto queens = boards.queens(i);
    const auto blocked = boards.blocked(i);
    panels.push_back({&problem, {queens.begin(), queens.end()}, {blocked.begin(), blocked.end()}});
  }
  Sheet(problem.n, std::move(panels), base).draw(sink);
}

void draw_puzzles(std::span<const Problem> puzzles, const TextSink& sink, uint32_t base) {
  const uint32_t n = puzzles.empty() ? 1 : puzzles.front().n;
  require_drawable(n, puzzles.size());
  std::vector<Panel> panels;
  for (const Problem& puzzle : puzzles) {
    panels.push_back({&puzzle, puzzle.queens, {}});
    sort_without_repeats(panels.back().queens);
  }
  Sheet(n, std::move(panels), base).draw(sink);
}

}  // namespace nq
