// The library inside a busy process: threads, callbacks that call back, swapped plugins, fork and logging.
#include <spdlog/sinks/ringbuffer_sink.h>
#include <spdlog/spdlog.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <boost/test/unit_test.hpp>
#include <csignal>
#include <filesystem>
#include <functional>
#include <future>
#include <set>
#include <thread>

#include "client.hpp"

using namespace test;

namespace {

/// Runs `work` on several threads at once. True if it was true on all.
bool on_threads(unsigned count, const std::function<bool(unsigned)>& work) {
  std::vector<std::future<bool>> results(count);
  for (unsigned index = 0; index < count; ++index) results[index] = std::async(std::launch::async, work, index);
  return std::all_of(results.begin(), results.end(), [](std::future<bool>& result) { return result.get(); });
}

bool answers_rightly(const Problem& eleven) {
  const Options options = Options().on_threads(2);
  return eleven.count(options) == kTotals[11] && Cursor(eleven, options).rest(1000).size() == kTotals[11] &&
         solves({11}, eleven.find().board);
}

/// The messages of a context, until the end of the scope.
struct Listener {
  Listener(nq_context* logging, uint32_t level) : context(logging) {
    const auto sink = [](void* user, uint32_t, const char* message) {
      static_cast<Listener*>(user)->messages.emplace_back(message);
      static_cast<Listener*>(user)->threads.insert(std::this_thread::get_id());
    };
    must(nq_set_log, context, level, +sink, this);
  }
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener() { nq_set_log(context, NQ_LOG_OFF, nullptr, nullptr, nullptr); }

  nq_context* context;
  std::vector<std::string> messages;
  std::set<std::thread::id> threads;
};

std::ptrdiff_t open_files() { return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {}); }

std::atomic<nq_cancel*> cancel_on_signal;

}  // namespace

// ThreadSanitizer cannot see the dynamic loader's own lock, and takes its use from two threads for a race.
extern "C" [[gnu::visibility("default")]] const char* __tsan_default_suppressions() { return "race:ld-linux"; }

BOOST_AUTO_TEST_SUITE(guest)

BOOST_AUTO_TEST_CASE(many_contexts_live_on_many_threads) {
  BOOST_CHECK(on_threads(8, [](unsigned) {
    const Context context;
    context.load(test_plugin("special"));
    return answers_rightly(Problem(11, context));
  }));
}

BOOST_AUTO_TEST_CASE(threads_share_a_context_and_a_problem) {
  const Context context;
  const Problem problem(11, context);
  BOOST_CHECK(on_threads(8, [&](unsigned index) {
    const nq_log_fn discard = [](void*, uint32_t, const char*) {};
    must(nq_set_log, static_cast<nq_context*>(context), index % 5, discard, nullptr);
    context.load(test_plugin("larger"), NQ_LOAD_REPLACE);
    return answers_rightly(problem);
  }));
}

BOOST_AUTO_TEST_CASE(one_token_cancels_every_call_that_holds_it) {
  const Cancel cancel;
  BOOST_CHECK(on_threads(4, [&](unsigned index) {
    auto request = [&](double) {
      if (index == 0) nq_cancel_request(cancel);
      return 0;
    };
    nq_u128 total{};
    const Options options = by("bitmask").with(&nq_options::cancel, cancel).watched_by(request);
    return nq_count(Problem(24), options, &total, nullptr) == NQ_CANCELLED;
  }));
}

BOOST_AUTO_TEST_CASE(a_signal_handler_can_cancel) {
  const Cancel cancel;
  cancel_on_signal = cancel;
  const auto previous = std::signal(SIGUSR1, [](int) { nq_cancel_request(cancel_on_signal); });
  auto raise_signal = [](double) { return std::raise(SIGUSR1); };
  nq_u128 total{};
  const Options options = Options().with(&nq_options::cancel, cancel).watched_by(raise_signal);
  BOOST_CHECK_EQUAL(nq_count(Problem(24), options, &total, nullptr), NQ_CANCELLED);
  BOOST_CHECK(std::signal(SIGUSR1, previous) != SIG_ERR);
}

BOOST_AUTO_TEST_CASE(every_callback_runs_on_the_calling_thread) {
  const Context context;
  context.load(test_plugin("special"));
  Listener listener(context, NQ_LOG_DEBUG);
  const Problem problem(12, context);
  auto note = [&](auto...) {
    listener.threads.insert(std::this_thread::get_id());
    return 0;
  };
  auto note_and_cancel = [&](double) { return note() + 1; };
  const Options options = Options().on_threads(4).watched_by(note);
  const nq_output output{sizeof output, NQ_FORMAT_JSON, thunk(note), &note, 0, 0};
  const std::vector<uint64_t> pieces{0, 1, 2, 3};
  nq_u128 total{};
  must(nq_each, problem.raw(), options, thunk(note), &note);
  must(nq_write, problem.raw(), options, &output, nullptr);
  must(nq_count_pieces, problem.raw(), options.with(&nq_options::solver, "logs"), pieces.data(), 4, thunk(note), &note);
  BOOST_CHECK_EQUAL(nq_count(Problem(24, context), options.watched_by(note_and_cancel), &total, nullptr), NQ_CANCELLED);
  BOOST_CHECK(listener.threads == std::set{std::this_thread::get_id()});
  BOOST_CHECK_EQUAL(std::count(listener.messages.begin(), listener.messages.end(), "logs: hello {} %s"), 4);
}

