#include "read/maps.hpp"

#include <cmath>
#include <map>
#include <set>

#include "read/settings.hpp"
#include "read/table.hpp"

namespace nq::read {
namespace {

using Labels = std::vector<std::string_view>;

constexpr size_t kMostLabels = 4096;  // in one stretch; far past the largest map
constexpr size_t kSmallestMap = 3;    // among other lines

// Rows that stand side by side with no bracket, colon or line end between them.
struct Stretch {
  std::span<Row> rows;
  Tokens tokens;  // without blank cells at either end
};

// A stretch, as a map's row or as a whole map on one line.
struct LabelRow {
  Stretch stretch;
  Labels labels;
  bool is_packed = false;

  uint32_t line() const { return stretch.tokens[0].line; }
};

std::vector<Stretch> stretches_of(std::span<Row> rows, Workspace& work) {
  const auto may_join = [](const Row& row) {
    return row.is(Shape::kValues) || row.is(Shape::kAside) || row.is(Shape::kWords);
  };
  std::vector<Stretch> stretches;
  for (size_t at = 0, end = 1; at < rows.size(); at = end++) {
    work.step();
    if (!may_join(rows[at]) && !(rows[at].is(Shape::kHeader) && rows[at].opens_line)) continue;
    while (end < rows.size() && may_join(rows[end]) && rows[end].cells.data() == &rows[end - 1].cells.back() + 1) ++end;
    const Tokens tokens = without_blank_ends({rows[at].cells.data(), &rows[end - 1].cells.back() + 1});
    if (!tokens.empty()) stretches.push_back({rows.subspan(at, end - at), tokens});
  }
  return stretches;
}

bool is_numeral(std::string_view label) { return label.size() < 10 && is_all_of(label, kDigits); }
bool is_word(std::string_view label) {
  return length_of(label) > 1 && is_letter(take_character(label)) && !is_numeral(label);
}

size_t side_for(size_t squares) {
  const auto side = static_cast<size_t>(std::lround(std::sqrt(squares)));
  return side * side == squares ? side : 0;
}

Labels labels_packed_in(std::string_view text) {
  Labels labels;
  text = start_of(trimmed(text), 4 * kMostLabels);
  for (std::string_view before = text; !text.empty(); before = text) {
    if (take_character(text) != '/') labels.push_back(before.substr(0, before.size() - text.size()));
  }
  return labels;
}

// "5x1.AABBB..." starts with the size, and the stars in a row.
std::string_view without_size_and_stars(const Token& token) {
  std::string_view rest = token.text();
  const std::string_view size = take_until(rest, 'x'), stars = take_until(rest, '.');
  if (size.empty() || stars.size() != 1 || rest.size() < 4 || !is_all_of(size, kDigits) || !is_digit(stars[0]))
    return token.text();
  require_one_star(stars[0] - '0', token.line);
  return rest;
}

// A letter, a number, a colour's name or a coloured square, but no sign of a grid or a sentence.
bool is_region_label(std::string_view label) {
  if (label.size() == 7 && label[0] == '#') return true;
  const std::u32string characters = characters_of(start_of(label, 40));
  return !characters.empty() && std::ranges::all_of(characters, [](char32_t c) {
    return is_digit(c) || is_letter(c) || c == ' ' || (c >= 0x2600 && !is_one_of(c, kQueenMarks));
  });
}

// Several tokens are packed rows if they are about as long as they are many, and the next stretch is not their like.
bool holds_packed_rows(Tokens tokens, const Stretch* neighbour) {
  const auto as_long =
      std::ranges::count_if(tokens, [tokens](const Token& token) { return length_of(token.text()) == tokens.size(); });
  return 2 * as_long > std::ssize(tokens) && (neighbour == nullptr || neighbour->tokens.size() != tokens.size());
}

// Between delimiters a label may be several words. Beside short labels, words at either end are notes.
Labels labels_in_cells(Tokens tokens) {
  Labels labels;
  const bool has_delimiters = delimiter_of(tokens) != ' ';
  for (const Token& token : tokens) {
    const bool continues_words = has_delimiters && !labels.empty() && token.gap == ' ' && is_word(labels.back()) &&
                                 labels.back().data() + labels.back().size() + 1 == token.start;
    if (continues_words) {
      labels.back() = {labels.back().data(), labels.back().size() + 1 + token.length};
    } else {
      labels.push_back(trimmed(token.text().substr(0, token.is(Kind::kNumber) ? token.text().find(".0") : kNowhere)));
    }
  }
  const auto is_note = [](std::string_view label) { return label.empty() || is_word(label); };
  if (!has_delimiters || 2 * std::ranges::count_if(labels, is_note) >= std::ssize(labels)) return labels;
  while (is_note(labels.back())) labels.pop_back();
  return {std::ranges::find_if_not(labels, is_note), labels.end()};
}

std::vector<LabelRow> label_rows(const std::vector<Stretch>& stretches, Workspace& work) {
  std::vector<LabelRow> rows;
  for (size_t at = 0; at < stretches.size(); ++at) {
    const auto& [parts, tokens] = stretches[at];
    work.step(tokens.size());
    if (tokens.size() > kMostLabels) continue;
    const size_t neighbour = at + 1 < stretches.size() ? at + 1 : at - 1;
    if (tokens.size() > 1 &&
        !holds_packed_rows(tokens, neighbour < stretches.size() ? &stretches[neighbour] : nullptr)) {
      rows.push_back({stretches[at], labels_in_cells(tokens), false});
      continue;
    }
    for (const Token& token : tokens)
      rows.push_back({{parts, {&token, 1}}, labels_packed_in(without_size_and_stars(token)), true});
  }
  std::erase_if(rows, [](const LabelRow& row) {
    return row.labels.empty() || !std::ranges::all_of(row.labels, is_region_label);
  });
  return rows;
}

Labels joined(std::span<const LabelRow> rows) {
  Labels all;
  for (const LabelRow& row : rows) all.insert(all.end(), row.labels.begin(), row.labels.end());
  return all;
}

// Letters and numbers keep their names, and other labels become letters. A colour's name has no letter case.
std::vector<uint32_t> codes_of(const Labels& labels) {
  const bool are_letters =
      std::ranges::all_of(labels, [](auto label) { return label.size() == 1 && is_ascii_letter(label[0]); });
  const bool are_numbers = std::ranges::all_of(labels, is_numeral);
  std::map<std::string, uint32_t> seen;
  std::vector<uint32_t> codes;
  for (const std::string_view label : labels) {
    if (are_letters || are_numbers) {
      codes.push_back(are_letters ? label[0] : static_cast<uint32_t>(std::stoul(std::string(label))));
      continue;
    }
    const std::string name = label.size() > 2 ? lowercase(label) : std::string(label);
    const uint32_t index = seen.try_emplace(name, seen.size()).first->second;
    codes.push_back(index < NQ_MAX_REGION_N ? region_letter(index) : 256 + index);
  }
  return codes;
}

size_t count_patches(std::vector<uint32_t> codes, size_t n) {
  constexpr uint32_t kSeen = UINT32_MAX;
  const auto flood = [&](const auto& self, size_t row, size_t column, uint32_t code) {
    if (row >= n || column >= n || codes[row * n + column] != code) return;
    codes[row * n + column] = kSeen;
    for (const size_t step : {size_t{1}, kNowhere}) {
      self(self, row + step, column, code);
      self(self, row, column + step, code);
    }
  };
  size_t patches = 0;
  for (size_t at = 0; at < codes.size(); ++at) {
    if (codes[at] == kSeen) continue;
    flood(flood, at / n, at % n, codes[at]);
    ++patches;
  }
  return patches;
}

// A listing of n boards has n rows of n labels too, and so has a grid of Q, X and O. So where no map is expected,
// numbers make one only if each region is in one piece.
bool is_map(const Labels& labels, bool expected) {
  const size_t n = side_for(labels.size());
  if (n < kSmallestMap || n > NQ_MAX_REGION_N) return false;
  const std::vector<uint32_t> codes = codes_of(labels);
  if (std::set(codes.begin(), codes.end()).size() != n) return false;
  if (expected) return true;
  if (std::ranges::all_of(labels, [](auto label) { return is_listed(label, "q x o 0 1"); })) return false;
  return std::ranges::none_of(labels, is_numeral) || count_patches(codes, n) == n;
}

bool is_near(size_t a, size_t b) { return a + 2 >= b && a <= b + 2; }

// Such as "Level" or "Easy one". Past 26 regions a map has letters of both cases, but then its rows are longer.
bool is_title(const LabelRow& row) {
  const auto is_lower = [](std::string_view label) { return label[0] >= 'a' && label[0] <= 'z'; };
  if (!row.is_packed)
    return row.labels[0].size() > 2 && is_ascii_letter(row.labels[0][0]) && !row.stretch.tokens.back().is_delimited() &&
           row.labels.size() <= kSmallestMap;
  return row.labels.size() <= 26 && !is_lower(row.labels[0]) && std::ranges::any_of(row.labels, is_lower);
}

// The end of a faulty map and the start of the next, with an empty line between them, may happen to fit together.
bool joins_two_blocks(std::span<const LabelRow> rows, size_t at, size_t height) {
  const bool starts_inside = at > 0 && rows[at - 1].line() + 1 == rows[at].line() && !is_title(rows[at - 1]) &&
                             rows[at - 1].labels.size() == height && rows[at - 1].is_packed;
  return starts_inside && rows[at + height - 1].line() - rows[at].line() >= height;
}

// How many rows from `at` on make a map, or 0.
size_t height_of_map(std::span<const LabelRow> rows, size_t at, bool expected) {
  const size_t width = rows[at].labels.size();
  const auto is_like_first = [&](const LabelRow& row) { return row.labels.size() == width; };
  if (width <= NQ_MAX_REGION_N && at + width <= rows.size() &&
      std::ranges::all_of(rows.subspan(at, width), is_like_first) && !joins_two_blocks(rows, at, width) &&
      is_map(joined(rows.subspan(at, width)), expected)) {
    return width;
  }
  const auto is_neighbour = [&](size_t other) {
    return other < rows.size() && width <= NQ_MAX_REGION_N && is_near(rows[other].labels.size(), width);
  };
  return !is_neighbour(at - 1) && !is_neighbour(at + 1) && is_map(rows[at].labels, expected) ? 1 : 0;
}

std::shared_ptr<const Regions> take_map(std::span<const LabelRow> rows, Workspace& work) {
  for (const LabelRow& row : rows) {
    work.take(row.stretch.tokens);
    for (Row& part : row.stretch.rows) part.shape = Shape::kUsed;
  }
  rows[0].stretch.rows[0].shape = Shape::kMap;
  const Labels labels = joined(rows);
  try {
    require_region_size(static_cast<uint32_t>(side_for(labels.size())));
    return std::make_shared<const Regions>(static_cast<uint32_t>(side_for(labels.size())), codes_of(labels));
  } catch (const Failure& failure) {
    throw Refusal(rows[0].line(), "{}", failure.what());
  }
}

// With no whole map among them, the rows of the commonest width are taken for one, so that the fault can be named.
std::shared_ptr<const Regions> nearest_map(std::vector<LabelRow> rows, Workspace& work) {
  std::erase_if(rows, is_title);
  if (rows.empty()) throw Refusal(0, "found no map of regions: n rows of n letters or numbers");
  std::map<size_t, size_t> squares_by_width;
  for (const LabelRow& row : rows) squares_by_width[row.labels.size()] += row.labels.size();
  const size_t width = std::ranges::max_element(squares_by_width, {}, &std::pair<const size_t, size_t>::second)->first;
  std::erase_if(rows, [width](const LabelRow& row) { return row.labels.size() + 2 < width; });
  while (rows[0].labels.size() != width && (rows.size() > width || rows[0].stretch.tokens[0].is(Kind::kNumber)))
    rows.erase(rows.begin());
  if (rows.size() == 1 && side_for(width) > 1) return take_map(rows, work);
  for (const LabelRow& row : std::span(rows).first(std::min(rows.size(), width))) {
    if (row.labels.size() == width) continue;
    throw Refusal(row.line(), "this row has {} squares, but the map of regions is {} wide", row.labels.size(), width);
  }
  if (rows.size() < width)
    throw Refusal(rows[0].line(), "this map of regions has {} rows, but it is {} wide", rows.size(), width);
  return take_map(std::span(rows).first(width), work);
}

// A row too many, or a second map with a fault, must not pass for a title or for a list of columns.
void require_no_stray_row(const LabelRow& row, const Labels& map, bool touches_map) {
  const size_t n = side_for(map.size());
  if (row.labels.size() + 1 < n || row.labels.size() > n + 1 || (is_numeral(map[0]) && !touches_map)) return;
  if (!std::ranges::all_of(row.labels, [&map](auto label) { return std::ranges::find(map, label) != map.end(); }))
    return;
  if (is_numeral(map[0]) && row.labels.size() != n) return;
  throw Refusal(row.line(), "this looks like a row of regions, but is no part of a map of {} by {}", n, n);
}

}  // namespace

std::vector<std::shared_ptr<const Regions>> find_maps(std::span<Row> rows, bool expected, Workspace& work) {
  const std::vector<LabelRow> candidates = label_rows(stretches_of(rows, work), work);
  std::vector<std::shared_ptr<const Regions>> maps;
  std::vector<bool> is_taken(candidates.size() + 1);
  Labels first_map;
  for (size_t at = 0, height = 0; at < candidates.size(); at += std::max<size_t>(height, 1)) {
    work.step(candidates[at].labels.size() * NQ_MAX_REGION_N);
    height = height_of_map(candidates, at, expected);
    // "A,B,C,D,E" is a header if a whole map follows it.
    if (candidates[at].stretch.rows[0].is(Shape::kHeader) && at + 1 < candidates.size() &&
        height_of_map(candidates, at + 1, expected) > 1) {
      is_taken[at] = true;
      height = 0;
    }
    if (height == 0) continue;
    if (maps.empty()) first_map = joined(std::span(candidates).subspan(at, height));
    maps.push_back(take_map(std::span(candidates).subspan(at, height), work));
    std::fill_n(is_taken.begin() + static_cast<ptrdiff_t>(at), height, true);
  }
  if (maps.empty()) return expected ? std::vector{nearest_map(candidates, work)} : maps;
  for (size_t at = 0; at < candidates.size(); ++at) {
    work.step(first_map.size());
    const bool touches_map = at > 0 && is_taken[at - 1] && candidates[at].line() <= candidates[at - 1].line() + 1;
    if (!is_taken[at]) require_no_stray_row(candidates[at], first_map, touches_map);
  }
  return maps;
}

uint32_t size_of(const Regions& regions) { return static_cast<uint32_t>(side_for(regions.numbers().size())); }

}  // namespace nq::read
