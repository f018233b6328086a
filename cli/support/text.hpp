// Numbers and strings as the program writes them.
#pragma once

#include <nqueens/nqueens.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

using Count = unsigned __int128;

inline Count from_c(nq_u128 count) { return Count{count.high} << 64 | count.low; }
inline nq_u128 to_c(Count count) { return {static_cast<uint64_t>(count), static_cast<uint64_t>(count >> 64)}; }

/// By NQ_RULES_*.
constexpr const char* kRuleNames[] = {"queens", "torus", "super", "touch"};

std::string decimal(Count count);

/// The reverse. Nothing unless the text is digits alone, of a number up to `most`.
std::optional<Count> from_decimal(std::string_view text, Count most);

/// "1 board", "2 boards".
std::string counted(Count count, std::string_view noun);

/// A letter for each region's number: A to Z, then a to f.
std::string region_letters(const std::vector<uint32_t>& regions);

std::string in_quotes(std::string_view text);

/// Changes only A to Z.
std::string lower_case(std::string_view text);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// The parts between the separators, without the empty ones.
std::vector<std::string> split_at(std::string_view text, char separator);

/// With this many digits after the point.
std::string fixed(double value, int digits);

/// To about three digits, in the unit that suits: "850 us", "12.3 s", "4.50 h".
std::string duration(double seconds);

/// Safe as text and in attributes, in SVG and HTML.
std::string markup_text(std::string_view text);

/// Rows of cells in aligned columns. `alignment` has 'l' or 'r' for each column.
std::string table(const std::vector<std::vector<std::string>>& rows, std::string_view alignment);

}  // namespace cli
