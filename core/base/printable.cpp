#include "base/printable.hpp"

#include <boost/locale/utf.hpp>

#include "base/formatted.hpp"

namespace nq {
namespace {

bool is_printable(boost::locale::utf::code_point code) {
  const bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
  const bool breaks_or_reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return boost::locale::utf::is_valid_codepoint(code) && !control && !breaks_or_reorders;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string line;
  for (auto at = text.begin(); at != text.end();) {
    auto next = at;
    if (is_printable(boost::locale::utf::utf_traits<char>::decode(next, text.end()))) {
      line.append(at, next);
      at = next;
    } else {
      line += *at == '\n' ? "\\n" : formatted("\\x{:02x}", static_cast<unsigned>(static_cast<unsigned char>(*at)));
      ++at;
    }
  }
  return line;
}

}  // namespace nq
