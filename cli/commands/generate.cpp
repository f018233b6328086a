// generate: puzzles with exactly one solution.
#include "commands/board_output.hpp"
#include "commands/commands.hpp"

namespace cli {

int run_generate(Session& session) {
  const Arguments& arguments = session.arguments();
  const Problem board = problem_of(session);
  const uint64_t wanted = arguments.limit.value_or(1);
  if (wanted > UINT32_MAX) refuse("generate makes at most {} puzzles; lower --limit", UINT32_MAX);
  if (wanted == 0 && arguments.format == "json") print("[]\n");

  session.choose_seed();
  session.progress().begin("generating");
  const nqueens::Recipe recipe{arguments.kind,        arguments.difficulty, static_cast<uint32_t>(wanted),
                               arguments.least_score, arguments.most_score, arguments.smallest_region};
  const nqueens::Style style = board_style(session, arguments.kind == NQ_KIND_REGIONS || !board.regions().empty());
  const nqueens::Generated made = nqueens::generate_text(board, recipe, print, style, session.options());
  if (made.puzzles == wanted) return kDone;
  if (!made.solvable) throw Exit(kUnfinished, "there is no puzzle, since this board has no solution");
  throw Exit(kUnfinished, fmt::format("gave up after {} of {}: this board has few or none like those asked for",
                                      made.puzzles, counted(wanted, "puzzle")));
}

}  // namespace cli
