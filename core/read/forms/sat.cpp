// A SAT solver's models: "-1 2 -3 ... 0", in any order. Variable r * n + c + 1 is the square in row r and column c.
// Given N, variables past n * n are an encoding's own, and are left out.
#include <cmath>
#include <unordered_set>

#include "read/forms/forms.hpp"

namespace nq::read {
namespace {

struct Model {
  uint32_t line = 0;
  int64_t largest = 0;
  std::vector<int64_t> true_variables;
  std::unordered_set<int32_t> seen;
};

void add_model(const Model& model, Attempt& attempt) {
  if (model.seen.empty()) return;
  const int64_t side = std::llround(std::sqrt(static_cast<double>(model.largest)));
  if (attempt.frame.n == 0 && side * side != model.largest) {
    throw Refusal(model.line, "this model has {} variables, which is no square number", model.largest)
        .settled_by(NQ_SETTING_SIZE);
  }
  const int64_t n = attempt.frame.n != 0 ? attempt.frame.n : side;
  attempt.settle_size(n, model.line);
  for (const int64_t variable : model.true_variables) {
    if (variable <= n * n)
      attempt.place({static_cast<uint32_t>((variable - 1) / n), static_cast<uint32_t>((variable - 1) % n)});
  }
  attempt.end_board(model.line);
}

}  // namespace

void read_sat(Rows rows, Attempt& attempt) {
  Model model;
  for (const Row& row : rows) {
    for (const Token& literal : row.values()) {
      attempt.work.step();
      if (!literal.is(Kind::kNumber)) throw wrong_cell(row, literal, "a literal");
      const int32_t variable = std::abs(literal.value);
      if (variable == 0 || model.seen.contains(variable))
        add_model(std::exchange(model, {}), attempt);  // the 0 may be missing
      if (variable == 0) continue;
      if (model.seen.empty()) model.line = row.line;
      model.seen.insert(variable);
      model.largest = std::max<int64_t>(model.largest, variable);
      if (literal.value > 0) model.true_variables.push_back(variable);
    }
  }
  add_model(model, attempt);
  if (attempt.boards.size() == 0) throw Refusal(rows[0].line, "found no model");
  attempt.has_queen_marks = true;
}

}  // namespace nq::read
