// solve, find and sample: the commands whose result is boards.
#include <map>

#include "commands.hpp"

namespace cli {
namespace {

constexpr uint64_t kMostSampledColumns = 1 << 28;  // the draws are held in memory, so this is 1 GB

uint32_t board_format(const std::string& name) {
  const std::map<std::string_view, uint32_t> formats{{"columns", NQ_FORMAT_COLUMNS}, {"json", NQ_FORMAT_JSON},
                                                     {"jsonl", NQ_FORMAT_JSONL},     {"squares", NQ_FORMAT_SQUARES},
                                                     {"fen", NQ_FORMAT_FEN},         {"svg", NQ_FORMAT_SVG}};
  if (const auto named = formats.find(name); named != formats.end()) return named->second;
  return colour_wanted() ? NQ_FORMAT_CHECKERED : NQ_FORMAT_GRID;
}

nq_output output_of(const Session& session, nq_text_fn write, void* user) {
  return {sizeof(nq_output), board_format(session.arguments().format), write, user, session.base(), 0};
}

// A board too large for its format is refused before the search, not after it.
void require_writable(Session& session) {
  const nq_output nowhere = output_of(session, discard_text, nullptr);
  session.check(nq_format(session.problem(), nullptr, 0, &nowhere, session.error()));
}

void print_boards(Session& session, const std::vector<uint32_t>& columns) {
  Printer printer;
  const nq_output output = output_of(session, Printer::write, &printer);
  const size_t boards = columns.size() / nq_problem_size(session.problem());
  session.check(nq_format(session.problem(), columns.data(), boards, &output, session.error()));
  printer.throw_if_failed();
}

// A slip in the given squares is the usual reason, so it is named.
std::string no_solution(Session& session) {
  const auto text = [&](nq_square s) {
    return '(' + decimal(s.row + session.base()) + ", " + decimal(s.column + session.base()) + ')';
  };
  std::map<int64_t, nq_square> on_line[4];
  for (const nq_square queen : queens_of(session.problem())) {
    const int64_t row = queen.row, column = queen.column, lines[] = {row, column, row + column, column - row};
    for (size_t way = 0; way < 4; ++way) {
      const nq_square first = on_line[way].emplace(lines[way], queen).first->second;
      if (first.row == queen.row && first.column == queen.column) continue;
      return "there is no solution: the given queens on " + text(first) + " and " + text(queen) + " attack each other";
    }
  }
  for (const nq_square square : blocked_of(session.problem())) {
    const auto queen = on_line[0].find(square.row);
    if (queen == on_line[0].end() || queen->second.column != square.column) continue;
    return "there is no solution: the given queen on " + text(square) + " is on a blocked square";
  }
  return "there is no solution";
}

// To the library a limit of 0 means all. A cursor that is never read still refuses bad options.
void list_nothing(Session& session, const nq_options& options) {
  nq_cursor* cursor = nullptr;
  session.check(nq_cursor_new(session.problem(), &options, &cursor, session.error()));
  nq_cursor_free(cursor);
  print_boards(session, {});
}

// Grids have an empty line between them. So that shards join to the full listing, a shard starts
// with one if it has a solution and an earlier shard has one too.
bool continues_a_listing(Session& session, nq_options options) {
  const auto first_solution = [&] {
    std::vector<uint32_t> columns(nq_problem_size(session.problem()));
    size_t found = 0;
    session.check(nq_fill(session.problem(), &options, columns.data(), 1, &found, session.error()));
    columns.resize(found * columns.size());
    return columns;
  };
  options.limit = 1;
  const std::vector<uint32_t> of_shard = first_solution();
  options.shard = options.shards = 0;
  return !of_shard.empty() && of_shard != first_solution();
}

}  // namespace

int run_solve(Session& session) {
  const Arguments& arguments = session.arguments();
  const nq_problem* problem = session.problem();
  nq_options options = session.options_for_shard();
  options.unique = arguments.unique;
  if (arguments.limit == 0) {
    list_nothing(session, options);
    return kDone;
  }
  options.limit = arguments.limit.value_or(0);
  options.skip = arguments.skip;

  Printer printer;
  const nq_output output = output_of(session, Printer::write, &printer);
  if (output.format == NQ_FORMAT_GRID && arguments.shard > 1 && from_c(arguments.skip) == 0) {
    require_writable(session);
    if (continues_a_listing(session, options)) Printer::write(&printer, "\n", 1);
  }
  uint64_t written = 0;
  const nq_status status = nq_write(problem, &options, &output, &written, session.error());
  printer.throw_if_failed();
  session.check(status);

  if (written > 0) return kDone;
  if (from_c(arguments.skip) > 0) {
    note("there is no solution past the first " + decimal(from_c(arguments.skip)));
  } else {
    note(arguments.shards > 1 ? "there is no solution in this shard" : no_solution(session));
  }
  return kDone;
}

int run_find(Session& session) {
  require_writable(session);
  std::vector<uint32_t> columns(nq_problem_size(session.problem()));
  const nq_options options = session.options();
  const nq_status status = session.check(nq_find(session.problem(), &options, columns.data(), session.error()));
  if (status == NQ_NONE) throw Exit(kAnswerIsNo, no_solution(session));
  if (status == NQ_GAVE_UP) {
    throw Exit(kUnfinished, "gave up: nothing was found, and nothing is proved; try another --seed or --solver");
  }
  print_boards(session, columns);
  return kDone;
}

int run_sample(Session& session) {
  require_writable(session);
  const uint32_t n = nq_problem_size(session.problem());
  const uint64_t draws = session.arguments().limit.value_or(1), most_draws = kMostSampledColumns / n;
  if (draws > most_draws) refuse("sample draws at most " + decimal(most_draws) + " boards of this size; lower --limit");

  std::vector<uint32_t> columns(draws * n);
  const nq_options options = session.options();
  if (draws > 0 &&
      session.check(nq_sample(session.problem(), &options, columns.data(), draws, session.error())) == NQ_NONE) {
    throw Exit(kAnswerIsNo, no_solution(session));
  }
  print_boards(session, columns);
  return kDone;
}

}  // namespace cli
