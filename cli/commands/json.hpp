// nlohmann/json is slow to compile, so only this folder includes it.
#pragma once

#include <nlohmann/json.hpp>

namespace cli {

/// An object's members stay in the order in which they were added.
using Json = nlohmann::ordered_json;

/// On one line and in ASCII. Safe inside an HTML script element too.
std::string json_text(const Json& value);

/// A record's id, which is JSON text already, with any character escaped that a terminal would not show.
std::string json_text_of_id(const char* id);

/// Prints json_text, and a newline.
void print_json(const Json& value);

inline Json word_or_null(const char* word) { return word != nullptr ? Json(word) : Json(); }

inline Json name_or_null(const std::string& name) { return name.empty() ? Json() : Json(name); }

/// To this many digits after the point, so that a measurement is not written with seventeen.
double rounded(double value, int digits);

}  // namespace cli
