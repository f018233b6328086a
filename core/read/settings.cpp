#include "read/settings.hpp"

#include "read/labels.hpp"

namespace nq::read {
namespace {

uint32_t rule_in(Tokens value) {
  const std::string shown = in_quotes(value);
  try {
    return rule_named(lowercase(trimmed(shown, "\" \t*.")));
  } catch (const Failure& failure) {
    throw Refusal(value[0].line, "{}", failure.what());
  }
}

template <class Value>
void set_once(Value& stated, Value value, const char* name, uint32_t line) {
  if (stated != Value() && stated != value) throw Refusal(line, "an earlier line states another {}", name);
  stated = value;
}

bool is_dimensions(const Token& token) { return token.is(Kind::kWord) && token.value > 0; }  // 8x8

// The words of a key, without its colon and any bullet.
Tokens name_of(const Row& key) {
  Tokens name = key.is(Shape::kKey) ? key.cells.first(key.cells.size() - 1) : Tokens();
  while (!name.empty() && (name.front().is(Kind::kSign) || name.front().is(Kind::kMarks))) name = name.subspan(1);
  return name;
}

Term setting_named(Tokens name) {
  if (name.size() == 2 && name[0].term == Term::kBoard && name[1].term == Term::kSize) return Term::kSize;
  return name.size() == 1 ? name[0].term : Term::kUnknown;
}

void make_setting(std::span<Row> rows, Term key, Tokens value, Workspace& work) {
  work.take(value);
  for (Row& row : rows) row.shape = Shape::kUsed;
  rows[0].shape = Shape::kSetting;
  rows[0].key = key;
  rows[0].cells = value;
}

// "8x8", or a key and its value in two cells.
void find_setting_without_colon(std::span<Row> line, Workspace& work) {
  std::vector<const Token*> tokens;
  for (const Row& row : line) {
    for (const Token& token : row.is(Shape::kComment) ? Tokens() : row.values()) {
      if (tokens.size() == 2) return;
      tokens.push_back(&token);
    }
  }
  if (tokens.empty()) return;
  const Token& value = *tokens.back();
  const Term key = tokens.size() == 2 ? tokens[0]->term : Term::kSize;
  const bool is_number = tokens.size() == 2 && value.is(Kind::kNumber) && !is_packed_board(value);
  const bool is_rule = value.term == Term::kRuleName || value.term == Term::kQueens;
  const bool fits = key == Term::kRules ? is_rule : is_number || is_dimensions(value);
  if (is_setting(key) && fits) make_setting(line, key, {&value, 1}, work);
}

// `value` is the row after the key, if that holds no squares.
void require_known_key(const Row& key, const Row* value) {
  const Tokens name = name_of(key);
  const Label label = label_of(name);
  const std::string_view meant = name.size() == 1 && label.has_other_word ? key_meant_by(name[0].text()) : "";
  if (!meant.empty()) throw Refusal(key.line, "unknown key {}; did you mean \"{}\"?", in_quotes(name), meant);
  if (value == nullptr || key.in_list) return;
  if (label.has_other_word && !label.note) {
    throw Refusal(key.line,
                  "unknown key {}; a puzzle has n, rules, base, queens, blocked and regions, and a note goes after #",
                  in_quotes(name));
  }
  if (label.names_kind() && value->is(Shape::kWords) && !label_of(value->cells).is_clear()) {
    throw Refusal(key.line, "{} is no square; put a note after #", in_quotes(value->cells));
  }
}

}  // namespace

void Settings::set(Term key, Tokens value) {
  const Token& first = value[0];
  if (key == Term::kRules) return set_once(rule, std::optional(rule_in(value)), "rule", first.line);
  const bool is_number = first.is(Kind::kNumber) || (key == Term::kSize && is_dimensions(first));
  const bool has_leading_zero = first.length > 2 && first.start[0] == '0' && first.start[1] != '.';
  if (value.size() != 1 || !is_number || has_leading_zero) {
    throw Refusal(first.line, "{} is no whole number", in_quotes(value));
  }
  if (key == Term::kStars) return require_one_star(first.value, first.line);
  if (key == Term::kSize) {
    n_line = first.line;
    return settle_size(n, first.value, first.line);
  }
  if (first.value != 0 && first.value != 1) throw Refusal(first.line, "the base must be 0 or 1");
  set_once<uint32_t>(base, first.value == 0 ? NQ_BASE_ZERO : NQ_BASE_ONE, "base", first.line);
}

void Settings::fill_from(const Settings& other) {
  if (n == 0) std::tie(n, n_line) = std::tie(other.n, other.n_line);
  if (base == NQ_BASE_INFER) base = other.base;
  if (!rule) rule = other.rule;
}

void find_settings(std::span<Row> rows, Workspace& work) {
  while (!rows.empty()) {
    const std::span<Row> line = take_line(rows);
    work.step(line.size());
    find_setting_without_colon(line, work);
    for (size_t at = 0; at < line.size(); ++at) {
      const Term key = setting_named(name_of(line[at]));
      if (!is_setting(key)) continue;
      if (at + 1 == line.size() || line[at + 1].is(Shape::kComment) || line[at + 1].values().empty()) {
        throw Refusal(line[at].line, "{} has no value on its line", in_quotes(line[at].cells));
      }
      make_setting(line.subspan(at, 2), key, line[at + 1].values(), work);
    }
  }
}

void require_known_keys(Rows rows, Workspace& work) {
  const bool states_rules = std::ranges::find(rows, Term::kRules, &Row::key) != rows.end();
  for (const Row& row : rows) {
    work.step(row.cells.size());
    if (!row.is_text()) continue;
    const Row* const next = &row != &rows.back() && !(&row + 1)->opens_line ? &row + 1 : nullptr;
    const bool has_words = next != nullptr && (next->is_text() || next->is(Shape::kAside)) && !next->values().empty() &&
                           next->values()[0].length > 0;
    require_known_key(row, has_words ? next : nullptr);
    const auto rule = std::ranges::find(row.cells, Term::kRuleName, &Token::term);
    if (rule == row.cells.end() || states_rules) continue;
    throw Refusal(row.line, "{} may name the rules; write them as \"rules: NAME\", or put a title after #",
                  in_quotes(rule->text()));
  }
}

void require_one_star(int64_t stars, uint32_t line) {
  if (stars == 1) return;
  throw Refusal(line, "this puzzle has {} stars a row; only one queen a row can be solved",
                stars == 2 ? "two" : formatted("{}", stars));
}

void require_one_star(Rows rows, Workspace& work) {
  std::string_view last;
  for (const Row& row : rows) {
    work.step(row.cells.size());
    if (row.opens_line) last = "";
    for (const Token& token : row.is_text() || row.is(Shape::kAside) ? row.cells : Tokens()) {
      const std::string_view word = trimmed(token.text(), ".!");
      for (const std::string_view star : {"star", "stars", "★", "☆", "⭐", "*"}) {
        if (word.size() < star.size() || word == "*" || !is_listed(word.substr(word.size() - star.size()), star))
          continue;
        const std::string_view count =
            word.size() > star.size() ? trimmed(word.substr(0, word.size() - star.size()), "-") : last;
        if (is_listed(count, "2 two double")) require_one_star(2, token.line);
        if (is_listed(count, "3 three triple")) require_one_star(3, token.line);
        if (is_listed(count, "4 5 6")) require_one_star(count[0] - '0', token.line);
      }
      last = word;
    }
  }
}

}  // namespace nq::read
