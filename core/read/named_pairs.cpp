#include "read/named_pairs.hpp"

namespace nq::read {
namespace {

bool is_axis(Term term) { return term == Term::kRow || term == Term::kColumn; }

bool has_kind(Tokens tokens, size_t at, Kind kind) { return at < tokens.size() && tokens[at].is(kind); }

// The length of "row 1" or "row = 1", or 0.
size_t length_of_coordinate(Tokens tokens) {
  if (tokens.empty() || !is_axis(tokens[0].term)) return 0;
  const size_t number = has_kind(tokens, 1, Kind::kColon) ? 2 : 1;
  const bool is_lone = !has_kind(tokens, number + 1, Kind::kNumber);
  const bool is_grid_row = tokens[0].is(Kind::kMarks) && number == 1;  // x 0 x 1
  return has_kind(tokens, number, Kind::kNumber) && is_lone && !is_grid_row ? number + 1 : 0;
}

std::optional<NamedPair> two_coordinates(Tokens tokens) {
  constexpr size_t kMostBetween = 8;  // as in "row 1: put the queen in column 3"
  const size_t first = length_of_coordinate(tokens);
  for (size_t at = first; first > 0 && at < std::min(tokens.size(), first + kMostBetween); ++at) {
    if (const size_t second = length_of_coordinate(tokens.subspan(at))) {
      if (tokens[at].term == tokens[0].term) break;
      const Token &a = tokens[first - 1], &b = tokens[at + second - 1];
      return tokens[0].term == Term::kRow ? NamedPair{a, b, at + second} : NamedPair{b, a, at + second};
    }
    const bool is_queen = tokens[at].text() == "Q";
    if ((tokens[at].is_value() && !is_queen) || !(tokens[at].is_plain() || tokens[at].is(Kind::kColon))) break;
  }
  return std::nullopt;
}

bool names_list(std::string_view name) {
  const Term term = term_of(name);
  return name.size() == 1 || is_axis(term) || term == Term::kQueens || term == Term::kBoard ||
         is_listed(name, "rows cols columns");
}

struct Index {
  Token number;
  std::string_view name;
  size_t length;
};

// What stands left of the colon.
std::optional<Index> index_of(Tokens line, size_t at, const Reading& reading) {
  const Tokens tokens = line.subspan(at);
  const Token& first = tokens[0];
  if (first.is(Kind::kNumber)) {
    const bool follows_words =
        at > 0 && !first.is_delimited() && (line[at - 1].is(Kind::kWord) || line[at - 1].is(Kind::kColon));
    return follows_words ? std::nullopt : std::optional(Index{first, "", 1});
  }
  if (has_kind(tokens, 1, Kind::kNumber) && first.is(Kind::kWord) &&
      (is_axis(first.term) || first.term == Term::kQueens)) {
    return Index{tokens[1], first.text(), 2};
  }
  if (has_kind(tokens, 1, Kind::kOpen) && tokens[1].value == 2 && tokens[1].gap == 0 &&
      has_kind(tokens, 2, Kind::kNumber)) {
    return Index{tokens[2], first.text(), 4};
  }
  if (!has_kind(tokens, 1, Kind::kColon) || first.length < 2 || !is_digit(first.text().back())) return std::nullopt;
  const size_t digits = first.text().find_last_not_of(kDigits) + 1;
  const std::string_view name = trimmed(first.text().substr(0, digits), "_");
  if (!names_list(name)) return std::nullopt;
  Token number = classified(first.text().substr(digits), reading);
  number.line = first.line;
  return Index{number, name, 1};
}

std::optional<NamedPair> assignment(Tokens line, size_t at, const Reading& reading) {
  const std::optional<Index> index = index_of(line, at, reading);
  if (!index) return std::nullopt;
  const Tokens rest = line.subspan(at + index->length);
  if (!has_kind(rest, 0, Kind::kColon) || !has_kind(rest, 1, Kind::kNumber)) return std::nullopt;
  const bool starts_list = has_kind(rest, 2, Kind::kNumber) && !has_kind(rest, 3, Kind::kColon);
  if (starts_list || is_packed_board(rest[1]) || has_kind(rest, 2, Kind::kMarks)) return std::nullopt;
  // In "col[1] = 3" the name is that of the value, and in "Column 1: 3" that of the index.
  const bool is_column = index->length != 4 && index->name.size() > 1 && term_of(index->name) == Term::kColumn;
  const bool is_stated = index->length == 2 && is_axis(term_of(index->name));
  return is_column || (reading.transpose && !is_stated) ? NamedPair{rest[1], index->number, index->length + 2}
                                                        : NamedPair{index->number, rest[1], index->length + 2};
}

}  // namespace

std::optional<NamedPair> named_pair_at(Tokens line, size_t at, const Reading& reading) {
  if (at + 2 >= line.size() || !line[at].is_plain()) return std::nullopt;
  const Kind next = line[at + 1].kind;
  if (next != Kind::kNumber && next != Kind::kColon && next != Kind::kOpen) return std::nullopt;
  const std::optional<NamedPair> pair = two_coordinates(line.subspan(at));
  return pair ? pair : assignment(line, at, reading);
}

}  // namespace nq::read
