// A map of coloured regions: n rows of n labels, or all on one line as "5x1.AABBBACC...". Queens and
// blocked squares may stand above or below it, in any form.
#include <algorithm>
#include <cmath>
#include <map>

#include "text/read/characters.hpp"
#include "text/read/forms.hpp"
#include "text/read/forms/region_rows.hpp"
#include "text/read/reader.hpp"

namespace nq {
namespace {

struct RegionMap {
  std::vector<std::string_view> labels;
  size_t n = 0;
  uint32_t first_line = 0, last_line = 0;
  bool enclosed = false;
};

void require_one_star(int64_t stars, uint32_t line, const Reading& reading) {
  if (stars == 1) return;
  throw reading.refusal(line, {"this puzzle has ", stars == 2 ? Phrase("two") : Phrase(stars),
                               " stars a row; only one queen a row can be solved"});
}

// Such as "5x1.AABBB...": the size, the stars in a row, and the labels.
std::optional<RegionMap> map_on_one_line(const Text& text, const Reading& reading) {
  std::string_view rest = text.all.substr(0, 1 << 16);
  for (uint32_t line = 1; !rest.empty(); ++line) {
    std::string_view labels = trimmed(take_until(rest, '\n'), kSeparators);
    const auto n = integer(take_until(labels, 'x')), stars = integer(take_until(labels, '.'));
    if (!n || !stars || labels.empty()) continue;
    require_one_star(*stars, line, reading);
    if (*n < 1 || *n > NQ_MAX_N || std::ssize(labels) != *n * *n) {
      throw reading.refusal(line, {"this map has ", labels.size(), " squares, which make no board of size ", *n});
    }
    RegionMap map{{}, static_cast<size_t>(*n), line, line};
    for (size_t at = 0; at < labels.size(); ++at) map.labels.push_back(labels.substr(at, 1));
    return map;
  }
  return std::nullopt;
}

// "5 5" or "5 5 1" above a map: its height, its width, and the stars in a row.
bool is_map_header(const RegionRow& row) {
  const auto& labels = row.labels;
  if (row.enclosed || !integer(labels[0])) return false;
  return row.compact ? labels.size() <= 2 && integer(trimmed(row.text)) >= 3
                     : labels.size() <= 3 && labels[0] == labels[1] && integer(labels[0]) > std::ssize(labels);
}

bool is_zeros_and_ones(const RegionRow& row) { return row.labels.size() > 2 && is_all_of(row.text, "01 \t,;|\""); }

// The width that most squares agree on. Rows in brackets come before the words of a program around them.
const RegionRow& typical_row(const std::vector<RegionRow>& rows) {
  std::map<std::tuple<bool, bool, size_t>, size_t> votes;
  const auto kind_of = [](const RegionRow& row) { return std::tuple(row.enclosed, row.compact, row.labels.size()); };
  for (const RegionRow& row : rows) votes[kind_of(row)] += (is_zeros_and_ones(row) ? 1 : 4) * (row.enclosed ? 4 : 1);
  return *std::ranges::max_element(rows, {}, [&](const RegionRow& row) {
    return votes[kind_of(row)] * 1000 +
           (row.compact || row.labels.back().size() <= 2 ? std::min<size_t>(row.labels.size(), 999) : 0);
  });
}

RegionMap map_in_rows(std::vector<RegionRow> rows, const Reading& reading) {
  if (rows.size() > 1 && is_map_header(rows.front())) {
    const RegionRow& header = rows.front();
    if (!header.compact && header.labels.size() == 3)
      require_one_star(integer(header.labels[2]).value_or(1), header.line, reading);
    rows.erase(rows.begin());
  }
  if (rows.empty()) throw reading.refusal(0, {"found no map of regions: n rows of n letters or numbers"});
  const RegionRow typical = typical_row(rows);
  const size_t n = typical.labels.size(), side = static_cast<size_t>(std::lround(std::sqrt(n)));
  std::erase_if(rows, [&](const RegionRow& row) {  // titles
    const bool has_words =
        !row.compact && std::ranges::any_of(row.labels, [](std::string_view label) { return label.size() > 2; });
    return row.enclosed != typical.enclosed || row.compact != typical.compact ||
           (has_words && typical.labels[0].size() <= 2);
  });
  if (rows.size() == 1 && side > 1 && side * side == n)
    return {typical.labels, side, typical.line, typical.line, typical.enclosed};

  const auto is_near_width = [n](const RegionRow& row) {
    return row.labels.size() + 2 >= n && row.labels.size() <= n + 2;
  };
  auto row = std::ranges::find_if(rows, [&](const RegionRow& each) { return each.line == typical.line; });
  while (row != rows.begin() && row[-1].line + 1 >= row->line && is_near_width(row[-1]) &&
         rows.end() - row < static_cast<ptrdiff_t>(n))
    --row;
  RegionMap map{{}, n, row->line, row->line, typical.enclosed};
  for (; row != rows.end() && map.labels.size() < n * n; ++row) {
    if (row->labels.size() != n) {
      throw reading.refusal(row->line,
                            {"this row has ", row->labels.size(), " squares, but the map of regions is ", n, " wide"});
    }
    map.labels.insert(map.labels.end(), row->labels.begin(), row->labels.end());
    map.last_line = row->line;
  }
  const auto more = std::count_if(
      row, rows.end(), [n](const RegionRow& each) { return each.labels.size() == n && !is_zeros_and_ones(each); });
  const size_t height = map.labels.size() / n + (more == 1 && row->line > map.last_line + 1 ? 0 : more);
  if (height > n && height % n == 0)
    throw reading.refusal(row->line, {"a second map of regions starts here; give one a file"});
  if (height != n)
    throw reading.refusal(map.first_line, {"this map of regions has ", height, " rows, but it is ", n, " wide"});
  return map;
}

RegionMap map_of(const Text& text, const Reading& reading) {
  std::optional<RegionMap> map = map_on_one_line(text, reading);
  return map ? std::move(*map) : map_in_rows(region_rows(text, reading), reading);
}

// Letters and numbers keep their names. Other labels become letters.
std::vector<uint32_t> codes_of(const std::vector<std::string_view>& labels) {
  const bool letters = std::ranges::all_of(
      labels, [](std::string_view label) { return label.size() == 1 && is_ascii_letter(label[0]); });
  const bool numbers = std::ranges::all_of(
      labels, [](std::string_view label) { return label.size() < 10 && is_all_of(label, kDigits); });
  std::vector<std::string_view> seen;
  std::vector<uint32_t> codes;
  for (const std::string_view label : labels) {
    const auto index = static_cast<uint32_t>(std::ranges::find(seen, label) - seen.begin());
    if (index == seen.size()) seen.push_back(label);
    const uint32_t letter = index < NQ_MAX_REGION_N ? region_letter(index) : 256 + index;
    codes.push_back(letters ? label[0] : numbers ? static_cast<uint32_t>(integer(label).value_or(0)) : letter);
  }
  return codes;
}

std::shared_ptr<const Regions> regions_of(const RegionMap& map, const Reading& reading) {
  try {
    require_region_size(static_cast<uint32_t>(map.n));
    return std::make_shared<const Regions>(static_cast<uint32_t>(map.n), codes_of(map.labels));
  } catch (const Failure& failure) {
    throw reading.refusal(map.first_line, {failure.what()});
  }
}

// The text without the map, and without the punctuation of a program around it.
std::string text_around(const Text& text, const RegionMap& map, Attempt& attempt) {
  std::string around;
  std::string_view rest = text.all;
  for (uint32_t number = 1; number <= text.lines; ++number) {
    const std::string_view line = take_until(rest, '\n'), bare = trimmed(line, " \t,;");
    attempt.reading.poller->step(line.size());
    const std::string words = lowercase(bare.substr(0, 80));
    if (const auto stars = integer(trimmed(words, "abcdefghijklmnopqrstuvwxyz_:=\" "));
        stars && has(words, "star") && !has(words, "start")) {
      require_one_star(*stars, number, attempt.reading);
    }
    const bool is_map = number >= map.first_line && number <= map.last_line;
    const bool is_size = number < map.first_line && !bare.empty() && is_all_of(bare, "0123456789 \t,x") &&
                         bare.starts_with(formatted("{}", map.n));
    const bool is_code =
        map.enclosed && !bare.empty() &&
        (has_any_of(bare.substr(bare.size() - 1), "[{") || is_all_of(bare, "]})") || !has_any_of(bare, "[("));
    if (is_map || is_size) attempt.take(number);
    if (!is_map && is_code && !stated_size(line)) attempt.set_aside(line, number);
    around.append(attempt.uses[number] == Use::kOpen ? line : "").push_back('\n');
  }
  return around;
}

}  // namespace

bool read_regions(const Text& text, Attempt& attempt) {
  if (!attempt.reading.regions) return false;
  const RegionMap map = map_of(text, attempt.reading);
  attempt.settle_size(map.first_line, static_cast<int64_t>(map.n));
  auto puzzle = std::make_shared<Problem>(Problem{attempt.reading.n, {}, {}, {}, regions_of(map, attempt.reading)});

  Reading reading = attempt.reading;
  reading.regions = false;
  reading.beside_map = true;
  if (reading.form == "regions") reading.form = {};
  const std::string around = text_around(text, map, attempt);
  const Attempt squares = best_reading(text_of(around, *reading.poller), reading);
  for (uint32_t line = 1; line <= text.lines; ++line) {
    if (attempt.uses[line] == Use::kOpen) attempt.uses[line] = squares.uses[line];
  }
  attempt.base = squares.base;
  for (size_t board = 0; board < std::max<size_t>(squares.boards.size(), 1); ++board) {
    if (board < squares.boards.size()) attempt.boards.add_from(squares.boards, board);
    attempt.boards.set_puzzle(puzzle);
    attempt.end_board(reading.answers && board < squares.boards.size() ? squares.boards.line(board) : map.first_line);
  }
  return true;
}

uint32_t find_regions(const Text& text, const Reading& reading) {
  try {
    const RegionMap map = map_of(text, reading);
    regions_of(map, reading);
    size_t beside_their_like = 0;
    for (size_t at = 1; at < map.labels.size(); ++at) beside_their_like += map.labels[at] == map.labels[at - 1] ? 1 : 0;
    return map.n >= 3 && 5 * beside_their_like >= map.labels.size() ? map.first_line : 0;
  } catch (const Refusal&) {
    return 0;
  }
}

}  // namespace nq
