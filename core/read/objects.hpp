// Objects with keys, from JSON or as Python and JavaScript print them.
#pragma once

#include "read/description.hpp"

namespace nq::read {

struct Member {
  std::string key;  // in lower case, without spaces, dashes and underscores; empty for an element of a list
  Tokens name, value;
};

/// Whether the tokens start with an object. `{0: 1, 1: 3}` and `{"row": 0, "col": 1}` are pairs.
bool is_object(Tokens tokens);

/// Of an object or a list, with its brackets.
std::vector<Member> members_of(Tokens brackets, Workspace& work);

std::string normal_key(std::string_view key);

/// What a key stands for: "n", "rules", "base", "stars", "regions", "queens", "board", "blocked", "placed", "marks",
/// "solution" or "response". Empty for any other key.
std::string_view meaning_of(std::string_view key);

/// Adds one member to a description. Returns false if its key is unknown, but refuses one that is a slip or a rule.
bool describe_member(const Member& member, Description& description, Workspace& work);

/// Adds the object, and any puzzles in its lists, to the contents.
void describe_object(Tokens object, const Settings& around, Contents& contents, Workspace& work);

}  // namespace nq::read
