// nlohmann/json takes a string a byte at a time, which was most of the cost of grading a long response.
#pragma once

#include <optional>

#include "read/workspace.hpp"

namespace nq::read {

/// Takes the inside of a JSON string off `text`, up to its closing quote, and undoes its escapes.
/// Nothing if it is not valid: the parser has the words for that.
std::optional<std::string> take_json_string(std::string_view& text, Workspace& work);

}  // namespace nq::read
