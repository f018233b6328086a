// Gives each row of a text its role, by the labels above and beside it, and parts a pack into its puzzles.
#include <utility>

#include "read/description.hpp"
#include "read/labels.hpp"
#include "read/maps.hpp"

namespace nq::read {
namespace {

const Token* lone_value(const Row& row) {
  const Tokens values = row.values();
  return !row.is_text() && !row.is(Shape::kUsed) && !row.is(Shape::kComment) && values.size() == 1 ? values.data()
                                                                                                   : nullptr;
}

// The words of a key, without its colon and any bullet.
Tokens name_of(const Row& key) {
  Tokens name = key.cells.first(key.cells.size() - 1);
  while (!name.empty() && name.front().is(Kind::kSign)) name = name.subspan(1);
  return name;
}

Term setting_named(Tokens name) {
  if (name.size() == 2 && name[0].term == Term::kBoard && name[1].term == Term::kSize) return Term::kSize;
  return name.size() == 1 && is_setting(name[0].term) ? name[0].term : Term::kUnknown;
}

// "2413 first try" is a board, if the other boards are packed digits as many, or N is 4, or there is no other.
void take_packed_boards(std::span<Row> rows, uint32_t n) {
  const auto packed_length = [](const Row& row) {
    return lone_value(row) != nullptr && is_packed_board(*lone_value(row)) ? digits_of(*lone_value(row)).size() : 0;
  };
  const auto first = std::ranges::find_if(
      rows, [](const Row& row) { return (row.is_data() && !is_filler(row.cells)) || row.is(Shape::kMap); });
  size_t length = first != rows.end() ? packed_length(*first) : n;
  for (const Row& row : first == rows.end() && n == 0 ? rows : std::span<Row>()) {
    if (row.is(Shape::kAside)) length = std::max(length, packed_length(row));
  }
  for (Row& row : rows) {
    if (length > 0 && row.is(Shape::kAside) && packed_length(row) == length) row.shape = Shape::kValues;
  }
}

class Sections {
 public:
  Sections(std::string_view form, Workspace& work) : work_(work), reading_(work.reading), form_(form) {
    start_puzzle(1);
  }

  std::vector<Description> describe(std::span<Row> rows, bool expects_map) {
    const bool labels_map = std::ranges::any_of(rows, [](const Row& row) {
      const Label label = row.is(Shape::kKey) ? label_of(row.cells) : Label();
      return label.regions && label.is_clear();
    });
    find_settings(rows);
    maps_ = find_maps(rows, expects_map || labels_map, work_);
    is_map_wanted_ = expects_map || labels_map || !(reading_.puzzle || reading_.answers);
    take_packed_boards(rows, reading_.n);
    for (rest_ = rows; !rest_.empty();) add_line(take_line(rest_));
    apply_settings();
    return std::move(puzzles_);
  }

 private:
  struct Setting {
    Term key;
    Tokens value;
    const Row* row;
  };

  void find_settings(std::span<Row> rows) {
    while (!rows.empty()) {
      const std::span<Row> line = take_line(rows);
      work_.step(line.size());
      find_setting_without_colon(line);
      for (size_t at = 0; at < line.size(); ++at) {
        const Term key = line[at].is(Shape::kKey) ? setting_named(name_of(line[at])) : Term::kUnknown;
        if (key == Term::kUnknown) continue;
        const bool has_value =
            at + 1 < line.size() && !line[at + 1].is(Shape::kComment) && !line[at + 1].values().empty();
        if (!has_value) throw Refusal(line[at].line, "{} has no value on its line", in_quotes(line[at].cells));
        add_setting(key, line[at + 1].values(), line.subspan(at, 2));
      }
    }
  }

  // "8x8", or a key and its value in two cells.
  void find_setting_without_colon(std::span<Row> line) {
    std::vector<Token> tokens;
    for (const Row& row : line.first(std::min<size_t>(line.size(), 5))) {
      if (row.values().size() > 2) return;
      if (!row.is(Shape::kComment)) tokens.insert(tokens.end(), row.values().begin(), row.values().end());
    }
    if (line.size() > 4 || tokens.empty() || tokens.size() > 2) return;
    const Token& value = tokens.back();
    const bool is_side = value.is(Kind::kWord) && value.value > 0;
    const Term key = tokens.size() == 2 ? tokens[0].term : is_side ? Term::kSize : Term::kUnknown;
    const bool fits = key == Term::kRules ? value.term == Term::kRuleName || value.term == Term::kQueens
                                          : is_side || (value.is(Kind::kNumber) && !is_packed_board(value));
    if (is_setting(key) && fits) add_setting(key, work_.keep(std::vector{value}), line);
  }

