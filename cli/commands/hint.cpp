// hint and inspect: the commands that look at a puzzle together with the player's moves.
#include "commands/commands.hpp"
#include "commands/json.hpp"

namespace cli {
namespace {

// By their constants in puzzle.h.
constexpr const char* kMoves[] = {nullptr, "place", "mark", "take-back", "erase"};
constexpr const char* kCompletions[] = {"none", "one", "several"};
constexpr const char* kSquareStates[] = {"impossible", "possible", "forced"};

Json squares_as_json(std::span<const nq_square> squares, uint32_t base) {
  Json list = Json::array();
  for (const nq_square square : squares) list.push_back(Json::array({square.row + base, square.column + base}));
  return list;
}

Json hint_as_json(const nqueens::Hint& hint, uint32_t base) {
  return {{"kind", hint.name},
          {"difficulty", word_or_null(kDifficultyNames[hint.difficulty])},
          {"move", word_or_null(kMoves[hint.move])},
          {"decides", squares_as_json(hint.decides, base)},
          {"rests_on", squares_as_json(hint.rests_on, base)},
          {"forced", squares_as_json(std::span(hint.rests_on).first(hint.forced_count), base)},
          {"sentence", hint.sentence}};
}

Json inspection_as_json(const nqueens::Inspection& found, uint32_t n, uint32_t base) {
  Json conflicts = Json::array(), squares = Json::array(), completion;
  for (const nqueens::Fault& fault : found.conflicts) {
    const nq_square pair[] = {fault.first, fault.second};
    const size_t count = fault.kind == NQ_FAULT_BLOCKED ? 1 : 2;
    conflicts.push_back({{"squares", squares_as_json({pair, count}, base)}, {"message", fault.message}});
  }
  for (size_t i = 0; i < found.squares.size(); ++i) squares[i / n].push_back(kSquareStates[found.squares[i]]);
  for (const uint32_t column : found.completion) completion.push_back(column + base);
  return {{"n", n},
          {"conflicts", conflicts},
          {"completions", kCompletions[found.completions]},
          {"solved", found.solved},
          {"squares", squares},
          {"completion", completion}};
}

std::string inspection_as_text(const nqueens::Inspection& found, uint32_t n) {
  std::string text;
  for (const nqueens::Fault& fault : found.conflicts) text += "conflict: " + printable(fault.message) + '\n';
  text += found.solved ? "solved\n" : "completions: " + std::string(kCompletions[found.completions]) + '\n';
  if (found.completions == 0 || found.solved) return text;
  for (size_t i = 0; i < found.squares.size(); ++i) {
    text += ".?Q"[found.squares[i]];
    if (i % n == n - 1) text += '\n';
  }
  return text + "Q forced, ? possible, . impossible\n";
}

}  // namespace

int run_hint(Session& session) {
  const Arguments& arguments = session.arguments();
  const Problem puzzle = problem_of(session);
  const nqueens::Play play = play_of(session, puzzle);
  std::vector<nqueens::Hint> hints;
  const auto keep = [&](nqueens::Hint hint) {
    hints.push_back(std::move(hint));
    return arguments.all;
  };
  nqueens::each_hint(puzzle, play, keep, session.options());

  const uint32_t end = hints.back().kind;
  const int status = end == NQ_HINT_NO_SOLUTION ? kAnswerIsNo : end == NQ_HINT_STUCK ? kUnfinished : kDone;
  return status_despite_closed_pipe(status, [&] {
    if (!arguments.format.starts_with("json")) {
      for (const nqueens::Hint& hint : hints) print_line(hint.sentence);
      return;
    }
    Json steps = Json::array();
    for (const nqueens::Hint& hint : hints) steps.push_back(hint_as_json(hint, play.base));
    if (arguments.all && arguments.format == "json") return print_json(steps);
    for (const Json& step : steps) print_json(step);
  });
}

int run_inspect(Session& session) {
  const Problem puzzle = problem_of(session);
  const nqueens::Inspection found = nqueens::inspect(puzzle, play_of(session, puzzle), session.options());
  return status_despite_closed_pipe(found.completions > 0 ? kDone : kAnswerIsNo, [&] {
    if (session.arguments().format == "json")
      return print_json(inspection_as_json(found, puzzle.size(), session.base()));
    print(inspection_as_text(found, puzzle.size()));
  });
}

}  // namespace cli
