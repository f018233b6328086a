// Each format states the problem as it was given, and leaves all deduction to its solver.
#include "large/export.hpp"

#include <nqueens/large.h>

#include <charconv>

namespace nq::large {
namespace {

/// Hands text on in large pieces, and polls between them.
class Output {
 public:
  Output(Call& call, const TextSink& sink) : call_(call), sink_(sink) {}

  Output& operator<<(std::string_view part) {
    text_ += part;
    if (text_.size() >= kPieceBytes) flush();
    return *this;
  }
  Output& operator<<(int64_t number) {
    std::array<char, 24> digits{};
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    return *this << std::string_view(digits.data(), end - digits.data());
  }

  void flush() {
    call_.poll();
    sink_(text_);
    text_.clear();
  }

 private:
  static constexpr size_t kPieceBytes = 1 << 16;

  Call& call_;
  const TextSink& sink_;
  std::string text_;
};

/// Makes the clauses of a problem.
class Clauses {
 public:
  using Clause = std::span<const int64_t>;
  using Receiver = std::function<void(Clause)>;

  Clauses(const Problem& problem, const Receiver& receive)
      : rules_(problem.rules()), n_(problem.n), variables_(int64_t{n_} * n_), receive_(receive) {
    for (const Square queen : problem.queens) add({variable(queen)});
    for (const Square square : problem.blocked) add({-variable(square)});
    for (const uint32_t kind : rules_.lines()) {
      const bool needs_queen = (kind != NQ_FAULT_RISING && kind != NQ_FAULT_FALLING) || rules_.rule() == NQ_RULES_TORUS;
      for (uint32_t line = 0; line < 2 * n_; ++line) {
        const std::vector<int64_t> squares = squares_of(kind, line);
        if (needs_queen && !squares.empty()) receive_(squares);
        at_most_one(squares);
      }
    }
    for (const Rules::Leap leap : rules_.leaps()) forbid(leap);
  }

  int64_t variables() const { return variables_; }

 private:
  static constexpr uint32_t kLargestNByPairs = 32;

  int64_t variable(Square square) const { return int64_t{square.row} * n_ + square.column + 1; }
  void add(std::initializer_list<int64_t> literals) { receive_({literals.begin(), literals.size()}); }

  std::vector<int64_t> squares_of(uint32_t kind, uint32_t line) const {
    std::vector<int64_t> squares;
    const auto take = [&](Square square) {
      if (square.column < n_ && rules_.line_of(kind, square) == line) squares.push_back(variable(square));
    };
    for (uint32_t row = 0; row < n_; ++row) {
      if (kind == NQ_FAULT_REGION || (kind == NQ_FAULT_ROW && row == line)) {
        for (uint32_t column = 0; column < n_; ++column) take({row, column});
      } else if (kind != NQ_FAULT_ROW) {
        // Along a row the numbers of these lines go up by one, but for wrapping round.
        take({row, (line + 2 * n_ - rules_.line_of(kind, {row, 0})) % n_});
      }
    }
    return squares;
  }

  void at_most_one(Clause squares) {
    if (n_ <= kLargestNByPairs) {
      for (size_t i = 0; i < squares.size(); ++i) {
        for (size_t j = 0; j < i; ++j) add({-squares[j], -squares[i]});
      }
      return;
    }
    // A chain of helpers, each true exactly if a queen stands on a square so far. So they add no models.
    int64_t so_far = squares.empty() ? 0 : squares.front();
    for (size_t i = 1; i < squares.size(); ++i) {
      add({-so_far, -squares[i]});
      if (i + 1 == squares.size()) break;
      const int64_t next = ++variables_;
      add({-so_far, next});
      add({-squares[i], next});
      add({-next, so_far, squares[i]});
      so_far = next;
    }
  }

  void forbid(Rules::Leap leap) {
    for (uint32_t row = 0; row + leap.rows < n_; ++row) {
      for (uint32_t left = 0, right = leap.columns; right < n_; ++left, ++right) {
        add({-variable({row, left}), -variable({row + leap.rows, right})});
        add({-variable({row, right}), -variable({row + leap.rows, left})});
      }
    }
  }

