// Searches an endgame breadth first, with no branch to predict. For each number of rows left there is a pile of
// placements. A pile is emptied in three steps, each of which keeps the order, so solutions need no sorting:
//
//   1. List the moves of all its placements.
//   2. Make the moves, one in each lane, and find out which of the new placements are dead ends.
//   3. Pack the others onto the next pile.
//
// The next pile is emptied whenever it is full, so all piles together stay in the cache.
#include <utility>

#include "common/buffer.hpp"
#include "common/piles/shuffles-inl.hpp"
// Each of these needs those above it.
#include "common/piles/moves-inl.hpp"
#include "common/piles/planes-inl.hpp"
#include "common/piles/pruning-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

/// `Receiver::receive(Solutions)` gets the solutions, and `Receiver::kWantsPaths` says whether to keep paths.
template <class Receiver>
class EndgameSearch {
 public:
  explicit EndgameSearch(Receiver& receiver) : receiver_(receiver) {}

  void search(const Endgame& endgame) {
    const AttackedBytes attacks(endgame);
    Pile& top = piles_[endgame.size - 1];
    for (size_t plane = 0; plane < kPairs; ++plane) top.planes[plane][0] = 0;
    for (uint32_t slot = 0; slot < endgame.size; ++slot) {
      const uint32_t open = endgame.open[endgame.rows[slot]];
      top.planes[plane_of_left(slot)][0] = static_cast<uint8_t>(open);
      top.planes[plane_of_right(slot)][0] |= open >> 8 << shift_of_right(slot);
      piles_[slot].size = 0;
      attacks.note(slot, piles_[slot].attacked);
    }
    top.size = 1;
    empty_all(std::make_index_sequence<kEndgameRows>(), endgame.size);
  }

 private:
  static constexpr size_t kStep = kLanes<uint8_t>;

  // A pile is full at kFull placements. Its moves are made kSlice at a time, so that the results stay in the first
  // cache until they are packed.
  static constexpr size_t kFull = 1024, kSlice = 512, kRoom = kFull + kSlice + 64;

  struct alignas(64) Pile {
    uint8_t planes[kPlanes][kRoom];
    uint8_t moves[kRoom * kEndgameRows + kMoveSlack];
    Attacked attacked;
    size_t size;
  };

  struct alignas(64) Scratch {
    Endgame::Squares open[kRoom];     // in the next row of a pile's placements
    uint8_t planes[kPlanes][kSlice];  // of the placements that a slice of moves has made
    LaneSet alive[kSlice / kStep];
  };

  // Placements with so many rows left use the planes from this one up to plane_of_left(rows).
  static constexpr size_t first_plane(size_t rows) { return Receiver::kWantsPaths ? 0 : plane_of_right(rows - 1); }

  template <size_t... kFilled>
  void empty_all(std::index_sequence<kFilled...> /*unused*/, size_t rows) {
    ((kEndgameRows - kFilled <= rows ? empty<kEndgameRows - kFilled>() : void()), ...);
  }

  template <size_t kRows>
  HWY_NOINLINE void empty() {
    Pile& pile = piles_[kRows - 1];
    const size_t size = std::exchange(pile.size, 0);
    if (size == 0) return;
    if constexpr (kRows == 1) {
      hand_over(pile, size);
    } else {
      constexpr size_t kFirstPlane = first_plane(kRows - 1);
      Scratch& scratch = scratch_[0];
      join_row<kRows - 1>(pile, size, scratch.open);
      const size_t moves = list_moves<kRows <= kFewRows>(scratch.open, size, pile.moves);
      for (size_t first = 0, parent = 0; first < moves; first += kSlice) {
        const size_t count = std::min(kSlice, moves - first);
        parent = make_moves<kRows - 1>(pile, pile.moves + first, count, parent, scratch);
        pack<plane_of_left(kRows - 1) - kFirstPlane>(scratch, count, kFirstPlane, piles_[kRows - 2]);
        if (piles_[kRows - 2].size >= kFull) empty<kRows - 1>();
      }
    }
  }

  // Puts the left and the right of a row's open squares together, as list_moves wants them.
  template <size_t kSlot>
  static HWY_INLINE void join_row(const Pile& pile, size_t size, Endgame::Squares* open) {
    const hn::ScalableTag<Endgame::Squares> wide;
    const hn::Rebind<uint8_t, decltype(wide)> narrow;
    for (size_t at = 0; at < size; at += hn::Lanes(wide)) {
      const auto left = hn::PromoteTo(wide, hn::Load(narrow, pile.planes[plane_of_left(kSlot)] + at));
      const auto pair = hn::PromoteTo(wide, hn::Load(narrow, pile.planes[plane_of_right(kSlot)] + at));
      hn::Store(left | (hn::ShiftLeft<8 - shift_of_right(kSlot)>(pair) & hn::Set(wide, 0xF00)), wide, open + at);
    }
    std::fill_n(open + size, kMoveGroup, 0);
  }

