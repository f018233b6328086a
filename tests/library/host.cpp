// A host that opens the library at run time, rations its memory and threads, and watches what it leaves behind.
#define BOOST_TEST_MODULE host
#include <dlfcn.h>
#include <malloc.h>
#include <pthread.h>
#include <unistd.h>

#include <atomic>
#include <boost/test/unit_test.hpp>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <functional>
#include <thread>

#include "client.hpp"

using namespace test;

#if NQUEENS_SANITIZED && defined(__clang__)  // whose sanitizers keep operator new for themselves
#define CAN_RATION_MEMORY false
#else
#define CAN_RATION_MEMORY true
#endif

namespace {

/// The allocation that takes this to 0 fails.
std::atomic<int64_t> allocations_to_failure = 0;

}  // namespace

#if CAN_RATION_MEMORY
[[gnu::visibility("default"), gnu::noinline]] void* operator new(size_t size) {
  void* const memory = --allocations_to_failure == 0 ? nullptr : std::malloc(size);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
[[gnu::visibility("default")]] void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size);
}
[[gnu::visibility("default"), gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::visibility("default"), gnu::noinline]] void operator delete(void* memory, size_t /*size*/) noexcept {
  std::free(memory);
}
#endif

/// A function of the open library, with the type that the header gives it.
#define API(name) reinterpret_cast<decltype(&(name))>(dlsym(library.handle, #name))

namespace {

struct Library {
  explicit Library(const char* path = NQUEENS_LIBRARY) : handle(dlopen(path, RTLD_NOW | RTLD_LOCAL)) {
    if (handle == nullptr) throw std::runtime_error(dlerror());
  }
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;
  ~Library() { dlclose(handle); }

  void* handle;
};

/// The library with a context and an empty board.
struct Guest {
  explicit Guest(uint32_t n) {
    must(API(nq_context_new), &context);
    must(API(nq_problem_new), context, n, &problem);
  }
  Guest(const Guest&) = delete;
  Guest& operator=(const Guest&) = delete;
  ~Guest() {
    API(nq_context_free)(context);
    API(nq_problem_free)(problem);
  }

  uint64_t count(const Options& options) const {
    nq_u128 total{};
    must(API(nq_count), problem, options, &total);
    return total.low;
  }

  uint64_t listed(const Options& options) const {
    uint64_t seen = 0;
    auto visit = [&](const uint32_t*, uint32_t) { return ++seen == 0 ? 1 : 0; };
    must(API(nq_each), problem, options, thunk(visit), &visit);
    return seen;
  }

  Library library;
  nq_context* context = nullptr;
  nq_problem* problem = nullptr;
};

std::ptrdiff_t entries_in(const char* folder) { return std::distance(std::filesystem::directory_iterator(folder), {}); }

/// A joined thread stays in /proc for a moment.
bool threads_fall_to(std::ptrdiff_t count) {
  const Stopwatch watch;
  while (entries_in("/proc/self/task") > count && watch.seconds() < kPatienceSeconds) std::this_thread::yield();
  return entries_in("/proc/self/task") <= count;
}

bool is_mapped(const std::string& part_of_path) {
  std::ifstream maps("/proc/self/maps");
  for (std::string line; std::getline(maps, line);) {
    if (mentions(line, part_of_path)) return true;
  }
  return false;
}

std::vector<uintptr_t> signal_state() {
  sigset_t blocked;
  pthread_sigmask(SIG_BLOCK, nullptr, &blocked);
  std::vector<uintptr_t> state;
  for (int signal = 1; signal < NSIG; ++signal) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    state.insert(state.end(), {reinterpret_cast<uintptr_t>(action.sa_handler), sigismember(&blocked, signal) == 1});
  }
  return state;
}

/// The bytes that `work` writes to standard output and standard error.
off_t bytes_printed_by(const std::function<void()>& work) {
  const std::unique_ptr<FILE, int (*)(FILE*)> capture(std::tmpfile(), std::fclose);
  BOOST_REQUIRE(capture && std::fflush(nullptr) == 0);
  const int out = dup(STDOUT_FILENO), err = dup(STDERR_FILENO);
  dup2(fileno(capture.get()), STDOUT_FILENO);
  dup2(fileno(capture.get()), STDERR_FILENO);
  work();
  const bool flushed = std::fflush(nullptr) == 0;
  dup2(out, STDOUT_FILENO);
  dup2(err, STDERR_FILENO);
  close(out);
  close(err);
  return flushed ? lseek(fileno(capture.get()), 0, SEEK_END) : -1;
}

