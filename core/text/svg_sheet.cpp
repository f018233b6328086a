#include "text/svg_sheet.hpp"

#include <algorithm>
#include <cmath>

#include "search/checking/attacks.hpp"

namespace nq::svg {
namespace {

constexpr size_t kLeastLabelSize = 13;

std::string centre_of(Square square) {
  return formatted("{} {}", square.column * kSquare + kSquare / 2, square.row * kSquare + kSquare / 2);
}

// On a torus, a diagonal may leave by one side and come back by the other, at the same height:
//
//   . . Q .
//   . . . \     from `upper`, falling to the right edge
//   \ . . .     and from the left edge
//   . Q . .     to `lower`
std::string wrapped_line(uint32_t n, bool falling, Square upper, Square lower) {
  const size_t side = n * kSquare, squares_to_edge = falling ? n - upper.column : upper.column + 1;
  const size_t y = (upper.row + squares_to_edge) * kSquare;
  return formatted("M{}L{} {}M{} {}L{}", centre_of(upper), falling ? side : 0, y, falling ? 0 : side, y,
                   centre_of(lower));
}

/// The red marks of one panel. Each kind that occurs joins the key.
class FaultMarks {
 public:
  FaultMarks(const Panel& panel, Key& key) : panel_(panel), key_(key) {
    mark_empty_rows();
    mark_attacks();
    mark_squares(panel.problem.blocked, true, "misplaced", kMisplaced);
    mark_squares(panel.problem.queens, false, "missing", kMissingGiven);
  }

  const std::string& markup() const { return markup_; }

 private:
  void mark_empty_rows() {
    const uint32_t n = panel_.problem.n;
    std::vector<bool> is_empty(n, panel_.must_be_full);
    for (const Square queen : panel_.queens) is_empty[queen.row] = false;
    std::string rows;
    for (uint32_t row = 0; row < n; ++row) {
      if (is_empty[row]) rows += formatted("M3 {}h{}v34H3z", row * kSquare + 3, n * kSquare - 6);
    }
    add_path(rows, R"(class="empty-rows" fill="#c00" fill-opacity=".2" stroke-width="3" stroke-dasharray="6")",
             kEmptyRow);
  }

  void mark_attacks() {
    const uint32_t n = panel_.problem.n;
    std::string straight, wrapped;
    find_attacks(panel_.problem.rules(), panel_.queens, [&](uint32_t kind, Square upper, Square lower) {
      const bool diagonal = kind == NQ_FAULT_RISING || kind == NQ_FAULT_FALLING;
      if (diagonal && Rules(n).attack(upper, lower) != kind) {
        wrapped += wrapped_line(n, kind == NQ_FAULT_FALLING, upper, lower);
      } else {
        straight += formatted("M{}L{}", centre_of(upper), centre_of(lower));
      }
    });
    add_path(straight, R"(class="attacks" stroke-width="4" stroke-linecap="round")", kAttack);
    add_path(wrapped, R"(class="wrapped-attacks" stroke-width="4" stroke-dasharray="10 4")", kWrappedAttack);
  }

  void mark_squares(Squares squares, bool with_queen, const char* shape, Sign sign) {
    std::erase_if(squares, [&](Square square) {
      return std::binary_search(panel_.queens.begin(), panel_.queens.end(), square) != with_queen;
    });
    if (!squares.empty()) key_.set(sign);
    markup_ += stamp(shape, squares);
  }

  void add_path(const std::string& path, const char* attributes, Sign sign) {
    if (path.empty()) return;
    key_.set(sign);
    markup_ += formatted(R"(<path {} stroke="{}" d="{}"/>)", attributes, kRed, path);
  }

