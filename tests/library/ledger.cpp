// Ledgers: verified counts, checkpoints and merging, through the C calls.
#include <nqueens/plugin.h>

#include <boost/test/unit_test.hpp>
#include <cstdio>
#include <fstream>
#include <sstream>

#include "client.hpp"

using namespace test;

namespace {

constexpr uint32_t kEveryExtra = NQ_WITH_VERIFY | NQ_WITH_CLASSES | NQ_WITH_BY_SQUARE;

/// A file in the working folder that is gone before and after its test.
struct Scratch {
  explicit Scratch(std::string name) : path(std::move(name)) { std::remove(path.c_str()); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { std::remove(path.c_str()); }

  std::string text() const { return (std::ostringstream() << std::ifstream(path).rdbuf()).str(); }
  void write(const std::string& text) const { std::ofstream(path) << text; }

  std::string path;
};

nq_record record_of(const std::string& text) { return {"text", text.data(), text.size()}; }

struct Ledger : Handle<nq_ledger, nq_ledger_free> {
  Ledger(const Problem& problem, uint32_t with, const char* path = nullptr, const nq_options* options = nullptr) {
    make(nq_ledger_open, problem.raw(), options, with, path);
  }
  explicit Ledger(const nq_record& record) {
    make(nq_ledger_read, static_cast<nq_context*>(bundled()), nullptr, &record);
  }
  explicit Ledger(const std::vector<nq_record>& records) {
    make(nq_ledger_merge, static_cast<nq_context*>(bundled()), nullptr, records.data(), records.size(), nullptr,
         nullptr);
  }

  nq_ledger* raw() const { return *this; }

  nq_tally tally(nq_status expected = NQ_OK) const {
    nq_tally found{};
    found.size = sizeof found;
    BOOST_REQUIRE_EQUAL(nq_ledger_tally(raw(), &found, nullptr), expected);
    return found;
  }

  nq_tally run() const {
    must(nq_ledger_run, raw(), nullptr);
    return tally();
  }

  std::vector<uint64_t> left() const {
    std::vector<uint64_t> pieces(1 << 16);
    size_t written = 0;
    must(nq_ledger_left, raw(), pieces.data(), pieces.size(), &written);
    pieces.resize(written);
    return pieces;
  }

