// The text of a checkpoint: a header, then one line for each finished piece. See docs/long-counts.md.
#pragma once

#include <boost/crc.hpp>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "support/text.hpp"

namespace cli {

/// Throws if the sum does not fit.
Count add_counts(Count a, Count b);

using SquareSet = std::set<std::pair<uint32_t, uint32_t>>;

/// All that decides what a piece counts, and which pieces belong in the file.
struct Header {
  uint32_t n = 0;
  SquareSet queens;
  SquareSet blocked;
  std::string solver;
  uint32_t scheme = 0;
  uint64_t pieces = 0;
  uint32_t shard = 1;
  uint32_t shards = 1;

  bool holds(uint64_t piece) const { return piece < pieces && piece % shards == shard - 1; }
};

/// Why the pieces of `a` are not those of `b`, such as "n = 9, not n = 8". Shards are not compared.
std::optional<std::string> difference(const Header& a, const Header& b);

struct Piece {
  uint64_t number = 0;
  Count count = 0;
};

/// The numbers of the shard's pieces that `finished`, which has a flag for every piece, lacks.
std::vector<uint64_t> pieces_left(const Header& header, const std::vector<bool>& finished);

/// A line ends in a CRC of the header up to there and of its own text, so it fits no other file.
class LineWriter {
 public:
  explicit LineWriter(const Header& header);
  const std::string& header_text() const { return header_text_; }
  std::string line(const Piece& piece) const;

 private:
  void add_to_header(const std::string& text);

  boost::crc_32_type header_crc_;
  std::string header_text_;
};

struct Record {
  std::optional<Header> header;  // none if the text ends before the header does
  std::vector<Piece> pieces;     // in the file's order; each belongs to the shard, but may repeat
  size_t intact_bytes = 0;       // what follows is the start of a write that never ended
};

/// Throws, with `name` and the line, on anything that a crash while appending cannot explain.
Record parse_record(std::string_view text, const std::string& name);

}  // namespace cli
