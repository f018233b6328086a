#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cli {

/// `; did you mean "NAME"?` if the word is a slip of the fingers away from one of the names, or
/// begins only one of them. Else empty.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& names);

}  // namespace cli