BOOST_AUTO_TEST_CASE(a_callback_may_call_the_library) {
  const Problem problem(11);
  uint64_t place = 0, wrong = 0;
  auto visit = [&](const uint32_t* columns, uint32_t n) {
    if (place % 200 == 0 && (problem.rank({columns, columns + n}) != place || !answers_rightly(problem))) ++wrong;
    ++place;
    return 0;
  };
  must(nq_each, problem.raw(), Options().on_threads(3), thunk(visit), &visit);
  BOOST_CHECK_EQUAL(place, kTotals[11]);
  BOOST_CHECK_EQUAL(wrong, 0U);
}

BOOST_AUTO_TEST_CASE(a_log_sink_may_call_the_library) {
  const Context context;
  uint64_t inner = 0;
  auto sink = [&](uint32_t, const char*) {
    nq_set_log(context, NQ_LOG_OFF, nullptr, nullptr, nullptr);
    inner = Problem(8, context).count(by("edition"));
  };
  must(nq_set_log, static_cast<nq_context*>(context), NQ_LOG_INFO, thunk(sink), &sink);
  context.load(test_plugin("first_edition"));
  BOOST_CHECK_EQUAL(inner, 4U);
}

BOOST_AUTO_TEST_CASE(a_callback_may_free_the_handles_of_its_own_call) {
  Context context;
  Problem problem({11, {}, {{0, 0}}}, context);
  Cancel cancel;
  size_t seen = 0;
  auto visit = [&](const uint32_t*, uint32_t) {
    if (seen++ == 0) must(nq_unload, static_cast<nq_context*>(context), "bitmask");
    problem.free();
    context.free();
    cancel.free();
    return 0;
  };
  must(nq_each, problem.raw(), by("bitmask").on_threads(2).with(&nq_options::cancel, cancel), thunk(visit), &visit);
  BOOST_CHECK_EQUAL(seen, brute_force({11, {}, {{0, 0}}}).size());
}

BOOST_AUTO_TEST_CASE(a_fault_report_may_free_what_is_being_checked) {
  for (const bool from_text : {false, true}) {
    Problem problem({4, {{0, 1}}, {{3, 3}}});
    nq_boards* boards = nullptr;
    must(nq_boards_read, "0 1 2 3", 7, nullptr, &boards);
    std::set<uint32_t> kinds;
    auto report = [&](const nq_fault* fault) {
      kinds.insert(fault->kind);
      problem.free();
      nq_boards_free(std::exchange(boards, nullptr));
    };
    nq_verdict verdict{sizeof verdict, 0, thunk(report), &report, 0, 0, 0, {}};
    BOOST_CHECK_EQUAL(from_text ? nq_boards_check(boards, problem, nullptr, 0, &verdict, nullptr)
                                : nq_check(problem, Solution{0, 1, 2, 3}.data(), &verdict, nullptr),
                      NQ_INVALID);
    BOOST_CHECK(kinds == std::set<uint32_t>({NQ_FAULT_FALLING, NQ_FAULT_BLOCKED, NQ_FAULT_GIVEN}));
  }
}

BOOST_AUTO_TEST_CASE(a_log_sink_may_free_its_context) {
  for (const bool loading : {false, true}) {
    Context context;
    auto sink = [&](uint32_t, const char*) { context.free(); };
    must(nq_set_log, static_cast<nq_context*>(context), NQ_LOG_INFO, thunk(sink), &sink);
    BOOST_CHECK_EQUAL(
        loading ? nq_load(context, NQUEENS_TEST_PLUGINS, 0, nullptr) : nq_unload(context, "naive", nullptr),
        loading ? NQ_ERROR_PLUGIN : NQ_OK);
  }
}

BOOST_AUTO_TEST_CASE(a_progress_callback_may_free_its_cursor) {
  nq_cursor* cursor = nullptr;
  auto free_cursor = [&](double) {
    nq_cursor_free(std::exchange(cursor, nullptr));
    return 1;
  };
  must(nq_cursor_new, Problem(64).raw(), by("bitmask").watched_by(free_cursor), &cursor);
  Solution board(64);
  size_t written = 0;
  BOOST_CHECK_EQUAL(nq_cursor_next(cursor, board.data(), 1, &written, nullptr), NQ_CANCELLED);
}

