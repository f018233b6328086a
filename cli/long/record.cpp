#include "long/record.hpp"

#include <nqueens/plugin.h>

#include <algorithm>
#include <cstdio>

#include "support/errors.hpp"

namespace cli {
namespace {

constexpr std::string_view kMagic = "nqueens-checkpoint ";
constexpr uint32_t kVersion = 1;
constexpr std::string_view kHeaderEnd = "fields piece,count,crc";
constexpr size_t kCrcDigits = 8;
constexpr Count kLargestCount = ~Count{0};

std::string crc_text(const boost::crc_32_type& crc) {
  char text[kCrcDigits + 1];
  std::snprintf(text, sizeof text, "%08x", static_cast<unsigned>(crc.checksum()));
  return text;
}

std::string sealed(boost::crc_32_type& crc, std::string_view text) {
  crc.process_bytes(text.data(), text.size());
  return std::string(text) + ' ' + crc_text(crc);
}

std::string pair_text(uint64_t first, char separator, uint64_t second) {
  return decimal(first) + separator + decimal(second);
}

/// Removes and returns the text before the first `separator`.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

bool has_only(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

bool is_start_of_piece_line(std::string_view text) {
  if (text.ends_with('\r')) text.remove_suffix(1);
  return has_only(take_until(text, ' '), "0123456789") && has_only(take_until(text, ' '), "0123456789") &&
         has_only(text, "0123456789abcdef") && text.size() <= kCrcDigits;
}

class Parser {
 public:
  // After a power cut, some file systems leave zeros where the last write was to go.
  Parser(std::string_view text, const std::string& name)
      : text_(text.substr(0, text.find_last_not_of('\0') + 1)), rest_(text_), name_(name) {
    const bool torn_magic = kMagic.starts_with(text_) && text_.empty() == text.empty();
    if (!torn_magic && !text_.starts_with(kMagic)) {
      refuse(name + " is not an nqueens checkpoint, and was left as it is");
    }
  }

  Record parse() {
    Record record;
    record.header = read_header();
    if (!record.header) return record;
    while (const auto line = next_line()) {
      boost::crc_32_type crc = header_crc_;
      std::string_view text = unsealed(crc, *line);
      const auto piece = static_cast<uint64_t>(number(take_until(text, ' '), NQ_MAX_PIECES));
      if (!record.header->holds(piece)) fail("piece " + decimal(piece) + " is not of this shard");
      record.pieces.push_back({piece, number(text, kLargestCount)});
    }
    if (!is_start_of_piece_line(rest_)) fail("the last line is damaged");
    record.intact_bytes = text_.size() - rest_.size();
    return record;
  }

 private:
  [[noreturn]] void fail(const std::string& why) const { refuse(name_ + ":" + decimal(line_number_) + ": " + why); }

  std::optional<std::string_view> next_line() {
    ++line_number_;
    if (rest_.find('\n') == std::string_view::npos) return std::nullopt;
    std::string_view line = take_until(rest_, '\n');
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
  }

  std::string_view unsealed(boost::crc_32_type& crc, std::string_view line) const {
    const std::string_view text = line.substr(0, line.rfind(' '));
    if (sealed(crc, text) == line) return text;
    fail(std::string("the checksum is wrong, so the file is damaged; ") +
         (in_header_ ? "restore it, or start a new one" : "delete this line to have its piece counted again"));
  }

  Count number(std::string_view digits, Count largest) const {
    if (digits.empty() || !has_only(digits, "0123456789")) fail("a number is missing");
    const auto value = from_decimal(digits, largest);
    if (!value) fail(std::string(digits) + " is too large");
    return *value;
  }

  uint32_t small_number(std::string_view digits) const { return static_cast<uint32_t>(number(digits, UINT32_MAX)); }

  std::pair<uint32_t, uint32_t> pair(std::string_view text, char separator) const {
    const uint32_t first = small_number(take_until(text, separator));
    return {first, small_number(text)};
  }

  // The version is judged before the checksum, which a later format may define otherwise.
  void require_known_version() const {
    std::string_view text = text_.substr(std::min(kMagic.size(), text_.size()));
    text = text.substr(0, text.find_first_not_of("0123456789"));
    if (text.empty() || small_number(text) <= kVersion) return;
    refuse(name_ + " has format version " + std::string(text) + ", and this program reads version " +
           decimal(kVersion) + "; use a newer nqueens");
  }

  std::optional<Header> read_header() {
    require_known_version();
    Header header;
    while (const auto line = next_line()) {
      const std::string_view text = unsealed(header_crc_, *line);
      if (text != kHeaderEnd) {
        if (line_number_ > 1) read_field(text, header);
        continue;
      }
      if (header.n == 0 || header.solver.empty()) fail("the header lacks n or the solver");
      if (header.shard == 0 || header.shard > header.shards) fail("the header names a shard that cannot be");
      in_header_ = false;
      return header;
    }
    if (!is_start_of_header_line(rest_)) fail("the last line is damaged");
    return std::nullopt;
  }

  static bool is_start_of_header_line(std::string_view text) {
    if (text.ends_with('\r')) text.remove_suffix(1);
    take_until(text, ' ');
    take_until(text, ' ');
    return has_only(text, "0123456789abcdef") && text.size() <= kCrcDigits;
  }

  void read_field(std::string_view value, Header& header) const {
    const std::string_view key = take_until(value, ' ');
    if (key == "n") {
      header.n = small_number(value);
    } else if (key == "queen") {
      header.queens.insert(pair(value, ','));
    } else if (key == "block") {
      header.blocked.insert(pair(value, ','));
    } else if (key == "solver") {
      header.solver = value;
    } else if (key == "scheme") {
      header.scheme = small_number(value);
    } else if (key == "pieces") {
      header.pieces = static_cast<uint64_t>(number(value, NQ_MAX_PIECES));
    } else if (key == "shard") {
      std::tie(header.shard, header.shards) = pair(value, '/');
    } else {
      fail("the header has an unknown field, \"" + std::string(key) + '"');
    }
  }

  const std::string_view text_;
  std::string_view rest_;
  const std::string& name_;
  size_t line_number_ = 0;
  bool in_header_ = true;
  boost::crc_32_type header_crc_;
};

}  // namespace

Count add_counts(Count a, Count b) {
  if (a > kLargestCount - b) refuse("the total does not fit in 128 bits");
  return a + b;
}

std::optional<std::string> difference(const Header& a, const Header& b) {
  if (a.n != b.n) return "n = " + decimal(a.n) + ", not n = " + decimal(b.n);
  if (a.queens != b.queens) return "other given queens";
  if (a.blocked != b.blocked) return "other blocked squares";
  if (a.solver != b.solver) return "solver " + a.solver + ", not " + b.solver;
  if (a.scheme != b.scheme) return "scheme " + decimal(a.scheme) + ", not scheme " + decimal(b.scheme);
  if (a.pieces != b.pieces) return decimal(a.pieces) + " pieces, not " + decimal(b.pieces);
  return std::nullopt;
}

std::vector<uint64_t> pieces_left(const Header& header, const std::vector<bool>& finished) {
  std::vector<uint64_t> left;
  for (uint64_t piece = header.shard - 1; piece < header.pieces; piece += header.shards) {
    if (!finished[piece]) left.push_back(piece);
  }
  return left;
}

LineWriter::LineWriter(const Header& header) {
  add_to_header(std::string(kMagic) + decimal(kVersion));
  add_to_header("n " + decimal(header.n));
  for (const auto& [row, column] : header.queens) add_to_header("queen " + pair_text(row, ',', column));
  for (const auto& [row, column] : header.blocked) add_to_header("block " + pair_text(row, ',', column));
  add_to_header("solver " + header.solver);
  add_to_header("scheme " + decimal(header.scheme));
  add_to_header("pieces " + decimal(header.pieces));
  add_to_header("shard " + pair_text(header.shard, '/', header.shards));
  add_to_header(std::string(kHeaderEnd));
}

void LineWriter::add_to_header(const std::string& text) { header_text_ += sealed(header_crc_, text) + '\n'; }

std::string LineWriter::line(const Piece& piece) const {
  boost::crc_32_type crc = header_crc_;
  return sealed(crc, decimal(piece.number) + ' ' + decimal(piece.count)) + '\n';
}

Record parse_record(std::string_view text, const std::string& name) { return Parser(text, name).parse(); }

}  // namespace cli
