#include "text/read/forms/region_rows.hpp"

#include <algorithm>

#include "text/read/characters.hpp"

namespace nq {
namespace {

constexpr size_t kBytesSearched = 1 << 18;
constexpr std::string_view kLowerCase = "abcdefghijklmnopqrstuvwxyz";

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  for (std::string_view before = text; !text.empty(); before = text) {
    take_character(text);
    characters.push_back(before.substr(0, before.size() - text.size()));
  }
  return characters;
}

// A letter, a number, a colour's name or a coloured square, but no square of a board.
bool is_region_label(std::string_view label) {
  if (std::ranges::all_of(label, [](char c) { return is_digit(c) || is_ascii_letter(c); })) return true;
  if (label.size() == 7 && label.front() == '#') return true;  // a colour in hexadecimal
  const char32_t c = take_character(label);
  return label.empty() && c >= 0x2600 && !is_one_of(c, kQueenSymbols);
}

// Past 26 regions a row has letters of both cases, but never in a shorter word such as "Level".
bool is_ordinary_word(std::string_view field) {
  return field.size() <= 26 && has_any_of(field, kLowerCase) && has_any_of(field, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") &&
         has_any_of(field.substr(1), kLowerCase.substr(6));
}

bool names_colours(std::string_view first) {
  return first.starts_with('#') ||
         is_listed(first, " red green blue yellow orange purple pink brown grey gray white black cyan teal ");
}

class RowCollector {
 public:
  std::vector<RegionRow> collect(std::string_view rest, const Reading& reading) {
    for (line_ = 1; !rest.empty(); ++line_) {
      std::string_view line = take_until(rest, '\n');
      reading.poller->step(line.size());
      line = line.substr(0, std::min(line.find("//"), line.find("# ")));
      while (!line.empty()) {
        const std::string_view part = take_until(line, ']');
        const size_t start = part.find_last_of("[:=") + 1;  // after a key or a label
        const std::string_view inside = part.substr(start);
        add_strings(inside, (start > 0 && part[start - 1] == '[') || has_any_of(inside, "\"'"));
      }
    }
    return std::move(rows_);
  }

 private:
  void add_strings(std::string_view part, bool enclosed) {
    std::string_view rest = part;
    const std::string_view first = take_field(rest);
    const bool is_label =
        characters_of(first).size() <= 1 || (first.size() == 2 && is_digit(first[1])) || names_colours(first);
    if (!has_any_of(part, "\"'") || is_label) {
      return add_parts(part, enclosed);
    }
    for (rest = part; has_any_of(rest, "\"'");) {
      rest.remove_prefix(rest.find_first_of("\"'"));
      const char quote = rest.front();
      rest.remove_prefix(1);
      add_parts(take_until(rest, quote), true);
    }
  }

  void add_parts(std::string_view text, bool enclosed) {
    while (!text.empty()) {
      const size_t end = std::min(text.find('/'), text.find("\\n"));
      add_row(text.substr(0, end), enclosed);
      text.remove_prefix(end == kNowhere ? text.size() : end + (text[end] == '/' ? 1 : 2));
    }
  }

  void add_row(std::string_view text, bool enclosed) {
    RegionRow row{{}, text, line_, false, enclosed};
    for (auto field = take_field(text); !field.empty(); field = take_field(text)) row.labels.push_back(field);
    if (row.labels.size() == 1) {
      if (is_ordinary_word(row.labels.front())) return;
      row.compact = true;
      row.labels = characters_of(row.labels.front());
    }
    if (!row.labels.empty() && std::ranges::all_of(row.labels, is_region_label)) rows_.push_back(std::move(row));
  }

  std::vector<RegionRow> rows_;
  uint32_t line_ = 0;
};

}  // namespace

std::vector<RegionRow> region_rows(const Text& text, const Reading& reading) {
  return RowCollector().collect(text.all.substr(0, kBytesSearched), reading);
}

}  // namespace nq