/// Fails one allocation of `call` after another. It must then report that, or else be right all the same.
void starve(const std::string& name, const std::function<nq_status()>& call, const std::function<bool()>& is_right) {
  for (int64_t doomed = 1;; doomed += 1 + doomed / sized(30, 6)) {
    allocations_to_failure = doomed;
    const nq_status status = call();
    const bool failed_one = allocations_to_failure.exchange(0) <= 0;
    BOOST_CHECK_MESSAGE(status == NQ_ERROR_MEMORY ? failed_one : status == NQ_OK && is_right(),
                        name << " gave status " << status << " when allocation " << doomed << " failed");
    if (failed_one) continue;
    BOOST_CHECK_MESSAGE(doomed > 1, name << " allocated nothing");
    return;
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_thousand_loads_leave_nothing_behind) {
  const auto visit = [](uint32_t round) {
    const bool threaded = round % 50 == 0;
    const Guest guest(threaded ? 11 : 6);
    const Library& library = guest.library;
    must(API(nq_load), guest.context, test_plugin("special").c_str(), 0);
    nq_u128 total{};
    return API(nq_count)(guest.problem, by("throws"), &total, nullptr) == NQ_ERROR_PLUGIN &&
           guest.count(Options().on_threads(2)) == guest.listed(Options().on_threads(2));
  };
  BOOST_REQUIRE(visit(0));
  const auto threads = entries_in("/proc/self/task"), files = entries_in("/proc/self/fd");
  const size_t memory = mallinfo2().uordblks;
  for (uint32_t round = 0; round < sized(1000, 30); ++round) BOOST_REQUIRE(visit(round));
  BOOST_CHECK_LT(mallinfo2().uordblks, memory + 100000);
  BOOST_CHECK(threads_fall_to(threads));
  BOOST_CHECK_EQUAL(entries_in("/proc/self/fd"), files);
  BOOST_CHECK(!is_mapped(std::filesystem::canonical(NQUEENS_LIBRARY).parent_path().string() + "/"));
  BOOST_CHECK(!is_mapped("nqueens-plugin"));
}

BOOST_AUTO_TEST_CASE(no_thread_outlives_its_call) {
  const Guest guest(14);
  const Library& library = guest.library;
  guest.count(Options().on_threads(2));  // a sanitizer may start a thread of its own with the first
  const auto threads = entries_in("/proc/self/task");
  nq_cursor* cursor = nullptr;
  must(API(nq_cursor_new), guest.problem, Options().on_threads(8), &cursor);
  Solution board(14);
  size_t written = 0;
  BOOST_CHECK_EQUAL(API(nq_cursor_next)(cursor, board.data(), 1, &written, nullptr), NQ_MORE);
  BOOST_CHECK(threads_fall_to(threads));
  API(nq_cursor_free)(cursor);
}

BOOST_AUTO_TEST_CASE(signals_locale_and_streams_are_left_alone) {
  const std::vector<uintptr_t> signals = signal_state();
  const std::string locale = std::setlocale(LC_ALL, nullptr);
  const off_t printed = bytes_printed_by([] {
    const Guest guest(11);
    const Library& library = guest.library;
    API(nq_load)(guest.context, NQUEENS_TEST_PLUGINS, 0, nullptr);  // good files and bad ones
    guest.count(by("logs"));
    guest.listed(Options().on_threads(3));
  });
  BOOST_CHECK_EQUAL(printed, 0);
  BOOST_CHECK(signal_state() == signals);
  BOOST_CHECK_EQUAL(std::setlocale(LC_ALL, nullptr), locale);
  BOOST_CHECK(std::locale() == std::locale::classic());
}

BOOST_AUTO_TEST_CASE(plugins_are_found_after_a_change_of_directory) {
  const std::filesystem::path start = std::filesystem::current_path(), file = NQUEENS_LIBRARY;
  std::filesystem::current_path(file.parent_path());
  const Library by_relative_path(("." / file.filename()).c_str());
  std::filesystem::current_path(start);
  BOOST_CHECK_EQUAL(Guest(8).count({}), 92U);
}

BOOST_AUTO_TEST_CASE(the_calling_thread_does_the_work_when_no_thread_starts) {
  const Guest guest(11);
  pthread_attr_t usual, impossible;
  pthread_getattr_default_np(&usual);
  pthread_attr_init(&impossible);
  pthread_attr_setstacksize(&impossible, size_t{1} << 60);
  pthread_setattr_default_np(&impossible);
  BOOST_CHECK_THROW(std::jthread([] {}), std::system_error);
  BOOST_CHECK_EQUAL(guest.count(by("bitmask").on_threads(4)), kTotals[11]);
  BOOST_CHECK_EQUAL(guest.listed(Options().on_threads(4)), kTotals[11]);
  pthread_setattr_default_np(&usual);
  pthread_attr_destroy(&usual);
  pthread_attr_destroy(&impossible);
}

BOOST_AUTO_TEST_SUITE(a_failed_allocation, *boost::unit_test::enable_if<CAN_RATION_MEMORY>())

BOOST_AUTO_TEST_CASE(is_never_a_wrong_count) {
  const Guest guest(11);
  const Library& library = guest.library;
  for (const char* solver : {"vector", "halves", "colors"}) {
    for (const uint32_t threads : {1, 2}) {
      nq_u128 total{};
      starve(
          solver, [&] { return API(nq_count)(guest.problem, by(solver).on_threads(threads), &total, nullptr); },
          [&] { return total.low == kTotals[11]; });
    }
  }
}

BOOST_AUTO_TEST_CASE(is_never_a_wrong_listing) {
  const Guest guest(14);
  const Library& library = guest.library;
  const size_t wanted = 3000;
  const Solution near_the_end{12, 10, 13, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
  const Options options = Options().with(&nq_options::after, near_the_end.data()).limited(wanted);
  Solution expected(wanted * 14), columns(expected.size());
  size_t written = 0;
  must(API(nq_fill), guest.problem, options, expected.data(), wanted, &written);
  for (const uint32_t threads : {1, 3}) {
    starve(
        "nq_fill",
        [&] {
          return API(nq_fill)(guest.problem, options.on_threads(threads), columns.data(), wanted, &written, nullptr);
        },
        [&] { return written == wanted && columns == expected; });
  }
}

BOOST_AUTO_TEST_CASE(leaves_a_cursor_able_to_go_on) {
  const Guest guest(9);
  const Library& library = guest.library;
  const Solutions expected = slice(brute_force({9}), 5);
  Solution columns(size_t{400} * 9);
  size_t total = 0;
  const auto page_through = [&] {
    nq_cursor* cursor = nullptr;
    nq_status status = API(nq_cursor_new)(guest.problem, Options().skipping(5), &cursor, nullptr);
    total = 0;
    for (bool more = status == NQ_OK; more; more = status != NQ_OK && total <= expected.size()) {
      size_t written = 0;
      status = API(nq_cursor_next)(cursor, &columns[total * 9], 7, &written, nullptr);
      total += written;
    }
    API(nq_cursor_free)(cursor);
    return status;
  };
  starve("nq_cursor_next", page_through, [&] { return solutions_in(columns, total, 9) == expected; });
}

BOOST_AUTO_TEST_CASE(is_never_a_wrong_find) {
  const Guest guest(100);
  const Library& library = guest.library;
  Solution board(100);
  for (const char* solver : {"fewest", "repair", "auto"}) {
    starve(
        solver, [&] { return API(nq_find)(guest.problem, by(solver), board.data(), nullptr); },
        [&] { return solves({100}, board); });
  }
}

BOOST_AUTO_TEST_CASE(is_never_half_a_context_or_half_a_text) {
  const Library library;
  size_t solvers = 0, all_solvers = 0;
  auto tally = [&](const nq_solver_info*) { ++solvers; };
  const auto count_solvers = [&] {
    nq_context* context = nullptr;
    solvers = 0;
    nq_status status = API(nq_context_new)(&context, nullptr);
    if (status == NQ_OK) status = API(nq_solvers)(context, thunk(tally), &tally, nullptr);
    API(nq_context_free)(context);
    return status;
  };
  BOOST_REQUIRE_EQUAL(count_solvers(), NQ_OK);
  all_solvers = solvers;
  starve("nq_context_new", count_solvers, [&] { return solvers == all_solvers; });

  size_t count = 0;
  const auto read = [&] {
    constexpr std::string_view kText = ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n";
    nq_boards* boards = nullptr;
    const nq_status status = API(nq_boards_read)(kText.data(), kText.size(), nullptr, &boards, nullptr);
    count = API(nq_boards_count)(boards);
    API(nq_boards_free)(boards);
    return status;
  };
  starve("nq_boards_read", read, [&] { return count == 2; });
}

BOOST_AUTO_TEST_SUITE_END()