  // The moves are queens in this slot, which leave as many rows. The first belongs to the placement with the index
  // `parent`. Returns that of the move after the last.
  template <size_t kSlot>
  static HWY_INLINE size_t make_moves(const Pile& pile, const uint8_t* moves, size_t count, size_t parent,
                                      Scratch& made) {
    constexpr size_t kNext = kSlot - 1;
    for (size_t at = 0; at < count; at += kStep) {
      const Parents parents(last_moves(moves + at), parent);
      const Bytes column = hn::Load(kBytes, moves + at) & hn::Set(kBytes, 15);
      const auto after_move = [&](size_t plane) HWY_ATTR {
        Bytes bytes = parents.from(pile.planes[plane]);
        if (plane >= plane_of_right(kNext)) {
          bytes = hn::AndNot(look_up(hn::LoadDup128(kBytes, pile.attacked[plane].data()), column), bytes);
        }
        if (Receiver::kWantsPaths && plane == plane_of_right(kSlot)) {
          bytes = hn::AndNot(digit_of(kSlot), bytes) | (kSlot % 2 == 0 ? column : moved_to_digit_of<kSlot>(column));
        }
        return bytes;
      };
      const auto keep = [&](size_t plane, Bytes bytes) HWY_ATTR { hn::Store(bytes, kBytes, made.planes[plane] + at); };

      Pruner<kSlot> pruner;
      Bytes pair = hn::Zero(kBytes);
      NQ_UNROLLED
      for (size_t slot = 0; slot <= kNext; ++slot) {
        if (slot % 2 == 0) pair = after_move(plane_of_right(slot));
        Bytes left = after_move(plane_of_left(slot));
        if (slot < kNext) pruner.see_later_row({left, pair & digit_of(slot)});
        if (slot == kNext) made.alive[at / kStep] = pruner.prune_next_row(left, pair);
        keep(plane_of_left(slot), left);
        if (slot % 2 == 1 || slot == kNext) keep(plane_of_right(slot), pair);
      }
      NQ_UNROLLED
      for (size_t plane = first_plane(kSlot); plane < plane_of_right(kNext); ++plane) keep(plane, after_move(plane));
    }
    return parent;
  }

  template <size_t kUsed>
  static HWY_NOINLINE void pack(Scratch& made, size_t count, size_t first_plane, Pile& pile) {
    made.alive[(count - 1) / kStep] &= std::numeric_limits<LaneSet>::max() >> (kStep - 1 - (count - 1) % kStep);
    const auto* const from = &made.planes[first_plane];
    auto* const to = &pile.planes[first_plane];
    size_t size = pile.size;
    for (size_t at = 0; at < count; at += kStep) {
      const Survivors alive(made.alive[at / kStep]);
      NQ_UNROLLED
      for (size_t i = 0; i < kUsed; ++i) alive.store(from[i] + at, to[i] + size);
      size += alive.count();
    }
    pile.size = size;
  }

  // The last row has one open square, whose column completes the path.
  HWY_INLINE void hand_over(Pile& pile, size_t size) {
    Solutions solutions{size, {}};
    if constexpr (Receiver::kWantsPaths) {
      for (size_t pair = 0; pair < kPairs; ++pair) solutions.queens[pair] = pile.planes[plane_of_right(2 * pair)];
      uint8_t* const last_pair = pile.planes[plane_of_right(0)];
      const Bytes digit = hn::Set(kBytes, 15), one = hn::Set(kBytes, 1);
      for (size_t at = 0; at < size; at += kStep) {
        // The squares before it on the left are all 8 if it is on the right.
        const Bytes left = hn::Load(kBytes, pile.planes[plane_of_left(0)] + at),
                    pair = hn::Load(kBytes, last_pair + at);
        const Bytes column = hn::PopulationCount(left - one) + hn::PopulationCount(hn::SaturatedSub(pair & digit, one));
        hn::Store(hn::AndNot(digit, pair) | column, kBytes, last_pair + at);
      }
    }
    receiver_.receive(solutions);
  }

  Receiver& receiver_;
  Buffer<Pile> piles_{kEndgameRows};  // by the slot that is filled next
  Buffer<Scratch> scratch_{1};
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
