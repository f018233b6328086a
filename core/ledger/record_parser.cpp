#include <nqueens/plugin.h>

#include <algorithm>

#include "ledger/record.hpp"
#include "search/counting/symmetry.hpp"

namespace nq {
namespace {

constexpr std::string_view kDecimalDigits = "0123456789";

/// Removes and returns the text before the first `separator`.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

bool has_only(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

// Every line is two words and a CRC. In a piece's line the words are numbers.
bool is_start_of_line(std::string_view text, bool of_piece) {
  if (text.ends_with('\r')) text.remove_suffix(1);
  const std::string_view first = take_until(text, ' '), second = take_until(text, ' ');
  if (of_piece && !(has_only(first, kDecimalDigits) && has_only(second, kDecimalDigits))) return false;
  return has_only(text, "0123456789abcdef") && text.size() <= LineChecksum::kDigits;
}

// The kinds of part that these extras call for, in order, before any squares or terms.
std::vector<Part::Kind> leading_kinds(const Header& header) {
  std::vector kinds{Part::kCount};
  if ((header.with & NQ_WITH_VERIFY) != 0) kinds.push_back(Part::kVerify);
  for (const Part::Kind kind : header.symmetric_kinds()) kinds.push_back(kind);
  return kinds;
}

class RecordParser {
 public:
  // After a power cut, some file systems leave zeros where the last write was to go.
  RecordParser(std::string_view text, const std::string& name, const Poll& poll)
      : text_(text.substr(0, text.find_last_not_of('\0') + 1)), rest_(text_), name_(name), poller_(poll) {
    const bool torn_magic = kRecordMagic.starts_with(text_) && text_.empty() == text.empty();
    if (!torn_magic && !text_.starts_with(kRecordMagic)) {
      throw Failure(NQ_ERROR_CHECKPOINT, "{} is not an nqueens checkpoint, and was left as it is", name);
    }
  }

  Record parse() {
    Record record;
    record.header = read_header();
    if (!record.header) return record;
    const uint64_t pieces = record.header->pieces();
    while (const auto line = next_line()) {
      std::string_view text = text_of(*line);
      if (checksum_.piece_line(text) != *line) fail_checksum("delete this line to have its piece counted again");
      const auto piece = static_cast<uint64_t>(number(take_until(text, ' '), kMostLedgerPieces));
      if (piece >= pieces || !record.header->in_shard(piece)) fail("piece {} is not of this shard", piece);
      record.pieces.push_back({piece, number(text, ~Count{0})});
    }
    if (!is_start_of_line(rest_, true)) fail("the last line is damaged");
    record.intact_bytes = text_.size() - rest_.size();
    return record;
  }

 private:
  template <class... Values>
  [[noreturn]] void fail(fmt::format_string<const Values&...> why, const Values&... values) const {
    throw Failure(NQ_ERROR_CHECKPOINT, "{}:{}: {}", name_, line_number_, formatted(why, values...));
  }
  [[noreturn]] void fail_checksum(const char* advice) const {
    fail("the checksum is wrong, so the file is damaged; {}", advice);
  }

  template <class Read>
  std::invoke_result_t<Read> blaming_the_line(Read read) const {
    try {
      return read();
    } catch (const Failure& failure) {
      fail("{}", failure.what());
    }
  }

  std::optional<std::string_view> next_line() {
    poller_.step();
    ++line_number_;
    if (rest_.find('\n') == std::string_view::npos) return std::nullopt;
    std::string_view line = take_until(rest_, '\n');
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
  }

  static std::string_view text_of(std::string_view line) { return line.substr(0, line.rfind(' ')); }

  Count number(std::string_view digits, Count largest) const {
    if (digits.empty() || !has_only(digits, kDecimalDigits)) fail("a number is missing");
    Count value = 0;
    for (const char digit : digits) {
      if (value > (largest - (digit - '0')) / 10) fail("{} is too large", digits);
      value = value * 10 + (digit - '0');
    }
    return value;
  }

  uint32_t small_number(std::string_view digits, uint32_t largest = UINT32_MAX) const {
    return static_cast<uint32_t>(number(digits, largest));
  }

  std::string_view solver_name(std::string_view name) const {
    const bool printable = std::ranges::all_of(name, [](char letter) { return letter > ' ' && letter <= '~'; });
    if (name.empty() || name.size() >= NQ_NAME_SIZE || !printable) fail("no solver can have this name");
    return name;
  }

  Square take_square(std::string_view& text) const {
    return {small_number(take_until(text, ',')), small_number(take_until(text, ','))};
  }

  ExclusionTerm take_term(std::string_view& text) const {
    const std::string_view times = take_until(text, ',');
    const bool negative = times.starts_with('-');
    const auto size = static_cast<int32_t>(small_number(times.substr(negative ? 1 : 0), 1 << kMostBlockedSquares));
    ExclusionTerm term{Squares(small_number(take_until(text, ','), kMostBlockedSquares)), negative ? -size : size};
    for (Square& queen : term.queens) queen = take_square(text);
    return term;
  }

  // The version is judged before the checksum, which a later format may define otherwise.
  uint32_t known_version() const {
    std::string_view text = text_.substr(std::min(kRecordMagic.size(), text_.size()));
    text = text.substr(0, text.find_first_not_of(kDecimalDigits));
    const uint32_t version = text.empty() ? 0 : small_number(text);
    if (version <= kNewestRecordVersion) return version;
    throw Failure(NQ_ERROR_CHECKPOINT,
                  "{} has format version {}, and this program reads up to version {}; use a newer nqueens", name_,
                  version, kNewestRecordVersion);
  }

  std::optional<Header> read_header() {
    const uint32_t version = known_version();
    Header header;
    header.parts.emplace_back();
    while (const auto line = next_line()) {
      std::string_view text = text_of(*line);
      if (checksum_.header_line(text) != *line) fail_checksum("restore it, or start a new one");
      if (text == kHeaderEnd) return checked(std::move(header));
      if (line_number_ == 1) continue;
      const std::string_view key = take_until(text, ' ');
      if (!read_first_field(key, text, header) && !(version >= 2 && read_later_field(key, text, header))) {
        fail("the header has an unknown field, \"{}\"", key);
      }
    }
    if (!is_start_of_line(rest_, false)) fail("the last line is damaged");
    return std::nullopt;
  }

  // The fields of version 1.
  bool read_first_field(std::string_view key, std::string_view value, Header& header) const {
    Part& count = header.parts.front();
    if (key == "n") {
      if (header.problem.n != 0) fail("the header gives n twice");
      header.problem.n = small_number(value, NQ_MAX_N);
    } else if (key == "queen" || key == "block") {
      (key == "queen" ? header.problem.queens : header.problem.blocked).push_back(take_square(value));
    } else if (key == "solver") {
      count.solver = solver_name(value);
    } else if (key == "scheme") {
      count.scheme = small_number(value);
    } else if (key == "pieces") {
      count.steps = small_number(value, NQ_MAX_PIECES);
    } else if (key == "shard") {
      header.shard = small_number(take_until(value, '/'));
      header.shards = small_number(value);
    } else {
      return false;
    }
    return true;
  }

  // The fields that later versions add.
  bool read_later_field(std::string_view key, std::string_view value, Header& header) const {
    if (key == "part") {
      header.parts.push_back(read_part(value));
    } else if (key == "with") {
      header.with |= extra_named(value);
    } else if (key == "rules") {
      header.problem.rule = blaming_the_line([&] { return rule_named(value); });
    } else if (key == "regions") {
      const uint32_t n = header.problem.n;
      if (n == 0 || value.size() != uint64_t{n} * n) fail("the regions do not fill the board");
      const std::vector<uint32_t> labels(value.begin(), value.end());
      header.problem.regions = blaming_the_line([&] { return std::make_shared<const Regions>(n, labels); });
    } else {
      return false;
    }
    return true;
  }

  uint32_t extra_named(std::string_view name) const {
    for (uint32_t extra = 1; extra <= kAllExtras; extra *= 2) {
      if (name == extra_name(extra)) return extra;
    }
    fail("the header asks for \"{}\", which is unknown; use a newer nqueens", name);
  }

  Part read_part(std::string_view text) const {
    const auto name = std::ranges::find(kPartNames, take_until(text, ','));
    if (name == kPartNames.end()) fail("the header has an unknown part; use a newer nqueens");
    Part part;
    part.kind = static_cast<Part::Kind>(name - kPartNames.begin());
    if (part.kind == Part::kSquare) part.square = take_square(text);
    if (part.kind == Part::kTerm) part.term = take_term(text);
    part.solver = solver_name(take_until(text, ','));
    part.scheme = small_number(take_until(text, ','));
    part.steps = small_number(take_until(text, ','), NQ_MAX_PIECES);
    part.run = small_number(text, NQ_MAX_PIECES);
    if (part.run == 0) fail("a piece cannot be a run of no steps");
    return part;
  }

  Header checked(Header header) const {
    Problem& problem = header.problem;
    if (problem.n == 0 || header.parts.front().solver.empty()) fail("the header lacks n or the solver");
    if (header.shard == 0 || header.shard > header.shards) fail("the header names a shard that cannot be");
    if (header.pieces() > kMostLedgerPieces) fail("the header has more than {} pieces", kMostLedgerPieces);
    for (Squares* squares : {&problem.queens, &problem.blocked}) {
      sort_without_repeats(*squares);
      for (const Square square : *squares) require_on_board(problem.n, square);
    }

    const bool classes = header.has_classes(), by_square = (header.with & NQ_WITH_BY_SQUARE) != 0;
    const std::vector<Part::Kind> leading = leading_kinds(header);
    const bool by_terms = header.by_exclusion() && header.with == 0 && header.shards == 1;
    bool fitting =
        by_square || by_terms ? header.parts.size() >= leading.size() : header.parts.size() == leading.size();
    for (size_t i = 0; i < header.parts.size(); ++i) {
      fitting &= header.parts[i].kind == (i < leading.size() ? leading[i] : by_terms ? Part::kTerm : Part::kSquare);
      require_on_board(problem.n, header.parts[i].square);
      for (const Square queen : header.parts[i].term.queens) require_on_board(problem.n, queen);
    }
    if (!fitting) fail("the header's parts are not those of its count");
    if ((classes && (problem.restricted() || problem.n > kLargestSymmetricN)) ||
        (by_square && problem.n > kLargestGrid) || (by_terms && (problem.regions || problem.n > NQ_MASK_N))) {
      fail("the header asks for what this board does not allow");
    }
    return header;
  }

  void require_on_board(uint32_t n, Square square) const {
    if (square.row >= n || square.column >= n) fail("the header names a square that is off the board");
  }

  const std::string_view text_;
  std::string_view rest_;
  const std::string& name_;
  Poller poller_;
  size_t line_number_ = 0;
  LineChecksum checksum_;
};

}  // namespace

Record parse_record(std::string_view text, const std::string& name, const Poll& poll) {
  return RecordParser(text, name, poll).parse();
}

}  // namespace nq