  void add_setting(Term key, Tokens value, std::span<Row> rows) {
    settings_.push_back({key, value, rows.data()});
    for (Row& row : rows) row.shape = Shape::kUsed;
    work_.take(value);
  }

  void add_line(std::span<Row> line) {
    work_.step(line.size());
    for (; next_setting_ < settings_.size() && settings_[next_setting_].row <= &line.back(); ++next_setting_) {
      pending_.push_back(settings_[next_setting_]);
      forget_title();
    }
    if (!maps_.empty()) require_no_more_stars(line);
    if (reading_.puzzle) require_nothing_unheard(line);
    add_maps(line);
    const bool has_data =
        std::ranges::any_of(line, [](const Row& row) { return row.is_data() || row.is(Shape::kEmptyList); });
    has_data ? add_data(line) : add_heading(line);
  }

  // Such as "2 stars" or "2★".
  void require_no_more_stars(Rows line) const {
    const Token* number = nullptr;
    for (const Row& row : line) {
      for (const Token& token : row.is(Shape::kComment) || row.is(Shape::kUsed) ? Tokens() : row.cells) {
        const std::string_view text = token.text(),
                               unit = text.substr(std::min(text.find_first_not_of("0123456789-"), text.size()));
        if (is_listed(unit, "star stars ★ ☆ ⭐") || (unit == "*" && unit != text)) {
          if (is_digit(text[0])) require_one_star(text[0] - '0', token.line);
          if (unit == text && number != nullptr)
            require_one_star(number->is(Kind::kNumber)          ? number->value
                             : is_listed(number->text(), "one") ? 1
                                                                : 2,
                             token.line);
        }
        number = token.is(Kind::kNumber) || token.term == Term::kMissing ? &token : nullptr;
      }
    }
  }

  // In a puzzle, `key: value` is obeyed or refused, and so is the name of a rule.
  void require_nothing_unheard(Rows line) const {
    for (const Row& row : line) {
      if (!row.is_text()) continue;
      const auto rule = std::ranges::find(row.cells, Term::kRuleName, &Token::term);
      const Tokens name = row.is(Shape::kKey) ? name_of(row) : Tokens();
      const Label label = label_of(name);
      if (const std::string_view meant = name.size() == 1 && label.has_other_word ? key_meant_by(name[0].text()) : "";
          !meant.empty()) {
        throw Refusal(row.line, "unknown key {}; did you mean \"{}\"?", in_quotes(name), meant);
      }
      if (rule != row.cells.end() && !states_rule()) {
        throw Refusal(row.line, "{} may name the rules; write them as \"rules: NAME\", or put a title after #",
                      in_quotes(rule->text()));
      }
      const bool has_value =
          &row != &line.back() && ((&row)[1].is_text() || (&row)[1].is(Shape::kAside)) && !(&row)[1].values().empty();
      if (label.has_other_word && !label.note && has_value && form_.empty() && !row.in_list) {
        throw Refusal(
            row.line,
            "unknown key {}; a puzzle has n, rules, base, queens, blocked and regions, and a note goes after #",
            in_quotes(name));
      }
    }
  }

  bool states_rule() const { return std::ranges::find(settings_, Term::kRules, &Setting::key) != settings_.end(); }

  void add_maps(Rows line) {
    for (const Row& row : line) {
      if (!row.is(Shape::kMap)) continue;
      if (!is_map_wanted_) throw Refusal(row.line, "this is a map of coloured regions").settled_by(NQ_SETTING_REGIONS);
      if (puzzle().regions && reading_.puzzle)
        throw Refusal(row.line, "a second map of regions starts here; give one a file");
      if (puzzle().regions) start_puzzle(row.line);
      puzzle().regions = maps_[next_map_++];
      puzzle().regions_line = row.line;
      if (puzzle().parts.empty()) puzzle().line = row.line;
      apply_settings();
      forget_title();
      label_role_.reset();
    }
  }

