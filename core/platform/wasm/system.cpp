// WebAssembly as the npm package runs it: one thread, a clock, and no files.
#include <chrono>
#include <system_error>

#include "platform/clock.hpp"
#include "platform/cpu.hpp"
#include "platform/file.hpp"
#include "platform/library.hpp"

namespace nq::platform {
namespace {

[[noreturn]] void refuse_files() { throw std::system_error(std::make_error_code(std::errc::function_not_supported)); }

[[noreturn]] void refuse_plugins() { throw LoadError("WebAssembly has only the solvers that are built in"); }

}  // namespace

double coarse_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double thread_cpu_seconds() { return coarse_seconds(); }

unsigned usable_cpus() noexcept { return 1; }

bool File::exists(const std::string& /*path*/) { return false; }
File::File(const std::string& /*path*/, Mode /*mode*/) : handle_(0) { refuse_files(); }
File::~File() { static_cast<void>(handle_); }
std::optional<size_t> File::read(std::span<char> /*block*/) { refuse_files(); }
void File::truncate(uint64_t /*size*/) { refuse_files(); }
size_t File::append(std::string_view /*text*/) { refuse_files(); }
void File::sync() { refuse_files(); }
void File::sync_name(const std::string& /*path*/) { refuse_files(); }

std::shared_ptr<const Library> load_library(const std::string& /*path*/, Loading /*loading*/) { refuse_plugins(); }
std::optional<std::vector<std::string>> libraries_in(const std::string& /*path*/) { return std::nullopt; }
std::string folder_beside_library(const std::string& /*name*/) { refuse_plugins(); }

}  // namespace nq::platform
