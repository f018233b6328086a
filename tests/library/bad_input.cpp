// Bad arguments and bad plugins get a status and a message that names the cause, and harm nothing.
#include <sys/stat.h>

#include <boost/test/unit_test.hpp>
#include <cmath>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <set>

#include "client.hpp"

using namespace test;
namespace fs = std::filesystem;

namespace {

/// Whatever a test does to them, the context and the problem must still work at its end.
struct Usable {
  void teardown() const { BOOST_CHECK_EQUAL(problem.count(), 92U); }

  template <class Function, class... Arguments>
  void refused(nq_status expected, const std::string& cause, Function function, const Arguments&... arguments) const {
    nq_error error{};
    const nq_status status = function(arguments..., &error);
    BOOST_CHECK_MESSAGE(status == expected && mentions(error.message, cause),
                        "wanted " << expected << " with \"" << cause << "\", got " << status << ": " << error.message);
    BOOST_CHECK_EQUAL(function(arguments..., nullptr), expected);
  }

  Context context;
  Problem problem{8, context};
  Solution board{0, 4, 7, 5, 2, 6, 1, 3};
  nq_u128 total{};
  size_t written = 0;
  std::string text;
};

struct InFolder : Usable {
  InFolder() {
    std::string pattern = (fs::temp_directory_path() / "nqueens-XXXXXX").string();
    folder = mkdtemp(pattern.data());
  }
  InFolder(const InFolder&) = delete;
  InFolder& operator=(const InFolder&) = delete;
  ~InFolder() {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
  }

  std::string file_with(const std::string& name, const std::string& bytes) const {
    std::ofstream(folder / name, std::ios::binary) << bytes;
    return (folder / name).string();
  }

  void load_is_refused(const std::string& path, const std::string& cause) const {
    refused(NQ_ERROR_PLUGIN, cause, nq_load, context, path.c_str(), 0);
    refused(NQ_ERROR_PLUGIN, fs::path(path).filename().string(), nq_load, context, path.c_str(), 0);
    BOOST_CHECK_EQUAL(context.solvers().size(), bundled().solvers().size());
  }