BOOST_AUTO_TEST_CASE(a_cursor_outlives_its_solvers_unloading) {
  const Context context;
  const Problem problem(10, context);
  const Cursor cursor(problem, by("flags").skipping(1));
  for (const SolverInfo& solver : context.solvers())
    must(nq_unload, static_cast<nq_context*>(context), solver.name.c_str());
  BOOST_CHECK_EQUAL(problem.find().status, NQ_ERROR_SOLVER);
  BOOST_CHECK(cursor.rest(10) == slice(brute_force({10}), 1));
  BOOST_CHECK(bundled().has("flags"));
}

BOOST_AUTO_TEST_CASE(a_cursor_jumps_with_its_own_solver_after_the_unloading) {
  const Context context;
  const Cursor cursor(Problem(11, context), by("bitmask").skipping(2600));
  must(nq_unload, static_cast<nq_context*>(context), "bitmask");
  BOOST_CHECK(cursor.rest(10) == slice(brute_force({11}), 2600));
}

BOOST_AUTO_TEST_CASE(a_plugin_is_swapped_a_thousand_times_while_jobs_run) {
  const Context context;
  context.load(test_plugin("first_edition"));
  const auto files_before = open_files();
  const Problem problem(14, context);
  std::atomic<bool> swapping = true;
  BOOST_CHECK(on_threads(3, [&](unsigned index) {
    bool whole = true;
    for (uint32_t swap = 1; index == 0 && swap <= sized(1000, 200); ++swap) {
      const std::string path = test_plugin(swap % 2 == 1 ? "second_edition" : "first_edition");
      whole &= nq_load(context, path.c_str(), NQ_LOAD_REPLACE, nullptr) == NQ_OK &&
               problem.count(by("edition").on_threads(1)) == 4 + swap % 2 * 4;
    }
    if (index == 0) swapping = false;
    while (swapping) whole &= problem.count(by("edition").on_threads(index)) % 4 == 0;
    return whole;
  }));
  BOOST_CHECK_EQUAL(open_files(), files_before);
}

BOOST_AUTO_TEST_CASE(both_sides_of_a_fork_go_on) {
  const Problem problem(11);
  const Cursor cursor(problem, Options().on_threads(2));
  BOOST_REQUIRE(answers_rightly(problem) && cursor.next(80).status == NQ_MORE);
  const pid_t child = fork();
  BOOST_REQUIRE_GE(child, 0);
  const bool went_on = answers_rightly(problem) && cursor.rest(100).size() == kTotals[11] - 80;
  if (child == 0) _exit(went_on ? 0 : 1);
  int status = -1;
  waitpid(child, &status, 0);
  BOOST_CHECK_EQUAL(status, 0);
  BOOST_CHECK(went_on);
}

BOOST_AUTO_TEST_CASE(the_hosts_spdlog_is_left_alone) {
  const auto sink = std::make_shared<spdlog::sinks::ringbuffer_sink_mt>(10);
  const auto logger = std::make_shared<spdlog::logger>("nqueens", sink);
  spdlog::set_default_logger(logger);
  spdlog::set_level(spdlog::level::critical);
  const Context context;
  const Listener listener(context, NQ_LOG_DEBUG);
  BOOST_CHECK_EQUAL(Problem(8, context).count(), 92U);
  BOOST_CHECK(spdlog::get("nqueens") == logger && logger->level() == spdlog::level::critical);
  BOOST_CHECK(sink->last_raw().empty());

  const size_t first_count = listener.messages.size();
  spdlog::shutdown();
  BOOST_CHECK_EQUAL(Problem(8, context).count(), 92U);
  BOOST_CHECK(first_count > 0 && listener.messages.size() == 2 * first_count);
}

BOOST_AUTO_TEST_CASE(a_log_hears_its_own_context_up_to_its_level) {
  const Context context;
  context.load(test_plugin("special"));
  for (const uint32_t level : {NQ_LOG_OFF, NQ_LOG_ERROR, NQ_LOG_WARNING}) {
    const Listener listener(context, level), other(bundled(), NQ_LOG_DEBUG);
    Problem(8, context).count(by("logs"));
    BOOST_CHECK_EQUAL(listener.messages.size(), level == NQ_LOG_WARNING ? 4U : 0U);
    BOOST_CHECK(other.messages.empty());
  }
}

BOOST_AUTO_TEST_CASE(the_environment_caps_the_instruction_set) {
  const char* const outer = std::getenv("NQUEENS_SIMD");
  const std::string restored = outer != nullptr ? outer : "";
  nq_context* context = nullptr;
  setenv("NQUEENS_SIMD", "scalar", 1);
  BOOST_CHECK_EQUAL(nq_simd(Context()), NQ_SIMD_SCALAR);
  setenv("NQUEENS_SIMD", "sse9", 1);
  BOOST_CHECK_EQUAL(nq_context_new(&context, nullptr), NQ_ERROR_ARGUMENT);
  setenv("NQUEENS_SIMD", restored.c_str(), 1);
}

BOOST_AUTO_TEST_SUITE_END()
