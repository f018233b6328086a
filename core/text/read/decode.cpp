#include "text/read/decode.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

#include "text/read/characters.hpp"

namespace nq {
namespace {

constexpr size_t kCopiedAtOnce = 1 << 16;

// Without a byte-order mark, UTF-16 shows in the zero byte of each ASCII character.
std::optional<bool> utf16_is_big_endian(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return false;
  if (bytes.starts_with("\xFE\xFF")) return true;
  const std::string_view start = bytes.substr(0, 64);
  std::array<size_t, 2> zeros{};
  for (size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == 0 ? 1 : 0;
  if (bytes.size() % 2 != 0 || std::min(zeros[0], zeros[1]) > 0 || 4 * (zeros[0] + zeros[1]) < start.size()) return {};
  return zeros[0] > 0;
}

char32_t take_utf16_unit(std::string_view& bytes, bool big_endian) {
  const auto byte = [&](size_t i) { return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0U; };
  const char32_t unit = big_endian ? byte(0) << 8 | byte(1) : byte(1) << 8 | byte(0);
  bytes.remove_prefix(std::min<size_t>(2, bytes.size()));
  return unit >= 0xD800 && unit <= 0xDFFF ? U'\uFFFD' : unit;  // no board symbol needs a surrogate
}

// JSON writers like to escape the chess symbols.
std::optional<char32_t> take_json_escape(std::string_view& bytes) {
  uint32_t value = 0;
  if (bytes.size() < 6 || !bytes.starts_with("\\u") ||
      std::from_chars(bytes.data() + 2, bytes.data() + 6, value, 16).ptr != bytes.data() + 6) {
    return std::nullopt;
  }
  bytes.remove_prefix(6);
  return value;
}

// Such as ESC [ 1 ; 31 m, which a copy of coloured terminal output holds.
bool skip_colour_code(std::string_view& bytes) {
  if (!bytes.starts_with("\x1B[")) return false;
  const size_t end = bytes.find_first_not_of("0123456789;", 2);
  if (end == std::string_view::npos || bytes[end] != 'm') return false;
  bytes.remove_prefix(end + 1);
  return true;
}

bool is_printable(char c) { return c >= ' ' && c < 0x7F && c != '\\'; }

// What typographers and word processors put in place of ASCII.
char32_t plain_form_of(char32_t c, const Reading& reading) {
  constexpr std::u32string_view kFancy = U"\u00A0\u2009\u202F\u3000│┃║−“”‘’，、：；（）［］",
                                kPlain = U"    |||-\"\"'',,:;()[]";
  static_assert(kFancy.size() == kPlain.size());
  if (c < 0x80 || c == reading.queen_mark || c == reading.blocked_mark) return c;
  if (c >= U'０' && c <= U'９') return c - U'０' + U'0';
  const size_t at = kFancy.find(c);
  return at != kNowhere ? kPlain[at] : c;
}

std::string cleaned(std::string_view bytes, const Reading& reading) {
  const std::optional<bool> big_endian = utf16_is_big_endian(bytes);
  std::string text;
  text.reserve(big_endian ? bytes.size() / 2 : bytes.size());
  uint32_t line = 1;
  for (char32_t c = 0, previous = 0; !bytes.empty(); previous = c) {
    const std::string_view ahead = bytes.substr(0, big_endian ? 0 : kCopiedAtOnce);
    const size_t plain = std::ranges::find_if_not(ahead, is_printable) - ahead.begin();
    reading.poller->step(plain);
    if (plain > 0) {
      text += bytes.substr(0, plain);
      bytes.remove_prefix(plain);
      c = ' ';
      continue;
    }
    if (!big_endian && skip_colour_code(bytes)) continue;
    const auto escaped = big_endian ? take_utf16_unit(bytes, *big_endian) : take_json_escape(bytes);
    c = plain_form_of(escaped ? *escaped : take_character(bytes), reading);

    if (c == '\r' || c == '\n' || c == '\f') {
      if (previous == '\r' && c == '\n') continue;
      text += '\n';
      ++line;
    } else if (c == '\t' || (c >= ' ' && c < 0x7F) || (c >= 0xA0 && !is_one_of(c, U"\uFEFF\uFE0E\uFE0F\u200B"))) {
      text += utf8(c);
    } else if (c < ' ' && reading.last) {
      text += ' ';
    } else if (c < ' ' && c != 0x1A) {  // DOS ends a text with 0x1A
      throw reading.refusal(line, {"this is a binary file, not text (it has the byte ", uint32_t{c},
                                   "); from a spreadsheet, save it as CSV"});
    }
  }
  return text;
}

// Fills in what Text says of its characters. Returns whether they are plain ASCII, which needs no copy.
bool survey(Text& text, TextPace& poller) {
  using Bytes = int8_t __attribute__((vector_size(16)));           // a comparison gives -1 in each lane where it holds
  constexpr size_t kWidth = sizeof(Bytes), kBlock = 127 * kWidth;  // so that no lane's count overflows
  Bytes unusual{}, other{};
  text.lines = text.all.empty() || text.all.ends_with('\n') ? 0 : 1;
  for (std::string_view rest = text.all; !rest.empty();) {
    poller.step(kBlock);
    std::array<char, kBlock> block;
    const size_t length = rest.copy(block.data(), kBlock);
    rest.remove_prefix(length);
    std::fill_n(block.data() + length, -length % kWidth, ' ');
    Bytes line_ends{};
    for (size_t at = 0; at < length; at += kWidth) {
      Bytes c;
      std::memcpy(&c, block.data() + at, kWidth);
      line_ends -= c == '\n';
      unusual |= ((c < ' ') & (c != '\n') & (c != '\t')) | (c == '\\') | (c == 0x7F);
      other |= ((c < '0') | (c > '9')) & (c != '\n') & (c != ' ');
    }
    for (size_t lane = 0; lane < kWidth; ++lane) text.lines += line_ends[lane];
  }
  const auto is_empty = [](Bytes found) {
    int any = 0;
    for (size_t lane = 0; lane < kWidth; ++lane) any |= found[lane];
    return any == 0;
  };
  text.only_numbers = is_empty(other);
  return is_empty(unusual);
}

}  // namespace

Text text_of(std::string_view decoded, TextPace& poller) {
  Text text{decoded};
  survey(text, poller);
  return text;
}

Text decode(std::string_view bytes, const Reading& reading, std::string& storage) {
  Text text{bytes};
  if (survey(text, *reading.poller)) return text;
  storage = cleaned(bytes, reading);
  return text_of(storage, *reading.poller);
}

}  // namespace nq
