// Numbers and strings as the program writes them.
#pragma once

#include <fmt/format.h>
#include <nqueens/nqueens.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/escaping.hpp"

namespace cli {

using Count = unsigned __int128;

inline Count from_c(nq_u128 count) { return Count{count.high} << 64 | count.low; }
inline nq_u128 to_c(Count count) { return {static_cast<uint64_t>(count), static_cast<uint64_t>(count >> 64)}; }

/// By NQ_RULES_*.
constexpr const char* kRuleNames[] = {"queens", "torus", "super", "touch"};

/// By NQ_EASY, NQ_MEDIUM and NQ_HARD. Null for 0, which is no difficulty.
constexpr const char* kDifficultyNames[] = {nullptr, "easy", "medium", "hard"};

inline std::string decimal(Count count) { return fmt::format("{}", count); }

/// The reverse. Nothing unless the text is digits alone, of a number up to `most`.
std::optional<Count> from_decimal(std::string_view text, Count most);

/// With this many digits after the point.
inline std::string fixed(double value, int digits) { return fmt::format("{:.{}f}", value, digits); }

/// "1 board", "2 boards".
std::string counted(Count count, std::string_view noun);

/// To about three digits, in the unit that suits: "850 us", "12.3 s", "4.50 h".
std::string duration(double seconds);

/// "(2, 5)", with the first row and column numbered `base`.
std::string square_name(nq_square square, uint32_t base);

/// A letter for each region's number: A to Z, then a to f.
std::string region_letters(const std::vector<uint32_t>& regions);

/// Changes only A to Z.
std::string lower_case(std::string_view text);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// The parts between the separators, without the empty ones.
std::vector<std::string> split_at(std::string_view text, char separator);

/// Whether the word is among those of a list such as "text json svg".
bool has_word(std::string_view list, std::string_view word);

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part);

/// Rows of printable cells in aligned columns. `alignment` has 'l' or 'r' for each column.
std::string table(std::vector<std::vector<std::string>> rows, std::string_view alignment);

}  // namespace cli
