#include "plugin_test/boards.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace cli::plugin_test {
namespace {

constexpr uint32_t kLargestSweptN = 7;   // up to here each square is blocked, and given a queen, in turn
constexpr uint32_t kRandomBoards = 24;   // for each small n
constexpr uint32_t kLargestEmptyN = 72;  // past the masks by more than the period of any construction
constexpr uint32_t kOpenRows = 7;        // of a large board

// On both sides of the word sizes that a solver may keep a row in, and of the change from masks to lists.
constexpr uint32_t kLargeSizes[] = {12, 16, 17, 31, 32, 33, 63, 64, 65, 100};

// Under other rules: the torus has solutions at 5, 7 and 11, superqueens from 10, and touch has far too many.
constexpr uint32_t kLargestEmptyByRules[] = {8, 11, 11, 7};
constexpr uint32_t kRandomBoardsOfVariant = 9;
constexpr uint32_t kLargeSizesOfVariants[] = {13, 17, 35, 65};

// The classic construction for n >= 4: the odd columns, then the even ones, mended where n % 6 is 2 or 3.
Columns staircase(uint32_t n) {
  Columns odd;
  Columns even;
  for (uint32_t column = 0; column < n; ++column) (column % 2 == 1 ? odd : even).push_back(column);
  if (n % 6 == 2) {
    std::swap(even[0], even[1]);
    std::rotate(even.begin() + 2, even.begin() + 3, even.end());
  } else if (n % 6 == 3) {
    std::rotate(odd.begin(), odd.begin() + 1, odd.end());
    std::rotate(even.begin(), even.begin() + 2, even.end());
  }
  odd.insert(odd.end(), even.begin(), even.end());
  return odd;
}

// Where 2 and 3 do not divide n, and n >= 11, this is a solution under all the rules.
Columns steps_of_three(uint32_t n) {
  Columns columns;
  for (uint32_t row = 0; row < n; ++row) columns.push_back(3 * row % n);
  return columns;
}

// Rows or columns with a third of their squares given away, which leaves many solutions. The
// anchors, one in each row and column, stay in different regions.
std::vector<uint8_t> random_regions(const Columns& anchors, std::mt19937& random) {
  const auto n = static_cast<uint32_t>(anchors.size());
  const bool along_rows = random() % 2 == 0;
  std::vector<uint32_t> labels_seen;
  std::vector<uint8_t> regions;
  for (uint32_t square = 0; square < n * n; ++square) {
    const uint32_t row = square / n, column = square % n;
    const uint32_t label = column != anchors[row] && random() % 3 == 0 ? random() % n : along_rows ? row : column;
    const auto number = std::find(labels_seen.begin(), labels_seen.end(), label) - labels_seen.begin();
    if (static_cast<size_t>(number) == labels_seen.size()) labels_seen.push_back(label);
    regions.push_back(static_cast<uint8_t>(number));
  }
  return regions;
}

void add_swept_boards(uint32_t n, std::vector<TestBoard>& boards) {
  for (uint32_t square = 0; square < n * n; ++square) {
    boards.emplace_back(TestBoard{n}).blocked = {{square / n, square % n}};
    boards.emplace_back(TestBoard{n}).queens = {{square / n, square % n}};
  }
}

void add_random_boards(const Variant& variant, uint32_t n, uint32_t count, std::vector<TestBoard>& boards) {
  std::mt19937 random(n);
  const auto any_square = [&] { return Square{random() % n, random() % n}; };
  for (uint32_t i = 0; i < count; ++i) {
    TestBoard board = variant.empty_board(n, i);
    for (uint32_t blocks = 0; blocks < 1 + i * n / 12; ++blocks) board.blocked.insert(any_square());
    for (uint32_t queens = 0; queens < i % 3; ++queens) board.queens.insert(any_square());
    boards.push_back(board);
  }
}

// Only the last rows are open, so that a solver which never looks ahead is still quick.
void add_large_boards(TestBoard board, const Columns& solution, std::vector<TestBoard>& boards) {
  for (uint32_t row = 0; row < board.n - kOpenRows; ++row) board.queens.insert({row, solution[row]});
  boards.push_back(board);
  board.blocked.insert({board.n - 1, solution.back()});
  boards.push_back(board);
}

void add_plain_boards(uint32_t max_n, std::vector<TestBoard>& boards) {
  for (uint32_t n = 1; n <= std::min(max_n, kLargestSmallN); ++n) {
    boards.push_back({n});
    if (n <= kLargestSweptN) add_swept_boards(n, boards);
    add_random_boards({}, n, kRandomBoards, boards);
  }
  for (const uint32_t n : kLargeSizes) {
    if (n <= max_n) add_large_boards({n}, staircase(n), boards);
  }
}

void add_boards_of(const Variant& variant, uint32_t max_n, std::vector<TestBoard>& boards) {
  const uint32_t largest = kLargestEmptyByRules[variant.rules];
  for (uint32_t n = 1; n <= std::min(max_n, largest); ++n) {
    boards.push_back(variant.empty_board(n));
    add_random_boards(variant, n, n <= kLargestSmallN ? kRandomBoardsOfVariant : 2, boards);
  }
  for (const uint32_t n : kLargeSizesOfVariants) {
    if (n <= max_n && (n <= NQ_MAX_REGION_N || !variant.regions))
      add_large_boards(variant.empty_board(n), steps_of_three(n), boards);
  }
}

}  // namespace

TestBoard Variant::empty_board(uint32_t n, uint32_t seed) const {
  if (!regions) return {n, rules};
  Columns anchors = steps_of_three(n);
  if (n % 3 == 0) std::iota(anchors.begin(), anchors.end(), 0);
  std::mt19937 random(seed);
  return {n, rules, random_regions(anchors, random)};
}

std::vector<Variant> variants_of(const nq_solver& solver) {
  std::vector<Variant> variants;
  for (const uint32_t rules : {NQ_RULES_QUEENS, NQ_RULES_TORUS, NQ_RULES_SUPER, NQ_RULES_TOUCH}) {
    if (rules != NQ_RULES_QUEENS && (solver.knows & 1U << rules) == 0) continue;
    if (rules != NQ_RULES_QUEENS) variants.push_back({rules, false});
    if ((solver.knows & NQ_KNOWS_REGIONS) != 0) variants.push_back({rules, true});
  }
  return variants;
}

std::vector<TestBoard> test_boards(const nq_solver& solver, uint32_t max_n) {
  std::vector<TestBoard> boards;
  add_plain_boards(max_n, boards);
  for (const Variant& variant : variants_of(solver)) add_boards_of(variant, max_n, boards);
  std::erase_if(boards, [](const TestBoard& board) { return !board.reaches_solvers(); });
  return boards;
}

std::vector<TestBoard> large_empty_boards(uint32_t max_n) {
  std::vector<TestBoard> boards;
  for (uint32_t n = kLargestSmallN + 1; n <= std::min(max_n, kLargestEmptyN); ++n) boards.push_back({n});
  return boards;
}

}  // namespace cli::plugin_test
