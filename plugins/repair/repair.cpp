// Local search, after Sosic and Gu. The queens always form a permutation, so only diagonals and
// blocked squares can be wrong. Rows are first filled with random safe columns, which works for all
// but the last few dozen at any n. Each queen that is left in trouble then trades columns with
// random others until it is safe. That is quick, but it can prove nothing.
#include "common/forecast.hpp"
#include "common/remainder.hpp"
#include "repair/room.hpp"

namespace {

class Repair {
 public:
  Repair(const nq_job* job, uint32_t* columns)
      : job_(job), left_(job), random_(job->seed), columns_(columns), queens_on_(size_t{4} * job->n) {
    for (const nq_square queen : left_.queens) put(queen.row, queen.column);
  }

  bool solve() {
    for (int attempt = 0; attempt < kAttempts && steps_ < kPatience * (left_.rows.size() + 100000); ++attempt) {
      if (mend(fill_rows())) return true;
      for (const uint32_t row : left_.rows) lift(row);
    }
    return false;
  }

 private:
  static constexpr int kAttempts = 2000;      // small boards get stuck often, and start again cheaply
  static constexpr uint64_t kPatience = 100;  // steps a row before giving up; an empty board takes 4
  static constexpr uint32_t kDraws = 128;     // for a safe column, before settling for an unsafe one
  static constexpr uint32_t kLookAhead = 16;
  static constexpr uint32_t kSideways = 16;  // one trade in this many need only be no worse

  void step() {
    if (++steps_ % 4096 == 0) nq::poll(job_);
  }

  // How much is wrong with a queen on this square, not counting one that stands there.
  uint32_t trouble(uint32_t row, uint32_t column) const {
    return queens_on_[left_.rising(row, column)] + queens_on_[left_.falling(row, column)] +
           (left_.blocked(row, column) ? 1 : 0);
  }
  bool in_trouble(uint32_t row) const { return trouble(row, columns_[row]) > 2; }

  // Both return the trouble that the queen has with the others. A counter that wraps can only
  // hide trouble behind 256 queens on one diagonal; the host checks every board that is found.
  uint32_t put(uint32_t row, uint32_t column) {
    const uint32_t caused = trouble(row, column);
    columns_[row] = column;
    ++queens_on_[left_.rising(row, column)];
    ++queens_on_[left_.falling(row, column)];
    return caused;
  }
  uint32_t lift(uint32_t row) {
    --queens_on_[left_.rising(row, columns_[row])];
    --queens_on_[left_.falling(row, columns_[row])];
    return trouble(row, columns_[row]);
  }

  // Returns the rows that got no safe column. Going round a shuffled pool, rather than drawing from it,
  // shows which diagonals come next. On a huge board, waiting for those is most of the time.
  std::vector<uint32_t> fill_rows() {
    std::vector<uint32_t> troubled;
    std::vector<uint32_t>& pool = left_.columns;  // those from index i on are still free
    const auto size = static_cast<uint32_t>(pool.size());
    for (uint32_t i = 0; i < size; ++i) {
      step();
      std::swap(pool[i], pool[random_.below(i + 1)]);
    }
    for (uint32_t i = 0, pick = 0; i < size; ++i) {
      const uint32_t row = left_.rows[i];
      for (uint32_t draw = 0; draw < std::min(kDraws, size - i); ++draw) {
        step();
        pick = pick + 1 < size ? std::max(pick + 1, i) : i;
        const uint32_t soon = pool[std::min(pick + kLookAhead, size - 1)];
        __builtin_prefetch(&queens_on_[left_.rising(row, soon)]);
        __builtin_prefetch(&queens_on_[left_.falling(row, soon)]);
        if (trouble(row, pool[pick]) == 0) break;
      }
      std::swap(pool[i], pool[pick]);
      if (put(row, pool[i]) != 0) troubled.push_back(row);
    }
    return troubled;
  }

  // Trades two rows' columns if that leaves less trouble, or no more when `sideways`.
  bool trade(uint32_t a, uint32_t b, bool sideways) {
    const uint32_t column_a = columns_[a], column_b = columns_[b];
    uint32_t before = lift(a);
    before += lift(b);
    uint32_t after = put(a, column_b);
    after += put(b, column_a);
    if (after < before || (sideways && after == before)) return true;
    lift(a);
    lift(b);
    put(a, column_a);
    put(b, column_b);
    return false;
  }

  // Every attack involves a row of `troubled`, so when that is empty the board is solved.
  bool mend(std::vector<uint32_t> troubled) {
    const auto size = static_cast<uint32_t>(left_.rows.size());
    const uint64_t budget = std::min<uint64_t>(uint64_t{size} * size * 8, 2000 * (troubled.size() + 50));
    for (uint64_t tried = 0; !troubled.empty(); ++tried) {
      step();
      std::swap(troubled[random_.below(troubled.size())], troubled.back());
      const uint32_t row = troubled.back(), other = left_.rows[random_.below(size)];
      if (!in_trouble(row)) {
        troubled.pop_back();
      } else if (tried > budget || steps_ > kPatience * (size + 100000)) {
        return false;
      } else if (other != row && trade(row, other, tried % kSideways == 0) && in_trouble(other)) {
        troubled.push_back(other);
      }
    }
    return true;
  }

  const nq_job* job_;
  nq::Remainder left_;
  nq::Random random_;
  uint32_t* columns_;
  std::vector<uint8_t> queens_on_;  // each diagonal
  uint64_t steps_ = 0;
};

constexpr nq_solver kSolver = [] {
  nq_solver solver = nq::solver_named("repair", "seeded local search, for huge boards; proves nothing", NQ_MAX_N);
  solver.find = [](const nq_job* job, uint32_t* columns) -> nq_status {
    bool solved = false;
    const nq_status status = nq::until_stopped([&] { solved = Repair(job, columns).solve(); });
    return status == NQ_OK && !solved ? NQ_GAVE_UP : status;
  };
  solver.cost = [](const nq_job* job, uint32_t) {
    return nq::has_room_to_trade(job) ? 30.0 * job->n : nq::kLastResort;
  };
  return solver;
}();

}  // namespace

const nq_solver* nq_plugin_v1(uint32_t index) { return index == 0 ? &kSolver : nullptr; }
