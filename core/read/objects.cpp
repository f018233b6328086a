#include "read/objects.hpp"

#include "read/dialects.hpp"
#include "read/lexer.hpp"
#include "read/maps.hpp"

namespace nq::read {
namespace {

constexpr size_t kDeepestObject = 16;

struct Key {
  std::string_view meaning, spellings;
};

constexpr Key kKeys[] = {
    {"n", "n size boardsize"},
    {"rules", "rules"},
    {"base", "base"},
    {"stars", "stars"},
    {"regions", "regions colorregions colors colours zones areas"},
    {"queens", "queens given givens init"},
    {"board", "board boards grid rows columns cols positions placement puzzle fen squares"},
    {"blocked", "blocked blocks forbidden excluded"},
    {"placed", "placed"},
    {"marks", "marks crosses"},
    {"solution", "solution solutions answer answers"},
    {"response", "response messages"},
};

bool is_skipped(const Token& token) { return token.is(Kind::kLineEnd) || token.is(Kind::kComment); }

Tokens without_skipped_ends(Tokens tokens) {
  while (!tokens.empty() && is_skipped(tokens.front())) tokens = tokens.subspan(1);
  while (!tokens.empty() && is_skipped(tokens.back())) tokens = tokens.first(tokens.size() - 1);
  return tokens;
}

Member member_from(Tokens tokens) {
  tokens = without_skipped_ends(tokens);
  if (tokens.size() < 3 || !tokens[1].is(Kind::kColon)) return {"", {}, tokens};
  return {normal_key(tokens[0].text()), tokens.first(1), without_skipped_ends(tokens.subspan(2))};
}

bool is_null(Tokens value) { return value.size() == 1 && is_listed(value[0].text(), "null none") && !value[0].quoted; }

// A count, as in "queens": 8, or a flag. But 2413 is a board.
bool is_count(Tokens value) {
  return value.size() == 1 && (value[0].is(Kind::kTruth) || value[0].is(Kind::kDecimal) ||
                               (value[0].is(Kind::kNumber) && !value[0].quoted && !is_packed_board(value[0])));
}

bool holds_objects(Tokens value) {
  return value[0].is(Kind::kOpen) && value.size() > 2 && is_object(without_skipped_ends(value.subspan(1)));
}

void add_regions(Tokens value, Description& description, Workspace& work) {
  std::vector<Row> rows = rows_of(value, work);
  if (std::ranges::all_of(rows, [](const Row& row) { return row.is(Shape::kEmptyList); })) return;
  const auto maps = find_maps(rows, true, work);
  if (maps.size() > 1 || description.regions) throw Refusal(value[0].line, "this puzzle has a second map of regions");
  const auto stray = std::ranges::find_if(rows, std::mem_fn(&Row::is_data));
  if (stray != rows.end()) throw Refusal(stray->line, "{} is no part of the map of regions", in_quotes(stray->cells));
  description.regions = maps[0];
  description.regions_line = value[0].line;
}

// The key tells what the squares are, so all runs count, and the only words are labels of the same kind.
void add_squares(Role role, const Member& member, Description& description, Workspace& work) {
  Part part{role, {}, member.name[0].line};
  for (Row row : rows_of(member.value, work)) {
    if (row.is(Shape::kAside) && !row.beside_words) row.shape = Shape::kValues;
    if (row.is(Shape::kAside) && row.values().size() == 1 && is_packed_board(row.values()[0]))
      row.shape = Shape::kValues;
    row.role = role;
    part.rows.push_back(row);
  }
  description.parts.push_back(std::move(part));
}

void require_no_slip(const Member& member) {
  const Token& first = member.value[0];
  const std::string_view meant = key_meant_by(member.key);
  const bool is_word = member.value.size() == 1 && first.is(Kind::kWord);
  const bool fits = meant == "rules"                     ? is_word
                    : meant == "base" || meant == "size" ? first.is(Kind::kNumber)
                                                         : !is_word && !is_count(member.value);
  if (!meant.empty() && fits)
    throw Refusal(first.line, "unknown key {}; did you mean \"{}\"?", in_quotes(member.name), meant);
  const bool names_rule =
      (is_word && first.term == Term::kRuleName && member.name[0].term != Term::kNote && member.key != "id") ||
      (member.name[0].term == Term::kRuleName && first.term != Term::kFalse);
  if (names_rule) throw Refusal(first.line, "unknown key {}; the rules go under \"rules\"", in_quotes(member.name));
}

class ObjectWalker {
 public:
  ObjectWalker(Contents& contents, Workspace& work) : contents_(contents), work_(work) {}

  void add(Tokens object, const Settings& around, size_t depth) {
    Description description{.line = object[0].line, .form = "json"};
    std::vector<Tokens> children;
    add_members(object, description, children, depth);
    description.stated.fill_from(around);
    const Settings stated = description.stated;
    if (!description.is_empty() || children.empty()) contents_.descriptions.push_back(std::move(description));
    for (const Tokens child : children) add(child, stated, depth + 1);
  }

 private:
  void add_members(Tokens object, Description& description, std::vector<Tokens>& children, size_t depth) {
    if (depth == kDeepestObject)
      throw Refusal(object[0].line, "objects are nested deeper than the limit of {}", kDeepestObject);
    for (const Member& member : members_of(object, work_)) {
      const bool is_response = meaning_of(member.key) == "response";
      if (is_object(member.value) && !is_response) {
        add_members(first_item(member.value), description, children, depth + 1);
      } else if (holds_objects(member.value) && !is_response) {
        for (const Member& element : members_of(first_item(member.value), work_)) {
          is_object(element.value) ? children.push_back(first_item(element.value)) : pass_over(element, description);
        }
      } else if (!describe_member(member, description, work_)) {
        pass_over(member, description);
      }
    }
  }

