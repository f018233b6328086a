// From bytes to text.
#pragma once

#include "read/workspace.hpp"

namespace nq::read {

/// Takes off a byte-order mark, and converts what follows that of UTF-16.
std::string_view as_utf8(std::string_view bytes, Workspace& work);

/// Each byte that is no UTF-8 becomes U+FFFD, which is a letter of a word.
std::string_view as_valid_text(std::string_view utf8, Workspace& work);

/// Makes plain what editors, terminals and typographers vary: line ends, colours, spaces, quotes and digits.
std::string_view as_plain_text(std::string_view text, Workspace& work);

}  // namespace nq::read