  const Panel& panel_;
  Key& key_;
  std::string markup_;
};

std::string board_of(const Panel& panel) {
  const Problem& problem = panel.problem;
  const uint32_t n = problem.n;
  std::string text = problem.regions ? region_colours(n, *problem.regions) : checkered_squares(n);
  text += stamp("blocked", problem.blocked) + stamp("given", problem.queens);
  if (problem.regions) text += region_borders(n, *problem.regions) + region_names(n, *problem.regions);
  if (panel.is_wrong) {
    text += formatted(
        R"(<rect class="wrong" x="-2" y="-2" width="{0}" height="{0}" fill="none" stroke="{1}" stroke-width="4"/>)",
        n * kSquare + 4, kRed);
  }
  return text + stamp("queen", panel.queens);
}

std::string name_of_rules(const Problem& problem) {
  return formatted("({}{})", kRuleNames[problem.rules().rule()], problem.regions ? " with regions" : "");
}

/// The board and the rules in words. Where the rules differ, each panel's label names its own.
std::vector<std::string> describe(std::vector<Panel>& panels, uint32_t least_n, uint32_t most_n) {
  if (panels.empty()) return {};
  std::vector<std::string> paragraphs{least_n == most_n
                                          ? formatted("{0} by {0} board.", most_n)
                                          : formatted("Boards from {0} by {0} to {1} by {1}.", least_n, most_n)};
  for (const Panel& panel : panels) {
    const std::string rules = name_of_rules(panel.problem) + ' ' + rules_in_words(panel.problem.rules());
    if (std::find(paragraphs.begin(), paragraphs.end(), rules) == paragraphs.end()) paragraphs.push_back(rules);
  }
  if (paragraphs.size() == 2) return {paragraphs.front() + ' ' + rules_in_words(panels.front().problem.rules())};
  for (Panel& panel : panels) panel.label += ' ' + name_of_rules(panel.problem);
  return paragraphs;
}

}  // namespace

void draw_panels(std::vector<Panel> panels, Caption caption, const TextSink& sink, uint32_t base) {
  uint32_t least_n = UINT32_MAX, most_n = 0;
  std::vector<std::string> marks;
  for (const Panel& panel : panels) {
    least_n = std::min(least_n, panel.problem.n);
    most_n = std::max(most_n, panel.problem.n);
    caption.explain(panel.problem);
    marks.push_back(FaultMarks(panel, caption.key).markup());
  }
  const std::vector<std::string> description = describe(panels, least_n, most_n);
  caption.paragraphs.insert(caption.paragraphs.begin(), description.begin(), description.end());

  const size_t side = most_n * kSquare, label_size = std::max(kLeastLabelSize, side / 25);
  size_t longest_label = 0;
  for (const Panel& panel : panels) longest_label = std::max(longest_label, panel.label.size());
  const size_t width = kMargin + std::max(side, longest_label * label_size * 3 / 5);
  const size_t height = kMargin + side + (longest_label > 0 ? label_size * 3 / 2 : 0);
  const size_t across = std::max<size_t>(1, static_cast<size_t>(std::ceil(std::sqrt(panels.size()))));
  const size_t down = (panels.size() + across - 1) / across;

  draw_picture(caption, across * width + kMargin, down * height + kMargin / 2, sink, [&] {
    // Pictures that share a page share their ids, so an id tells all that it stands for.
    for (uint32_t n = least_n; n <= most_n; ++n)
      sink(formatted(R"(<defs><g id="nq-{}-from-{}">{}</g></defs>)", n, base, coordinates(n, base)));
    for (size_t i = 0; i < panels.size(); ++i) {
      const Panel& panel = panels[i];
      const size_t x = i % across * width, y = i / across * height, own_side = panel.problem.n * kSquare;
      sink(formatted(R"(<use href="#nq-{}-from-{}" x="{}" y="{}"/>)", panel.problem.n, base, x, y));
      sink(formatted(
          R"svg(<g class="board" transform="translate({} {})">{}{}{}</g>)svg"
          "\n",
          x + kMargin, y + kMargin, board_of(panel), marks[i],
          label(0, own_side + label_size * 3 / 2, "start", label_size, panel.is_wrong ? kRed : kInk, panel.label)));
    }
  });
}

}  // namespace nq::svg
