#include "base/formatted.hpp"

#include <fmt/format.h>

namespace nq {

std::string formatted_from(fmt::string_view pattern, fmt::format_args values) { return fmt::vformat(pattern, values); }

}  // namespace nq
