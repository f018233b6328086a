// The C API with ownership and containers, so that a test reads as its promise.
#pragma once

#include <nqueens/nqueens.h>

#include <chrono>
#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles.hpp"

namespace test {

/// Sanitizers make the same work some ten times slower, so sizes come in pairs.
constexpr uint32_t sized(uint32_t plain, uint32_t sanitized) { return NQUEENS_SANITIZED != 0 ? sanitized : plain; }

/// Far above what the header promises, so that only a call that does not stop at all fails on a busy machine.
constexpr double kPatienceSeconds = 10;

inline std::string repeated(std::string_view part, size_t times) {
  std::string text;
  for (size_t i = 0; i < times; ++i) text += part;
  return text;
}

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Runs a C function with an error struct at the end, and throws unless it returns NQ_OK.
template <class Function, class... Arguments>
void must(Function function, Arguments... arguments) {
  nq_error error{};
  const nq_status status = function(arguments..., &error);
  if (status != NQ_OK) throw std::runtime_error("status " + std::to_string(status) + ": " + error.message);
}

/// Owns a handle, and converts to it.
template <class Raw, void (*kFree)(Raw*)>
class Handle {
 public:
  operator Raw*() const { return raw_.get(); }
  void free() { raw_.reset(); }

 protected:
  template <class Make, class... Arguments>
  void make(Make function, Arguments... arguments) {
    Raw* made = nullptr;
    must(function, arguments..., &made);
    raw_.reset(made);
  }

 private:
  std::unique_ptr<Raw, void (*)(Raw*)> raw_{nullptr, kFree};
};

/// The C callback for a lambda, whose address is the user pointer.
template <class Lambda>
struct Thunk {
  template <class Result, class... Arguments>
  using Pointer = Result (*)(void*, Arguments...);

  template <class Result, class... Arguments>
  operator Pointer<Result, Arguments...>() const {
    return [](void* user, Arguments... arguments) -> Result { return (*static_cast<Lambda*>(user))(arguments...); };
  }
};

template <class Lambda>
Thunk<Lambda> thunk(Lambda& /*lambda*/) {
  return {};
}

struct Options : nq_options {
  Options() : nq_options{} { size = sizeof(nq_options); }
  operator const nq_options*() const { return this; }

  /// A copy with one field changed: `Options().with(&nq_options::limit, 3)`.
  template <class Field>
  Options with(Field nq_options::*field, std::type_identity_t<Field> value) const {
    Options changed = *this;
    changed.*field = value;
    return changed;
  }
  Options on_threads(uint32_t count) const { return with(&nq_options::threads, count); }
  Options limited(uint64_t most) const { return with(&nq_options::limit, most); }
  Options skipping(uint64_t count) const { return with(&nq_options::skip, {count, 0}); }
  Options seeded(uint64_t value) const { return with(&nq_options::seed, value); }
  Options in_shard(uint32_t part, uint32_t of) const {
    return with(&nq_options::shard, part).with(&nq_options::shards, of);
  }
  template <class Lambda>
  Options watched_by(Lambda& lambda) const {
    return with(&nq_options::progress, thunk(lambda)).with(&nq_options::progress_user, &lambda);
  }
};

inline Options by(const char* solver) { return Options().with(&nq_options::solver, solver); }

struct SolverInfo {
  std::string name, path;
  uint32_t max_n, abilities, knows = 0;
};

struct Context : Handle<nq_context, nq_context_free> {
  Context() { make(nq_context_new); }

  std::vector<SolverInfo> solvers(uint32_t abilities = 0) const {
    std::vector<SolverInfo> able;
    auto collect = [&](const nq_solver_info* solver) {
      if ((solver->abilities & abilities) != abilities) return;
      able.push_back({solver->name, solver->path, solver->max_n, solver->abilities, solver->knows});
    };
    must(nq_solvers, static_cast<nq_context*>(*this), thunk(collect), &collect);
    return able;
  }

  bool has(const std::string& name) const {
    const auto all = solvers();
    return std::any_of(all.begin(), all.end(), [&](const SolverInfo& solver) { return solver.name == name; });
  }

