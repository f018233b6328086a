// One puzzle as text that the reader takes back.
#pragma once

#include <string>

#include "base/problem.hpp"

namespace nq {

/// Whether its rules differ from those that a grid implies: touch with regions, and else the classic ones.
bool has_unusual_rules(const Problem& puzzle);

/// Such as "rules: torus", with its line end.
std::string rules_line(const Problem& puzzle);

/// The map of any regions, and a grid of the queens and blocked squares unless it would be empty beside a map.
std::string puzzle_as_grids(const Problem& puzzle);

/// An object on one line. `solution` may be empty. `more` is further members, each after a comma.
std::string puzzle_as_json(const Problem& puzzle, Columns solution, std::string_view more = "");

/// Rows of '.', 'Q' and '#'. Refuses a queen on a blocked square.
std::vector<std::string> rows_of_marks(const Problem& puzzle);

/// `text_of(item)` for each, with the separator between them.
template <class Items, class TextOf>
std::string joined(const Items& items, const char* separator, TextOf text_of) {
  std::string text;
  for (const auto& item : items) text.append(text.empty() ? "" : separator).append(text_of(item));
  return text;
}

}  // namespace nq
