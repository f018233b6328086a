// The exact cover search, on one set of bits for the whole board: square (r, c) is bit r * n + c.
#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "common/random.hpp"
#include "cover/request.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

template <size_t kWords>
class CoverSearch final : public Memo {
 public:
  explicit CoverSearch(const nq_job* job) : n_(job->n), lines_(kKinds * n_), spared_(n_ * n_), has_spared_(n_ * n_) {
    for (uint32_t square = 0; square < n_ * n_; ++square) {
      add(lines_[square / n_], square);
      add(lines_[n_ + square % n_], square);
      if (job->regions != nullptr) add(lines_[2 * n_ + job->regions[square]], square);
    }
  }

  Count run(const nq_job* job, const cover::Request& request) {
    job_ = job;
    regions_ = job->regions;
    found_ = 0;
    const State start = whole_board();
    if (request.task == NQ_CAN_COUNT) count_share(start, request.piece, request.pieces);
    if (request.task == NQ_CAN_LIST) list(start);
    if (request.task == NQ_CAN_FIND && has_solution(start)) {
      found_ = 1;
      std::copy_n(columns_, n_, request.columns);
    }
    return found_;
  }

 private:
  using Squares = std::array<uint64_t, kWords>;

  static constexpr uint32_t kKinds = 3;  // of line: rows, columns, regions

  // With fewer queens than this to go, a dead subtree is as quickly listed as proved dead.
  static constexpr uint32_t kQueensWorthAProof = 10;

  // From this many queens to go, on a board with regions, deductions save more than they cost.
  static constexpr uint32_t kQueensWorthDeducing = 12;

  struct State {
    Squares open;
    uint64_t empty_lines[kKinds];  // of each kind, those without a queen

    uint32_t queens_to_go() const { return std::popcount(empty_lines[0]); }
  };

  /// The open squares of one line.
  struct Choice {
    uint32_t size = 0;
    uint16_t squares[NQ_MASK_N];  // the scarcest line has no more than a row has
  };

  static void add(Squares& set, uint32_t square) { set[square / 64] |= uint64_t{1} << square % 64; }

  Squares squares_of(const uint64_t* rows) const {
    Squares set{};
    for (uint32_t row = 0, first = 0; row < n_; ++row, first += n_) {
      set[first / 64] |= rows[row] << first % 64;
      if (first % 64 + n_ > 64) set[first / 64 + 1] |= rows[row] >> (64 - first % 64);
    }
    return set;
  }

  State whole_board() const {
    const uint64_t all = ~uint64_t{0} >> (64 - n_);
    return {squares_of(job_->allowed), {all, all, regions_ != nullptr ? all : 0}};
  }

  /// The squares that a queen here leaves open, and where she stands. A small search needs few of them.
  struct Spared {
    Squares squares;
    uint8_t row, column;
  };

  HWY_NOINLINE void learn(uint32_t square) {
    const uint32_t row = square / n_, column = square % n_;
    uint64_t attacked[NQ_MASK_N];
    job_->attacks(job_, row, column, attacked);
    attacked[row] |= uint64_t{1} << column;
    spared_[square] = {squares_of(attacked), static_cast<uint8_t>(row), static_cast<uint8_t>(column)};
    for (uint64_t& word : spared_[square].squares) word = ~word;
    has_spared_[square] = 1;
  }

  HWY_INLINE const Spared& spared_by(uint32_t square) {
    if (has_spared_[square] == 0) learn(square);
    return spared_[square];
  }

  HWY_INLINE State with_queen(State state, uint32_t square) {
    const Spared& spared = spared_by(square);
    for (size_t i = 0; i < kWords; ++i) state.open[i] &= spared.squares[i];
    state.empty_lines[0] ^= uint64_t{1} << spared.row;
    state.empty_lines[1] ^= uint64_t{1} << spared.column;
    if (regions_ != nullptr) state.empty_lines[2] ^= uint64_t{1} << regions_[square];
    columns_[spared.row] = spared.column;
    if (++steps_ % 512 == 0) poll(job_);
    if (kWords > 2 && regions_ != nullptr && state.queens_to_go() >= kQueensWorthDeducing) close_spoilers(state);
    return state;
  }

  /// The empty line with the fewest open squares, and the first of those. Stored checkpoints depend on this.
  HWY_INLINE const Squares& scarcest_line(const State& state) const {
    uint32_t best = UINT32_MAX;  // the number of squares, then the line
    for (uint32_t kind = 0; kind < kKinds; ++kind) {
      for (uint64_t empty = state.empty_lines[kind]; empty != 0; empty &= empty - 1) {
        const uint32_t line = kind * n_ + std::countr_zero(empty);
        uint32_t open = 0;
        for (size_t i = 0; i < kWords; ++i) open += std::popcount(state.open[i] & lines_[line][i]);
        best = std::min(best, open << 8 | line);
      }
    }
    return lines_[best & 255];
  }

