// The quick way to write short boards in a format with short rows: one look-up writes two rows.
#pragma once

#include <array>
#include <bit>
#include <cstring>
#include <string>

#include "search/listing/pipeline.hpp"

namespace nq {

/// A short text with its length in the last byte, so that a copy is one load and one store.
/// The next word overwrites the padding.
template <size_t kWidth>
struct alignas(kWidth) TextWord {
  std::array<char, kWidth> text{};

  static TextWord of(std::string_view from) {
    TextWord word;
    word.text.back() = static_cast<char>(from.copy(word.text.data(), kWidth - 1));
    return word;
  }
  char* copy_to(char* out) const {
    if constexpr (kWidth == sizeof(uint64_t)) {  // a register holds it, which saves the load of the length
      const auto word = std::bit_cast<uint64_t>(text);
      std::memcpy(out, &word, kWidth);
      return out + (word >> 56);
    }
    char* const end = out + static_cast<unsigned char>(text.back());
    std::memcpy(out, text.data(), kWidth);
    return end;
  }
};

/// For boards that are nothing but their rows, with one character after each. A column takes kBits bits.
template <uint32_t kBits>
class PairEncoder final : public Encoder {
 public:
  static constexpr uint32_t kLargestN = 1 << kBits;

  /// `rows` has the text of a row for each column, of at most two characters.
  PairEncoder(const std::vector<std::string>& rows, char between, char after) : n_(static_cast<uint32_t>(rows.size())) {
    for (uint32_t first = 0; first < n_; ++first) {
      for (uint32_t second = 0; second < n_; ++second) {
        const std::string two = rows[first] + between + rows[second];
        pairs_[first | second << kBits] = Word::of(two + between);
        endings_[first | second << kBits] = Word::of((n_ % 2 == 0 ? two : rows[first]) + after);
      }
    }
  }

  size_t room() const override { return size_t{n_} * 3 + sizeof(Word); }
  bool prefers_packed() const override { return kLargestN == kPackedColumns && n_ > 2 * kOpeningPairs; }

  char* encode(Columns solutions, char* out) const override {
    constexpr size_t kShared = kLargestN > kPackedColumns ? kOpeningPairs : 0;  // a smaller board may have fewer rows
    const size_t n = n_, leading = (n - 1) / 2;
    const uint32_t* columns = solutions.data();
    const auto pair_at = [&columns](size_t pair) {
      uint64_t two = 0;
      std::memcpy(&two, columns + 2 * pair, sizeof two);
      constexpr uint64_t kToTheTop = uint64_t{1} << (64 - 2 * kBits) | uint64_t{1} << (32 - kBits);
      return two * kToTheTop >> (64 - 2 * kBits);  // the product has the two columns side by side in its top bits
    };
    for (const uint32_t* const end = columns + solutions.size(); columns != end;) {
      const uint32_t* const first = columns;
      std::array<char, kOpeningPairs * sizeof(Word)> opening{};
      const size_t opening_size = put_pairs<0>(kShared, opening.data(), pair_at) - opening.data();
      for (; columns != end && std::memcmp(columns, first, 2 * kShared * sizeof *first) == 0; columns += n) {
        if constexpr (kShared > 0) std::memcpy(out, opening.data(), opening.size());
        out = put_pairs<kShared>(leading, out + opening_size, pair_at);
        out = endings_[columns[2 * leading] | columns[n - 1] << kBits].copy_to(out);
      }
    }
    return out;
  }

  char* encode_packed(std::span<const Packed> solutions, uint32_t n, char* out) const override {
    if (!prefers_packed()) return Encoder::encode_packed(solutions, n, out);
    const size_t leading = (n - 1) / 2;
    for (const Packed *solution = solutions.data(), *end = solution + solutions.size(); solution != end;) {
      const auto first_rows = static_cast<uint16_t>(*solution);
      std::array<char, kOpeningPairs * sizeof(Word)> opening{};
      const size_t opening_size =
          pairs_[first_rows >> 8].copy_to(pairs_[first_rows & 0xFF].copy_to(opening.data())) - opening.data();
      for (; solution != end && static_cast<uint16_t>(*solution) == first_rows; ++solution) {
        const auto* const pairs = reinterpret_cast<const uint8_t*>(solution);
        std::memcpy(out, opening.data(), opening.size());
        out = put_pairs<kOpeningPairs>(leading, out + opening_size, [=](size_t pair) { return pairs[pair]; });
        out = endings_[pairs[leading]].copy_to(out);
      }
    }
    return out;
  }

 private:
  using Word = TextWord<8>;

  // Long runs of solutions agree in their first four or six rows, whose text is then made once.
  static constexpr size_t kOpeningPairs = kLargestN > kPackedColumns ? 3 : 2;

  template <size_t kFirst, class PairAt>
  char* put_pairs(size_t end, char* out, PairAt pair_at) const {
#pragma GCC unroll 16
    for (size_t pair = kFirst; pair < kLargestN / 2 - 1; ++pair) {
      if (pair == end) break;  // g++ unrolls a loop only if its own test is that of a constant
      out = pairs_[pair_at(pair)].copy_to(out);
    }
    return out;
  }

  uint32_t n_;
  std::array<Word, size_t{1} << 2 * kBits> pairs_;    // by two columns, the first in the low bits
  std::array<Word, size_t{1} << 2 * kBits> endings_;  // the last two rows, or the last one of an odd board
};

}  // namespace nq
