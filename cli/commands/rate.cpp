// rate: whether each puzzle of a pack is sound, how hard it is, and the spread of the whole.
#include <algorithm>
#include <array>

#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "support/input.hpp"
#include "support/reading.hpp"

namespace cli {
namespace {

constexpr size_t kRatingBytesAtOnce = 1 << 16;
constexpr const char* kSolutionCounts[] = {"no solution", "one solution", "several solutions"};

std::string rating_as_text(const nq_rating& rating) {
  const std::string id = rating.id != nullptr ? fmt::format(" (id {})", rating.id) : "";
  std::string text = fmt::format("puzzle {}{}: ", rating.record, id);
  if (rating.error != nullptr) return text + fmt::format("error at line {}: {}", rating.line, rating.error);
  text += kSolutionCounts[rating.solutions];
  if (rating.difficulty != 0) {
    text += fmt::format(", {}, score {}", kDifficultyNames[rating.difficulty], rating.score);
  } else if (rating.solutions == 1) {
    text += ", which hints do not reach";
  }
  if (rating.stored == NQ_STORED_WRONG) text += "; the stored solution is wrong";
  if (rating.repeats != 0) text += fmt::format("; repeats puzzle {}", rating.repeats);
  return text;
}

std::string rating_as_json_text(const nq_rating& rating) {
  const auto unless_zero = [](uint64_t number) { return number != 0 ? decimal(number) : "null"; };
  std::string line = fmt::format(R"({{"record":{})", rating.record);
  if (rating.id != nullptr) line.append(R"(,"id":)").append(json_text_of_id(rating.id));
  const bool is_broken = rating.error != nullptr, is_rated = rating.difficulty != 0;
  line += fmt::format(R"(,"solutions":{},"difficulty":{},"score":{},"repeats":{})",
                      is_broken ? "null" : decimal(rating.solutions),
                      is_rated ? in_quotes(kDifficultyNames[rating.difficulty]) : "null",
                      is_rated ? decimal(rating.score) : "null", unless_zero(rating.repeats));
  if (rating.stored != NQ_STORED_NONE) {
    line += rating.stored == NQ_STORED_RIGHT ? R"(,"stored":"right")" : R"(,"stored":"wrong")";
  }
  if (is_broken) line += R"(,"error":)" + json_text(rating.error);
  return line + '}';
}

class PackSummary {
 public:
  void add(const nq_rating& rating) {
    ++puzzles_;
    if (rating.error != nullptr) {
      ++errors_;
      return;
    }
    ++by_solutions_[rating.solutions];
    repeats_ += rating.repeats != 0;
    ++by_stored_[rating.stored];
    if (rating.solutions == 1) scores_[rating.difficulty].push_back(rating.score);
  }

  uint64_t puzzles() const { return puzzles_; }

  int exit_status() const {
    if (errors_ > 0) return kBadInput;
    return by_solutions_[1] == puzzles_ && repeats_ == 0 && by_stored_[NQ_STORED_WRONG] == 0 ? kDone : kAnswerIsNo;
  }

  std::string as_text() const {
    std::string text =
        fmt::format("\n{}: {} with one solution, {} with several, {} with none; {}", counted(puzzles_, "puzzle"),
                    by_solutions_[1], by_solutions_[2], by_solutions_[0], counted(repeats_, "repeat"));
    if (errors_ > 0) text += "; " + counted(errors_, "error");
    const uint64_t right = by_stored_[NQ_STORED_RIGHT], wrong = by_stored_[NQ_STORED_WRONG];
    if (right + wrong > 0) text += fmt::format("\nstored solutions: {} right, {} wrong", right, wrong);
    return text + '\n' + (by_solutions_[1] > 0 ? '\n' + spread() : "");
  }

 private:
  std::string spread() const {
    std::vector<std::vector<std::string>> rows{{"difficulty", "puzzles", "lowest score", "median", "highest"}};
    for (const uint32_t difficulty : {NQ_EASY, NQ_MEDIUM, NQ_HARD}) {
      std::vector<uint32_t> scores = scores_[difficulty];
      std::sort(scores.begin(), scores.end());
      rows.push_back({kDifficultyNames[difficulty], decimal(scores.size())});
      if (scores.empty()) continue;
      for (const size_t place : {size_t{0}, scores.size() / 2, scores.size() - 1}) {
        rows.back().push_back(decimal(scores[place]));
      }
    }
    if (!scores_[0].empty()) rows.push_back({"beyond hints", decimal(scores_[0].size())});
    return table(rows, "lrrrr");
  }

  uint64_t puzzles_ = 0, errors_ = 0, repeats_ = 0;
  std::array<uint64_t, 3> by_solutions_{}, by_stored_{};
  std::array<std::vector<uint32_t>, NQ_HARD + 1> scores_;  // by difficulty, of the puzzles with one solution
};

}  // namespace

// Rating goes on without a reader, because the exit status is a verdict too.
int run_rate(Session& session) {
  const std::string& path = session.arguments().files.front();
  const bool as_json = session.arguments().format == "jsonl";
  const RecordFile layout(session, path, stated_problem(session));
  const FileText text(path);
  PackSummary summary;
  std::string lines;
  const auto flush = [&] { status_despite_closed_pipe(kDone, [&] { print(std::exchange(lines, {})); }); };
  const auto add = [&](const nq_rating& rating) {
    summary.add(rating);
    lines += (as_json ? rating_as_json_text(rating) : printable(rating_as_text(rating))) + '\n';
    if (lines.size() >= kRatingBytesAtOnce) flush();
  };

  session.progress().begin("rating");
  try {
    nqueens::rate_pack(text.view(), add, layout.records(), session.options());
  } catch (const nqueens::TextError& error) {
    refuse("{}", with_advice(session, error));
  } catch (const nqueens::Error&) {
    flush();  // the ratings before an interrupt or a timeout stand
    throw;
  }
  if (summary.puzzles() == 0) refuse("{}: there is no puzzle to rate", display_name(path));
  if (!as_json) lines += summary.as_text();
  flush();
  return summary.exit_status();
}

}  // namespace cli