  // A title is no heading of the squares if a setting, a map or a table's header comes between.
  void forget_title() {
    if (role_ == Role::kUnclear && !has_squares_ && !has_blocking_title_) role_ = Role::kBoard;
  }

  void add_heading(Rows line) {
    Label label;
    for (const Row& row : line) {
      if (!row.is(Shape::kUsed) && !row.is(Shape::kMap) && (!row.is(Shape::kComment) || line.size() == 1))
        label.add(row.cells);
    }
    const bool is_label = label.is_clear() && (label.queens || label.blocked) && !label.has_number;
    const bool is_note = label.note && !label.blocked && line[0].is(Shape::kKey) && line.size() > 1;
    if (is_label) work_.mark(line[0].line, Use::kTaken);
    if (line[0].is(Shape::kHeader)) {
      work_.mark(line[0].line, Use::kBorder);
      forget_title();
      if (label.blocked) role_ = is_label ? Role::kBlocked : Role::kUnclear;
    } else if (label.has_word && !is_note && (is_label || !line[0].is(Shape::kComment))) {
      follow(label, false);
    }
    if (is_label) label_role_ = role_;
  }

  // Words that stand above squares, or before them on their line, must tell what the squares are.
  void follow(const Label& label, bool is_inline) {
    is_new_board_ |= label.board;
    const bool is_sure = is_inline || !label.has_number;
    if (label.is_clear() && label.blocked && is_sure) {
      role_ = Role::kBlocked;
    } else if (reading_.answers || (label.is_clear() && label.queens && is_sure)) {
      role_ = Role::kBoard;
    } else if (!label.is_clear() || label.blocked) {
      role_ = Role::kUnclear;
      has_blocking_title_ |= label.blocked;
    } else if (label.board || label.queens) {
      role_ = role_ == Role::kBoard || is_inline                                 ? Role::kBoard
              : role_ == Role::kUnclear && !has_squares_ && !has_blocking_title_ ? Role::kBoard
                                                                                 : Role::kUnclear;
    }
  }

  // A label after squares, or in another column of their table, holds for that line alone.
  std::optional<Role> role_after(Rows rest) const {
    std::optional<Role> role;
    for (const Row& row : rest) {
      if (row.is_data() || row.is(Shape::kKey)) break;
      const Label label = label_of(row.cells);
      if (label.is_clear() && !label.has_number && (label.blocked || label.queens))
        return label.blocked ? Role::kBlocked : Role::kBoard;
      if (row.is(Shape::kWords) ? label.has_other_word : row.is(Shape::kHeader) && label.blocked) role = Role::kUnclear;
    }
    return role;
  }

  void add_data(std::span<Row> line) {
    // An answer must not hide among the blocked squares of the lines above.
    const bool ends_block =
        !line[0].in_list && (was_inline_ || (has_squares_ && line[0].group != last_group_ && !label_role_));
    if (reading_.answers && ends_block) role_ = Role::kBoard;
    if (!line[0].in_list) was_inline_ = false;
    Label lead;
    bool has_colon = false, is_first = true;
    for (size_t at = 0; at < line.size(); ++at) {
      Row& row = line[at];
      if (row.is_text()) lead.add(row.cells);
      has_colon |= row.is(Shape::kKey);
      if (!row.is_data() && !row.is(Shape::kEmptyList)) continue;
      if (lead.has_word) {
        lead.has_other_word |= reading_.answers && !has_colon;
        follow(lead, true);
        was_inline_ = true;
        if (lead.is_clear() && (lead.queens || lead.blocked)) label_role_ = role_;
      }
      lead = {};
      has_colon = false;
      Row copy = row;
      copy.in_list = line[0].in_list;
      copy.opens_line = std::exchange(is_first, false);  // among the rows of its part
      add_row(row, copy,
              reading_.answers
                  ? role_
                  : role_after(line.subspan(at + 1).first(std::min<size_t>(line.size() - at - 1, 16))).value_or(role_),
              at == 0 || line[at - 1].is_text());
    }
  }

