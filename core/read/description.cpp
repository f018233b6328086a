#include "read/description.hpp"

#include "read/dialects.hpp"
#include "read/maps.hpp"
#include "read/objects.hpp"

namespace nq::read {
namespace {

// Takes the objects out of the tokens.
std::vector<Tokens> take_objects(Tokens& tokens, Workspace& work) {
  std::vector<Tokens> objects;
  std::vector<Token> around;
  const Token* copied = tokens.data();
  for (size_t at = 0; at < tokens.size(); ++at) {
    work.step();
    if (!is_object(tokens.subspan(at))) continue;
    objects.push_back(first_item(tokens.subspan(at)));
    around.insert(around.end(), copied, &tokens[at]);
    around.push_back({.line = tokens[at].line, .kind = Kind::kSign});
    at += objects.back().size() - 1;
    copied = &tokens[at] + 1;
  }
  if (objects.empty()) return objects;
  around.insert(around.end(), copied, tokens.data() + tokens.size());
  tokens = work.keep(rematched(around));
  return objects;
}

}  // namespace

Part& Description::part(Role role, uint32_t at_line) {
  const auto found = std::ranges::find(parts, role, &Part::role);
  return found != parts.end() ? *found : parts.emplace_back(Part{role, {}, at_line});
}

const Part* Description::find(Role role) const {
  const auto found = std::ranges::find(parts, role, &Part::role);
  return found != parts.end() ? &*found : nullptr;
}

Contents contents_of(Tokens tokens, Workspace& work) {
  const std::vector<Tokens> objects = take_objects(tokens, work);
  std::string_view form;
  if (const auto facts = objects.empty() ? from_facts(tokens, work) : std::nullopt) {
    tokens = *facts;
    form = "facts";
  } else if (const auto literals = objects.empty() ? from_sat(tokens, work) : std::nullopt) {
    tokens = *literals;
    form = "sat";
  }
  Contents contents;
  contents.passed.push_back(rows_of(tokens, work));
  contents.descriptions = describe_text(contents.passed[0], form, work.reading.regions && objects.empty(), work);
  if (form == "facts") {
    const Settings usual{.base = base_of_facts(tokens)};
    for (Description& description : contents.descriptions) description.stated.fill_from(usual);
  }
  if (objects.empty()) return contents;
  const Settings around = contents.descriptions.back().stated;
  std::erase_if(contents.descriptions, std::mem_fn(&Description::is_empty));
  for (const Tokens object : objects) describe_object(object, around, contents, work);
  return contents;
}

}  // namespace nq::read
