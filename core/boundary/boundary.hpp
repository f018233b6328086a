// What all the C functions share: the handles, argument checks, and the one place that turns
// exceptions into statuses. Behind the files of this folder there is no handle and no error struct.
#pragma once

#include <nqueens/puzzle.h>

#include <algorithm>
#include <cstring>
#include <type_traits>

#include "base/board_list.hpp"
#include "search/counting/counting.hpp"
#include "search/listing/cursor.hpp"
#include "text/formats.hpp"

// A handle only refers to its state. A call copies it first, since a callback may free the handle.
struct nq_context {
  std::shared_ptr<nq::Context> context;
};

struct nq_problem {
  std::shared_ptr<nq::Context> context;
  nq::Problem problem;
};

struct nq_cancel {
  std::shared_ptr<std::atomic<bool>> requested;
};

struct nq_cursor {
  std::shared_ptr<nq::Context> context;
  nq::Settings settings;
  std::shared_ptr<nq::Cursor> cursor;
};

namespace nq {
struct BoardFile;
}

struct nq_boards {
  std::shared_ptr<const nq::BoardFile> file;
};

namespace nq {

/// The status of the exception that is being handled, with its message in `error`.
nq_status status_of_exception(nq_error* error) noexcept;

/// Runs `body`, which returns a status or nothing.
template <class Body>
nq_status guarded(nq_error* error, Body body) noexcept {
  if (error != nullptr) error->message[0] = '\0';
  try {
    if constexpr (std::is_void_v<decltype(body())>) {
      body();
      return NQ_OK;
    } else {
      return body();
    }
  } catch (...) {
    return status_of_exception(error);
  }
}

template <class T>
T& required(T* pointer, const char* name) {
  if (pointer == nullptr) throw Failure(NQ_ERROR_ARGUMENT, "{} is NULL", name);
  return *pointer;
}

/// The caller's array of `solutions` times n columns.
template <class Column>
std::span<Column> columns_at(Column* columns, size_t solutions, uint32_t n) {
  if (solutions > PTRDIFF_MAX / sizeof(uint32_t) / n) {
    throw Failure(NQ_ERROR_LIMIT, "the size of {} solutions of {} columns overflows", solutions, n);
  }
  if (solutions > 0) required(columns, "columns");
  return {columns, solutions * n};
}

/// Copies a struct that begins with its size. Fields that the caller lacks are zero, and fields
/// that this library lacks must be.
void read_sized(void* known, size_t known_size, size_t first_size, const void* given, const char* name);

/// A struct's size in the first release: as far as one with a size of 0 is sure to reach.
constexpr size_t first_size(const nq_options* /*type*/) { return offsetof(nq_options, reserved) + sizeof(uint32_t); }
constexpr size_t first_size(const nq_output* /*type*/) { return offsetof(nq_output, reserved) + sizeof(uint32_t); }
constexpr size_t first_size(const nq_reading* /*type*/) { return offsetof(nq_reading, blocked_mark) + sizeof(char*); }
constexpr size_t first_size(const nq_verdict* /*type*/) {
  return offsetof(nq_verdict, missing_solutions) + sizeof(nq_u128);
}
constexpr size_t first_size(const nq_play* /*type*/) { return offsetof(nq_play, mark_count) + sizeof(size_t); }
constexpr size_t first_size(const nq_inspection* /*type*/) { return offsetof(nq_inspection, user) + sizeof(void*); }
constexpr size_t first_size(const nq_recipe* /*type*/) { return offsetof(nq_recipe, output) + sizeof(void*); }
constexpr size_t first_size(const nq_records* /*type*/) { return offsetof(nq_records, field_count) + sizeof(size_t); }

template <class Struct>
Struct read_sized(const Struct* given, const char* name) {
  Struct known{};
  if (given != nullptr) read_sized(&known, sizeof known, first_size(given), given, name);
  return known;
}

/// Writes no further than the caller's struct reaches, and leaves its size.
template <class Struct>
void write_sized(Struct& out, Struct value) {
  value.size = out.size;
  std::memcpy(&out, &value, std::min<size_t>(out.size, sizeof value));
}

TextSink sink_of(nq_text_fn write, void* user);
CountPlan::Report pieces_to(nq_piece_fn report, void* user);

inline std::span<const uint64_t> pieces_at(const uint64_t* pieces, size_t count) {
  return {count > 0 ? &required(pieces, "pieces") : nullptr, count};
}

inline nq_status finished_or(nq_status otherwise, bool finished) { return finished ? nq_status{NQ_OK} : otherwise; }

/// The options that only some calls can honour.
enum Takes : unsigned { kPlain = 0, kRange = 1, kUnique = 2, kShard = 4, kListing = kRange | kUnique | kShard };

/// The threads that the options ask for, checked, and with the default filled in.
unsigned threads_of(const nq_options& options);

Settings read_options(const nq_problem& problem, const nq_options* options, unsigned takes);

/// Runs `body` with a Call, and delivers the call's last log messages however it ends.
template <class Body>
auto with_call(const std::shared_ptr<Context>& context, Settings settings, Body body) {
  Call call(context, std::move(settings));
  const auto flush = [](Call* ending) {
    try {
      ending->flush_log();
    } catch (...) {
      // A lost message must not hide the call's result.
    }
  };
  const std::unique_ptr<Call, decltype(flush)> at_exit(&call, flush);
  return body(call);
}

/// Like std::bad_alloc, where threads and tables are the likely cause.
struct SearchOutOfMemory {};

template <class Body>
auto with_search(const std::shared_ptr<Context>& context, Settings settings, Body body) {
  try {
    return with_call(context, std::move(settings), body);
  } catch (const std::bad_alloc&) {
    throw SearchOutOfMemory{};
  }
}

/// Refers to a function of (call, problem) that returns a status or nothing. So `searching` is compiled only once.
class SearchBody {
 public:
  template <class Body>
  SearchBody(const Body& body) : body_(&body), run_(&run<Body>) {}

  nq_status operator()(Call& call, const Problem& problem) const { return run_(body_, call, problem); }

 private:
  template <class Body>
  static nq_status run(const void* erased, Call& call, const Problem& problem) {
    const Body& body = *static_cast<const Body*>(erased);
    if constexpr (std::is_void_v<decltype(body(call, problem))>) {
      body(call, problem);
      return NQ_OK;
    } else {
      return body(call, problem);
    }
  }

  const void* body_;
  nq_status (*run_)(const void*, Call&, const Problem&);
};

/// The frame of every C function that searches.
nq_status searching(const nq_problem* problem, const nq_options* options, unsigned takes, nq_error* error,
                    SearchBody body) noexcept;

}  // namespace nq
