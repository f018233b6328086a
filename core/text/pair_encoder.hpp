// The quick way to write short boards in a format with short rows: one look-up writes two rows.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <string>
#include <vector>

#include "base/byte_words.hpp"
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

/// For boards that are nothing but their rows, with one character after each.
class PairEncoder final : public Encoder {
 public:
  static constexpr uint32_t kLargestN = 32;

  /// `rows` has the text of a row for each column, of at most two characters.
  PairEncoder(const std::vector<std::string>& rows, char between, char after)
      : n_(rows.size()),
        opening_pairs_(n_ > kChangingRows ? std::min(kMostOpeningPairs, (n_ - kChangingRows) / 2) : 0),
        after_(after),
        pairs_(n_ << 8) {
    for (size_t first = 0; first < n_; ++first) {
      singles_[first] = Word::of(rows[first] + between);
      for (size_t second = 0; second < n_; ++second) {
        pairs_[first | second << 8] = Word::of(rows[first] + between + rows[second] + between);
      }
    }
  }

  size_t room() const override { return n_ * 3 + sizeof(Word); }

  char* encode(Columns solutions, char* out) const override {
    std::array<uint8_t, size_t{64} * kLargestN> bytes;
    while (!solutions.empty()) {
      const Columns part = solutions.first(std::min(solutions.size(), 64 * n_));
      std::ranges::transform(part, bytes.begin(), [](uint32_t column) { return static_cast<uint8_t>(column); });
      out = encode(ByteColumns(bytes).first(part.size()), out);
      solutions = solutions.subspan(part.size());
    }
    return out;
  }

  char* encode(ByteColumns solutions, char* out) const override {
    // Copies, because a store through `out` could change any member, as far as the compiler knows.
    const size_t n = n_, opening_pairs = opening_pairs_, later_pairs = n / 2 - opening_pairs;
    const uint64_t opening_bits = opening_pairs > 0 ? UINT64_MAX >> (64 - 16 * opening_pairs) : 0;
    const Word* const pairs = pairs_.data();
    const char after = after_;
    const auto opening_of = [=](const uint8_t* columns) {
      return opening_pairs > 0 ? word_at(columns) & opening_bits : 0;
    };

    for (const uint8_t *columns = solutions.data(), *end = columns + solutions.size(); columns != end;) {
      const uint64_t opening = opening_of(columns);
      std::array<char, kMostOpeningPairs * sizeof(Word)> text{};
      const size_t size = put_pairs<kMostOpeningPairs>(pairs, columns, opening_pairs, text.data()) - text.data();
      for (; columns != end && opening_of(columns) == opening; columns += n) {
        if (opening_pairs > 0) std::memcpy(out, text.data(), text.size());
        out = put_pairs<kLargestN / 2>(pairs, columns + 2 * opening_pairs, later_pairs, out + size);
        if (n % 2 == 1) out = singles_[columns[n - 1]].copy_to(out);
        out[-1] = after;
      }
    }
    return out;
  }

 private:
  using Word = TextWord<8>;

  // Long runs of solutions differ only in their last rows. The text of the first ones is made once for each run.
  static constexpr size_t kChangingRows = 11, kMostOpeningPairs = 4;

  template <size_t kMost>
  static char* put_pairs(const Word* pairs, const uint8_t* columns, size_t count, char* out) {
#pragma GCC unroll 16
    for (size_t pair = 0; pair < kMost; ++pair) {
      if (pair == count) break;  // g++ unrolls a loop only if its own test is that of a constant
      out = pairs[word_at<uint16_t>(columns + 2 * pair)].copy_to(out);
    }
    return out;
  }

  size_t n_, opening_pairs_;
  char after_;
  std::vector<Word> pairs_;  // by the bytes of two columns, read as one number
  std::array<Word, kLargestN> singles_;
};

}  // namespace nq
