// Tells the data on a line from what people write around it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/read/reader.hpp"

namespace nq {

/// The parts of one line. Either or both may be empty.
struct Line {
  std::string_view words;  // a heading, a label or a comment
  std::string_view data;
  bool is_comment = false;
};

class NoiseFilter {
 public:
  explicit NoiseFilter(const Reading& reading);
  Line split(std::string_view line) const;

 private:
  bool is_word(std::string_view token) const;
  bool is_data(std::string_view token) const;
  bool is_prose(std::string_view text) const;
  bool is_labelled_data(std::string_view label, std::string_view rest) const;
  size_t comment_start(std::string_view line) const;

  std::u32string symbols_;  // all that a square may be
};

/// The size in a line such as "n = 8" or "8x8".
std::optional<int64_t> stated_size(std::string_view line);

/// A line of a box around the squares.
bool is_border(std::string_view line);

}  // namespace nq
