#include "read/table.hpp"

#include "read/labels.hpp"
#include "read/rows.hpp"

namespace nq::read {
namespace {

constexpr size_t kWidestHeader = 4 * kLargestGrid;  // tokens

// The words of a cell, without the spaces between them.
std::string name_in(Tokens cell) {
  constexpr size_t kLongestName = 40;
  std::string name;
  for (const Token& token : cell.first(std::min(cell.size(), kLongestName)))
    name += token.text().substr(0, kLongestName);
  std::erase_if(name, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  return lowercase(name);
}

Term axis_named(std::string_view name) {
  if (name.starts_with("queen")) name.remove_prefix(5);
  for (const std::string_view ending : {"s", "nr", "no", "num", "number", "index", "idx", "#"}) {
    if (name.size() > ending.size() + 2 && name.ends_with(ending)) name.remove_suffix(ending.size());
  }
  return term_of(name);
}

std::vector<size_t> axes_among(const std::vector<std::string>& names) {
  std::vector<size_t> rows, columns;
  for (size_t at = 0; at < names.size(); ++at) {
    if (axis_named(names[at]) == Term::kRow) rows.push_back(at);
    if (axis_named(names[at]) == Term::kColumn) columns.push_back(at);
  }
  return rows.size() == 1 && columns.size() == 1 ? std::vector{rows[0], columns[0]} : std::vector<size_t>();
}

struct Numbered {
  std::string_view stem;
  int number;
  size_t at;
};

bool follows(const Numbered& next, const Numbered& last) {
  return next.stem == last.stem && next.number == last.number + 1;
}

// The longest family such as q1 to q8 or a to h, in its own order.
std::vector<size_t> series_among(const std::vector<std::string>& names) {
  std::vector<Numbered> all;
  for (size_t at = 0; at < names.size(); ++at) {
    const std::string_view name = names[at], digits = name.substr(name.find_last_not_of(kDigits) + 1);
    if (name.size() == 1 && is_ascii_letter(name[0])) all.push_back({"", name[0] - 'a', at});
    if (digits.empty() || digits.size() > 4 || digits.size() == name.size()) continue;
    all.push_back({name.substr(0, name.size() - digits.size()), std::stoi(std::string(digits)), at});
  }
  std::ranges::sort(all, {}, [](const Numbered& name) { return std::pair(name.stem, name.number); });
  std::vector<size_t> best, family;
  for (size_t at = 0; at < all.size(); ++at) {
    if (at > 0 && !follows(all[at], all[at - 1])) family.clear();
    if (!family.empty() || all[at].number <= (all[at].stem.empty() ? 0 : 1)) family.push_back(all[at].at);
    const bool ends = at + 1 == all.size() || !follows(all[at + 1], all[at]);
    if (ends && family.size() > best.size()) best = family;
  }
  // Letters that repeat are a row of regions.
  const auto letters = std::ranges::count_if(all, [](const Numbered& name) { return name.stem.empty(); });
  if (best.size() > 2 && names[best[0]].size() == 1 &&
      (letters > std::ssize(best) + 1 || std::ranges::count(names, names[best.back()]) > 1)) {
    return {};
  }
  return best.size() > 2 ? best : std::vector<size_t>();
}

// "c1 c2 c3 c4" may be chess squares, but no board of four has a file q.
bool may_be_squares(Tokens line) {
  return std::ranges::any_of(line, [line](const Token& token) {
    return token.is(Kind::kSquare) && std::cmp_less(token.value % 100, line.size());
  });
}

// A name has no value in it, but for the number of "Row 1" and a letter that is also a mark.
bool is_name(Tokens cell) {
  if (std::ranges::count(cell, Kind::kMarks, &Token::kind) > 1) return false;
  return std::ranges::all_of(cell, [cell](const Token& token) {
    if (token.is(Kind::kNumber)) return cell.size() == 2 && cell[0].is(Kind::kWord);
    return token.is(Kind::kMarks) ? token.length == 1 && token.text() != "."
                                  : !token.is(Kind::kFen) && !token.is(Kind::kDecimal);
  });
}

// A data frame writes an empty corner, and then the numbers of its columns.
bool is_corner_and_numbers(Tokens line) {
  return line.size() > 3 && line[0].is(Kind::kBlank) && !line[1].is(Kind::kBlank) && !line.back().is(Kind::kBlank) &&
         is_series(line);
}

}  // namespace

char delimiter_of(Tokens line) {
  char best = ' ';
  constexpr std::string_view kByRank = " ,;\t|";  // a cell between tabs may hold a comma
  for (size_t at = 0; at < line.size(); at += line[at].is(Kind::kOpen) ? line[at].value + 1 : 1) {
    const size_t rank = at > 0 ? kByRank.find(line[at].gap) : 0;
    if (rank != kNowhere && rank > kByRank.find(best)) best = line[at].gap;
  }
  return best;
}

std::vector<Tokens> cells_of(Tokens line, char delimiter) {
  std::vector<Tokens> cells;
  size_t start = 0;
  for (size_t at = 0; at < line.size(); at += line[at].is(Kind::kOpen) ? line[at].value + 1 : 1) {
    if (at == 0 || line[at].gap != delimiter) continue;
    cells.push_back(line.subspan(start, at - start));
    start = at;
  }
  cells.push_back(line.subspan(start));
  return cells;
}

std::optional<Header> Header::of(Tokens line) {
  if (line.size() < 2 || line.size() > kWidestHeader) return std::nullopt;
  Header header;
  header.delimiter_ = delimiter_of(line);
  const bool is_spaced = header.delimiter_ == ' ';
  if (is_corner_and_numbers(line) && !is_spaced) {
    header.width_ = line.size();
    for (size_t at = 1; at < line.size(); ++at) header.wanted_.push_back(at);
    return header;
  }
  constexpr uint32_t kLongestSpacedName = 8;
  const auto is_short = [](const Token& token) { return token.length <= kLongestSpacedName && token.is_plain(); };
  if (is_spaced && (!std::ranges::all_of(line, is_short) || may_be_squares(line))) return std::nullopt;
  const std::vector<Tokens> cells = cells_of(line, header.delimiter_);
  const auto is_queen = [](const Token& token) { return token.text() == "Q"; };
  const bool has_blank = std::ranges::find(line, Kind::kBlank, &Token::kind) != line.end();
  if (!std::ranges::all_of(cells, is_name) || (has_blank && std::ranges::any_of(line, is_queen))) return std::nullopt;

  std::vector<std::string> names;
  for (const Tokens cell : cells) names.push_back(name_in(cell));
  header.width_ = cells.size();
  header.wanted_ = series_among(names);
  if (!header.wanted_.empty()) {
    header.is_shuffled_letters_ = names[header.wanted_[0]].size() == 1 && !std::ranges::is_sorted(header.wanted_);
    return header;
  }
  header.holds_ = Holds::kPairs;
  header.wanted_ = axes_among(names);
  if (!header.wanted_.empty())
    return !is_spaced || cells.size() <= 3 || label_of(line).is_clear() ? std::optional(header) : std::nullopt;
  header.holds_ = Holds::kOneCell;
  for (size_t at = 0; at < names.size() && !is_spaced; ++at) {
    if (is_listed(names[at], "solution answer board columns queens square")) header.wanted_.push_back(at);
  }
  return header.wanted_.size() == 1 ? std::optional(header) : std::nullopt;
}

std::optional<Header::Selection> Header::select(Tokens line) const {
  const std::vector<Tokens> cells = cells_of(line, delimiter_);
  const bool may_differ = delimiter_ != ' ' && cells.size() > std::ranges::max(wanted_);  // in its notes
  if (cells.size() != width_ && !may_differ) return std::nullopt;
  Selection selection{{}, {}, static_cast<uint32_t>(std::ranges::min(wanted_))};
  std::vector<bool> is_wanted(cells.size());
  for (const size_t at : wanted_) {
    const bool is_one_cell = cells[at].size() == 1 && cells[at][0].is_plain();
    if (holds_ != Holds::kOneCell && !is_one_cell) return std::nullopt;
    selection.board.insert(selection.board.end(), cells[at].begin(), cells[at].end());
    is_wanted[at] = true;
  }
  // Words alone are a title. A cell that is a mere number is a count, or a board that spills over its cell.
  const Tokens values = without_blank_ends(selection.board);
  const auto words = std::ranges::count(values, Kind::kWord, &Token::kind);
  const auto blanks = std::ranges::count(values, Kind::kBlank, &Token::kind);
  const bool may_be_map = holds_ == Holds::kList && words == std::ssize(selection.board) && !is_shuffled_letters_;
  if (words > 0 && (delimiter_ == ' ' || (words + blanks == std::ssize(values) && !may_be_map))) return std::nullopt;
  if (holds_ == Holds::kOneCell &&
      (cells.size() != width_ || (values.size() == 1 && values[0].is(Kind::kNumber) && !is_packed_board(values[0])))) {
    return std::nullopt;
  }
  for (size_t at = 0; at < cells.size(); ++at) {
    if (at >= width_ && !without_blank_ends(cells[at]).empty() && cells[at][0].is_value()) return std::nullopt;
    if (!is_wanted[at]) selection.notes.push_back(cells[at]);
  }
  return selection;
}

}  // namespace nq::read
