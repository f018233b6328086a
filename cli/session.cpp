#include "session.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>

#include "input.hpp"

namespace cli {
namespace {

std::vector<std::string> plugin_path_entries() {
  const char* variable = std::getenv("NQUEENS_PLUGIN_PATH");
  return split_at(variable != nullptr ? variable : "", ':');  // an empty entry is not the working directory
}

bool is_folder(const std::string& path) {
  struct stat facts {};
  return stat(path.c_str(), &facts) == 0 && S_ISDIR(facts.st_mode);
}

const char* or_null(const std::string& text) { return text.empty() ? nullptr : text.c_str(); }

}  // namespace

Session::Session(Arguments arguments) : arguments_(std::move(arguments)), cancel_(cancel_on_signals()) {
  nq_context* context = nullptr;
  check(nq_context_new(&context, error()));
  context_.reset(context);
  for (const std::string& path : plugin_path_entries()) load_plugins(path);
  for (const std::string& path : arguments_.plugins) load_plugins(path);
}

void Session::load_plugins(const std::string& path) {
  const nq_status status = nq_load(context(), path.c_str(), 0, error());
  if (status == NQ_ERROR_PLUGIN && is_folder(path)) return note(std::string("warning: ") + error_.message);
  check(status);
}

std::vector<Solver> Session::solvers() {
  std::vector<Solver> solvers;
  const auto add = [](void* list, const nq_solver_info* info) {
    static_cast<std::vector<Solver>*>(list)->push_back(
        {info->name, info->summary, info->path, info->max_n, info->abilities});
  };
  check(nq_solvers(context(), add, &solvers, error()));
  return solvers;
}

nq_options Session::options() {
  nq_options options{};
  options.size = sizeof options;
  options.solver = arguments_.solver.c_str();
  options.threads = arguments_.threads;
  options.seed = arguments_.seed;
  options.memory_mb = arguments_.memory_mb;
  options.cancel = cancel_;
  options.progress = Progress::on_progress;
  options.progress_user = &progress_;
  // To the library 0 means no end, so time that has run out is a moment.
  if (arguments_.timeout > 0) options.timeout = std::max(arguments_.timeout - seconds(), 1e-9);
  return options;
}

nq_options Session::options_for_shard() {
  nq_options sharded = options();
  sharded.shard = arguments_.shard;
  sharded.shards = arguments_.shards;
  return sharded;
}

nq_status Session::check(nq_status status) const {
  if (status < 0) refuse(error_.message);
  if (status == NQ_CANCELLED) throw Exit(kInterrupted, "interrupted");
  if (status == NQ_TIMED_OUT) throw Exit(kUnfinished, "timed out after " + duration(arguments_.timeout));
  return status;
}

const nq_problem* Session::problem() {
  if (!problem_) problem_ = new_problem(arguments_.n);
  return problem_.get();
}

Owned<nq_problem> Session::new_problem(uint32_t n) {
  Owned<nq_problem> problem;
  nq_problem* made = nullptr;
  for (const std::string& path : arguments_.boards) {
    const Owned<nq_boards> boards = read_boards(path, n, false);
    if (const size_t count = nq_boards_count(boards.get()); count != 1) {
      refuse(display_name(path) + ": --board takes one board, but this holds " + std::to_string(count));
    }
    n = nq_boards_size(boards.get());
    check(nq_boards_problem(boards.get(), 0, context(), &made, error()));
    Owned<nq_problem> part(made);
    if (problem) {
      for (const nq_square s : queens_of(made)) check(nq_problem_add_queen(problem.get(), s.row, s.column, error()));
      for (const nq_square s : blocked_of(made)) check(nq_problem_block(problem.get(), s.row, s.column, error()));
    } else {
      problem = std::move(part);
    }
  }
  if (!problem) {
    if (n == 0) refuse("the size of the board is missing: give N, such as 8, or --board FILE");
    check(nq_problem_new(context(), n, &made, error()));
    problem.reset(made);
  }
  add_typed_squares(problem.get());
  return problem;
}

void Session::add_typed_squares(nq_problem* problem) {
  const uint32_t n = nq_problem_size(problem);
  const auto add_all = [&](const std::string& option, const std::vector<nq_square>& squares, auto add) {
    for (const nq_square typed : squares) {
      const uint32_t row = typed.row - base(), column = typed.column - base();
      if (row >= n || column >= n) {
        refuse(option + ' ' + decimal(typed.row) + ',' + decimal(typed.column) +
               " is off the board: rows and columns run from " + decimal(base()) + " to " + decimal(n - 1 + base()) +
               " (see --base)");
      }
      check(add(problem, row, column, error()));
    }
  };
  add_all("--queen", arguments_.queens, nq_problem_add_queen);
  add_all("--block", arguments_.blocked, nq_problem_block);
}

Owned<nq_boards> Session::read_boards(const std::string& path, uint32_t n, bool answers) {
  const std::string text = read_text(path), name = display_name(path);
  nq_reading reading{};
  reading.size = sizeof reading;
  reading.n = n;
  if (arguments_.base) reading.base = base() == 0 ? NQ_BASE_ZERO : NQ_BASE_ONE;
  reading.answers = answers;
  reading.name = name.c_str();
  reading.queen_mark = or_null(arguments_.queen_char);
  reading.blocked_mark = or_null(arguments_.blocked_char);
  nq_boards* boards = nullptr;
  check(nq_boards_read(text.data(), text.size(), &reading, &boards, error()));
  return Owned<nq_boards>(boards);
}

void Session::print_count(const CountResult& result, const std::string& more_json) {
  if (arguments_.format != "json") return print(decimal(result.total) + '\n');
  std::string json = "{\"n\":" + decimal(result.n) + ",\"solver\":" + json_string(result.solver) +
                     ",\"seconds\":" + fixed(seconds(), 6) + ",\"count\":\"" + decimal(result.total) + '"';
  if (arguments_.shards != 0) {
    json += ",\"shard\":" + decimal(arguments_.shard) + ",\"shards\":" + decimal(arguments_.shards);
  }
  print(json + more_json + "}\n");
}

std::vector<nq_square> queens_of(const nq_problem* problem) {
  size_t count = 0;
  const nq_square* squares = nq_problem_queens(problem, &count);
  return {squares, squares + count};
}

std::vector<nq_square> blocked_of(const nq_problem* problem) {
  size_t count = 0;
  const nq_square* squares = nq_problem_blocked(problem, &count);
  return {squares, squares + count};
}

}  // namespace cli
