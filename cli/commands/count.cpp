// count, with --unique, --verify and --by-square.
#include <algorithm>
#include <numeric>

#include "commands.hpp"

namespace cli {
namespace {

constexpr uint32_t kLargestBySquare = 4096;

// The first two share no counting logic. The others stand in on a board that one of them refuses.
constexpr const char* kVerifiers[] = {"halves", "colors", "vector", "bitmask"};

std::string json_count(const std::string& name, Count count) { return ",\"" + name + "\":\"" + decimal(count) + '"'; }

bool restricted(const nq_problem* problem) { return !queens_of(problem).empty() || !blocked_of(problem).empty(); }

nq_options options_with(Session& session, const std::string& solver) {
  nq_options options = session.options_for_shard();
  options.solver = solver.c_str();
  return options;
}

Count count_with(Session& session, const std::string& solver) {
  const nq_options options = options_with(session, solver);
  nq_u128 total{};
  session.check(nq_count(session.problem(), &options, &total, session.error()));
  return from_c(total);
}

// Burnside's lemma. Past n = 1 no reflection fixes a solution, so with P fixed by a half turn and
// R by each quarter turn, the Q solutions fall into (Q + P + 2R) / 8 classes.
struct Classes {
  Count half_turn, quarter_turn, count;

  std::string json() const {
    return json_count("unique", count) + json_count("half_turn", half_turn) + json_count("quarter_turn", quarter_turn);
  }
};

Classes classes_among(Session& session, Count total) {
  session.progress().begin("symmetric solutions");
  const nq_options options = session.options();
  nq_u128 half_turn{}, quarter_turn{};
  session.check(nq_count_symmetric(session.problem(), &options, &half_turn, &quarter_turn, session.error()));
  const Count p = from_c(half_turn), r = from_c(quarter_turn), sum = total + p + 2 * r;
  if (nq_problem_size(session.problem()) == 1) return {p, r, total};
  if (sum % 8 != 0) {
    throw Exit(kAnswerIsNo, "THE COUNT IS WRONG: 8 does not divide Q + P + 2R, with Q = " + decimal(total) +
                                ", P = " + decimal(p) + " and R = " + decimal(r));
  }
  return {p, r, sum / 8};
}

std::vector<std::string> two_methods(Session& session) {
  std::vector<std::string> methods;
  if (session.arguments().solver != "auto") methods.push_back(counting_solver(session));
  for (const std::string name : kVerifiers) {
    if (methods.size() == 2 || std::ranges::count(methods, name) > 0) continue;
    const nq_options options = options_with(session, name);
    nq_split split{sizeof split, 0, 0, {}};
    if (nq_count_split(session.problem(), &options, &split, session.error()) == NQ_OK) methods.push_back(name);
  }
  if (methods.size() < 2) refuse(std::string("--verify needs two solvers for this board: ") + session.error()->message);
  return methods;
}

Count count_twice(Session& session, const std::vector<std::string>& methods) {
  std::vector<Count> totals;
  for (const std::string& method : methods) {
    session.progress().begin(method);
    totals.push_back(count_with(session, method));
  }
  if (totals[0] != totals[1]) {
    throw Exit(kAnswerIsNo, "THE METHODS DISAGREE: " + methods[0] + " counts " + decimal(totals[0]) + ", but " +
                                methods[1] + " counts " + decimal(totals[1]));
  }
  return totals[0];
}

void print_total(Session& session) {
  const Arguments& arguments = session.arguments();
  const bool empty_board = !restricted(session.problem());
  if (arguments.unique && !empty_board) {
    refuse("--unique needs an empty board: given queens and blocked squares break its symmetry");
  }
  CountResult result{nq_problem_size(session.problem()), arguments.solver, 0};
  std::vector<std::string> methods;
  std::string json;
  if (arguments.verify) {
    methods = two_methods(session);
    result.solver = methods[0];
    result.total = count_twice(session, methods);
    json += ",\"verified_by\":" + json_string(methods[1]);
  } else {
    if (arguments.format == "json") result.solver = counting_solver(session);
    result.total = count_with(session, arguments.solver);
  }
  const bool with_classes = arguments.unique || (arguments.verify && empty_board);
  if (with_classes) {
    const Classes classes = classes_among(session, result.total);
    json += json_count("total", result.total) + classes.json();
    if (arguments.unique) result.total = classes.count;
  }
  if (arguments.verify) {
    note("verified: " + methods[0] + " and " + methods[1] + " agree" +
         (with_classes && result.n > 1 ? ", and 8 divides Q + P + 2R" : ""));
  }
  session.print_count(result, json);
}

using Cells = std::vector<std::vector<std::string>>;

std::string cells_as_json(const Cells& rows) {
  std::vector<std::string> arrays;
  for (const auto& row : rows) arrays.push_back("[\"" + joined(row, "\",\"") + "\"]");
  return '[' + joined(arrays, ",") + ']';
}

// Aligned for people, and with single spaces for programs.
std::string cells_as_text(const Cells& rows) {
  if (output_is_terminal()) return table(rows, std::string(rows.size(), 'r'));
  std::string text;
  for (const auto& row : rows) text += joined(row, " ") + '\n';
  return text;
}

void print_by_square(Session& session) {
  const nq_problem* problem = session.problem();
  const std::string& format = session.arguments().format;
  const uint32_t n = nq_problem_size(problem);
  if (n > kLargestBySquare) refuse("--by-square takes n up to " + decimal(kLargestBySquare) + ", not " + decimal(n));
  if (format == "svg") session.check(nq_draw(problem, nullptr, discard_text, nullptr, session.error()));

  std::vector<nq_u128> counts(size_t{n} * n);
  const nq_options options = session.options();
  session.check(nq_count_by_square(problem, &options, counts.data(), session.error()));
  if (format == "svg") {
    Printer printer;
    session.check(nq_draw(problem, counts.data(), Printer::write, &printer, session.error()));
    return printer.throw_if_failed();
  }
  Cells rows(n);
  for (size_t i = 0; i < counts.size(); ++i) rows[i / n].push_back(decimal(from_c(counts[i])));
  if (format != "json") return print(cells_as_text(rows));
  const auto add = [](Count sum, nq_u128 count) { return sum + from_c(count); };
  const Count through_first_row = std::accumulate(counts.begin(), counts.begin() + n, Count{0}, add);
  session.print_count({n, counting_solver(session), through_first_row}, ",\"by_square\":" + cells_as_json(rows));
}

}  // namespace

std::string counting_solver(Session& session) {
  const nq_options options = session.options();
  nq_split split{sizeof split, 0, 0, {}};
  session.check(nq_count_split(session.problem(), &options, &split, session.error()));
  return split.solver;
}

int run_count(Session& session) {
  if (session.arguments().estimate) return run_estimate(session);
  session.arguments().by_square ? print_by_square(session) : print_total(session);
  return kDone;
}

}  // namespace cli
