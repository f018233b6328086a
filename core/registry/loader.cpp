// From a plugin file to its solvers.
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <unistd.h>

#include <algorithm>
#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>
#include <cstring>
#include <string_view>

#include "base/failure.hpp"
#include "registry/elf_check.hpp"
#include "registry/solver.hpp"

namespace nq {
namespace {

namespace fs = std::filesystem;

constexpr uint32_t kMostSolvers = 1024;  // stops an entry point that never returns NULL
constexpr size_t kFirstSolverSize = offsetof(nq_solver, reserved) + sizeof(uint32_t);

fs::path locate_library() noexcept {
  try {
    return fs::canonical(boost::dll::this_line_location());
  } catch (const std::exception&) {
    return {};
  }
}

// Found while the library loads: the loader's path may be relative, and the host may change directory.
const fs::path kLibraryFile = locate_library();

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }
  int number() const { return number_; }

 private:
  int number_;
};

// A user's plugin runs from a private copy in memory. The loader would answer a path that is still
// mapped with the old code, and overwriting a mapped file would crash the jobs that run from it.
class Library {
 public:
  Library(const fs::path& file, Origin origin)
      : copy_(origin == Origin::kUser ? memfd_create("nqueens-plugin", MFD_CLOEXEC) : -1) {
    // In place is the only way for a plugin that finds its own libraries through $ORIGIN.
    if (!(copy_from(file) && load(unused_path_of_copy())) && !load(file)) throw Failure(NQ_ERROR_PLUGIN, cause_);
  }

  const boost::dll::shared_library& symbols() const { return library_; }

 private:
  bool copy_from(const fs::path& file) const {
    if (copy_.number() < 0) return false;
    const Descriptor source(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    ssize_t copied = 1;
    while (copied > 0) copied = sendfile(copy_.number(), source.number(), nullptr, size_t{1} << 30);
    return copied == 0;
  }

  // A plugin that could not be unloaded keeps its name after its descriptor's number is free again.
  fs::path unused_path_of_copy() const {
    for (std::string folder = "/proc/self/fd/";; folder += "./") {
      const std::string path = cat(folder, copy_.number());
      void* const resident = dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
      if (resident == nullptr) return path;
      dlclose(resident);
    }
  }

  bool load(const fs::path& path) {
    std::error_code error;
    library_.load(path, error, boost::dll::load_mode::rtld_now | boost::dll::load_mode::rtld_local);
    if (!error) return true;
    const char* const cause = dlerror();
    cause_ = cause != nullptr ? cause : error.message();
    return false;
  }

  Descriptor copy_;
  boost::dll::shared_library library_;
  std::string cause_;
};

bool is_valid_name(std::string_view name) {
  constexpr std::string_view kAllowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
  return !name.empty() && name.size() < NQ_NAME_SIZE && name != "auto" &&
         name.find_first_not_of(kAllowed) == std::string_view::npos;
}

Solver read_solver(const nq_solver& offered) {
  const auto refuse = [](const auto&... parts) { return Failure(NQ_ERROR_PLUGIN, parts...); };
  if (offered.abi != NQ_PLUGIN_ABI) {
    throw refuse("it is for plugin ABI version ", offered.abi, ", and this library has version ", NQ_PLUGIN_ABI);
  }
  if (offered.size < kFirstSolverSize) throw refuse("its size field must be sizeof(nq_solver)");
  Solver solver;
  std::memcpy(&solver.entry, &offered, std::min<size_t>(offered.size, sizeof solver.entry));
  const nq_solver& entry = solver.entry;
  if (entry.name == nullptr || !is_valid_name(entry.name)) {
    throw refuse("a solver's name must be 1 to 63 letters, digits, '-', '_' or '.', and not \"auto\"");
  }
  solver.name = entry.name;
  solver.summary = entry.summary != nullptr ? entry.summary : "";
  std::ranges::replace_if(
      solver.summary, [](unsigned char c) { return c < ' '; }, ' ');
  if (entry.max_n == 0) throw refuse(solver.name, " has a max_n of 0");
  if (solver.abilities() == 0) throw refuse(solver.name, " has none of each, count, count_piece and find");
  const bool splits = entry.split != nullptr;
  if (splits != (entry.count_piece != nullptr) || splits != (entry.scheme != 0)) {
    throw refuse(solver.name, " must have all or none of split, count_piece and scheme");
  }
  return solver;
}

std::vector<SolverPtr> read_solvers(const fs::path& file, Origin origin) {
  if (const auto defect = shared_object_defect(file)) throw Failure(NQ_ERROR_PLUGIN, *defect);
  const auto library = std::make_shared<const Library>(file, origin);
  if (!library->symbols().has("nq_plugin_v1")) {
    throw Failure(NQ_ERROR_PLUGIN, "it does not export nq_plugin_v1: not a plugin, or one for another ABI version");
  }
  const auto& entry_point = library->symbols().get<decltype(nq_plugin_v1)>("nq_plugin_v1");

  std::vector<SolverPtr> solvers;
  for (uint32_t index = 0; index < kMostSolvers; ++index) {
    const nq_solver* offered = nullptr;
    try {
      offered = entry_point(index);
    } catch (...) {
      throw Failure(NQ_ERROR_PLUGIN, "nq_plugin_v1 threw an exception");
    }
    if (offered == nullptr) break;
    Solver solver = read_solver(*offered);
    if (std::ranges::any_of(solvers, [&](const SolverPtr& other) { return other->name == solver.name; })) {
      throw Failure(NQ_ERROR_PLUGIN, "it repeats the name \"", solver.name, '"');
    }
    solver.path = file.string();
    solver.library = library;
    solvers.push_back(std::make_shared<const Solver>(std::move(solver)));
  }
  if (solvers.empty()) throw Failure(NQ_ERROR_PLUGIN, "it offers no solver");
  return solvers;
}

}  // namespace

std::vector<SolverPtr> load_plugin(const fs::path& file, Origin origin) {
  try {
    return read_solvers(fs::absolute(file), origin);
  } catch (const Failure& failure) {
    throw Failure(NQ_ERROR_PLUGIN, "cannot load plugin ", file.string(), ": ", failure.what());
  }
}

fs::path bundled_plugin_folder() {
  if (kLibraryFile.empty()) throw Failure(NQ_ERROR_PLUGIN, "cannot tell where the library was loaded from");
  return kLibraryFile.parent_path() / "nqueens";
}

}  // namespace nq
