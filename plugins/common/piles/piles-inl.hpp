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
#include "common/piles/placements-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

/// Some solutions of an endgame, in order: the fields of placements that have one row left.
struct Paths {
  size_t size;
  std::array<const uint16_t*, kPathFields> queens;  // all but the last, and only if the search keeps paths
  const Endgame::Squares* last_square;
};

/// `Receiver::receive(Paths)` gets the solutions, and `Receiver::kWantsPaths` says whether to keep paths.
template <class Receiver>
class Piles {
 public:
  explicit Piles(Receiver& receiver) : receiver_(receiver) {}

  void search(const Endgame& endgame) {
    for (uint32_t slot = 0; slot < endgame.size; ++slot) {
      piles_[slot].size = 0;
      for (uint32_t later = 0; later < slot; ++later) piles_[slot].spared[later] = endgame.spared_between(slot, later);
    }
    Pile& top = piles_[endgame.size - 1];
    for (size_t field = 0; field < kPathFields; ++field) top.fields[field][0] = 0;
    for (uint32_t slot = 0; slot < endgame.size; ++slot) {
      top.fields[field_of_squares(slot)][0] = endgame.open[endgame.rows[slot]];
    }
    top.size = 1;
    empty_all(std::make_index_sequence<Endgame::kMostRows>(), endgame.size);
  }

 private:
  // A pile is full at kFull placements. Its moves are made kSlice at a time, so that the results stay in the first
  // cache until they are packed.
  static constexpr size_t kFull = 512, kSlice = 256, kRoom = kFull + kSlice + 32;

  struct alignas(64) Pile {
    uint16_t fields[kFields][kRoom];
    Spared spared;
    size_t size;
    uint8_t moves[kRoom * Endgame::kMostRows + kMoveSlack];
  };

  // The placements that some moves have made.
  struct alignas(64) Slice {
    uint16_t fields[kFields][kSlice];
    uint32_t alive[kSlice / kHalfLanes];
  };

  template <size_t... kFilled>
  void empty_all(std::index_sequence<kFilled...> /*unused*/, size_t rows) {
    ((Endgame::kMostRows - kFilled <= rows ? empty<Endgame::kMostRows - kFilled>() : void()), ...);
  }

  template <size_t kRows>
  HWY_NOINLINE void empty() {
    Pile& pile = piles_[kRows - 1];
    const size_t size = std::exchange(pile.size, 0);
    if (size == 0) return;
    uint16_t* const open = pile.fields[field_of_squares(kRows - 1)];
    if constexpr (kRows == 1) {
      receiver_.receive({size, {pile.fields[0], pile.fields[1], pile.fields[2]}, open});
    } else {
      using Next = Placements<kRows - 1, Receiver::kWantsPaths>;
      std::fill_n(open + size, kMoveGroup, 0);
      const size_t moves = list_moves<kRows <= kFewRows>(open, size, pile.moves);
      for (size_t first = 0, parent = 0; first < moves; first += kSlice) {
        const size_t count = std::min(kSlice, moves - first);
        parent = make_moves<Next>(pile, pile.moves + first, count, parent, slice_[0]);
        pack<Next::kEnd - Next::kFirst>(slice_[0], count, Next::kFirst, piles_[kRows - 2]);
        if (piles_[kRows - 2].size >= kFull) empty<kRows - 1>();
      }
    }
  }

  // The first move belongs to the placement with the index `parent`. Returns that of the move after the last.
  template <class Next>
  static HWY_INLINE size_t make_moves(const Pile& pile, const uint8_t* moves, size_t count, size_t parent,
                                      Slice& slice) {
    for (size_t at = 0; at < count; at += kHalfLanes) {
      const Halves move =
          hn::PromoteTo(kHalves, hn::LoadU(hn::Rebind<uint8_t, hn::ScalableTag<uint16_t>>(), moves + at));
      const Parents parents(moves + at, move, parent);
      Next next;
      NQ_UNROLLED
      for (size_t i = Next::kFirstInherited; i < Next::kEnd; ++i) next.fields[i] = parents.from(pile.fields[i]);
      next.place_queen(pile.spared, move & hn::Set(kHalves, 15));
      slice.alive[at / kHalfLanes] = next.prune();
      NQ_UNROLLED
      for (size_t i = Next::kFirst; i < Next::kEnd; ++i) hn::Store(next.fields[i], kHalves, slice.fields[i] + at);
    }
    return parent;
  }

  template <size_t kUsed>
  static HWY_NOINLINE void pack(Slice& slice, size_t count, size_t first_field, Pile& pile) {
    slice.alive[(count - 1) / kHalfLanes] &= UINT32_MAX >> (31 - (count - 1) % kHalfLanes);
    const auto* const from = &slice.fields[first_field];
    auto* const to = &pile.fields[first_field];
    size_t size = pile.size;
    for (size_t at = 0; at < count; at += kHalfLanes) {
      const Survivors alive(slice.alive[at / kHalfLanes]);
      NQ_UNROLLED
      for (size_t i = 0; i < kUsed; ++i) alive.store(hn::Load(kHalves, from[i] + at), to[i] + size);
      size += alive.count();
    }
    pile.size = size;
  }

  Receiver& receiver_;
  Buffer<Pile> piles_{Endgame::kMostRows};  // by the slot that is filled next
  Buffer<Slice> slice_{1};
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
