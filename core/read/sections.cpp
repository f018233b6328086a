// Parts a text into its puzzles, and each puzzle into its queens and its blocked squares.
#include <utility>

#include "read/description.hpp"
#include "read/labels.hpp"
#include "read/maps.hpp"

namespace nq::read {
namespace {

size_t packed_length(const Row& row) {
  const Tokens values = row.is_data() || row.is(Shape::kAside) ? row.values() : Tokens();
  return values.size() == 1 && is_packed_board(values[0]) ? digits_of(values[0]).size() : 0;
}

// "2413 first try" is a board, if the other boards are packed digits as many, or N is 4, or there is no other.
void take_packed_boards(std::span<Row> rows, uint32_t n) {
  const auto first = std::ranges::find_if(
      rows, [](const Row& row) { return (row.is_data() && !is_filler(row.cells)) || row.is(Shape::kMap); });
  size_t length = first != rows.end() ? packed_length(*first) : n;
  if (first == rows.end() && n == 0) {
    for (const Row& row : rows) length = std::max(length, packed_length(row));
  }
  for (Row& row : rows) {
    if (length > 0 && row.is(Shape::kAside) && packed_length(row) == length) row.shape = Shape::kValues;
  }
}

bool is_label_of_map(const Row& row) {
  const Label label = row.is(Shape::kKey) ? label_of(row.cells) : Label();
  return label.regions && label.is_clear();
}

// A new puzzle starts at a second map, at a second grid, or at rules that follow squares.
class Sections {
 public:
  Sections(std::string_view form, Workspace& work) : work_(work), form_(form) { start_puzzle(1); }

  std::vector<Description> describe(Rows rows, const std::vector<std::shared_ptr<const Regions>>& maps) {
    auto map = maps.begin();
    for (size_t at = 0; at < rows.size(); ++at) {
      const Row& row = rows[at];
      work_.step();
      if (row.opens_line) line_start_ = &row;
      if (row.is(Shape::kSetting)) pending_.push_back(&row);
      if (row.is(Shape::kMap)) add_map(*map++, row.line);
      if (row.is_data() || row.is(Shape::kEmptyList)) add_squares(rows.subspan(at));
    }
    apply_settings();
    return std::move(puzzles_);
  }

 private:
  void add_map(std::shared_ptr<const Regions> map, uint32_t line) {
    if (puzzle().regions && work_.reading.puzzle) {
      throw Refusal(line, "a second map of regions starts here; give one a file");
    }
    if (puzzle().regions) start_puzzle(line);
    if (puzzle().parts.empty()) puzzle().line = line;
    puzzle().regions = std::move(map);
    puzzle().regions_line = line;
    apply_settings();
  }

  void add_squares(Rows rest) {
    Row row = rest[0];
    const bool opens_group = last_ == nullptr || row.group != last_->group;
    const bool is_grid = opens_group && !work_.reading.answers && starts_grid(rest);
    if (starts_puzzle(row, is_grid)) start_puzzle(row.line);
    apply_settings();
    has_label_ |= row.labelled;
    if (row.role == Role::kBlocked && !has_label_ && puzzles_.size() > 1) row.role = Role::kBoard;
    has_grid_ |= is_grid;
    has_label_of_queens_ |= row.labelled && row.role == Role::kBoard;

    if (puzzle().is_empty()) puzzle().line = row.line;
    if (puzzle().regions && puzzle().parts.empty()) {
      puzzle().marks_part_from_map = work_.use_of(row.line - 1) == Use::kUnmarked;
    }
    row.opens_line = last_ == nullptr || last_ < line_start_;  // among the rows of squares
    row.in_list = line_start_->in_list;
    puzzle().part(part_for(row), row.line).rows.push_back(row);
    last_ = rest.data();
  }

  static Role part_for(const Row& row) { return row.role == Role::kBlocked ? Role::kBlocked : Role::kBoard; }

  // Whether the rest of this group of rows draws a whole grid.
  bool starts_grid(Rows rest) const {
    size_t height = 0, width = 0;
    for (const Row& row : rest) {
      if (row.group != rest[0].group || height > kLargestGrid) break;
      work_.step();
      if (!row.is(Shape::kValues)) continue;
      ++height;
      if (width == 0 && is_drawn(row.cells) && !row.enclosed) width = width_of(row.cells);
    }
    return width > 0 && height > 2 && height + 2 >= width;
  }

  // A grid shows a whole puzzle, unless it is one of two that are labelled "queens" and "blocked".
  bool starts_puzzle(const Row& row, bool is_grid) {
    const bool has_its_like = puzzle().find(part_for(row)) != nullptr;
    const bool names_rules = std::ranges::find(pending_, Term::kRules, &Row::key) != pending_.end();
    if (names_rules && has_its_like && !work_.reading.puzzle) return true;
    const bool is_labelled_queens = has_label_of_queens_ || (row.labelled && row.role == Role::kBoard);
    return is_grid && has_grid_ && (has_its_like || !is_labelled_queens);
  }

  // The rules and the base hold until they are stated anew.
  void start_puzzle(uint32_t line) {
    if (!puzzles_.empty()) inherited_ = {.base = puzzle().stated.base, .rule = puzzle().stated.rule};
    puzzles_.push_back({.line = line, .stated = inherited_, .form = form_});
    own_ = {};
    has_grid_ = has_label_ = has_label_of_queens_ = false;
  }

  // Settings belong to the puzzle of the next squares.
  void apply_settings() {
    if (pending_.empty()) return;
    for (const Row* setting : std::exchange(pending_, {})) own_.set(setting->key, setting->cells);
    puzzle().stated = own_;
    puzzle().stated.fill_from(inherited_);
  }

  Description& puzzle() { return puzzles_.back(); }

  Workspace& work_;
  std::string_view form_;
  std::vector<Description> puzzles_;
  const Row *line_start_ = nullptr, *last_ = nullptr;  // the last is of squares
  std::vector<const Row*> pending_;                    // settings

  // Of the puzzle in hand:
  Settings own_, inherited_;
  bool has_grid_ = false, has_label_ = false, has_label_of_queens_ = false;
};

}  // namespace

std::vector<Description> describe_text(std::span<Row> rows, std::string_view form, bool expects_map, Workspace& work) {
  const Reading& reading = work.reading;
  expects_map |= std::ranges::any_of(rows, is_label_of_map);
  find_settings(rows, work);
  const std::vector<std::shared_ptr<const Regions>> maps = find_maps(rows, expects_map, work);
  if (!maps.empty() && !expects_map && (reading.puzzle || reading.answers)) {
    throw Refusal(std::ranges::find(rows, Shape::kMap, &Row::shape)->line, "this is a map of coloured regions")
        .settled_by(NQ_SETTING_REGIONS);
  }
  if (!maps.empty()) require_one_star(rows, work);
  take_packed_boards(rows, reading.n);
  if (reading.puzzle && form.empty()) require_known_keys(rows, work);
  assign_roles(rows, work);
  return Sections(form, work).describe(rows, maps);
}

}  // namespace nq::read
