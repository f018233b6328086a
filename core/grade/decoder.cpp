#include "grade/decoder.hpp"

#include <utf8/checked.h>

#include <iterator>
#include <utility>

#include "base/failure.hpp"

namespace nq::grade {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF", kLittleMark = "\xFF\xFE", kBigMark = "\xFE\xFF";

bool opens_surrogate_pair(char16_t unit) { return (unit & 0xFC00) == 0xD800; }

}  // namespace

void Decoder::decode(std::string_view chunk, bool is_last, std::string& text) {
  if (encoding_ == Encoding::kUtf8) {
    text += chunk;
    return;
  }
  held_ += chunk;
  if (encoding_ == Encoding::kUnknown) {
    if (held_.size() < kUtf8Mark.size() && !is_last) return;
    take_mark();
  }
  if (encoding_ == Encoding::kUtf8) {
    text += std::exchange(held_, {});
  } else {
    decode_utf16(text);
  }
}

void Decoder::take_mark() {
  const auto takes = [this](std::string_view mark) {
    const bool found = held_.starts_with(mark);
    if (found) held_.erase(0, mark.size());
    return found;
  };
  encoding_ = takes(kLittleMark) ? Encoding::kUtf16Little : takes(kBigMark) ? Encoding::kUtf16Big : Encoding::kUtf8;
  if (encoding_ == Encoding::kUtf8) takes(kUtf8Mark);
}

void Decoder::decode_utf16(std::string& text) {
  const size_t high = encoding_ == Encoding::kUtf16Big ? 0 : 1;
  const auto byte_at = [this](size_t index) { return static_cast<unsigned char>(held_[index]); };
  std::u16string units(held_.size() / 2, u'\0');
  for (size_t i = 0; i < units.size(); ++i) {
    units[i] = static_cast<char16_t>(byte_at(2 * i + high) << 8 | byte_at(2 * i + 1 - high));
  }
  if (!units.empty() && opens_surrogate_pair(units.back())) units.pop_back();
  held_.erase(0, 2 * units.size());
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const utf8::exception&) {
    throw Failure(NQ_ERROR_TEXT, "the file is marked as UTF-16, but is not; save it as UTF-8");
  }
}

}  // namespace nq::grade