  /// Has another ledger count what this one lacks, as a machine elsewhere would. One piece comes back `error` too high.
  void finish_elsewhere(uint64_t spoiled = 0, uint64_t error = 0) const {
    const std::string header = nq_ledger_header(raw());
    auto add = [&](uint64_t piece, const nq_u128* count) {
      const nq_u128 told{count->low + (piece == spoiled ? error : 0), 0};
      return nq_ledger_add(raw(), piece, &told, nullptr);
    };
    const std::vector<uint64_t> pieces = left();
    must(nq_ledger_count, Ledger(record_of(header)).raw(), nullptr, pieces.data(), pieces.size(), thunk(add), &add);
    must(nq_ledger_save, raw(), 1U);
  }
};

void check_against_brute_force(const nq_tally& tally, const Puzzle& puzzle) {
  const Solutions all = brute_force(puzzle);
  std::vector<uint64_t> through(size_t{puzzle.n} * puzzle.n), found;
  for (const Solution& board : all) {
    for (uint32_t row = 0; row < puzzle.n; ++row) ++through[row * puzzle.n + board[row]];
  }
  for (size_t i = 0; i < through.size(); ++i) found.push_back(tally.by_square[i].low);
  BOOST_CHECK_EQUAL(tally.solutions.low, all.size());
  BOOST_CHECK(found == through);
}

std::string refusal(const Problem& problem, uint32_t with, const char* path, nq_status expected) {
  nq_ledger* ledger = nullptr;
  nq_error error{};
  BOOST_CHECK_EQUAL(nq_ledger_open(problem, nullptr, with, path, &ledger, &error), expected);
  BOOST_CHECK(ledger == nullptr);
  return error.message;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(ledger)

BOOST_AUTO_TEST_CASE(a_tally_has_the_published_numbers) {
  for (uint32_t n = 1; n <= sized(13, 9); ++n) {
    const Ledger ledger(Problem(n), NQ_WITH_VERIFY);
    const nq_tally tally = ledger.run();
    BOOST_CHECK_EQUAL(tally.solutions.low, kTotals[n]);
    BOOST_CHECK_EQUAL(tally.classes.low, kClasses[n]);
    BOOST_CHECK_EQUAL(tally.half_turn.low, kHalfTurn[n]);
    BOOST_CHECK_EQUAL(tally.quarter_turn.low, kQuarterTurn[n]);
    BOOST_CHECK_NE(std::string(tally.solver), tally.verifier);
  }
}

BOOST_AUTO_TEST_CASE(shards_with_every_extra_merge_to_what_brute_force_finds) {
  Dice dice(10);
  for (uint32_t round = 0; round < sized(30, 8); ++round) {
    const Puzzle puzzle = dice.puzzle(4 + dice.below(5));
    const uint32_t shards = 1 + dice.below(3);
    std::vector<std::string> texts;
    for (uint32_t shard = 1; shard <= shards; ++shard) {
      const Scratch file("ledger-shard.ckpt");
      Ledger(puzzle, NQ_WITH_VERIFY | NQ_WITH_BY_SQUARE, file.path.c_str(), Options().in_shard(shard, shards)).run();
      texts.push_back(file.text());
    }
    std::vector<nq_record> records;
    for (const std::string& text : texts) records.push_back(record_of(text));
    const Ledger merged(records);
    check_against_brute_force(merged.tally(), puzzle);
    must(nq_ledger_recheck, merged.raw(), nullptr, UINT64_MAX, nullptr, nullptr);
  }
}

BOOST_AUTO_TEST_CASE(a_checkpoint_cut_anywhere_is_finished) {
  const Scratch file("ledger-cut.ckpt");
  Ledger(Problem(5), kEveryExtra, file.path.c_str()).run();
  const std::string whole = file.text();
  for (size_t length = 0; length <= whole.size(); length += 1 + length % sized(13, 61)) {
    file.write(whole.substr(0, length));
    const Ledger ledger(Problem(5), kEveryExtra, file.path.c_str());
    check_against_brute_force(ledger.run(), {5});
    BOOST_CHECK_EQUAL(file.text(), whole);
  }
}

BOOST_AUTO_TEST_CASE(any_changed_byte_is_an_error) {
  const Scratch file("ledger-damaged.ckpt");
  Ledger(Problem(4), kEveryExtra, file.path.c_str()).run();
  const std::string whole = file.text();
  for (size_t at = 0; at + 1 < whole.size(); ++at) {
    std::string damaged = whole;
    damaged[at] ^= 1;
    const nq_record record = record_of(damaged);
    nq_ledger* ledger = nullptr;
    BOOST_CHECK_EQUAL(nq_ledger_read(bundled(), nullptr, &record, &ledger, nullptr), NQ_ERROR_CHECKPOINT);
  }
}

BOOST_AUTO_TEST_CASE(one_wrong_piece_in_any_part_is_noticed) {
  const Problem problem(6);
  for (const uint64_t piece : Ledger(problem, kEveryExtra).left()) {
    const Ledger ledger(problem, kEveryExtra);
    ledger.finish_elsewhere(piece, 1);
    ledger.tally(NQ_INVALID);
    std::string finding;
    auto keep = [&](const char* text) { finding = text; };
    BOOST_CHECK_EQUAL(nq_ledger_recheck(ledger, nullptr, UINT64_MAX, thunk(keep), &keep, nullptr), NQ_INVALID);
    BOOST_CHECK(mentions(finding, "piece " + std::to_string(piece) + " is "));
  }
}

BOOST_AUTO_TEST_CASE(pieces_counted_elsewhere_reach_the_checkpoint) {
  const Scratch file("ledger-spread.ckpt");
  const Ledger ledger(Problem(8), kEveryExtra, file.path.c_str());
  BOOST_CHECK_EQUAL(ledger.tally(NQ_MORE).finished, 0);
  ledger.finish_elsewhere();
  check_against_brute_force(Ledger(nq_record{file.path.c_str(), nullptr, 0}).tally(), {8});

  const nq_u128 count{};
  BOOST_CHECK_EQUAL(nq_ledger_add(ledger, 0, &count, nullptr), NQ_ERROR_ARGUMENT);
  BOOST_CHECK_EQUAL(nq_ledger_add(ledger, UINT64_MAX, &count, nullptr), NQ_ERROR_ARGUMENT);
}

BOOST_AUTO_TEST_CASE(a_square_with_many_steps_is_kept_in_runs) {
  // It counts by listing, and each solution belongs to one of its 2500 pieces.
  nq_solver solver{};
  solver.size = sizeof solver;
  solver.abi = NQ_PLUGIN_ABI;
  solver.name = "many-steps";
  solver.max_n = solver.scheme = 5;
  solver.split = [](const nq_job*, uint64_t* pieces) -> nq_status { return *pieces = 2500, NQ_OK; };
  solver.count_piece = [](const nq_job* job, uint64_t piece, nq_u128* total) -> nq_status {
    static const Solutions all = brute_force({5});
    const Solution& board = all[piece / 250];
    bool counts = piece % 250 == 249;
    for (uint32_t row = 0; row < 5; ++row) counts &= (job->allowed[row] >> board[row] & 1) != 0;
    *total = {counts ? 1U : 0U, 0};
    return NQ_OK;
  };
  const Context context;
  must(nq_add_solver, static_cast<nq_context*>(context), &solver, 0U);
  const Ledger ledger(Problem(5, context), NQ_WITH_BY_SQUARE, nullptr, by("many-steps"));
  check_against_brute_force(ledger.run(), {5});
  BOOST_CHECK_EQUAL(ledger.tally().pieces, 2500 + 6 * 834);
}

BOOST_AUTO_TEST_CASE(a_cancelled_run_keeps_its_pieces_and_its_lock) {
  const Scratch file("ledger-cancelled.ckpt");
  const Ledger ledger(Problem(17), 0, file.path.c_str(), by("bitmask"));
  auto until_some_are_done = [](double done) { return done > 0 ? 1 : 0; };
  BOOST_CHECK_EQUAL(nq_ledger_run(ledger, Options().watched_by(until_some_are_done), nullptr), NQ_CANCELLED);
  const uint64_t finished = ledger.tally(NQ_MORE).finished;
  BOOST_CHECK_GT(finished, 0);
  BOOST_CHECK_EQUAL(Ledger(record_of(file.text())).tally(NQ_MORE).finished, finished);
  BOOST_CHECK(mentions(refusal(Problem(17), 0, file.path.c_str(), NQ_ERROR_CHECKPOINT), "in use"));
}

BOOST_AUTO_TEST_CASE(verifiers_are_chosen_by_ability) {
  const Context context;
  for (const char* name : {"colors", "halves", "vector", "bitmask"})
    must(nq_unload, static_cast<nq_context*>(context), name);
  BOOST_CHECK_EQUAL(Ledger(Problem(8, context), NQ_WITH_VERIFY).run().solutions.low, 92);

  for (const SolverInfo& solver : context.solvers(NQ_CAN_COUNT)) {
    if (solver.name != "flags") must(nq_unload, static_cast<nq_context*>(context), solver.name.c_str());
  }
  BOOST_CHECK(mentions(refusal(Problem(8, context), NQ_WITH_VERIFY, nullptr, NQ_ERROR_SOLVER), "only \"flags\" can"));
}

BOOST_AUTO_TEST_CASE(a_count_that_cannot_run_is_refused_and_leaves_no_file) {
  const Scratch file("ledger-refused.ckpt");
  const char* const path = file.path.c_str();
  BOOST_CHECK(mentions(refusal(Problem(33), NQ_WITH_CLASSES, path, NQ_ERROR_LIMIT), "up to 32, not 33"));
  BOOST_CHECK(mentions(refusal(Problem(33), NQ_WITH_VERIFY, path, NQ_ERROR_LIMIT), "up to 32, not 33"));
  BOOST_CHECK(mentions(refusal(Problem(4097), NQ_WITH_BY_SQUARE, path, NQ_ERROR_LIMIT), "up to 4096"));
  BOOST_CHECK(mentions(refusal(Puzzle{8, {{0, 0}}}, NQ_WITH_CLASSES, path, NQ_ERROR_ARGUMENT), "empty board"));
  BOOST_CHECK(mentions(refusal(Problem(8), 16, path, NQ_ERROR_ARGUMENT), "NQ_WITH_"));
  BOOST_CHECK(!std::ifstream(path));

  Ledger(Problem(8), 0, path).run();
  BOOST_CHECK(file.text().starts_with("nqueens-checkpoint 1 "));
  BOOST_CHECK(mentions(refusal(Problem(8), NQ_WITH_CLASSES, path, NQ_ERROR_CHECKPOINT),
                       "a plain count, not a count with classes"));
}

BOOST_AUTO_TEST_CASE(null_arguments_are_errors) {
  const Ledger ledger(Problem(4), 0);
  nq_ledger* made = nullptr;
  const nq_record nameless{};
  size_t written = 0;
  for (const nq_status status : {nq_ledger_open(nullptr, nullptr, 0, nullptr, &made, nullptr),
                                 nq_ledger_open(Problem(4), nullptr, 0, nullptr, nullptr, nullptr),
                                 nq_ledger_run(nullptr, nullptr, nullptr), nq_ledger_tally(ledger, nullptr, nullptr),
                                 nq_ledger_merge(bundled(), nullptr, nullptr, 1, nullptr, nullptr, &made, nullptr),
                                 nq_ledger_merge(bundled(), nullptr, &nameless, 0, nullptr, nullptr, &made, nullptr),
                                 nq_ledger_read(bundled(), nullptr, &nameless, &made, nullptr),
                                 nq_ledger_left(ledger, nullptr, 1, &written, nullptr),
                                 nq_ledger_count(ledger, nullptr, nullptr, 0, nullptr, nullptr, nullptr),
                                 nq_ledger_add(ledger, 0, nullptr, nullptr), nq_ledger_save(nullptr, 0, nullptr)}) {
    BOOST_CHECK_EQUAL(status, NQ_ERROR_ARGUMENT);
  }
}

BOOST_AUTO_TEST_CASE(a_checkpoint_subtracts_the_boards_on_a_few_blocked_squares) {
  const Scratch file("exclusion.ckpt");
  const Problem problem(Puzzle{15, {}, {{0, 0}, {0, 14}, {14, 0}, {14, 14}, {7, 7}}});
  const uint64_t searched = problem.count(by("halves"));
  BOOST_CHECK_EQUAL(Ledger(problem, NQ_WITH_CHEAPEST_PIECES, file.path.c_str()).run().solutions.low, searched);
  const std::string whole = file.text();
  BOOST_REQUIRE(whole.starts_with("nqueens-checkpoint 3 ") && mentions(whole, "part term,-4,1,0,0,"));
  BOOST_CHECK_EQUAL(Ledger(std::vector{record_of(whole)}).tally().solutions.low, searched);

  file.write(whole.substr(0, whole.size() / 2));
  const Ledger resumed(problem, 0, file.path.c_str());
  BOOST_CHECK_EQUAL(resumed.tally(NQ_MORE).solutions.low, 0U);
  resumed.finish_elsewhere();
  BOOST_CHECK_EQUAL(resumed.tally().solutions.low, searched);
  BOOST_CHECK_EQUAL(nq_ledger_recheck(resumed, nullptr, 50, nullptr, nullptr, nullptr), NQ_OK);

  const Ledger spoiled(problem, NQ_WITH_CHEAPEST_PIECES);
  spoiled.finish_elsewhere(spoiled.left().back(), 10 * kTotals[15]);
  spoiled.tally(NQ_INVALID);

  const Ledger shard(problem, NQ_WITH_CHEAPEST_PIECES, nullptr, Options().in_shard(1, 2));
  BOOST_CHECK(std::string(nq_ledger_header(shard)).starts_with("nqueens-checkpoint 1 "));
}

BOOST_AUTO_TEST_CASE(a_new_ledger_takes_the_pieces_of_nq_count_pieces) {
  for (const Puzzle& puzzle : {Puzzle{12}, Puzzle{14, {}, {{3, 3}}}}) {
    const Problem problem(puzzle);
    const Ledger ledger(problem, 0);
    auto add = [&](uint64_t piece, const nq_u128* count) { return nq_ledger_add(ledger, piece, count, nullptr); };
    const std::vector<uint64_t> pieces = ledger.left();
    must(nq_count_pieces, problem.raw(), nullptr, pieces.data(), pieces.size(), thunk(add), &add);
    BOOST_CHECK_EQUAL(ledger.tally().solutions.low, problem.count(by("vector")));
  }
}

BOOST_AUTO_TEST_SUITE_END()
