// solve, find and sample: the commands whose result is boards.
#include "commands/board_output.hpp"
#include "commands/commands.hpp"

namespace cli {
namespace {

constexpr uint64_t kMostSampledColumns = 1 << 28;  // the draws are held in memory, so this is 1 GB
constexpr uint64_t kMostBoardsOnSheet = 1000;

// Grids have an empty line between them. So that shards join to the full listing, a shard starts
// with one if it has a solution and an earlier shard has one too.
bool continues_a_listing(const Problem& problem, Options options) {
  const auto first_solution = [&] {
    nqueens::Solution columns(problem.size());
    if (problem.fill(columns.data(), 1, options).solutions == 0) columns.clear();
    return columns;
  };
  options.limit = 1;
  const nqueens::Solution of_shard = first_solution();
  options.shard = options.shards = 0;
  return !of_shard.empty() && of_shard != first_solution();
}

// A board whose count is out of reach is sampled approximately, even without --approx.
bool samples_approximately(Session& session, const Problem& problem) {
  const Arguments& arguments = session.arguments();
  if (arguments.approximate) return true;
  if (!nqueens::sample_is_approx(problem, session.options())) return false;
  if (arguments.solver != "auto" || arguments.memory_mb != 0) {
    refuse("{} has no effect here: this board is too large to count, so its draws are approximate, and use no solver",
           arguments.solver != "auto" ? "--solver" : "--memory");
  }
  return true;
}

}  // namespace

int run_solve(Session& session) {
  const Arguments& arguments = session.arguments();
  const Problem problem = problem_of(session);
  Options options = session.options_for_shard();
  options.unique = arguments.unique;
  if (arguments.limit == 0) {    // to the library, that would mean all
    problem.solutions(options);  // never read, but it refuses bad options
    print_boards(session, problem, {});
    return kDone;
  }
  options.limit = arguments.limit.value_or(0);
  options.skip = arguments.skip;

  session.warn_if_endless(Work::kListing, problem);
  const Count skipped = from_c(arguments.skip);
  const nqueens::Style style = board_style(session, !problem.regions().empty());
  if (style.format == NQ_FORMAT_GRID && arguments.shard > 1 && skipped == 0) {
    require_writable(session, problem);
    if (continues_a_listing(problem, options)) print("\n");
  }
  if (problem.write(print, style, options) > 0) return kDone;
  if (skipped > 0) {
    note("there is no solution past the first {}", skipped);
  } else {
    note("{}", arguments.shards > 1 ? "there is no solution in this shard" : no_solution(session, problem));
  }
  return kDone;
}

int run_find(Session& session) {
  const Problem problem = problem_of(session);
  require_writable(session, problem);
  try {
    const std::optional<nqueens::Solution> solution = problem.find(session.options());
    if (!solution) throw Exit(kAnswerIsNo, no_solution(session, problem));
    print_boards(session, problem, *solution);
  } catch (const nqueens::Error& error) {
    if (error.status() != NQ_GAVE_UP) throw;
    throw Exit(kUnfinished, "gave up: nothing was found, and nothing is proved; try another --seed or --solver");
  }
  return kDone;
}

int run_sample(Session& session) {
  const Problem problem = problem_of(session);
  require_writable(session, problem);
  const uint64_t draws = session.arguments().limit.value_or(1), most_draws = kMostSampledColumns / problem.size();
  if (draws > most_draws) refuse("sample draws at most {} boards of this size; lower --limit", most_draws);
  if (draws > kMostBoardsOnSheet && board_style(session).format == NQ_FORMAT_SVG) {
    refuse("a sheet holds at most {} boards; lower --limit", kMostBoardsOnSheet);
  }
  if (draws == 0) {
    print_boards(session, problem, {});
    return kDone;
  }

  const bool approximate = samples_approximately(session, problem);
  session.choose_seed();
  if (!approximate) session.warn_if_endless(Work::kSampling, problem);
  const size_t length = draws * problem.size();
  const std::unique_ptr<uint32_t[]> columns(new uint32_t[length]);  // zeroing it would hold up a Ctrl-C
  const bool drawn = approximate ? nqueens::approx_sample_into(problem, columns.get(), draws, session.options())
                                 : problem.sample_into(columns.get(), draws, session.options());
  if (!drawn) throw Exit(kAnswerIsNo, no_solution(session, problem));
  if (approximate) note("these draws are approximate: nearly uniform, not exactly");
  print_boards(session, problem, {columns.get(), length});
  return kDone;
}

}  // namespace cli
