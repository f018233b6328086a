// Solutions as one sheet. Its size and its caption come first in its text, so the boards are held until all are known.
#include <optional>

#include "text/svg.hpp"
#include "text/svg_sheet.hpp"

namespace nq {
namespace {

/// Which part of all the solutions a listing has covered.
struct ListedPart {
  std::optional<Count> before;  // the number of solutions that it left out first, if that is known
  bool unique = false;
  bool reached_end = false;
};

std::string result_of(const ListedPart& part, size_t boards) {
  const std::string solutions = svg::counted(boards, part.unique ? "distinct solution" : "solution");
  const std::string one = solutions.substr(solutions.find(' ') + 1);
  if (part.before == Count{0} && part.reached_end)
    return boards == 0 ? "There is no solution" : boards == 1 ? "The only " + one : "All " + solutions;
  if (!part.before || boards == 0) return "Part of a listing: " + solutions;
  if (*part.before == 0) return "The first " + (boards == 1 ? one : solutions);
  return formatted("{}, after the first {}", solutions, decimal(*part.before));
}

class SvgWriter final : public Writer {
 public:
  SvgWriter(const Problem& problem, uint32_t base, TextSink sink)
      : problem_(problem), base_(base), sink_(std::move(sink)) {
    require_drawable_board(problem.n, "; use the format columns");
    boards_.n = problem.n;
  }

  void write(Columns solutions) override {
    for (size_t at = 0; at < solutions.size(); at += problem_.n) {
      require_drawable(problem_.n, ++written_);
      for (const Square queen : squares_of(solutions.subspan(at, problem_.n))) boards_.add_queen(queen);
      boards_.end_board(0);
    }
  }

  void write(Call& call, Listing& listing) override {
    const Settings& settings = call.settings();
    ListedPart& part = listed_.emplace(ListedPart{std::nullopt, settings.unique});
    if (settings.after.empty() && settings.shards <= 1) part.before = settings.skip;
    listing.each(call, [this](Columns batch) {
      write(batch);
      return true;
    });
    part.reached_end = settings.limit == 0 || written_ < settings.limit;
  }

  /// Boards that came from the caller need not be solutions, so those are judged.
  void finish() override { listed_ ? draw_listing(*listed_) : draw_sheet(boards_, problem_, sink_, base_); }

 private:
  void draw_listing(const ListedPart& part) const {
    svg::Caption caption{result_of(part, boards_.size())};
    if (part.unique) caption.paragraphs.emplace_back("Each board stands for all its turns and reflections.");
    if (!part.reached_end) caption.paragraphs.emplace_back("The listing is cut here, so there may be more.");

    std::vector<svg::Panel> panels;
    for (size_t i = 0; i < boards_.size(); ++i)
      panels.push_back({problem_, boards_.queens(i), decimal(part.before.value_or(0) + i + 1)});
    if (panels.empty()) {
      panels.push_back({problem_, problem_.queens});
      sort_without_repeats(panels.back().queens);
    }
    svg::draw_panels(std::move(panels), std::move(caption), sink_, base_);
  }

  const Problem& problem_;
  uint32_t base_;
  TextSink sink_;
  BoardList boards_;
  std::optional<ListedPart> listed_;
};

}  // namespace

std::unique_ptr<Writer> sheet_writer(const Problem& problem, uint32_t base, TextSink sink) {
  return std::make_unique<SvgWriter>(problem, base, std::move(sink));
}

}  // namespace nq
