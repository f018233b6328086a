#include "search/counting/symmetry.hpp"

#include <algorithm>
#include <bit>

#include "search/counting/counting.hpp"
#include "search/counting/touch_symmetry.hpp"

namespace nq {
namespace {

// Places the queens in pairs that a half turn exchanges, rows from the outside in. A pair takes
// a set of lines that is itself symmetric, so testing one of its queens is enough.
class HalfTurnSearch {
 public:
  HalfTurnSearch(Call& call, const Rules& rules, uint32_t first_column)
      : call_(call), rules_(rules), n_(rules.n()), first_column_(first_column) {}

  SymmetricCounts run() {
    // A queen on a main diagonal would attack its partner, or the centre queen of an odd board. A knight's move or a
    // wrapped diagonal never joins partners: their rows and their columns both lie an odd, or both an even way apart.
    const uint64_t main_diagonal = bit(n_ - 1);
    place(0, n_ % 2 == 1 ? bit(n_ / 2) : 0, main_diagonal, main_diagonal);
    return counts_;
  }

 private:
  static uint64_t bit(uint32_t index) { return uint64_t{1} << index; }
  static uint64_t with_partner(uint32_t line, uint32_t last) { return bit(line) | bit(last - line); }

  // What a knight's move or a wrapped diagonal closes, from the pairs above this row.
  uint64_t closed_by_other_rules(uint32_t row) const {
    if (rules_.classic()) return 0;
    uint64_t closed = n_ % 2 == 1 ? rules_.attacked_in_row({n_ / 2, n_ / 2}, row) : 0;
    for (uint32_t above = 0; above < row; ++above) {
      for (const uint32_t own : {above, n_ - 1 - above}) closed |= rules_.attacked_in_row({own, column_of_[own]}, row);
    }
    return closed;
  }

  void place(uint32_t row, uint64_t columns, uint64_t rising, uint64_t falling) {
    const uint32_t last = n_ - 1;
    if (row == n_ / 2) return record();
    if (n_ / 2 - row == 5) call_.poll();
    const uint64_t choices = (row == 0 ? bit(first_column_) : bit(n_) - 1) & ~closed_by_other_rules(row);
    for (uint64_t open = choices & ~(columns | rising >> row | falling >> (last - row)); open != 0; open &= open - 1) {
      const uint32_t column = std::countr_zero(open);
      column_of_[row] = column;
      column_of_[last - row] = last - column;
      place(row + 1, columns | with_partner(column, last), rising | with_partner(row + column, 2 * last),
            falling | with_partner(last + column - row, 2 * last));
    }
  }

  void record() {
    if (n_ % 2 == 1) column_of_[n_ / 2] = n_ / 2;
    const unsigned weight = n_ > 1 ? 2 : 1;  // with its mirror image
    counts_.half_turn += weight;
    for (uint32_t row = 0; row < n_; ++row) {
      if (column_of_[column_of_[row]] != n_ - 1 - row) return;
    }
    counts_.quarter_turn += weight;
  }

  Call& call_;
  const Rules& rules_;
  uint32_t n_, first_column_;
  std::array<uint32_t, kLargestSymmetricN> column_of_{};
  SymmetricCounts counts_;
};

void write_image(Columns solution, unsigned which, Solution& image) {
  const auto n = static_cast<uint32_t>(solution.size());
  for (uint32_t row = 0; row < n; ++row) {
    const Square square = image_of({row, solution[row]}, n, which);
    image[square.row] = square.column;
  }
}

}  // namespace

Solution canonical(Columns solution) {
  Solution least(solution.begin(), solution.end());
  Solution image(solution.size());
  for (unsigned which = 1; which < kSymmetries; ++which) {
    write_image(solution, which, image);
    if (image < least) least.swap(image);
  }
  return least;
}

bool is_canonical(Columns solution) {
  // Each image starts with some edge queen's distance from a corner. Mostly that settles it.
  const auto last = static_cast<uint32_t>(solution.size() - 1);
  const auto from_corner = [last](size_t place) { return std::min(place, last - place); };
  const auto row_of = [&](uint32_t column) { return std::ranges::find(solution, column) - solution.begin(); };
  const size_t nearest = std::min(
      {size_t{last - solution[0]}, from_corner(solution[last]), from_corner(row_of(0)), from_corner(row_of(last))});
  return solution[0] != nearest ? solution[0] < nearest : std::ranges::equal(solution, canonical(solution));
}

void require_symmetric_countable(const Rules& rules) {
  if (rules.n() <= kLargestSymmetricN) return;
  throw Failure(NQ_ERROR_LIMIT, "symmetric solutions are counted for n up to {}, not {}", kLargestSymmetricN,
                rules.n());
}

SymmetricCounts count_symmetric_piece(Call& call, const Rules& rules, uint32_t piece) {
  call.poll();
  if (rules.unsolvable()) return {};
  return rules.rule() == NQ_RULES_TOUCH ? symmetric_under_touch(rules.n()) : HalfTurnSearch(call, rules, piece).run();
}

SymmetricCounts count_symmetric(Call& call, const Rules& rules) {
  require_symmetric_countable(rules);
  SymmetricCounts all;
  for (uint32_t piece = 0; piece < symmetric_pieces(rules); ++piece) {
    const SymmetricCounts counts = count_symmetric_piece(call, rules, piece);
    all.half_turn += counts.half_turn;
    all.quarter_turn += counts.quarter_turn;
    all.reflection += counts.reflection;
  }
  return all;
}

// The mirrors along the rows and the columns fix a solution only on the board of one square.
Count fixed_by_symmetries(uint32_t n, SymmetricCounts fixed) {
  return n == 1 ? kSymmetries - 1 : fixed.half_turn + 2 * fixed.quarter_turn + 2 * fixed.reflection;
}

// Burnside's lemma: the classes are the mean number of solutions that a symmetry fixes.
std::optional<Count> classes_among(uint32_t n, Count total, SymmetricCounts fixed) {
  const Count sum = total + fixed_by_symmetries(n, fixed);
  return sum % kSymmetries == 0 ? std::optional(sum / kSymmetries) : std::nullopt;
}

Count count_classes(Call& call, const Board& board) {
  require_symmetric_countable(board.rules());
  const Count total = count(call, board);
  if (const auto classes = classes_among(board.n(), total, count_symmetric(call, board.rules()))) return *classes;
  throw Failure(NQ_ERROR_PLUGIN, "the solver's count of {} is wrong: it does not fall into classes", decimal(total));
}

}  // namespace nq
