// Turns a file's chunks into UTF-8. A chunk may end within a character.
#pragma once

#include <string>
#include <string_view>

namespace nq::grade {

/// The file is UTF-8, or UTF-16 behind its byte-order mark. The mark is dropped.
class Decoder {
 public:
  /// Appends the chunk's text. Refuses ill-formed UTF-16; ill-formed UTF-8 is left for the record's reader to find.
  void decode(std::string_view chunk, bool is_last, std::string& text);

 private:
  enum class Encoding { kUnknown, kUtf8, kUtf16Little, kUtf16Big };

  void take_mark();
  void decode_utf16(std::string& text);

  Encoding encoding_ = Encoding::kUnknown;
  std::string held_;  // bytes that are not decoded yet
};

}  // namespace nq::grade
