#include "read/decode.hpp"

#include <utf8/checked.h>
#include <utf8/unchecked.h>

#include <iterator>

namespace nq::read {
namespace {

constexpr size_t kBytesAtOnce = 1 << 16;

std::string from_utf16(std::string_view bytes, bool is_big_endian, Workspace& work) {
  std::string text;
  std::u16string units;
  for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const auto first = static_cast<uint8_t>(bytes[at]), second = static_cast<uint8_t>(bytes[at + 1]);
    units += static_cast<char16_t>(is_big_endian ? first << 8 | second : second << 8 | first);
    const bool is_last = at + 3 >= bytes.size(), is_ascii = units.back() < 0x80;
    if (!is_last && (units.size() < kBytesAtOnce || !is_ascii)) continue;
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    work.step(units.size());
    units.clear();
  }
  return text;
}

// Such as ESC [ 1 ; 31 m, which a copy of a terminal's output holds.
bool skip_colour_code(std::string_view& text) {
  const size_t end = text.starts_with("\x1B[") ? text.find_first_not_of("0123456789;", 2) : kNowhere;
  if (end == kNowhere || text[end] != 'm') return false;
  text.remove_prefix(end + 1);
  return true;
}

// The plain form of the next character; 0 if it is to be left out.
char32_t take_plain_character(std::string_view& text, const Reading& reading) {
  constexpr std::u32string_view kFancy = U"\f\u00A0\u2009\u202F\u3000│┃║−–→“”‘’、", kPlain = U"\n    |||--:\"\"'',";
  static_assert(kFancy.size() == kPlain.size());
  if (skip_colour_code(text)) return 0;
  const char32_t c = take_character(text);
  if (c == 0) return 1;
  if (c == reading.queen_mark || c == reading.blocked_mark) return c;
  if (c == '\r') return text.starts_with('\n') || text.starts_with("\r\n") ? 0 : '\n';
  if (c == '\\' && !text.empty() && has("nrt", text.substr(0, 1))) {  // as a program's strings have them
    const char32_t escaped = take_character(text);
    return escaped == 'n' ? kSoftLineEnd : escaped == 't' ? '\t' : 0;
  }
  if (c >= U'！' && c <= U'～') return c - U'！' + U'!';            // the full-width copy of ASCII
  if (is_one_of(c, U"\x1A\x7F\uFEFF\uFE0E\uFE0F\u200B")) return 0;  // DOS ends a text with 0x1A
  return is_one_of(c, kFancy) ? kPlain[kFancy.find(c)] : c;
}

size_t length_of_plain_start(std::string_view text) {
  const auto is_plain = [](char c) { return (c >= ' ' && c < 0x7F && c != '\\') || c == '\n' || c == '\t'; };
  text = text.substr(0, kBytesAtOnce);
  return std::ranges::find_if_not(text, is_plain) - text.begin();
}

}  // namespace

std::string_view as_utf8(std::string_view bytes, Workspace& work) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return bytes.substr(3);
  if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) return bytes;
  try {
    return work.keep(from_utf16(bytes.substr(2), bytes[0] == '\xFE', work));
  } catch (const utf8::exception&) {
    throw Refusal(0, "this text starts as UTF-16, but is damaged; save it as UTF-8");
  }
}

std::string_view as_valid_text(std::string_view utf8, Workspace& work) {
  std::string text;
  text.reserve(utf8.size());
  while (!utf8.empty()) {
    const std::string_view part = utf8.substr(0, std::max(start_of(utf8, kBytesAtOnce).size(), kBytesAtOnce - 3));
    work.step(part.size());
    utf8::unchecked::replace_invalid(part.begin(), part.end(), std::back_inserter(text));
    utf8.remove_prefix(part.size());
  }
  return work.keep(std::move(text));
}

std::string_view as_plain_text(std::string_view text, Workspace& work) {
  if (length_of_plain_start(text) == text.size()) return text;
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const size_t length = length_of_plain_start(text);
    work.step(length);
    plain += text.substr(0, length);
    text.remove_prefix(length);
    if (length > 0) continue;
    const char32_t c = take_plain_character(text, work.reading);
    if (c >= ' ' || c == '\n' || c == '\t' || c == kSoftLineEnd) {
      plain += utf8_of(c);
    } else if (c != 0 && work.reading.last) {
      plain += ' ';
    } else if (c != 0) {
      throw Refusal(static_cast<uint32_t>(std::ranges::count(plain, '\n') + 1),
                    "this is a binary file, or UTF-16 without its mark; save it as CSV or text, in UTF-8");
    }
  }
  return work.keep(std::move(plain));
}

}  // namespace nq::read