  // A queen that would attack all that a line has left cannot stand. So a region within one row closes the rest of that
  // row.
  HWY_NOINLINE void close_spoilers(State& state) {
    poll(job_);
    for (bool changed = true; std::exchange(changed, false);) {
      for (uint32_t line = 0; line < kKinds * n_; ++line) {
        if ((state.empty_lines[line / n_] >> line % n_ & 1) == 0) continue;
        State spoilers = state;
        for (size_t i = 0; i < kWords; ++i) spoilers.open[i] &= ~lines_[line][i];
        bool any = true;
        for (size_t i = 0; i < kWords && any; ++i) {
          for (uint64_t open = state.open[i] & lines_[line][i]; open != 0 && any; open &= open - 1) {
            const Squares& spared = spared_by(64 * i + std::countr_zero(open)).squares;
            for (size_t j = 0; j < kWords; ++j) spoilers.open[j] &= ~spared[j];
            any = any_open(spoilers);
          }
        }
        for (size_t i = 0; i < kWords; ++i) state.open[i] &= ~spoilers.open[i];
        changed |= any_open(spoilers);
      }
    }
  }

  static HWY_INLINE void gather(const State& state, const Squares& line, Choice& choice) {
    choice.size = 0;
    for (size_t i = 0; i < kWords; ++i) {
      for (uint64_t open = state.open[i] & line[i]; open != 0; open &= open - 1) {
        choice.squares[choice.size++] = static_cast<uint16_t>(64 * i + std::countr_zero(open));
      }
    }
  }

  static HWY_INLINE bool any_open(const State& state) {
    uint64_t any = 0;
    for (const uint64_t word : state.open) any |= word;
    return any != 0;
  }

  void count(const State& state) {
    const uint32_t to_go = state.queens_to_go();
    if (to_go <= 1) {
      found_ += to_go == 0 || any_open(state) ? 1 : 0;
      return;
    }
    // Of the last two queens, either is as good a start as the other.
    Choice choice;
    gather(state, to_go == 2 ? top_row(state) : scarcest_line(state), choice);
    for (uint32_t i = 0; i < choice.size; ++i) {
      const State next = with_queen(state, choice.squares[i]);
      if (to_go == 2) {
        found_ += any_open(next) ? 1 : 0;
      } else {
        count(next);
      }
    }
  }

  // The subtree is shared among `pieces`, which are dealt to its branches in turn. Where there are
  // more branches than pieces, the branches are dealt to the pieces.
  void count_share(const State& state, uint64_t piece, uint64_t pieces) {
    if (pieces == 1 || state.queens_to_go() == 0) return piece == 0 ? count(state) : void();
    Choice choice;
    gather(state, scarcest_line(state), choice);
    for (uint64_t branch = 0; branch < choice.size; ++branch) {
      if (choice.size > pieces ? branch % pieces != piece : piece % choice.size != branch) continue;
      const uint64_t dealt = choice.size > pieces ? 1 : (pieces - branch + choice.size - 1) / choice.size;
      count_share(with_queen(state, choice.squares[branch]), piece / choice.size, dealt);
    }
  }

  // One bad early choice can hide all solutions for long, so the search starts again in other seeded
  // orders, with a growing budget. A run that ends within its budget is a proof.
  bool has_solution(const State& state) {
    Random random(job_->seed);
    for (uint64_t budget = 16 * n_;; budget += budget / 2) {
      budget_ = budget;
      if (reach_solution(state, random)) return true;
      if (budget_ > 0) return false;
    }
  }

  bool reach_solution(const State& state, Random& random) {
    if (state.queens_to_go() == 0) return true;
    Choice choice;
    gather(state, scarcest_line(state), choice);
    const uint32_t first = choice.size > 1 ? random.below(choice.size) : 0;
    for (uint32_t i = 0; i < choice.size && budget_ > 0; ++i) {
      --budget_;
      if (reach_solution(with_queen(state, choice.squares[(first + i) % choice.size]), random)) return true;
    }
    return false;
  }

  const Squares& top_row(const State& state) const { return lines_[std::countr_zero(state.empty_lines[0])]; }

  // A forced queen leaves the order as it is. Every real choice is made in the top row that has one.
  void list(const State& state) {
    if (state.queens_to_go() == 0) return emit(job_, columns_);
    Choice choice;
    gather(state, scarcest_line(state), choice);
    if (choice.size > 1) {
      if (state.queens_to_go() >= kQueensWorthAProof && !has_solution(state)) return;
      gather(state, top_row(state), choice);
    }
    for (uint32_t i = 0; i < choice.size; ++i) list(with_queen(state, choice.squares[i]));
  }

  const uint32_t n_;
  std::vector<Squares> lines_;  // the rows, the columns, the regions
  std::vector<Spared> spared_;
  std::vector<uint8_t> has_spared_;

  const nq_job* job_ = nullptr;
  const uint8_t* regions_ = nullptr;
  uint32_t columns_[NQ_MASK_N] = {};
  uint64_t found_ = 0;  // one at a time, 2^64 would take centuries
  uint64_t budget_ = 0;
  uint32_t steps_ = 0;
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
