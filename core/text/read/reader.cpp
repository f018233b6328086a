#include "text/read/reader.hpp"

#include <algorithm>
#include <array>

#include "text/read/characters.hpp"
#include "text/read/forms.hpp"
#include "text/read/totals.hpp"

namespace nq {
namespace {

// The best reading is that of the least rank. A form with a syntax of its own has the last word on a
// text that it recognises.
struct Form {
  std::string_view name;
  int rank;
  bool (*read_text)(const Text&, Attempt&);
  bool (*read_rows)(Rows, Attempt&);
  bool takes_fillers = false, takes_totals = false;
};

constexpr std::array kForms{
    Form{"json", 0, read_json, nullptr},
    Form{"regions", 0, read_regions, nullptr},
    Form{"facts", 0, read_facts, nullptr},
    Form{"sat", 0, read_sat, nullptr},
    Form{.name = "grid", .rank = 1, .read_text = nullptr, .read_rows = read_grid, .takes_fillers = true},
    Form{"fen", 2, nullptr, read_fen},
    Form{"squares", 2, nullptr, read_squares},
    Form{"columns", 2, nullptr, read_columns},
    Form{"pairs", 2, nullptr, read_pairs},
    Form{.name = "numbers", .rank = 3, .read_text = nullptr, .read_rows = read_numbers, .takes_totals = true},
};

bool is_wanted(const Form& form, const Reading& reading) { return reading.form.empty() || reading.form == form.name; }

// A rule parts boards, as an empty line does.
std::vector<Row> without_fillers(Rows rows, Attempt& attempt) {
  std::vector<Row> kept;
  uint32_t fillers = 0;
  for (const Row& row : rows) {
    attempt.reading.poller->step(0);
    if (row.filler) {
      attempt.pass(row.line, Use::kBorder);
      ++fillers;
    } else {
      kept.emplace_back(row).group += fillers;
    }
  }
  return kept;
}

// Four lines of dashes in a row are a board without queens.
void require_no_board_of_rules(Rows rows, const Attempt& attempt) {
  size_t rules = 0;
  for (const Row& row : rows) {
    attempt.reading.poller->step(0);
    const bool is_rule = row.filler && attempt.uses[row.line] == Use::kBorder && !is_all_of(row.text(), kSeparators);
    rules = !is_rule ? 0 : rules > 0 && (&row)[-1].line + 1 >= row.line ? rules + 1 : 1;
    if (rules == 4)
      throw attempt.reading.refusal((&row)[-3].line, {"these lines could be rules, or a board without queens"});
  }
}

bool try_form(const Form& form, Rows rows, const Outline& outline, bool has_totals, Attempt& attempt) {
  attempt.form = form.name;
  const Rows inner = form.takes_totals || !has_totals ? rows : without_totals(rows);
  const bool filters = outline.has_fillers && !form.takes_fillers;
  const std::vector<Row> kept = filters ? without_fillers(inner, attempt) : std::vector<Row>();
  try {
    if ((filters && kept.empty()) || !form.read_rows(filters ? kept : inner, attempt)) return false;
  } catch (const Refusal&) {
    // If the squares tell no size, a line with a slip may be why.
    if (attempt.parts.lone_values && attempt.reading.n == 0)
      require_harmless(outline.asides, attempt.parts, attempt.reading);
    throw;
  }
  take_totals(rows, inner, attempt);
  if (outline.has_fillers && attempt.reading.answers) require_no_board_of_rules(rows, attempt);
  require_harmless(outline.asides, attempt.parts, attempt.reading);
  return true;
}

Attempt best_for_rows(Rows rows, const Outline& outline, const Reading& reading, const std::vector<Use>& uses) {
  std::optional<Attempt> best;
  std::optional<Refusal> furthest;
  size_t furthest_reach = 0;
  int best_rank = 0;
  for (const Form& form : kForms) {
    if (form.read_rows == nullptr || !is_wanted(form, reading) || (best && form.rank > best_rank)) continue;
    Attempt attempt(reading, uses);
    try {
      if (!try_form(form, rows, outline, !reading.last && !reading.is_part, attempt)) continue;
    } catch (const Refusal& refusal) {
      if (furthest && attempt.reach <= furthest_reach) continue;
      furthest = refusal;
      furthest_reach = attempt.reach;
      continue;
    }
    if (best && !(best->boards == attempt.boards)) {
      throw reading.refusal(rows.front().line, {"this could be ", best->form, " or ", form.name,
                                                "; say which with --from ", best->form, " or --from ", form.name});
    }
    if (!best) best = std::move(attempt);
    best_rank = form.rank;
  }
  if (best) return std::move(*best);
  if (furthest) throw Refusal(*furthest);
  const auto first = std::ranges::find_if_not(rows, [](const Row& row) { return row.filler; });
  const Row& row = first != rows.end() ? *first : rows.front();
  throw reading.refusal(row.line,
                        {in_quotes(trimmed(row.text())), " does not start a board in ",
                         reading.form.empty() ? "any form (docs/boards.md lists them)" : "the form ", reading.form});
}

// The queens and the blocked squares are read apart, each in its own form. Whichever part tells the
// size and the base is read first, and tells the other.
Attempt read_both_parts(const Outline& outline, Reading reading) {
  const Rows inner = without_totals(outline.rows);
  std::array<std::vector<Row>, 2> parts;
  for (const Row& row : inner) parts[row.role == Role::kBlocked ? 1 : 0].push_back(row);
  const auto only_fillers = [](const std::vector<Row>& rows) {
    return std::ranges::all_of(rows, [](const Row& row) { return row.filler; });
  };
  if (only_fillers(parts[0])) {
    parts[1].assign(inner.begin(), inner.end());
    parts[0].clear();
  }
  reading.is_part = true;
  const auto read_from = [&](size_t first) {
    Reading known = reading;
    known.as_blocked = first == 1;
    Attempt whole = best_for_rows(parts[first], outline, known, outline.uses);
    if (parts[1 - first].empty()) return whole;
    known.n = whole.reading.n;
    known.base = whole.base != NQ_BASE_INFER ? whole.base : known.base;
    known.as_blocked = first == 0;
    Attempt other = best_for_rows(parts[1 - first], outline, known, whole.uses);
    whole.uses = other.uses;
    if (first == 1) std::swap(whole, other);
    if (!whole.boards.block_as_in(other.boards, reading.poller->poll())) {
      throw reading.refusal(parts[1].front().line, {"it is unclear to which boards these blocked squares belong"});
    }
    return whole;
  };
  std::optional<Attempt> whole;
  try {
    whole = read_from(parts[0].empty() ? 1 : 0);
  } catch (const Refusal& refusal) {
    if (parts[0].empty()) throw;
    try {
      whole = read_from(1);
    } catch (const Refusal&) {
      throw refusal;
    }
  }
  take_totals(outline.rows, inner, *whole);
  return std::move(*whole);
}

bool says_there_is_none(const Aside& aside) {
  const std::string words = lowercase(aside.text.substr(0, 200));
  return has(words, "unsat") || has(words, "no solution");
}

Attempt read_no_rows(const Text& text, Outline outline, const Reading& reading) {
  require_harmless(outline.asides, {.lone_values = true}, reading);
  Attempt nothing(reading, std::move(outline.uses));
  const bool lists_none = outline.asides.empty() || std::ranges::any_of(outline.asides, says_there_is_none);
  if ((reading.listing && lists_none) || reading.beside_map || (outline.has_empty_list && reading.answers))
    return nothing;
  if (outline.has_empty_list && reading.n != 0) {  // "queens: []"
    nothing.form = "pairs";
    nothing.settle_size(0, reading.n);
    nothing.end_board(1);
    return nothing;
  }
  throw reading.refusal(
      0, {trimmed(text.all).empty() ? "the file is empty" : "found no board (docs/boards.md lists the forms)"});
}

}  // namespace

void require_form(std::string_view name) {
  std::string names;
  for (const Form& form : kForms) {
    if (form.name == name) return;
    names += formatted("{}{}", names.empty() ? "" : ", ", form.name);
  }
  throw Failure(NQ_ERROR_ARGUMENT, "no form named {}; the forms are {}", in_quotes(name), names);
}

Attempt best_reading(const Text& text, const Reading& reading) {
  for (const Form& form : kForms) {
    if (form.read_text == nullptr || !is_wanted(form, reading) ||
        (text.only_numbers && reading.form.empty() && !reading.regions))
      continue;
    Attempt attempt(reading, std::vector<Use>(text.lines + 1));
    attempt.form = form.name;
    attempt.boards.n = reading.n;
    if (form.read_text(text, attempt)) {
      require_harmless(attempt.asides, attempt.parts, attempt.reading);
      return attempt;
    }
  }
  Reading sized = reading;
  Outline outline = outline_of(text, sized);
  if (outline.rows.empty()) return read_no_rows(text, std::move(outline), sized);
  return outline.has_blocked && !reading.as_blocked ? read_both_parts(outline, sized)
                                                    : best_for_rows(outline.rows, outline, sized, outline.uses);
}

}  // namespace nq
