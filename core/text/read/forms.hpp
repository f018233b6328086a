// The recognisers: one file in forms/ and one row of the table in reader.cpp each. A recogniser knows
// nothing of the others. It returns false at once for a text that does not begin like its form. Else it
// makes boards and accounts for all that it was given, or throws at the first line that it cannot take.
#pragma once

#include "text/read/attempt.hpp"

namespace nq {

// These have a syntax of their own.
bool read_json(const Text& text, Attempt& attempt);
bool read_regions(const Text& text, Attempt& attempt);
bool read_facts(const Text& text, Attempt& attempt);
bool read_sat(const Text& text, Attempt& attempt);

// These take the rows of an outline, of which there is at least one.
bool read_grid(Rows rows, Attempt& attempt);
bool read_fen(Rows rows, Attempt& attempt);
bool read_squares(Rows rows, Attempt& attempt);
bool read_columns(Rows rows, Attempt& attempt);
bool read_pairs(Rows rows, Attempt& attempt);
bool read_numbers(Rows rows, Attempt& attempt);

/// The line at which the text has what can only be a map of regions, or 0.
uint32_t find_regions(const Text& text, const Reading& reading);

}  // namespace nq
