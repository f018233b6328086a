#include "registry/solver.hpp"

#include <algorithm>
#include <cstring>
#include <string_view>

#include "base/failure.hpp"
#include "base/printable.hpp"

namespace nq {
namespace {

bool is_valid_name(std::string_view name) {
  constexpr std::string_view kAllowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
  return !name.empty() && name.size() < NQ_NAME_SIZE && name != "auto" &&
         name.find_first_not_of(kAllowed) == std::string_view::npos;
}

// A shorter struct may end after any field from `each` on.
bool ends_after_a_field(uint32_t size) {
  return size >= offsetof(nq_solver, count) && (size >= offsetof(nq_solver, reserved) || size % sizeof(void*) == 0);
}

}  // namespace

Solver read_solver(const nq_solver& offered) {
  if (offered.size > offsetof(nq_solver, abi) && offered.abi != NQ_PLUGIN_ABI) {
    throw Failure(NQ_ERROR_PLUGIN, "it is for plugin ABI version {}, and this library has version {}", offered.abi,
                  int{NQ_PLUGIN_ABI});
  }
  if (!ends_after_a_field(offered.size)) throw Failure(NQ_ERROR_PLUGIN, "its size field must be sizeof(nq_solver)");
  Solver solver;
  std::memcpy(&solver.entry, &offered, std::min<size_t>(offered.size, sizeof solver.entry));
  const nq_solver& entry = solver.entry;
  if (entry.name == nullptr || !is_valid_name(entry.name)) {
    throw Failure(NQ_ERROR_PLUGIN,
                  "a solver's name must be 1 to 63 letters, digits, '-', '_' or '.', and not \"auto\"");
  }
  solver.name = entry.name;
  solver.summary = entry.summary != nullptr ? entry.summary : "";
  solver.entry.name = solver.entry.summary = nullptr;  // a host's texts need not last
  for (char& c : solver.summary) c = static_cast<unsigned char>(c) < ' ' ? ' ' : c;
  solver.summary = printable(solver.summary);
  if (entry.max_n == 0) throw Failure(NQ_ERROR_PLUGIN, "{} has a max_n of 0", solver.name);
  if (solver.abilities() == 0)
    throw Failure(NQ_ERROR_PLUGIN, "{} has none of each, count, count_piece and find", solver.name);
  const bool splits = entry.split != nullptr;
  if (splits != (entry.count_piece != nullptr) || splits != (entry.scheme != 0)) {
    throw Failure(NQ_ERROR_PLUGIN, "{} must have all or none of split, count_piece and scheme", solver.name);
  }
  return solver;
}

}  // namespace nq