  const Rules rules_;
  const uint32_t n_;
  int64_t variables_;
  const Receiver& receive_;
};

void write_dimacs(Call& call, const Problem& problem, Output& out) {
  constexpr int64_t kClausesBetweenPolls = 1 << 14;
  int64_t count = 0, written = 0;
  const int64_t variables = Clauses(problem, [&](Clauses::Clause) {
                              if (++count % kClausesBetweenPolls == 0) call.poll();
                            }).variables();
  out << "c The queen in row r and column c, counted from 0, is variable " << problem.n << " r + c + 1.\n";
  out << "p cnf " << variables << " " << count << "\n";
  const Clauses clauses(problem, [&](Clauses::Clause clause) {
    for (const int64_t literal : clause) out << literal << " ";
    out << "0\n";
    if (++written % kClausesBetweenPolls == 0)
      call.set_progress(static_cast<double>(written) / static_cast<double>(count));
  });
}

void write_facts(const Problem& problem, Output& out) {
  const Rules rules = problem.rules();
  out << "% Rows and columns count from 1.\n#const n=" << problem.n << ".\n";
  for (const auto [row, column] : problem.queens) out << "queen(" << row + 1 << "," << column + 1 << ").\n";
  for (const auto [row, column] : problem.blocked) out << "block(" << row + 1 << "," << column + 1 << ").\n";
  for (uint32_t row = 0; problem.regions && row < problem.n; ++row) {
    for (uint32_t column = 0; column < problem.n; ++column) {
      out << "region(" << row + 1 << "," << column + 1 << "," << rules.region_of({row, column}) + 1 << ").";
      out << (column + 1 < problem.n ? " " : "\n");
    }
  }
  out << "\n{ queen(R,1..n) } = 1 :- R = 1..n.\n:- C = 1..n, not { queen(1..n,C) } = 1.\n";
  if (rules.rule() == NQ_RULES_TORUS) {
    out << ":- D = 1..n, not { queen(R,(D+n-R)\\n+1) : R = 1..n } = 1.\n";
    out << ":- D = 1..n, not { queen(R,(D+R)\\n+1) : R = 1..n } = 1.\n";
  } else if (rules.rule() != NQ_RULES_TOUCH) {
    out << ":- D = 2..2*n, 2 { queen(R,D-R) : R = 1..n }.\n:- D = 1-n..n-1, 2 { queen(R,D+R) : R = 1..n }.\n";
  }
  for (const Rules::Leap leap : rules.leaps()) {
    for (const char* side : {"+", "-"}) {
      out << ":- queen(R,C), queen(R+" << leap.rows << ",C" << side << leap.columns << ").\n";
    }
  }
  if (problem.regions) out << ":- K = 1..n, not { queen(R,C) : region(R,C,K) } = 1.\n";
  if (!problem.blocked.empty()) out << ":- queen(R,C), block(R,C).\n";
  out << "#show queen/2.\n";
}

void write_minizinc(const Problem& problem, Output& out) {
  const Rules rules = problem.rules();
  out << "% The queen of row r is in column q[r]. Both count from 1.\ninclude \"alldifferent.mzn\";\n";
  out << "int: n = " << problem.n << ";\narray [1..n] of var 1..n: q;\nconstraint alldifferent(q);\n";
  if (rules.rule() == NQ_RULES_TORUS) {
    out << "constraint alldifferent([(q[r] + r) mod n | r in 1..n]);\n";
    out << "constraint alldifferent([(q[r] + n - r) mod n | r in 1..n]);\n";
  } else if (rules.rule() != NQ_RULES_TOUCH) {
    out << "constraint alldifferent([q[r] + r | r in 1..n]);\nconstraint alldifferent([q[r] - r | r in 1..n]);\n";
  }
  for (const Rules::Leap leap : rules.leaps()) {
    out << "constraint forall(r in 1..n - " << leap.rows << ")(abs(q[r] - q[r + " << leap.rows
        << "]) != " << leap.columns << ");\n";
  }
  if (problem.regions) {
    out << "array [1..n, 1..n] of int: region = [|";
    for (uint32_t row = 0; row < problem.n; ++row) {
      for (uint32_t column = 0; column < problem.n; ++column) {
        out << (column > 0 ? ", " : row > 0 ? " |\n  " : "\n  ") << rules.region_of({row, column}) + 1;
      }
    }
    out << " |];\nconstraint alldifferent([region[r, q[r]] | r in 1..n]);\n";
  }
  for (const auto [row, column] : problem.queens) out << "constraint q[" << row + 1 << "] = " << column + 1 << ";\n";
  for (const auto [row, column] : problem.blocked) out << "constraint q[" << row + 1 << "] != " << column + 1 << ";\n";
  out << "solve :: int_search(q, first_fail, indomain_median) satisfy;\noutput [show(q), \"\\n\"];\n";
}

}  // namespace

void export_problem(Call& call, const Problem& problem, uint32_t format, const TextSink& sink) {
  if (format > NQ_EXPORT_MINIZINC) throw Failure(NQ_ERROR_ARGUMENT, "format must be one of NQ_EXPORT_*");
  if (problem.n > NQ_MAX_EXPORT_N) {
    throw Failure(NQ_ERROR_LIMIT, "an export takes n up to {}, not {}", int{NQ_MAX_EXPORT_N}, problem.n);
  }
  Output out(call, sink);
  if (format == NQ_EXPORT_DIMACS) write_dimacs(call, problem, out);
  if (format == NQ_EXPORT_FACTS) write_facts(problem, out);
  if (format == NQ_EXPORT_MINIZINC) write_minizinc(problem, out);
  out.flush();
}

}  // namespace nq::large
