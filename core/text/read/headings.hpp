// What the words around a list of squares say about it. Such a list has no fixed length, so nothing
// else would notice a line that is taken the wrong way.
#pragma once

#include <optional>
#include <string_view>

#include "text/read/reader.hpp"

namespace nq {

constexpr size_t kLongestHeading = 200;  // bytes that are heeded

enum class Role : uint8_t { kQueens, kBlocked, kUnclear };

/// The role that these words give to the squares after them, if they name one.
std::optional<Role> role_named(std::string_view words);

/// The role under a label such as "Solution 2" or "walls", which must mean something.
std::optional<Role> role_of_label(std::string_view label);

/// Whether a line of words looks like squares of an n by n board, with a slip among them.
bool looks_like_squares(std::string_view line, uint32_t n);

}  // namespace nq
