#include "platform/native/image.hpp"

#include "platform/file.hpp"
#include "platform/native/boost_library.hpp"

namespace nq::platform {

Image::Image(const std::filesystem::path& file) {
  constexpr uint64_t kLargest = 1 << 30;
  std::error_code error;
  const auto status = std::filesystem::status(file, error);
  if (error) throw LoadError(error.default_error_condition().message());
  if (!std::filesystem::is_regular_file(status)) throw LoadError("it is not a regular file");
  const uint64_t size = std::filesystem::file_size(file, error);
  if (!error && size > kLargest) throw LoadError("the file is larger than 1 GiB");
  try {
    File source(utf8_of(file), File::Mode::kRead);
    bytes_.resize(error ? 0 : size);
    size_t filled = 0;
    while (filled < bytes_.size()) {
      const std::optional<size_t> length = source.read(std::span(bytes_).subspan(filled));
      if (length == 0U) break;
      filled += length.value_or(0);
    }
    bytes_.resize(filled);
  } catch (const std::system_error& failure) {
    throw LoadError(failure.code().message());
  }
  if (bytes_.empty()) throw LoadError("the file is empty");
  check();
}

}  // namespace nq::platform
