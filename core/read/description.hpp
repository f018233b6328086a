// All that a text says about one puzzle and its boards, before any row is read as squares.
#pragma once

#include <optional>

#include "read/settings.hpp"

namespace nq::read {

/// The rows under one label or key.
struct Part {
  Role role;
  std::vector<Row> rows;
  uint32_t line;
};

struct Description {
  /// The part with this role, which is added if there is none.
  Part& part(Role role, uint32_t at_line);
  const Part* find(Role role) const;
  bool is_empty() const { return parts.empty() && !regions && !response; }

  uint32_t line = 0;
  Settings stated = {};
  std::shared_ptr<const Regions> regions = {};
  uint32_t regions_line = 0;
  bool marks_part_from_map = false;  // by an empty line, as `generate` writes them
  std::vector<Part> parts = {};
  std::optional<Tokens> response = {};  // running text
  std::string_view form = {};           // if the text has a syntax of its own: json, facts or sat
};

/// A whole text.
struct Contents {
  std::vector<Description> descriptions;
  std::vector<std::vector<Row>> passed;  // the rows of the text, and of each value that no key claims
};

/// Cuts a text that holds no object at its labels. Returns at least one description, which may be empty.
std::vector<Description> describe_text(std::span<Row> rows, std::string_view form, bool expects_map, Workspace& work);

/// Takes any text, as tokens.
Contents contents_of(Tokens tokens, Workspace& work);

}  // namespace nq::read
