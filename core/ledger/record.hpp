// The text of a checkpoint: a header, then one line for each finished piece. See docs/long-counts.md.
#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "ledger/header.hpp"

namespace nq {

constexpr std::string_view kRecordMagic = "nqueens-checkpoint ";
constexpr std::string_view kHeaderEnd = "fields piece,count,crc";
constexpr uint32_t kNewestRecordVersion = 3;

/// By Part::Kind.
constexpr std::array<std::string_view, 7> kPartNames{"count",  "verify",     "half-turn", "quarter-turn",
                                                     "square", "reflection", "term"};

/// A line ends in a CRC of the header up to there and of its own text, so it fits no other file.
class LineChecksum {
 public:
  static constexpr size_t kDigits = 8;

  /// The text with its CRC. Later lines' CRCs cover it too.
  std::string header_line(std::string_view text);
  std::string piece_line(std::string_view text) const { return LineChecksum(*this).header_line(text); }

 private:
  uint32_t remainder_ = UINT32_MAX;
};

/// Writes the oldest version that can hold the header, so that older releases read what they can.
class LineWriter {
 public:
  explicit LineWriter(const Header& header);
  const std::string& header_text() const { return header_text_; }
  std::string line(const CountedPiece& piece) const;

 private:
  LineChecksum checksum_;
  std::string header_text_;
};

struct Record {
  std::optional<Header> header;      // none if the text ends before the header does
  std::vector<CountedPiece> pieces;  // in the file's order; each belongs to the shard, but may repeat
  size_t intact_bytes = 0;           // what follows is the start of a write that never ended
};

/// Throws, with `name` and the line, on anything that a crash while appending cannot explain.
Record parse_record(std::string_view text, const std::string& name, const Poll& poll);

}  // namespace nq
