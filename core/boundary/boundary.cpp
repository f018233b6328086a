#include "boundary/boundary.hpp"

#include <new>
#include <string_view>

#include "base/machine.hpp"
#include "base/printable.hpp"

namespace nq {
namespace {

constexpr uint32_t kLargestStruct = 4096;

nq_status explain(nq_error* error, nq_status status, std::string_view message) noexcept {
  if (error == nullptr) return status;
  size_t length = std::min(message.size(), sizeof error->message - 1);
  while (length > 0 && length < message.size() && (message[length] & 0xC0) == 0x80) --length;  // whole characters
  error->message[message.copy(error->message, length)] = '\0';
  return status;
}

// For a message that may hold a user's text.
nq_status explain_printably(nq_error* error, nq_status status, std::string_view message) noexcept {
  try {
    return explain(error, status, printable(message));
  } catch (const std::exception&) {
    return explain(error, status, nq_status_text(status));
  }
}

void refuse_unless(bool allowed, const char* message) {
  if (!allowed) throw Failure(NQ_ERROR_ARGUMENT, "{}", message);
}

}  // namespace

nq_status status_of_exception(nq_error* error) noexcept {
  try {
    throw;
  } catch (const Interrupted& interruption) {
    return explain(error, interruption.status, nq_status_text(interruption.status));
  } catch (const Failure& failure) {
    return explain_printably(error, failure.status(), failure.what());
  } catch (const SearchOutOfMemory&) {
    return explain(error, NQ_ERROR_MEMORY, kSearchOutOfMemory);
  } catch (const std::bad_alloc&) {
    return explain(error, NQ_ERROR_MEMORY, "out of memory");
  } catch (const std::exception& exception) {
    return explain_printably(error, NQ_ERROR_OTHER, exception.what());
  } catch (...) {
    return explain(error, NQ_ERROR_OTHER, "a callback threw an exception");
  }
}

void read_sized(void* known, size_t known_size, size_t first_size, const void* given, const char* name) {
  uint32_t size = 0;
  std::memcpy(&size, given, sizeof size);
  const std::string_view bytes(static_cast<const char*>(given), size != 0 ? size : first_size);
  // Size 0 is for a struct that is all zero. With anything else in it, the size was forgotten.
  if (size > kLargestStruct || size % sizeof size != 0 || (size == 0 && bytes.find_first_not_of('\0') != bytes.npos)) {
    throw Failure(NQ_ERROR_ARGUMENT, "{}.size is {}; set it to the struct's sizeof", name, size);
  }
  if (bytes.find_first_not_of('\0', known_size) != bytes.npos) {
    throw Failure(NQ_ERROR_ARGUMENT, "{} sets a field that version {} of the library lacks", name, nq_version());
  }
  bytes.copy(static_cast<char*>(known), known_size);
}

TextSink sink_of(nq_text_fn write, void* user) {
  required(write, "write");
  return [write, user](std::string_view text) {
    if (!text.empty() && write(user, text.data(), text.size()) != 0) throw Interrupted{NQ_STOPPED};
  };
}

CountPlan::Report pieces_to(nq_piece_fn report, void* user) {
  required(report, "report");
  return [report, user](uint64_t piece, Count part) {
    const nq_u128 count = to_c(part);
    return report(user, piece, &count) == 0;
  };
}

unsigned threads_of(const nq_options& options) {
  if (options.threads > NQ_MAX_THREADS) {
    throw Failure(NQ_ERROR_LIMIT, "{} threads are past the limit of {}", options.threads, int{NQ_MAX_THREADS});
  }
  return options.threads != 0 ? options.threads : usable_cpus();
}

Settings read_options(const nq_problem& problem, const nq_options* options, unsigned takes) {
  const nq_options given = read_sized(options, "options");
  const bool has_range = given.limit != 0 || from_c(given.skip) != 0 || given.after != nullptr;
  refuse_unless(!has_range || (takes & kRange) != 0, "limit, skip and after apply to listing only");
  refuse_unless(given.unique == 0 || (takes & kUnique) != 0, "unique applies to listing and counting only");
  refuse_unless(given.unique == 0 || !problem.problem.restricted(),
                "unique needs an empty board: given queens, blocked squares and regions break the symmetry");
  refuse_unless(given.shards == 0 || (takes & kShard) != 0, "shards apply to listing and counting only");
  refuse_unless(given.shard <= given.shards && (given.shard != 0 || given.shards == 0),
                "shard must be from 1 to the number of shards");
  refuse_unless(given.timeout >= 0, "timeout must be 0 or more seconds");
  refuse_unless(given.simd <= NQ_SIMD_AVX512, "simd must be one of NQ_SIMD_*");
  refuse_unless(given.reserved == 0, "options.reserved must be 0");

  Settings settings;
  settings.threads = threads_of(given);
  const std::string name = given.solver != nullptr ? given.solver : "";
  settings.automatic = name.empty() || name == "auto";
  settings.solvers = settings.automatic ? problem.context->solvers() : std::vector{problem.context->solver(name)};
  settings.limit = given.limit;
  settings.skip = from_c(given.skip);
  if (given.after != nullptr) {
    const Columns after = checked_columns(problem.problem.n, {given.after, problem.problem.n});
    settings.after.assign(after.begin(), after.end());
  }
  settings.timeout = given.timeout;
  if (given.cancel != nullptr) settings.cancelled = given.cancel->requested;
  settings.progress = given.progress;
  settings.progress_user = given.progress_user;
  settings.seed = given.seed;
  settings.memory = given.memory_mb != 0 ? uint64_t{given.memory_mb} << 20 : kDefaultMemoryBytes;
  settings.solver_used = given.solver_used;
  settings.unique = given.unique != 0;
  settings.shard = given.shards != 0 ? given.shard - 1 : 0;
  settings.shards = given.shards;
  settings.simd = capped_simd(problem.context->simd(), given.simd);
  return settings;
}

nq_status searching(const nq_problem* problem, const nq_options* options, unsigned takes, nq_error* error,
                    SearchBody body) noexcept {
  return guarded(error, [&] {
    const nq_problem& handle = required(problem, "problem");
    return with_search(handle.context, read_options(handle, options, takes), [&](Call& call) {
      const Problem held = call.copy_of(handle.problem);
      return body(call, held);
    });
  });
}

}  // namespace nq
