// Where the table of some rows and columns lies. A half asks for one set of columns with every set of rows in turn,
// so those entries stand side by side on one page, which is made when it is first asked for.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "common/buffer.hpp"

namespace nq::halves {

class Directory {
 public:
  struct Entry {
    uint32_t begin, size;
    bool known() const { return size != kUnknown; }
  };

  Directory(uint32_t height, uint32_t width, size_t bytes)
      : place_on_page_(size_t{1} << height),
        page_of_columns_(size_t{1} << width, kUnknown),
        entries_(std::max(bytes / sizeof(Entry), 2 * place_on_page_.size())) {
    for (uint32_t rows = 0; rows < place_on_page_.size(); ++rows) {
      place_on_page_[rows] = page_size_[std::popcount(rows)]++;
    }
  }

  /// There are as many rows as columns.
  [[gnu::always_inline]] Entry& entry(uint32_t rows, uint32_t columns) {
    uint32_t& page = page_of_columns_[columns];
    if (page == kUnknown) page = new_page(page_size_[std::popcount(columns)]);
    return entries_[page + place_on_page_[rows]];
  }

  /// Unless it is, there is room for one more page of each size.
  bool is_full() const { return used_ + place_on_page_.size() > entries_.size(); }

  void clear() {
    if (std::exchange(used_, 0) != 0) std::fill(page_of_columns_.begin(), page_of_columns_.end(), kUnknown);
  }

 private:
  static constexpr uint32_t kUnknown = UINT32_MAX;

  [[gnu::noinline]] uint32_t new_page(uint32_t size) {
    std::fill_n(&entries_[used_], size, Entry{0, kUnknown});
    return std::exchange(used_, used_ + size);
  }

  std::vector<uint16_t> place_on_page_;   // by the set of rows
  std::array<uint16_t, 17> page_size_{};  // by the number of rows
  std::vector<uint32_t> page_of_columns_;
  Buffer<Entry> entries_;
  uint32_t used_ = 0;
};

}  // namespace nq::halves