  void load(const std::string& path, uint32_t flags = 0) const {
    must(nq_load, static_cast<nq_context*>(*this), path.c_str(), flags);
  }
};

/// For tests that leave the context as it is.
inline const Context& bundled() {
  static const Context context;
  return context;
}

inline std::string test_plugin(const std::string& name) { return NQUEENS_TEST_PLUGINS "/" + name + ".so"; }

struct Cancel : Handle<nq_cancel, nq_cancel_free> {
  Cancel() { make(nq_cancel_new); }
};

inline Solutions solutions_in(const std::vector<uint32_t>& columns, size_t count, uint32_t n) {
  Solutions all;
  for (size_t i = 0; i < count; ++i) all.emplace_back(&columns[i * n], &columns[i * n] + n);
  return all;
}

inline std::string decimal(nq_u128 value) {
  std::array<char, NQ_DECIMAL_SIZE> text{};
  return nq_decimal(&value, text.data());
}

inline bool mentions(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

struct Page {
  nq_status status;
  Solutions solutions;
};

struct Found {
  nq_status status;
  Solution board;
};

class Problem : public Handle<nq_problem, nq_problem_free> {
 public:
  Problem(const Puzzle& puzzle, nq_context* context = bundled()) {
    make(nq_problem_new, context, puzzle.n);
    for (const nq_square square : puzzle.queens) must(nq_problem_add_queen, raw(), square.row, square.column);
    for (const nq_square square : puzzle.blocked) must(nq_problem_block, raw(), square.row, square.column);
  }
  explicit Problem(uint32_t n, nq_context* context = bundled()) : Problem(Puzzle{n}, context) {}

  nq_problem* raw() const { return *this; }
  uint32_t n() const { return nq_problem_size(raw()); }

  Solutions list(const nq_options* options = nullptr) const {
    Solutions all;
    auto collect = [&](const uint32_t* columns, uint32_t size) {
      all.emplace_back(columns, columns + size);
      return 0;
    };
    must(nq_each, raw(), options, thunk(collect), &collect);
    return all;
  }

  Page fill(size_t capacity, const nq_options* options = nullptr) const {
    std::vector<uint32_t> columns(capacity * n());
    size_t written = SIZE_MAX;
    const nq_status status = nq_fill(raw(), options, columns.data(), capacity, &written, nullptr);
    return {status, solutions_in(columns, written, n())};
  }

  uint64_t count(const nq_options* options = nullptr) const {
    nq_u128 total{};
    must(nq_count, raw(), options, &total);
    if (total.high != 0) throw std::runtime_error("a count of " + decimal(total));
    return total.low;
  }

  Found find(const nq_options* options = nullptr) const {
    Solution board(n());
    const nq_status status = nq_find(raw(), options, board.data(), nullptr);
    return {status, board};
  }

  Solutions sample(size_t draws, const nq_options* options = nullptr) const {
    std::vector<uint32_t> columns(draws * n());
    must(nq_sample, raw(), options, columns.data(), draws);
    return solutions_in(columns, draws, n());
  }

  uint64_t rank(const Solution& board, const nq_options* options = nullptr) const {
    nq_u128 place{};
    must(nq_rank, raw(), options, board.data(), &place);
    return place.low;
  }

  nq_split split(const nq_options* options = nullptr) const {
    nq_split result{};
    result.size = sizeof result;
    must(nq_count_split, raw(), options, &result);
    return result;
  }

  /// The count of each piece. A piece that is reported twice shows as a wrong count.
  std::vector<uint64_t> piece_counts(const nq_options* options = nullptr) const {
    std::vector<uint64_t> pieces(split(options).pieces), counts(pieces.size());
    std::iota(pieces.rbegin(), pieces.rend(), 0);
    auto add = [&](uint64_t piece, const nq_u128* count) {
      counts.at(piece) += count->low;
      return 0;
    };
    must(nq_count_pieces, raw(), options, pieces.data(), pieces.size(), thunk(add), &add);
    return counts;
  }
};

class Cursor : public Handle<nq_cursor, nq_cursor_free> {
 public:
  explicit Cursor(const Problem& problem, const nq_options* options = nullptr) : n_(problem.n()) {
    make(nq_cursor_new, problem.raw(), options);
  }

  Page next(size_t capacity) const {
    std::vector<uint32_t> columns(capacity * n_);
    size_t written = SIZE_MAX;
    const nq_status status = nq_cursor_next(*this, columns.data(), capacity, &written, nullptr);
    return {status, solutions_in(columns, written, n_)};
  }

  Solutions rest(size_t page_size) const {
    for (Solutions all;;) {
      const Page page = next(page_size);
      all.insert(all.end(), page.solutions.begin(), page.solutions.end());
      if (page.status == NQ_OK) return all;
      if (page.status != NQ_MORE || page.solutions.size() != page_size) throw std::runtime_error("a short page");
    }
  }

 private:
  uint32_t n_;
};

inline int32_t ignore_solution(void* /*user*/, const uint32_t* /*columns*/, uint32_t /*n*/) { return 0; }

inline int32_t append_text(void* user, const char* text, size_t length) {
  static_cast<std::string*>(user)->append(text, length);
  return 0;
}

inline nq_output output_to(std::string& text, uint32_t format, uint32_t base = 0) {
  return {sizeof(nq_output), format, append_text, &text, base, 0};
}

}  // namespace test
