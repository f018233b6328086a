// A truncated shared object kills the dynamic loader with SIGBUS, so each file is examined first.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace nq {

/// What is wrong with the file as a shared object for this machine, if anything.
std::optional<std::string> shared_object_defect(const std::filesystem::path& file);

}  // namespace nq
