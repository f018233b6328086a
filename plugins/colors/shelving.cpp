#include "colors/shelving.hpp"

#include <cmath>

#include "colors/diagonal_index.hpp"

namespace nq::colors {
namespace {

// Placements that would leave a chunk emptier than this wait for another shelf.
constexpr size_t kLeastInChunk = 5;

// A shelf should get about a chunk from each set of columns, and fill some vectors, to pay for selecting its keys.
size_t least_on_shelf(const nq_job* job, size_t sets) { return 4 * sets + (job->simd == NQ_SIMD_NEON ? 300 : 1200); }

// Making a shelf reads the whole index, so a long list gets larger shelves, not more.
constexpr size_t kMostShelves = 512;

// Diagonals are chosen on a sample, which has at least this many placements of a shelf.
constexpr size_t kSampleOfShelf = 32;

// Takes shelves of about `least` placements or more out of a list.
class Shelver {
 public:
  Shelver(const nq_job* job, const Placements& placements, size_t least)
      : n_(job->n),
        placements_(placements),
        stride_(std::bit_floor(least / kSampleOfShelf)),
        least_in_sample_(least / stride_),
        all_(job, placements, 1),
        sample_(job, placements, stride_),
        unshelved_(all_.everything()),
        untried_(sample_.everything()),
        found_(placements.size() + 1) {}

  // The diagonals for the next shelf. None, once half of the sample has been tried on some shelf.
  uint64_t choose_diagonals() {
    Subset fitting = untried_;
    size_t size = size_of(fitting);
    if (2 * size * stride_ < placements_.size()) return 0;
    uint64_t chosen = 0;
    while (const std::optional<size_t> diagonal = best_diagonal(fitting, size, chosen)) {
      sample_.keep_those_taking(*diagonal, fitting);
      size = size_of(fitting);
      chosen |= uint64_t{1} << *diagonal;
    }
    for (size_t word = 0; word < fitting.size(); ++word) untried_[word] &= ~fitting[word];
    return chosen;
  }

  // The unshelved placements that take the diagonals, but for those that would fill too little of a chunk.
  Placements take(uint64_t diagonals, size_t least_in_chunk) {
    const std::span<const uint32_t> found = find(diagonals);
    Placements taken{std::vector<uint32_t>(placements_.starts.size()), Buffer<uint64_t>(found.size() + 8)};
    size_t size = 0;
    for (size_t set = 0, first = 0, end = 0; set < placements_.sets(); ++set, first = end) {
      while (end < found.size() && found[end] < placements_.starts[set + 1]) ++end;
      for (size_t i = first; i < end; ++i) {
        if (end - i < least_in_chunk && (i - first) % 8 == 0) break;
        const uint32_t index = found[i];
        taken.sums[size++] = placements_.sums[index];
        unshelved_[index / 64] ^= uint64_t{1} << index % 64;
      }
      taken.starts[set + 1] = size;
    }
    return taken;
  }

 private:
  // A good diagonal loses few placements, and keeps many keys away, as a long one does.
  std::optional<size_t> best_diagonal(const Subset& fitting, size_t size, uint64_t chosen) const {
    std::optional<size_t> best;
    double least_loss = 0;
    for (size_t diagonal = 0; diagonal < DiagonalIndex::kDiagonals; ++diagonal) {
      const size_t taking = (chosen >> diagonal & 1) != 0 ? 0 : sample_.count_those_taking(diagonal, fitting);
      if (taking < least_in_sample_) continue;
      const double length = n_ - static_cast<double>(diagonal) / 2;
      const double loss = std::log(static_cast<double>(size) / static_cast<double>(taking)) / (length * length);
      if (best && loss >= least_loss) continue;
      best = diagonal;
      least_loss = loss;
    }
    return best;
  }

  // The indexes of the unshelved placements that take the diagonals.
  std::span<const uint32_t> find(uint64_t diagonals) {
    Subset fitting = unshelved_;
    for (; diagonals != 0; diagonals &= diagonals - 1) all_.keep_those_taking(std::countr_zero(diagonals), fitting);
    uint32_t* out = found_.data();
    for (size_t word = 0; word < fitting.size(); ++word) {
      uint64_t bits = fitting[word];
      do {  // a few at a time, since no branch could guess how many there are
        for (int turn = 0; turn < 3; ++turn) {
          *out = 64 * word + std::countr_zero(bits | uint64_t{1} << 63);
          out += bits != 0 ? 1 : 0;
          bits &= bits - 1;
        }
      } while (bits != 0);
    }
    return {found_.data(), out};
  }

  uint32_t n_;
  const Placements& placements_;
  size_t stride_, least_in_sample_;
  DiagonalIndex all_, sample_;
  Subset unshelved_, untried_;  // of all, and of the sample
  Buffer<uint32_t> found_;
};

}  // namespace

void shelve(const nq_job* job, Placements placements, const ShelfReceiver& receive) {
  size_t least = least_on_shelf(job, placements.sets());
  // Each turn shelves about a third. The rest get a new index and a new sample.
  while (placements.size() >= least + least / 2) {
    const size_t before = placements.size();
    Shelver shelver(job, placements, std::max(least, before / kMostShelves));
    while (const uint64_t diagonals = shelver.choose_diagonals()) {
      poll(job);
      receive(diagonals, shelver.take(diagonals, kLeastInChunk));
    }
    placements = shelver.take(0, 1);
    if (placements.size() > before - before / 10) least += least / 2;  // shelves so small leave most chunks too empty
  }
  receive(0, placements);
}

}  // namespace nq::colors
