#include "read/description.hpp"

#include "read/dialects.hpp"
#include "read/maps.hpp"
#include "read/objects.hpp"

namespace nq::read {
namespace {

uint32_t rule_in(Tokens value) {
  const std::string_view name = value.size() == 1 ? trimmed(value[0].text(), " \t*.") : "";
  const std::string shown = in_quotes(value);
  try {
    return rule_named(lowercase(name.empty() ? trimmed(shown, "\"") : start_of(name, shown.size())));
  } catch (const Failure& failure) {
    throw Refusal(value[0].line, "{}", failure.what());
  }
}

template <class Value>
void set_once(Value& stated, Value value, const char* name, uint32_t line) {
  if (stated != Value() && stated != value) throw Refusal(line, "an earlier line states another {}", name);
  stated = value;
}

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

void Stated::set(Term key, Tokens value) {
  const Token& first = value[0];
  if (key == Term::kRules) return set_once(rule, std::optional(rule_in(value)), "rule", first.line);
  const bool is_side = key == Term::kSize && first.is(Kind::kWord) && first.value > 0;  // 8x8
  const bool is_padded = first.length > 2 && first.start[0] == '0' && first.start[1] != '.';
  if (value.size() != 1 || (!first.is(Kind::kNumber) && !is_side) || is_padded) {
    throw Refusal(first.line, "{} is no whole number", in_quotes(value));
  }
  if (key == Term::kStars) return require_one_star(first.value, first.line);
  if (key == Term::kSize) {
    n_line = first.line;
    return settle_size(n, first.value, first.line);
  }
  if (first.value != 0 && first.value != 1) throw Refusal(first.line, "the base must be 0 or 1");
  set_once<uint32_t>(base, first.value == 0 ? NQ_BASE_ZERO : NQ_BASE_ONE, "base", first.line);
}

void Stated::fill_from(const Stated& other) {
  if (n == 0) std::tie(n, n_line) = std::tie(other.n, other.n_line);
  if (base == NQ_BASE_INFER) base = other.base;
  if (!rule) rule = other.rule;
}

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
  if (objects.empty()) return contents;
  const Stated around = contents.descriptions.back().stated;
  std::erase_if(contents.descriptions, std::mem_fn(&Description::is_empty));
  for (const Tokens object : objects) describe_object(object, around, contents, work);
  return contents;
}

}  // namespace nq::read