  // Under an unknown key nothing is data, but what could be a board is refused when the size is known.
  void pass_over(const Member& member, Description& description) {
    if (member.value.size() == 1 && !member.value[0].quoted) return;
    std::vector<Row> rows = rows_of(member.value, work_);
    if (work_.reading.regions && !description.regions) {
      if (const auto maps = find_maps(rows, false, work_); maps.size() == 1) {
        std::tie(description.regions, description.regions_line) = std::pair(maps[0], member.value[0].line);
        return;
      }
    }
    for (Row& row : rows) {
      if (row.is_data() && member.value[0].is(Kind::kOpen) && (row.is(Shape::kPair) || row.values().size() == 2) &&
          member.value.back().value == 1) {
        throw Refusal(row.line, "unknown key {}; use \"queens\", \"blocked\" or \"solution\"", in_quotes(member.name));
      }
      if (row.is_data()) row.shape = Shape::kAside;
    }
    // A note may speak of a square or two.
    const bool is_note = member.value[0].quoted && std::ranges::any_of(rows, std::mem_fn(&Row::is_text));
    std::erase_if(rows, [is_note](const Row& row) {
      return is_note && (row.is_text() || (width_of(row.cells) < kLeastBesideWords && !row.enclosed &&
                                           row.cells[0].length < kLeastBesideWords));
    });
    contents_.passed.push_back(std::move(rows));
  }

  Contents& contents_;
  Workspace& work_;
};

}  // namespace

bool is_object(Tokens tokens) {
  if (tokens.empty() || !tokens[0].is(Kind::kOpen) || tokens[0].text() != "{") return false;
  const Tokens inside = without_skipped_ends(tokens.subspan(1, tokens[0].value - 1));
  if (inside.size() < 3 || !inside[1].is(Kind::kColon) || inside[0].is(Kind::kNumber)) return false;
  const auto has_key = [inside](Term axis) {
    const auto key = std::ranges::find(inside, axis, &Token::term);
    return inside.end() - key > 2 && key[2].is(Kind::kNumber);
  };
  return inside.size() > kLongestSquare || std::ranges::find(inside, Kind::kOpen, &Token::kind) != inside.end() ||
         !has_key(Term::kRow) || !has_key(Term::kColumn);
}

std::vector<Member> members_of(Tokens brackets, Workspace& work) {
  const Tokens inside = brackets.subspan(1, brackets.size() - 2);
  std::vector<Member> members;
  size_t start = 0;
  for (size_t at = 0; at <= inside.size(); at += at < inside.size() ? first_item(inside.subspan(at)).size() : 1) {
    work.step();
    const bool opens_line =
        at + 1 < inside.size() && at > 0 && is_skipped(inside[at - 1]) && inside[at + 1].is(Kind::kColon);
    if (at < inside.size() && (at == 0 || (!inside[at].is_delimited() && !opens_line))) continue;
    Member member = member_from(inside.subspan(start, at - start));
    if (!member.value.empty()) members.push_back(std::move(member));
    start = at;
  }
  return members;
}

std::string normal_key(std::string_view key) {
  constexpr size_t kLongestKey = 200;
  std::string normal = lowercase(start_of(key, kLongestKey));
  std::erase_if(normal, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '\t'; });
  return normal;
}

std::string_view meaning_of(std::string_view key) {
  for (const auto& [meaning, spellings] : kKeys) {
    if (has(spellings, key) && is_listed(key, spellings)) return meaning;
  }
  return {};
}

bool describe_member(const Member& member, Description& description, Workspace& work) {
  const std::string_view meaning = meaning_of(member.key);
  const Tokens value = member.value;
  if (member.name.empty()) return false;
  if (meaning.empty()) {
    require_no_slip(member);
    return false;
  }
  if (meaning == "response") {
    description.response = value;
  } else if (meaning == "solution") {
    if (!is_count(value)) add_squares(Role::kSolution, member, description, work);
  } else if (is_null(value)) {
    return true;
  } else if (is_setting(term_of(meaning))) {
    description.stated.set(term_of(meaning), value);
  } else if (is_count(value) || value[0].is(Kind::kBlank)) {
    return true;
  } else if (meaning == "regions") {
    add_regions(value, description, work);
  } else if (meaning == "board" && work.reading.regions && !description.regions) {
    std::vector<Row> rows = rows_of(value, work);
    find_maps(rows, false, work).empty() ? add_squares(Role::kBoard, member, description, work)
                                         : add_regions(value, description, work);
  } else if (meaning == "placed" || meaning == "marks") {
    if (!work.reading.play && value.size() != 2) {
      throw Refusal(value[0].line, "{} belongs to a game in progress, not to a puzzle", in_quotes(member.name));
    }
    add_squares(meaning == "placed" ? Role::kGiven : Role::kBlocked, member, description, work);
  } else {
    add_squares(meaning == "board"    ? Role::kBoard
                : meaning == "queens" ? Role::kGiven
                                      : Role::kBlocked,
                member, description, work);
  }
  return true;
}

void describe_object(Tokens object, const Settings& around, Contents& contents, Workspace& work) {
  ObjectWalker(contents, work).add(object, around, 0);
  work.take(object);
}

}  // namespace nq::read
