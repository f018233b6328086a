// What a sheet says of boards that it was handed: positions, answers and puzzles. The Checker judges them all.
#include "text/svg.hpp"

#include <algorithm>

#include "search/checking/checking.hpp"
#include "text/svg_sheet.hpp"

namespace nq {
namespace {

constexpr uint32_t kLargestDrawnN = 256;
constexpr size_t kMostBoardsOnSheet = 1000;
constexpr size_t kFaultsInCaption = 5;

/// One of the Checker's messages, as a sentence.
std::string as_sentence(std::string message) {
  if (!message.empty() && message[0] >= 'a' && message[0] <= 'z')
    message[0] = static_cast<char>(message[0] - 'a' + 'A');
  return message + '.';
}

/// A verdict that keeps the faults which are reported to it.
struct FaultList {
  explicit FaultList(uint32_t base) {
    verdict.size = sizeof verdict;
    verdict.base = base;
    verdict.user = this;
    verdict.report = [](void* self, const nq_fault* fault) {
      static_cast<FaultList*>(self)->faults.emplace_back(fault->kind, fault->message);
    };
  }
  FaultList(const FaultList&) = delete;
  FaultList& operator=(const FaultList&) = delete;

  nq_verdict verdict{};
  std::vector<std::pair<uint32_t, std::string>> faults;  // the kind and the message
};

/// Judges boards one by one, labels each, and sums them up in a caption.
class JudgedSheet {
 public:
  /// Only `answers` must be full, and must not repeat.
  JudgedSheet(size_t boards, bool answers, uint32_t base) : numbered_(boards > 1), answers_(answers), base_(base) {}

  void add_all(const BoardList& boards, const Problem& problem) {
    require_drawable(problem.n, boards.size());
    for (size_t i = 0; i < boards.size(); ++i) {
      if (add(problem, boards.queens(i), boards.blocked(i), boards.puzzle(i))) mark_if_repeat(boards, i);
    }
    if (boards.size() == 0 && boards.n != 0) panels_.push_back({problem, givens_of(problem)});
  }

  void add_puzzle(const DrawnPuzzle& puzzle) {
    add(puzzle.problem, givens_of(puzzle.problem), {}, nullptr);
    if (!panels_.back().is_wrong) relabel(puzzle.rating);
  }

  void add_missing_solutions(Call& call, const BoardList& boards, const Problem& problem) {
    FaultList list(base_);
    Checker(problem, list.verdict, call.poll_function()).check_all(call, boards, true);
    missing_ = from_c(list.verdict.missing_solutions);
    for (const auto& [kind, message] : list.faults) {
      if (kind == NQ_FAULT_MISSING_SOLUTION) faults_.push_back(message + " (each row's column)");
    }
  }

  size_t unfinished() const { return unfinished_; }
  bool has_fault() const { return !faults_.empty(); }

  /// Such as "3 solutions, 1 wrong board".
  std::string tally() const {
    std::string text;
    const auto add_part = [&text](Count count, const char* noun) {
      if (count > 0) text += (text.empty() ? "" : ", ") + svg::counted(count, noun);
    };
    add_part(solutions_, "solution");
    add_part(unfinished_, "unfinished board");
    add_part(wrong_, "wrong board");
    add_part(repeats_, "repeat");
    add_part(missing_, "missing solution");
    return text.empty() ? "no board" : text;
  }

  /// The result of positions, which are not held to be right or wrong as a whole.
  std::string state() const {
    if (solutions_ + unfinished_ + wrong_ + repeats_ != 1) return has_no_board() ? "No board" : tally();
    if (unfinished_ == 0) return wrong_ == 0 ? "A solution" : "Not a solution";
    return formatted("Unfinished: {} of {}", panels_.front().queens.size(),
                     svg::counted(panels_.front().problem.n, "queen"));
  }

  void draw(svg::Caption caption, const TextSink& sink) {
    if (has_fault()) caption.colour = svg::kRed;
    for (size_t i = 0; i < std::min(faults_.size(), kFaultsInCaption); ++i)
      caption.paragraphs.push_back(as_sentence(faults_[i]));
    if (faults_.size() > kFaultsInCaption) caption.paragraphs.emplace_back("There are more faults.");
    if (wrong_ > 0) caption.paragraphs.push_back(formatted("A square is (row, column), counted from {}.", base_));
    svg::draw_panels(std::move(panels_), std::move(caption), sink, base_);
  }

 private:
  static Squares givens_of(const Problem& problem) {
    Squares queens = problem.queens;
    sort_without_repeats(queens);
    return queens;
  }

  bool has_no_board() const { return solutions_ + unfinished_ + wrong_ == 0; }

