#pragma once

#include <string>

namespace cli {

/// The file's name in messages: "-" is standard input.
std::string display_name(const std::string& path);

/// All of a file, or of standard input for "-". Refuses more than NQ_MAX_TEXT bytes; where the size
/// is known beforehand, without reading. An interrupt or the timeout ends it, even on a silent pipe.
std::string read_text(const std::string& path);

}  // namespace cli
