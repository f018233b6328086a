#include "read/labels.hpp"

#include <utility>

namespace nq::read {
namespace {

bool holds_squares(const Row& row) { return row.is_data() || row.is(Shape::kEmptyList); }

// Words after squares, or in another column of their table, hold for that line alone.
std::optional<Role> role_after(Rows rest) {
  constexpr size_t kMostRows = 16;
  std::optional<Role> role;
  for (const Row& row : rest.first(std::min(rest.size(), kMostRows))) {
    if (row.is_data() || row.is(Shape::kKey)) break;
    const Label label = label_of(row.cells);
    if (label.names_kind() && !label.has_number) return label.blocked ? Role::kBlocked : Role::kBoard;
    if (row.is(Shape::kWords) ? label.has_other_word : row.is(Shape::kHeader) && label.blocked) role = Role::kUnclear;
  }
  return role;
}

class RoleTracker {
 public:
  explicit RoleTracker(Workspace& work) : work_(work), are_answers_(work.reading.answers) {}

  void add_line(std::span<Row> line) {
    work_.step(line.size());
    const auto ends_title = [](const Row& row) { return row.is(Shape::kSetting) || row.is(Shape::kMap); };
    if (std::ranges::any_of(line, ends_title) || line[0].is(Shape::kHeader)) forget_title();
    std::ranges::any_of(line, holds_squares) ? add_squares(line) : add_heading(line);
  }

 private:
  // Words at the top are a mere title if something else stands between them and the squares.
  void forget_title() {
    if (role_ == Role::kUnclear && may_be_title_) role_ = Role::kBoard;
  }

  void add_heading(Rows line) {
    const Row& first = line[0];
    Label label;
    for (const Row& row : line) {
      if (row.is_text() || row.is(Shape::kAside) || row.is(Shape::kHeader) ||
          (row.is(Shape::kComment) && line.size() == 1))
        label.add(row.cells);
    }
    const bool is_label = label.names_kind() && !label.has_number;
    const bool is_note = label.note && !label.blocked && first.is(Shape::kKey) && line.size() > 1;
    if (is_label || first.is(Shape::kHeader)) work_.mark(first.line, is_label ? Use::kTaken : Use::kBorder);
    if (first.is(Shape::kHeader) ? label.blocked
                                 : label.has_word && !is_note && (is_label || !first.is(Shape::kComment)))
      follow(label, is_label);
  }

  void follow(const Label& label, bool is_label) {
    is_new_board_ |= label.board;
    is_new_label_ = is_label;
    may_be_title_ &= !label.blocked;
    if (is_label) {
      role_ = label.blocked ? Role::kBlocked : Role::kBoard;
    } else if (are_answers_) {
      role_ = Role::kBoard;
    } else if (!label.is_clear() || label.blocked || (label.names_squares() && role_ == Role::kBlocked)) {
      role_ = Role::kUnclear;
    } else if (label.names_squares()) {
      forget_title();
    }
  }

  void add_squares(std::span<Row> line) {
    // Among answers, "blocked" holds only for its own line, or for the lines below it up to an empty one.
    const bool ends_label = was_inline_ || (line[0].group != last_group_ && !is_new_label_);
    if (!line[0].in_list && are_answers_ && ends_label) role_ = Role::kBoard;
    if (!line[0].in_list) was_inline_ = false;
    Label lead;
    for (size_t at = 0; at < line.size(); ++at) {
      if (line[at].is_text()) lead.add(line[at].cells);
      if (!holds_squares(line[at])) continue;
      if (lead.has_word) follow_inline(std::exchange(lead, {}), line[at - 1]);
      set_role(line[at], are_answers_ ? role_ : role_after(line.subspan(at + 1)).value_or(role_));
    }
  }

  // "Solution 2: 1 3 0 2" is a board, whatever stands above it. Among answers, "blocked" needs its colon.
  void follow_inline(const Label& label, const Row& last) {
    follow(label, label.names_kind() && (!are_answers_ || last.is(Shape::kKey)));
    if (label.names_squares() && !label.blocked) role_ = Role::kBoard;
    was_inline_ = true;
  }

  void set_role(Row& row, Role role) {
    row.role = role;
    row.new_board = std::exchange(is_new_board_, false);
    row.labelled = is_new_label_;
    last_group_ = row.group;
    if (is_filler(row.cells)) return;
    is_new_label_ = may_be_title_ = false;
    if (row.is(Shape::kEmptyList) && role_ == Role::kBlocked) role_ = are_answers_ ? Role::kBoard : Role::kUnclear;
  }

  Workspace& work_;
  bool are_answers_;
  Role role_ = Role::kBoard;
  bool may_be_title_ = true;                          // no squares so far, and no word such as "blocked"
  bool is_new_label_ = false, is_new_board_ = false;  // no row has followed it yet
  bool was_inline_ = false;                           // the label stood on the line of its squares
  uint32_t last_group_ = 0;
};

}  // namespace

void Label::add(Tokens words) {
  for (const Token& word : words) {
    has_number |= word.is(Kind::kNumber);
    if (!word.is(Kind::kWord) && word.term != Term::kMissing) continue;
    has_word = true;
    switch (word.term) {
      case Term::kQueens: queens = true; break;
      case Term::kBlocked:
      case Term::kCrosses: blocked = true; break;
      case Term::kRegions: regions = true; break;
      case Term::kBoard:
      case Term::kAnswer: board = true; break;
      case Term::kFiller: queens |= is_listed(word.text(), "placed") && !blocked; break;
      case Term::kRow:
      case Term::kColumn: break;
      default: note |= word.term == Term::kNote; has_other_word = true;
    }
  }
}

Label label_of(Tokens words) {
  Label label;
  label.add(words);
  return label;
}

void assign_roles(std::span<Row> rows, Workspace& work) {
  RoleTracker tracker(work);
  while (!rows.empty()) tracker.add_line(take_line(rows));
}

}  // namespace nq::read