  /// Returns whether the queens are a solution.
  bool add(const Problem& problem, const Squares& queens, std::span<const Square> own_blocked,
           const Problem* own_puzzle) {
    FaultList list(base_);
    const bool solves = Checker(problem, list.verdict).check_board(queens, own_blocked, 0, own_puzzle);
    if (!answers_) std::erase_if(list.faults, [](const auto& fault) { return fault.first == NQ_FAULT_MISSING_QUEEN; });
    const bool is_wrong = !list.faults.empty();

    panels_.push_back({with_puzzle(problem, own_puzzle), queens, "", is_wrong, answers_});
    Squares& blocked = panels_.back().problem.blocked;
    blocked.insert(blocked.end(), own_blocked.begin(), own_blocked.end());
    ++(solves ? solutions_ : is_wrong ? wrong_ : unfinished_);
    if (numbered_) relabel(solves ? "" : is_wrong ? "wrong" : "unfinished");
    for (const auto& fault : list.faults)
      faults_.push_back(numbered_ ? formatted("board {}: {}", panels_.size(), fault.second) : fault.second);
    return solves;
  }

  void mark_if_repeat(const BoardList& boards, size_t board) {
    for (size_t earlier = 0; earlier < board; ++earlier) {
      if (panels_[earlier].is_wrong || panels_[earlier].queens != panels_[board].queens) continue;
      if (!same_puzzle(boards.puzzle(earlier), boards.puzzle(board))) continue;
      --solutions_;
      ++repeats_;
      panels_[board].is_wrong = answers_;
      relabel(formatted("repeats {}", earlier + 1));
      if (answers_) faults_.push_back(formatted("board {} repeats board {}", board + 1, earlier + 1));
      return;
    }
  }

  /// Gives the latest panel its number and this remark.
  void relabel(const std::string& remark) {
    panels_.back().label = numbered_ ? formatted("{}{}{}", panels_.size(), remark.empty() ? "" : ": ", remark) : remark;
  }

  bool numbered_, answers_;
  uint32_t base_;
  std::vector<svg::Panel> panels_;
  std::vector<std::string> faults_;
  size_t solutions_ = 0, unfinished_ = 0, wrong_ = 0, repeats_ = 0;
  Count missing_ = 0;
};

}  // namespace

void require_drawable_board(uint32_t n, const char* advice) {
  if (n > kLargestDrawnN)
    throw Failure(NQ_ERROR_LIMIT, "the format svg takes n up to {}, not {}{}", kLargestDrawnN, n, advice);
}

void require_drawable(uint32_t n, size_t boards) {
  require_drawable_board(n);
  if (boards > kMostBoardsOnSheet)
    throw Failure(NQ_ERROR_LIMIT, "a sheet holds at most {} boards; draw fewer at a time", kMostBoardsOnSheet);
}

void draw_sheet(const BoardList& boards, const Problem& problem, const TextSink& sink, uint32_t base) {
  JudgedSheet sheet(boards.size(), false, base);
  sheet.add_all(boards, problem);
  sheet.draw({sheet.state()}, sink);
}

void draw_verdict(Call& call, const BoardList& boards, const Problem& problem, bool complete, const TextSink& sink,
                  uint32_t base) {
  JudgedSheet sheet(boards.size(), true, base);
  sheet.add_all(boards, problem);
  if (complete) sheet.add_missing_solutions(call, boards, problem);
  const char* const completeness = complete && !sheet.has_fault() ? ", and no solution is missing" : "";
  sheet.draw({formatted("{}: {}{}", sheet.has_fault() ? "Invalid" : "Valid", sheet.tally(), completeness), svg::kGreen},
             sink);
}

void draw_missing_answer(const std::string& reason, const TextSink& sink) {
  svg::draw_panels({}, {"Invalid: no answer", svg::kRed, {as_sentence(reason)}}, sink, 0);
}

void draw_puzzles(std::span<const DrawnPuzzle> puzzles, const TextSink& sink, uint32_t base) {
  JudgedSheet sheet(puzzles.size(), false, base);
  for (const DrawnPuzzle& puzzle : puzzles) {
    require_drawable(puzzle.problem.n, puzzles.size());
    sheet.add_puzzle(puzzle);
  }
  if (sheet.unfinished() == 0 || sheet.has_fault()) return sheet.draw({sheet.state()}, sink);

  svg::Caption caption{svg::counted(puzzles.size(), "puzzle") + ": place the missing queens"};
  if (std::all_of(puzzles.begin(), puzzles.end(), [](const DrawnPuzzle& puzzle) { return puzzle.has_one_solution; }))
    caption.paragraphs.emplace_back(puzzles.size() == 1 ? "It has exactly one solution."
                                                        : "Each has exactly one solution.");
  sheet.draw(std::move(caption), sink);
}

}  // namespace nq