  void add_row(const Row& row, Row copy, Role role, bool may_start_puzzle) {
    if (may_start_puzzle && (row.group != last_group_ || !has_squares_ || !pending_.empty()) &&
        starts_puzzle(row, role)) {
      start_puzzle(row.line);
      if (!label_role_ && role == Role::kBlocked) role = role_ = Role::kBoard;
    }
    apply_settings();
    if (puzzle().is_empty()) puzzle().line = row.line;
    if (puzzle().regions && puzzle().parts.empty())
      puzzle().marks_part_from_map = work_.use_of(row.line - 1) == Use::kUnmarked;
    copy.role = role;
    copy.new_board = std::exchange(is_new_board_, false);
    puzzle().part(role == Role::kBlocked ? role : Role::kBoard, row.line).rows.push_back(copy);
    if (row.group != last_group_ || !has_squares_) note_grid(row);
    has_label_of_queens_ |= label_role_ == Role::kBoard;
    has_squares_ |= !is_filler(row.cells) || row.is(Shape::kEmptyList);
    if (has_squares_) label_role_.reset();
    last_group_ = row.group;
    if (row.is(Shape::kEmptyList) && role_ == Role::kBlocked) role_ = reading_.answers ? Role::kBoard : Role::kUnclear;
  }

  // Whether the rows of this group, from this one on, draw a whole grid.
  bool starts_grid(const Row& first) const {
    size_t height = 0, width = 0;
    for (const Row* row = &first;
         row != rest_.data() + rest_.size() && row->group == first.group && height <= kLargestGrid; ++row) {
      work_.step();
      height += row->is(Shape::kValues) ? 1 : 0;
      if (width == 0 && row->is(Shape::kValues) && is_drawn(row->cells) && !row->enclosed) width = width_of(row->cells);
    }
    return width > 0 && height > 2 && height + 2 >= width;
  }

  void note_grid(const Row& row) { has_grid_ |= !reading_.answers && starts_grid(row); }

  // A grid shows a whole puzzle, unless it is one of two that are labelled "queens" and "blocked".
  bool starts_puzzle(const Row& row, Role role) {
    const bool has_its_like = puzzle().find(role == Role::kBlocked ? role : Role::kBoard) != nullptr;
    const bool names_rules = std::ranges::find(pending_, Term::kRules, &Setting::key) != pending_.end();
    if (names_rules && has_its_like && !reading_.puzzle) return true;
    const bool completes_pair = !has_its_like && (has_label_of_queens_ || label_role_ == Role::kBoard);
    return has_grid_ && !completes_pair && starts_grid(row);
  }

  void start_puzzle(uint32_t line) {
    if (!puzzles_.empty()) earlier_ = puzzle().stated;
    puzzles_.push_back({.line = line, .form = form_});
    puzzle().stated = {.base = earlier_.base, .rule = earlier_.rule};
    stated_ = {};
    has_grid_ = has_label_of_queens_ = false;
  }

  // Settings belong to the puzzle of the next squares. The rules and the base hold until they are stated anew.
  void apply_settings() {
    if (pending_.empty()) return;
    for (const Setting& setting : std::exchange(pending_, {})) stated_.set(setting.key, setting.value);
    puzzle().stated = stated_;
    puzzle().stated.fill_from({.base = earlier_.base, .rule = earlier_.rule});
  }

  Description& puzzle() { return puzzles_.back(); }

  Workspace& work_;
  const Reading& reading_;
  std::string_view form_;
  std::span<Row> rest_;
  std::vector<Description> puzzles_;

  std::vector<Setting> settings_, pending_;
  size_t next_setting_ = 0;
  Stated stated_, earlier_;

  std::vector<std::shared_ptr<const Regions>> maps_;
  size_t next_map_ = 0;
  bool is_map_wanted_ = false;

  Role role_ = Role::kBoard;
  std::optional<Role> label_role_;  // of a label that no row has followed yet
  bool was_inline_ = false, is_new_board_ = false, has_blocking_title_ = false, has_squares_ = false;
  bool has_grid_ = false, has_label_of_queens_ = false;  // in the puzzle in hand
  uint32_t last_group_ = 0;
};

}  // namespace

std::vector<Description> describe_text(std::span<Row> rows, std::string_view form, bool expects_map, Workspace& work) {
  return Sections(form, work).describe(rows, expects_map);
}

}  // namespace nq::read
