// What a text states about its puzzle: n, rules, base and stars. Each is obeyed or refused.
#pragma once

#include <optional>

#include "read/rows.hpp"

namespace nq::read {

struct Settings {
  void set(Term key, Tokens value);

  /// Takes from `other` what is not stated here.
  void fill_from(const Settings& other);

  uint32_t n = 0, n_line = 0;
  uint32_t base = NQ_BASE_INFER;
  std::optional<uint32_t> rule = {};
};

inline bool is_setting(Term key) {
  return key == Term::kSize || key == Term::kRules || key == Term::kBase || key == Term::kStars;
}

/// Turns each `key: value` of a setting into one row of the shape kSetting.
void find_settings(std::span<Row> rows, Workspace& work);

/// For a puzzle: refuses any other key that is no label or note, and the name of a rule outside `rules:`.
void require_known_keys(Rows rows, Workspace& work);

/// Refuses any number but 1.
void require_one_star(int64_t stars, uint32_t line);

/// Refuses words such as "2 stars", "two-star" and "2★".
void require_one_star(Rows rows, Workspace& work);

}  // namespace nq::read
