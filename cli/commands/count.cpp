// count, with --unique, --verify and --by-square.
#include <algorithm>
#include <numeric>

#include "commands/commands.hpp"
#include "commands/count_output.hpp"
#include "commands/json.hpp"

namespace cli {
namespace {

constexpr uint32_t kLargestBySquare = 4096;

// The first two share no counting logic. The others stand in on a board that one of them refuses.
constexpr const char* kVerifiers[] = {"halves", "colors", "vector", "bitmask"};

void print_count_with(const Session& session, const CountResult& result, const Json& more) {
  const Arguments& arguments = session.arguments();
  if (arguments.format != "json") return print(decimal(result.total) + '\n');
  Json json{{"n", result.n},
            {"solver", result.solver},
            {"seconds", rounded(session.seconds(), 6)},
            {"count", decimal(result.total)}};
  if (arguments.shards != 0) {
    json["shard"] = arguments.shard;
    json["shards"] = arguments.shards;
  }
  for (auto member = more.begin(); member != more.end(); ++member) json[member.key()] = *member;
  print_json(json);
}

Options options_with(Session& session, const std::string& solver) {
  Options options = session.options_for_shard();
  options.solver = solver.c_str();
  return options;
}

Count count_with(Session& session, const Problem& problem, const std::string& solver) {
  return from_c(problem.count(options_with(session, solver)));
}

// Burnside's lemma. Past n = 1 no reflection fixes a solution, so with P fixed by a half turn and
// R by each quarter turn, the Q solutions fall into (Q + P + 2R) / 8 classes.
struct Classes {
  Count half_turn, quarter_turn, count;
};

Classes classes_among(Session& session, const Problem& problem, Count total) {
  session.progress().begin("symmetric solutions");
  const auto [half_turn, quarter_turn] = problem.count_symmetric(session.options());
  const Count p = from_c(half_turn), r = from_c(quarter_turn), sum = total + p + 2 * r;
  if (problem.size() == 1) return {p, r, total};
  if (sum % 8 != 0) {
    throw Exit(kAnswerIsNo, "THE COUNT IS WRONG: 8 does not divide Q + P + 2R, with Q = " + decimal(total) +
                                ", P = " + decimal(p) + " and R = " + decimal(r));
  }
  return {p, r, sum / 8};
}

std::vector<std::string> two_methods(Session& session, const Problem& problem) {
  std::vector<std::string> methods;
  if (session.arguments().solver != "auto") methods.push_back(counting_solver(session, problem));
  std::string refusal;
  for (const std::string name : kVerifiers) {
    if (methods.size() == 2 || std::ranges::count(methods, name) > 0) continue;
    try {
      problem.split(options_with(session, name));
      methods.push_back(name);
    } catch (const nqueens::Error& error) {
      refusal = error.what();
    }
  }
  if (methods.size() < 2) refuse("--verify needs two solvers for this board: " + refusal);
  return methods;
}

Count count_twice(Session& session, const Problem& problem, const std::vector<std::string>& methods) {
  std::vector<Count> totals;
  for (const std::string& method : methods) {
    session.progress().begin(method);
    totals.push_back(count_with(session, problem, method));
  }
  if (totals[0] != totals[1]) {
    throw Exit(kAnswerIsNo, "THE METHODS DISAGREE: " + methods[0] + " counts " + decimal(totals[0]) + ", but " +
                                methods[1] + " counts " + decimal(totals[1]));
  }
  return totals[0];
}

void print_total(Session& session, const Problem& problem) {
  const Arguments& arguments = session.arguments();
  const bool empty_board = !is_restricted(problem);
  if (arguments.unique && !empty_board) {
    refuse("--unique needs an empty board: given queens and blocked squares break its symmetry");
  }
  CountResult result{problem.size(), arguments.solver, 0};
  std::vector<std::string> methods;
  Json json = Json::object();
  if (arguments.verify) {
    methods = two_methods(session, problem);
    result.solver = methods[0];
    result.total = count_twice(session, problem, methods);
    json["verified_by"] = methods[1];
  } else {
    if (arguments.format == "json") result.solver = counting_solver(session, problem);
    result.total = count_with(session, problem, arguments.solver);
  }
  const bool with_classes = arguments.unique || (arguments.verify && empty_board);
  if (with_classes) {
    const Classes classes = classes_among(session, problem, result.total);
    json["total"] = decimal(result.total);
    json["unique"] = decimal(classes.count);
    json["half_turn"] = decimal(classes.half_turn);
    json["quarter_turn"] = decimal(classes.quarter_turn);
    if (arguments.unique) result.total = classes.count;
  }
  if (arguments.verify) {
    note("verified: " + methods[0] + " and " + methods[1] + " agree" +
         (with_classes && result.n > 1 ? ", and 8 divides Q + P + 2R" : ""));
  }
  print_count_with(session, result, json);
}

using Cells = std::vector<std::vector<std::string>>;

// Aligned for people, and with single spaces for programs.
std::string cells_as_text(const Cells& rows) {
  if (output_is_terminal()) return table(rows, std::string(rows.size(), 'r'));
  std::string text;
  for (const auto& row : rows) text += joined(row, " ") + '\n';
  return text;
}

void print_by_square(Session& session, const Problem& problem) {
  const std::string& format = session.arguments().format;
  const uint32_t n = problem.size();
  if (n > kLargestBySquare) refuse("--by-square takes n up to " + decimal(kLargestBySquare) + ", not " + decimal(n));
  if (format == "svg") problem.draw();

  const std::vector<nqueens::Count> counts = problem.by_square(session.options());
  if (format == "svg") return print(problem.draw(counts));
  Cells rows(n);
  for (size_t i = 0; i < counts.size(); ++i) rows[i / n].push_back(decimal(from_c(counts[i])));
  if (format != "json") return print(cells_as_text(rows));
  const auto add = [](Count sum, nq_u128 count) { return sum + from_c(count); };
  const Count through_first_row = std::accumulate(counts.begin(), counts.begin() + n, Count{0}, add);
  print_count_with(session, {n, counting_solver(session, problem), through_first_row}, Json{{"by_square", rows}});
}

}  // namespace

std::string counting_solver(Session& session, const Problem& problem) {
  return problem.split(session.options()).solver;
}

void print_count(const Session& session, const CountResult& result) {
  print_count_with(session, result, Json::object());
}

int run_count(Session& session) {
  if (session.arguments().estimate) return run_estimate(session);
  if (!session.arguments().checkpoint.empty()) return run_count_with_checkpoint(session);
  (session.arguments().by_square ? print_by_square : print_total)(session, problem_of(session));
  return kDone;
}

}  // namespace cli
