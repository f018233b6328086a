// The values of options, read strictly: no sign, no other base, nothing left over.
#pragma once

#include "support/text.hpp"

namespace cli {

struct BadValue {
  std::string wanted;     ///< Completes "--option takes ...".
  std::string hint = {};  ///< Follows the value that was given.
};

Count read_number(std::string_view text, Count least, Count most);
double read_seconds(const std::string& text);
double read_fraction(const std::string& text);
bool read_yes_or_no(std::string_view text);
uint32_t read_rules(const std::string& text);
uint32_t read_kind(const std::string& text);
uint32_t read_difficulty(const std::string& text);
nq_square read_square(std::string_view text);
std::pair<uint32_t, uint32_t> read_shard(std::string_view text);
std::pair<uint32_t, uint32_t> read_scores(std::string_view text);
const std::string& read_word(const std::string& text);

/// A later setting replaces an earlier one. A second file is refused instead, since the first would go unread.
void store_only_file(std::string& stored, const std::string& path);

}  // namespace cli
