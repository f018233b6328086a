// Random sequences of calls, each held against a model that is only lists of solutions.
#include <boost/test/unit_test.hpp>
#include <optional>
#include <set>

#include "client.hpp"

using namespace test;

namespace {

constexpr std::array kListers{"naive", "naive-rows", "flags", "vector", "fewest"};

class Client {
 public:
  explicit Client(uint32_t seed) : dice_(seed) { new_problem(); }

  void step() {
    constexpr std::array kCalls{&Client::new_problem, &Client::narrow,      &Client::narrow, &Client::swap_solver,
                                &Client::list,        &Client::fill,        &Client::count,  &Client::find,
                                &Client::rank,        &Client::open_cursor, &Client::page,   &Client::page,
                                &Client::page,        &Client::cancelled};
    (this->*kCalls[dice_.below(kCalls.size())])();
  }

 private:
  struct OpenCursor {
    Cursor cursor;
    Solutions unread;
  };

  void new_problem() {
    if (dice_.one_in(4)) {  // the cursors outlive their context
      context_ = Context();
      unloaded_.clear();
    }
    puzzle_ = {1 + dice_.below(9)};
    problem_ = Problem(puzzle_, context_);
    all_ = brute_force(puzzle_);
  }

  void narrow() {
    const nq_square square = dice_.square(puzzle_.n + 1);
    const bool queen = dice_.one_in(6), on_board = std::max(square.row, square.column) < puzzle_.n;
    const nq_status status =
        (queen ? nq_problem_add_queen : nq_problem_block)(problem_, square.row, square.column, nullptr);
    BOOST_REQUIRE_EQUAL(status, on_board ? NQ_OK : NQ_ERROR_ARGUMENT);
    if (!on_board) return;
    (queen ? puzzle_.queens : puzzle_.blocked).push_back(square);
    std::erase_if(all_, [&](const Solution& board) { return (board[square.row] == square.column) != queen; });
    size_t count = 0;
    const nq_square* squares = (queen ? nq_problem_queens : nq_problem_blocked)(problem_, &count);
    BOOST_REQUIRE_EQUAL(count, (queen ? puzzle_.queens : puzzle_.blocked).size());
    BOOST_REQUIRE(squares[count - 1].row == square.row && squares[count - 1].column == square.column);
  }

  void swap_solver() {
    const std::string name = kListers[dice_.below(kListers.size())];
    if (unloaded_.insert(name).second) {
      BOOST_REQUIRE_EQUAL(nq_unload(context_, name.c_str(), nullptr), NQ_OK);
      BOOST_REQUIRE_EQUAL(problem_.find(by(name.c_str())).status, NQ_ERROR_SOLVER);
      return;
    }
    for (const SolverInfo& solver : bundled().solvers()) {
      if (solver.name == name) context_.load(solver.path);
    }
    unloaded_.erase(name);
  }

  Options any_solver() {
    const char* const name = kListers[dice_.below(kListers.size())];
    const Options options = by(unloaded_.contains(name) || dice_.one_in(4) ? "auto" : name);
    return options.on_threads(dice_.below(4)).with(&nq_options::simd, dice_.below(5)).seeded(dice_.below(100));
  }

  /// Options for a listing, and what it must hold.
  Options any_listing(Solutions& expected) {
    Options options = any_solver();
    expected = all_;
    if (puzzle_.queens.empty() && puzzle_.blocked.empty() && dice_.one_in(3)) {
      options.unique = 1;
      std::erase_if(expected, [](const Solution& board) { return board != least_image(board); });
    }
    if (dice_.one_in(3)) {
      after_ = all_.empty() || dice_.one_in(2) ? dice_.permutation(puzzle_.n) : all_[dice_.below(all_.size())];
      options.after = after_.data();
      expected = later_than(expected, after_);
    }
    if (dice_.one_in(3)) options.skip.low = dice_.below(expected.size() + 2);
    if (dice_.one_in(3)) options.limit = dice_.below(expected.size() + 2);
    expected = slice(expected, options.skip.low, options.limit != 0 ? options.limit : SIZE_MAX);
    return options;
  }

  void list() {
    Solutions expected;
    const Options options = any_listing(expected);
    BOOST_REQUIRE(problem_.list(options) == expected);
  }

  void fill() {
    Solutions expected;
    const Options options = any_listing(expected);
    const size_t capacity = dice_.below(expected.size() + 2);
    const Page page = problem_.fill(capacity, options);
    BOOST_REQUIRE_EQUAL(page.status, capacity < expected.size() ? NQ_MORE : NQ_OK);
    BOOST_REQUIRE(page.solutions == slice(expected, 0, capacity));
  }

  void count() { BOOST_REQUIRE_EQUAL(problem_.count(any_solver()), all_.size()); }

  void find() {
    const Found found = problem_.find(any_solver());
    BOOST_REQUIRE_EQUAL(found.status, all_.empty() ? NQ_NONE : NQ_OK);
    BOOST_REQUIRE(all_.empty() || solves(puzzle_, found.board));
  }

  void rank() {
    if (all_.empty()) return;
    const Solution drawn = problem_.sample(1, any_solver()).at(0);
    BOOST_REQUIRE(all_.at(problem_.rank(drawn, any_solver())) == drawn);
  }

  void cancelled() {
    const Cancel cancel;
    nq_cancel_request(cancel);
    BOOST_REQUIRE_EQUAL(problem_.fill(1, any_solver().with(&nq_options::cancel, cancel)).status, NQ_CANCELLED);
  }

  void open_cursor() {
    Solutions expected;
    const Options options = any_listing(expected);
    cursors_[dice_.below(cursors_.size())] = OpenCursor{Cursor(problem_, options), expected};
  }

  void page() {
    std::optional<OpenCursor>& open = cursors_[dice_.below(cursors_.size())];
    if (!open) return;
    const size_t capacity = dice_.below(dice_.one_in(4) ? 300 : 5);
    const Page page = open->cursor.next(capacity);
    BOOST_REQUIRE(page.solutions == slice(open->unread, 0, capacity));
    // A page that ends exactly at the end may say either.
    if (capacity != open->unread.size())
      BOOST_REQUIRE_EQUAL(page.status, capacity < open->unread.size() ? NQ_MORE : NQ_OK);
    open->unread = slice(open->unread, capacity);
  }

  Dice dice_;
  Context context_;
  std::set<std::string> unloaded_;
  Puzzle puzzle_{1};
  Problem problem_{puzzle_, context_};
  Solutions all_;
  Solution after_;
  std::array<std::optional<OpenCursor>, 3> cursors_;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(model)

BOOST_AUTO_TEST_CASE(random_call_sequences_agree_with_the_model) {
  for (uint32_t seed = 0; seed < sized(30, 5); ++seed) {
    Client client(seed);
    for (int step = 0; step < 400; ++step) {
      BOOST_TEST_CONTEXT("seed " << seed << ", step " << step) { client.step(); }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
