// Users' text in a message: file names, and what a plugin or a checkpoint says.
#pragma once

#include <string>
#include <string_view>

namespace nq {

/// The text as one line of valid UTF-8 that cannot steer a terminal. A newline becomes \n; other control characters,
/// marks that reorder text, and stray bytes become \x1b and the like. Applying it twice changes nothing more.
std::string printable(std::string_view text);

}  // namespace nq