  fs::path folder;
};

std::string bytes_of(const std::string& plugin) {
  std::string bytes(fs::file_size(test_plugin(plugin)), '\0');
  std::ifstream(test_plugin(plugin), std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  return bytes;
}

int32_t ignore_piece(void* /*user*/, uint64_t /*piece*/, const nq_u128* /*count*/) { return 0; }
int32_t ignore_step(void* /*user*/, const nq_step* /*step*/) { return 0; }
void ignore_solver(void* /*user*/, const nq_solver_info* /*solver*/) {}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(bad_arguments, Usable)

BOOST_AUTO_TEST_CASE(a_null_handle_is_an_error) {
  const auto null = [&](auto function, const auto&... arguments) {
    refused(NQ_ERROR_ARGUMENT, "NULL", function, nullptr, arguments...);
  };
  nq_problem* new_problem = problem;
  nq_cursor* new_cursor = nullptr;
  nq_split split{};
  double seconds = 0;
  const nq_output output = output_to(text, NQ_FORMAT_GRID);
  null(nq_problem_new, 8, &new_problem);
  BOOST_CHECK(new_problem == nullptr);
  null(nq_problem_add_queen, 0, 0);
  null(nq_problem_block, 0, 0);
  null(nq_each, nullptr, ignore_solution, nullptr);
  null(nq_fill, nullptr, board.data(), 1, &written);
  null(nq_cursor_new, nullptr, &new_cursor);
  null(nq_cursor_next, board.data(), 1, &written);
  null(nq_count, nullptr, &total);
  null(nq_count_symmetric, nullptr, &total, &total);
  null(nq_count_by_square, nullptr, &total);
  null(nq_rank, nullptr, board.data(), &total);
  null(nq_sample, nullptr, board.data(), 1);
  null(nq_find, nullptr, board.data());
  null(nq_count_split, nullptr, &split);
  null(nq_count_pieces, nullptr, nullptr, 0, ignore_piece, nullptr);
  null(nq_count_estimate, nullptr, &seconds);
  null(nq_write, nullptr, &output, nullptr);
  null(nq_format, board.data(), 1, &output);
  null(nq_draw, nullptr, append_text, &text);
  null(nq_boards_problem, 0, context, &new_problem);
  null(nq_boards_draw, problem, append_text, &text);
  null(nq_check, board.data(), nullptr);
  null(nq_boards_check, problem, nullptr, 0, nullptr);
  null(nq_trace, nullptr, ignore_step, nullptr);
  null(nq_solvers, ignore_solver, nullptr);
  null(nq_load, "plugin.so", 0);
  null(nq_unload, "naive");
  null(nq_set_log, NQ_LOG_INFO, nullptr, nullptr);
}

BOOST_AUTO_TEST_CASE(a_null_buffer_or_callback_is_an_error) {
  const auto null = [&](auto function, const auto&... arguments) {
    refused(NQ_ERROR_ARGUMENT, "NULL", function, arguments...);
  };
  const Cursor cursor(problem);
  nq_boards* boards = nullptr;
  const nq_output nowhere{sizeof nowhere, NQ_FORMAT_GRID, nullptr, nullptr, 0, 0};
  const nq_output output = output_to(text, NQ_FORMAT_GRID);
  null(nq_context_new, nullptr);
  null(nq_cancel_new, nullptr);
  null(nq_problem_new, context, 8, nullptr);
  null(nq_each, problem, nullptr, nullptr, nullptr);
  null(nq_fill, problem, nullptr, nullptr, 1, &written);
  null(nq_fill, problem, nullptr, board.data(), 1, nullptr);
  null(nq_cursor_new, problem, nullptr, nullptr);
  null(nq_cursor_next, cursor, nullptr, 1, &written);
  null(nq_cursor_next, cursor, board.data(), 1, nullptr);
  null(nq_count, problem, nullptr, nullptr);
  null(nq_count_symmetric, problem, nullptr, &total, nullptr);
  null(nq_count_symmetric, problem, nullptr, nullptr, &total);
  null(nq_count_by_square, problem, nullptr, nullptr);
  null(nq_rank, problem, nullptr, nullptr, &total);
  null(nq_rank, problem, nullptr, board.data(), nullptr);
  null(nq_sample, problem, nullptr, nullptr, 1);
  null(nq_find, problem, nullptr, nullptr);
  null(nq_canonical, 8, nullptr, board.data());
  null(nq_canonical, 8, board.data(), nullptr);
  null(nq_count_split, problem, nullptr, nullptr);
  null(nq_count_pieces, problem, nullptr, nullptr, 1, ignore_piece, nullptr);
  null(nq_count_pieces, problem, nullptr, nullptr, 0, nullptr, nullptr);
  null(nq_count_estimate, problem, nullptr, nullptr);
  null(nq_write, problem, nullptr, nullptr, nullptr);
  null(nq_write, problem, nullptr, &nowhere, nullptr);
  null(nq_format, problem, nullptr, 1, &output);
  null(nq_rows, 8, board.data(), nullptr, 72);
  null(nq_draw, problem, nullptr, nullptr, nullptr);
  null(nq_boards_read, nullptr, 1, nullptr, &boards);
  null(nq_boards_read, "Q", 1, nullptr, nullptr);
  null(nq_check, problem, nullptr, nullptr);
  null(nq_trace, problem, nullptr, nullptr, nullptr);
  null(nq_solvers, context, nullptr, nullptr);
  null(nq_load, context, nullptr, 0);
  null(nq_unload, context, nullptr);
  BOOST_CHECK(cursor.rest(10) == brute_force({8}));
}

BOOST_AUTO_TEST_CASE(functions_without_a_status_accept_null) {
  nq_context_free(nullptr);
  nq_problem_free(nullptr);
  nq_cursor_free(nullptr);
  nq_cancel_free(nullptr);
  nq_cancel_request(nullptr);
  nq_boards_free(nullptr);
  written = 1;
  BOOST_CHECK(nq_problem_queens(nullptr, &written) == nullptr && written == 0);
  BOOST_CHECK(nq_problem_blocked(nullptr, nullptr) == nullptr);
  BOOST_CHECK_EQUAL(nq_problem_size(nullptr) + nq_simd(nullptr) + nq_boards_count(nullptr) + nq_boards_size(nullptr),
                    0U);
  BOOST_CHECK(nq_decimal(nullptr, text.data()) == nullptr && nq_decimal(&total, nullptr) == nullptr);
}

BOOST_AUTO_TEST_CASE(every_status_has_words_of_its_own) {
  std::set<std::string> words;
  for (nq_status status = NQ_ERROR_OTHER; status <= NQ_INVALID + 1; ++status) words.insert(nq_status_text(status));
  BOOST_CHECK_EQUAL(words.size(), 16U);
}

BOOST_AUTO_TEST_CASE(n_runs_from_one_to_the_limit) {
  nq_problem* made = nullptr;
  refused(NQ_ERROR_ARGUMENT, "at least 1", nq_problem_new, context, 0, &made);
  refused(NQ_ERROR_LIMIT, "limit", nq_problem_new, context, NQ_MAX_N + 1, &made);
  refused(NQ_ERROR_LIMIT, "limit", nq_problem_new, context, static_cast<uint32_t>(-8), &made);
  refused(NQ_ERROR_ARGUMENT, "at least 1", nq_canonical, 0, board.data(), board.data());
  BOOST_CHECK_EQUAL(Problem(NQ_MAX_N).n(), uint32_t{NQ_MAX_N});
}

BOOST_AUTO_TEST_CASE(a_square_off_the_board_is_an_error) {
  refused(NQ_ERROR_ARGUMENT, "(8, 0)", nq_problem_add_queen, problem, 8, 0);
  refused(NQ_ERROR_ARGUMENT, "(0, 8)", nq_problem_block, problem, 0, 8);
  board[7] = 8;
  const nq_output output = output_to(text, NQ_FORMAT_GRID);
  std::string rows(72, ' ');
  refused(NQ_ERROR_ARGUMENT, "(7, 8)", nq_check, problem, board.data(), nullptr);
  refused(NQ_ERROR_ARGUMENT, "(7, 8)", nq_rank, problem, nullptr, board.data(), &total);
  refused(NQ_ERROR_ARGUMENT, "(7, 8)", nq_canonical, 8, board.data(), board.data());
  refused(NQ_ERROR_ARGUMENT, "(7, 8)", nq_format, problem, board.data(), 1, &output);
  refused(NQ_ERROR_ARGUMENT, "(7, 8)", nq_rows, 8, board.data(), rows.data(), rows.size());
  refused(NQ_ERROR_ARGUMENT, "(7, 8)", nq_each, problem, Options().with(&nq_options::after, board.data()),
          ignore_solution, nullptr);
}

BOOST_AUTO_TEST_CASE(a_size_that_overflows_or_falls_short_is_an_error) {
  const size_t vast = SIZE_MAX / 8 + 2;
  const nq_output output = output_to(text, NQ_FORMAT_GRID);
  nq_boards* boards = nullptr;
  std::string rows(71, ' ');
  refused(NQ_ERROR_LIMIT, "overflows", nq_fill, problem, nullptr, board.data(), vast, &written);
  refused(NQ_ERROR_LIMIT, "overflows", nq_cursor_next, Cursor(problem), board.data(), vast, &written);
  refused(NQ_ERROR_LIMIT, "overflows", nq_sample, problem, nullptr, board.data(), vast);
  refused(NQ_ERROR_LIMIT, "overflows", nq_format, problem, board.data(), vast, &output);
  refused(NQ_ERROR_LIMIT, "limit", nq_boards_read, "Q", size_t{NQ_MAX_TEXT} + 1, nullptr, &boards);
  refused(NQ_ERROR_ARGUMENT, "72 bytes", nq_rows, 8, board.data(), rows.data(), rows.size());
}

BOOST_AUTO_TEST_CASE(an_option_out_of_range_is_an_error) {
  const auto bad = [&](const Options& options, const char* cause) {
    refused(NQ_ERROR_ARGUMENT, cause, nq_count, problem, options, &total);
  };
  bad(Options().with(&nq_options::timeout, -1), "timeout");
  bad(Options().with(&nq_options::timeout, std::nan("")), "timeout");
  bad(Options().with(&nq_options::simd, 5), "simd");
  bad(Options().with(&nq_options::reserved, 1), "reserved");
  bad(Options().in_shard(0, 2), "shard");
  bad(Options().in_shard(3, 2), "shard");
  bad(Options().in_shard(1, 0), "shard");
  refused(NQ_ERROR_LIMIT, "threads", nq_count, problem, Options().on_threads(NQ_MAX_THREADS + 1), &total);
  refused(NQ_ERROR_ARGUMENT, "level", nq_set_log, context, NQ_LOG_DEBUG + 1, nullptr, nullptr);
  refused(NQ_ERROR_ARGUMENT, "flags", nq_load, context, "plugin.so", 2);
}

BOOST_AUTO_TEST_CASE(an_option_that_cannot_be_honoured_is_refused) {
  const Options unique = Options().with(&nq_options::unique, 1);
  const Problem restricted({8, {{0, 0}}});
  refused(NQ_ERROR_ARGUMENT, "limit", nq_count, problem, Options().limited(1), &total);
  refused(NQ_ERROR_ARGUMENT, "skip", nq_find, problem, Options().skipping(1), board.data());
  refused(NQ_ERROR_ARGUMENT, "unique", nq_sample, problem, unique, board.data(), 1);
  refused(NQ_ERROR_ARGUMENT, "shard", nq_rank, problem, Options().in_shard(1, 2), board.data(), &total);
  refused(NQ_ERROR_ARGUMENT, "shard", nq_count, problem, unique.in_shard(1, 2), &total);
  refused(NQ_ERROR_ARGUMENT, "empty board", nq_count, restricted, unique, &total);
  refused(NQ_ERROR_ARGUMENT, "empty board", nq_count_symmetric, restricted, nullptr, &total, &total);
}

BOOST_AUTO_TEST_CASE(a_job_past_its_stated_limit_is_refused_at_once) {
  const auto write = [&](uint32_t n, uint32_t format, nq_status status, const char* cause) {
    const nq_output output = output_to(text, format);
    refused(status, cause, nq_write, Problem(n), nullptr, &output, nullptr);
  };
  write(4097, NQ_FORMAT_GRID, NQ_ERROR_LIMIT, "columns");
  write(27, NQ_FORMAT_SQUARES, NQ_ERROR_LIMIT, "26");
  write(257, NQ_FORMAT_SVG, NQ_ERROR_LIMIT, "256");
  write(11, NQ_FORMAT_SVG, NQ_ERROR_LIMIT, "1000");
  write(8, NQ_FORMAT_OUTLINED + 1, NQ_ERROR_ARGUMENT, "format");
  BOOST_CHECK_EQUAL(text, "");
  refused(NQ_ERROR_LIMIT, "32", nq_count_symmetric, Problem(33), nullptr, &total, &total);
  refused(NQ_ERROR_LIMIT, "4096", nq_count_by_square, Problem(4097), nullptr, &total);
  const uint64_t piece = problem.split().pieces;
  refused(NQ_ERROR_ARGUMENT, "no piece", nq_count_pieces, problem, nullptr, &piece, 1, ignore_piece, nullptr);
}

BOOST_AUTO_TEST_CASE(a_solver_must_exist_and_be_able) {
  refused(NQ_ERROR_SOLVER, "did you mean \"bitmask\"", nq_count, problem, by("bitmsk"), &total);

  refused(NQ_ERROR_SOLVER, "no solver named", nq_unload, context, "bitmsk");
  refused(NQ_ERROR_SOLVER, "cannot list", nq_each, problem, by("halves"), ignore_solution, nullptr);
  refused(NQ_ERROR_SOLVER, "cannot count", nq_count, problem, by("formula"), &total);
  refused(NQ_ERROR_SOLVER, "steps", nq_trace, problem, by("vector"), ignore_step, nullptr);
  refused(NQ_ERROR_SOLVER, "formula", nq_find, Problem({8, {{0, 0}}}), by("formula"), board.data());
  refused(NQ_ERROR_LIMIT, "up to 64", nq_count, Problem(65), by("bitmask"), &total);
  refused(NQ_ERROR_SOLVER, "no solver named", nq_rank, problem, by("bitmsk"), board.data(), &total);
}

BOOST_AUTO_TEST_CASE(a_long_message_is_cut_between_characters) {
  for (std::string name : {"", "x"}) {
    for (int i = 0; i < 400; ++i) name += "\xC3\xA9";
    nq_error error{};
    BOOST_CHECK_EQUAL(nq_count(problem, by(name.c_str()), &total, &error), NQ_ERROR_SOLVER);
    BOOST_CHECK(std::string(error.message).ends_with("\xC3\xA9"));
  }
}

BOOST_AUTO_TEST_CASE(a_smaller_options_struct_takes_the_defaults_for_the_rest) {
  Options options = by("flags").limited(3).skipping(50).with(&nq_options::reserved, 1);
  options.size = offsetof(nq_options, skip);
  std::vector<char> exact(options.size);  // so that a sanitizer sees a read past its end
  std::memcpy(exact.data(), &options, exact.size());
  BOOST_CHECK(problem.list(reinterpret_cast<const nq_options*>(exact.data())) == slice(brute_force({8}), 0, 3));
}

BOOST_AUTO_TEST_CASE(a_larger_options_struct_works_until_it_uses_a_new_field) {
  struct {
    nq_options known;
    uint64_t later_field;
  } larger{};
  larger.known.size = sizeof larger;
  BOOST_CHECK_EQUAL(problem.count(&larger.known), 92U);
  larger.later_field = 1;
  refused(NQ_ERROR_ARGUMENT, "lacks", nq_count, problem, &larger.known, &total);
}

BOOST_AUTO_TEST_CASE(a_forgotten_size_is_noticed) {
  nq_options options{};
  BOOST_CHECK_EQUAL(problem.count(&options), 92U);
  options.threads = 2;
  for (const uint32_t size : {0U, 3U, 0xCCCCCCCCU}) {
    options.size = size;
    refused(NQ_ERROR_ARGUMENT, "sizeof", nq_count, problem, &options, &total);
  }
}

BOOST_AUTO_TEST_CASE(results_go_no_further_than_the_callers_struct) {
  nq_split split{offsetof(nq_split, solver), 0, 0, "untouched"};
  must(nq_count_split, problem.raw(), by("bitmask"), &split);
  BOOST_CHECK_EQUAL(split.pieces, 4U);
  BOOST_CHECK_EQUAL(split.solver, "untouched");

  nq_verdict verdict{offsetof(nq_verdict, invalid_boards), 0, nullptr, nullptr, 0, 77, 0, {}};
  BOOST_CHECK_EQUAL(nq_check(problem, Solution(8).data(), &verdict, nullptr), NQ_INVALID);
  BOOST_CHECK_EQUAL(verdict.attacking_pairs, 28U);
  BOOST_CHECK_EQUAL(verdict.invalid_boards, 77U);
}

BOOST_AUTO_TEST_CASE(an_exception_from_a_callback_becomes_an_error) {
  auto visit = [](const uint32_t*, uint32_t) -> int32_t { throw std::logic_error("on purpose"); };
  for (const uint32_t threads : {1, 3}) {
    refused(NQ_ERROR_OTHER, "on purpose", nq_each, Problem(12, context), Options().on_threads(threads), thunk(visit),
            &visit);
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(bad_plugins, InFolder)

BOOST_AUTO_TEST_CASE(a_file_that_is_no_plugin_is_refused) {
  load_is_refused((folder / "missing.so").string(), "No such file");
  load_is_refused(file_with("empty.so", ""), "empty");
  load_is_refused(file_with("words.so", std::string(500, 'w')), "not a shared object");
  load_is_refused(test_plugin("no_entry_point"), "nq_plugin_v1");
  BOOST_REQUIRE_EQUAL(mkfifo((folder / "pipe.so").c_str(), 0600), 0);
  load_is_refused((folder / "pipe.so").string(), "not a regular file");
}

BOOST_AUTO_TEST_CASE(a_plugin_cut_anywhere_is_refused) {
  const std::string bytes = bytes_of("first_edition");
  for (size_t size = 4; size < bytes.size(); size += 1 + size / 4) {
    load_is_refused(file_with("cut.so", bytes.substr(0, size)), "truncated");
  }
  load_is_refused(file_with("cut.so", bytes.substr(0, bytes.size() - 1)), "truncated");
}

BOOST_AUTO_TEST_CASE(a_plugin_for_another_processor_is_refused) {
  std::string bytes = bytes_of("first_edition");
  bytes.at(18) = 2;  // e_machine: SPARC
  load_is_refused(file_with("foreign.so", bytes), "this machine");
}

BOOST_AUTO_TEST_CASE(a_malformed_description_is_refused) {
  load_is_refused(test_plugin("other_abi"), "ABI version 2");
  load_is_refused(test_plugin("too_small"), "sizeof");
  load_is_refused(test_plugin("bad_name"), "name must be");
  load_is_refused(test_plugin("taken_name"), "already loaded");
  load_is_refused(test_plugin("name_twice"), "repeats the name");
  load_is_refused(test_plugin("no_ability"), "none of");
  load_is_refused(test_plugin("no_scheme"), "scheme");
  load_is_refused(test_plugin("no_solver"), "no solver");
}

BOOST_AUTO_TEST_CASE(a_description_from_a_later_header_loads) {
  context.load(test_plugin("larger"));
  BOOST_CHECK_EQUAL(problem.count(by("edition")), 4U);
}

BOOST_AUTO_TEST_CASE(a_bad_file_in_a_folder_hides_no_good_one) {
  file_with("a.so", "");
  file_with("b.so", bytes_of("first_edition"));
  file_with("notes.txt", "not a plugin, and not taken for one");
  nq_error error{};
  BOOST_CHECK_EQUAL(nq_load(context, folder.c_str(), 0, &error), NQ_ERROR_PLUGIN);
  BOOST_CHECK(mentions(error.message, "a.so") && !mentions(error.message, "notes"));
  BOOST_CHECK_EQUAL(problem.count(by("edition")), 4U);
}

BOOST_AUTO_TEST_CASE(a_file_that_is_overwritten_loads_as_the_new_code) {
  const std::string path = file_with("edition.so", bytes_of("first_edition"));
  context.load(path);
  file_with("edition.so", bytes_of("second_edition"));
  BOOST_CHECK_EQUAL(problem.count(by("edition")), 4U);
  context.load(path, NQ_LOAD_REPLACE);
  BOOST_CHECK_EQUAL(problem.count(by("edition")), 8U);
  file_with("edition.so", "");
  refused(NQ_ERROR_PLUGIN, "empty", nq_load, context, path.c_str(), NQ_LOAD_REPLACE);
  BOOST_CHECK_EQUAL(problem.count(by("edition")), 8U);
}

BOOST_AUTO_TEST_CASE(a_solver_that_breaks_its_contract_fails_the_call) {
  context.load(test_plugin("special"));
  const Problem large(14, context);
  for (const uint32_t threads : {1, 3}) {
    const auto fails = [&](const char* solver, nq_status status, const char* cause) {
      const Options options = by(solver).on_threads(threads);
      refused(status, cause, nq_each, large, options, ignore_solution, nullptr);
      refused(status, solver, nq_count, large, options, &total);
      refused(status, cause, nq_find, problem, options, board.data());
      refused(status, cause, nq_cursor_next, Cursor(problem, options), board.data(), 1, &written);
    };
    fails("throws", NQ_ERROR_PLUGIN, "on purpose");
    fails("throws-a-number", NQ_ERROR_PLUGIN, "exception");
    fails("runs-out", NQ_ERROR_MEMORY, "out of memory");
    fails("fails", NQ_ERROR_LIMIT, "too hard");
    fails("quits", NQ_ERROR_PLUGIN, "before it had finished");
    fails("off-board", NQ_ERROR_PLUGIN, "off the");
    fails("far-off-board", NQ_ERROR_PLUGIN, "off the");
    fails("emits-null", NQ_ERROR_PLUGIN, "NULL");
    fails("byte-off-board", NQ_ERROR_PLUGIN, "off the");
    fails("byte-far-off-board", NQ_ERROR_PLUGIN, "column 255, which is off the");
    fails("emits-null-bytes", NQ_ERROR_PLUGIN, "NULL");
  }
  refused(NQ_ERROR_PLUGIN, "past n = 64", nq_each, Problem(65, context), by("always-bytes"), ignore_solution, nullptr);
  refused(NQ_ERROR_PLUGIN, "emit", nq_count, problem, by("emits-in-count"), &total);
  refused(NQ_ERROR_PLUGIN, "pieces", nq_count, problem, by("too-many-pieces"), &total);
  refused(NQ_ERROR_PLUGIN, "wrong", nq_count, problem, by("miscounts").with(&nq_options::unique, 1).on_threads(1),
          &total);
  refused(NQ_ERROR_PLUGIN, "not a solution", nq_find, problem, by("finds-wrong"), board.data());
  refused(NQ_ERROR_PLUGIN, "off the", nq_find, problem, by("finds-off-board"), board.data());
}

BOOST_AUTO_TEST_CASE(a_solver_that_goes_on_after_a_stop_is_not_heard) {
  context.load(test_plugin("special"));
  BOOST_CHECK_EQUAL(problem.list(by("deaf").limited(1)).size(), 1U);
}

BOOST_AUTO_TEST_SUITE_END()
