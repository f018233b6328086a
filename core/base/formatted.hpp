// fmt::format, with fmt's machinery compiled once and not in each file that has a message.
#pragma once

// After fmt's `#pragma GCC pop_options`, g++ would compile at the level of the precompiled header.
#define FMT_GCC_PRAGMA(pragma)

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace nq {

std::string formatted_from(fmt::string_view pattern, fmt::format_args values);

template <class... Values>
std::string formatted(fmt::format_string<const Values&...> pattern, const Values&... values) {
  return formatted_from(pattern, fmt::make_format_args(values...));
}

}  // namespace nq
