// A board cut into n regions, each of which takes one queen. A region may be in several parts.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/square.hpp"

namespace nq {

class Regions {
 public:
  /// Takes any label for each of the n * n squares, row by row. Refuses other than n different ones.
  Regions(uint32_t n, std::span<const uint32_t> labels);

  /// The regions are numbered from 0 in the order of their first squares, so equal cuts have equal numbers.
  const std::vector<uint8_t>& numbers() const { return numbers_; }
  uint32_t of(Square square) const { return numbers_[square.row * n_ + square.column]; }

  /// What the user calls it: a letter if every label was the code of one, else the label in decimal.
  const std::string& name(uint32_t region) const { return names_[region]; }

  /// The region's columns in one row.
  uint64_t in_row(uint32_t region, uint32_t row) const { return masks_[region * n_ + row]; }

  /// Whether the symmetry takes each region to a region.
  bool keep(unsigned symmetry) const;

 private:
  uint32_t n_;
  std::vector<uint8_t> numbers_;
  std::vector<uint32_t> masks_;
  std::vector<std::string> names_;
};

void require_region_size(uint32_t n);

/// A to Z, then a to f.
inline char region_letter(uint32_t region) { return static_cast<char>(region < 26 ? 'A' + region : 'a' + region - 26); }

}  // namespace nq
