#include "text/read/lines.hpp"

#include <algorithm>

#include "text/read/labels.hpp"

namespace nq {
namespace {

constexpr size_t kLeastBesideWords = 4;  // cells; no smaller board has a solution, but for n = 1

// Whether what follows a label is a board or a part of one, and not a total or a time.
bool is_labelled_data(const Run& run, std::string_view label) {
  if (run.values == 2 && has(run.text, " / ")) return false;  // a score
  if (run.bracketed || run.fens > 0 || run.values - run.letters - run.strays >= 2) return true;
  if (run.values == 0) return run.text.size() >= 3;  // an empty row of dashes
  if (run.values > 1) return false;
  return run.numbers == 1 ? is_digit_run(run.text) && !Wording(label).total
                          : run.squares == 1 || (run.marks == 1 && !is_listed(run.text, " true false "));
}

// Such as the start of "2413 first try" or "0100 first row", but not of "1000 steps".
bool is_packed_row(const Run& run) {
  if (run.values != 1 || run.text.size() < kLeastBesideWords || run.text == "2013" ||
      (is_counted_thing(run.after) && *run.end() == ' '))
    return false;
  return is_digit_run(run.text) ||
         (is_all_of(run.text, "01") && std::ranges::count(run.text, '1') == 1 && run.text.front() == '0');
}

// Whether a run is too much like a board for the words beside it to make it part of a sentence.
bool outweighs_words(const Run& run, bool opens_line) {
  if (run.unclosed && (run.values > 0 || run.text.front() != '(')) return true;
  if (opens_line && is_packed_row(run)) return true;
  const bool only_dots = run.marks > 0 && run.marks == run.values && !run.has_queen;  // as in "Solving ...."
  return run.cells >= kLeastBesideWords && (!only_dots || opens_line || run.before.is(Kind::kColon));
}

// Blank cells between the run and the words around it belong to the body.
std::string_view with_blank_cells(std::string_view line, const Run& run) {
  const std::string_view lead = between(line.data(), run.begin()), rest = line.substr(run.end() - line.data());
  size_t begin = lead.find_last_not_of(kSeparators) + 1, end = rest.find_first_not_of(kSeparators);
  if (const size_t own = lead.find_first_of(",;\t", begin);
      begin > 0 && own != kNowhere && !run.before.is(Kind::kColon)) {
    begin = own + 1;
  }
  if (end == kNowhere) {
    end = rest.size();
  } else if (const size_t own = rest.substr(0, end).find_last_of(",;\t"); own != kNowhere) {
    end = own;
  }
  return between(line.data() + begin, run.end() + end);
}

// ",,,,no queen yet" is a row of blank cells with a remark.
size_t blank_cells_before_words(std::string_view line) {
  const size_t cells = std::min(line.find_first_not_of(",;"), line.size());
  return cells >= kLeastBesideWords && !has_any_of(line.substr(cells), ",;") ? cells - 1 : 0;
}

LineParts split(std::string_view line, const Reading& reading) {
  Runs runs(line, reading);
  Run best;
  bool found = false;
  for (Run run; runs.next(run); found = true) {
    if (!found || run.cells >= best.cells || (run.unclosed && (run.values > 0 || run.text.front() != '('))) best = run;
  }
  LineParts parts;
  parts.comment = line.substr(runs.position() - line.data());
  line.remove_suffix(parts.comment.size());
  parts.lead = line;
  const bool has_words = runs.words() > 0;
  if (!found) {
    const size_t cells = has_words ? blank_cells_before_words(line) : is_all_of(line, " \"'`") ? 0 : line.size();
    if (cells == 0 || (!parts.comment.empty() && is_all_of(line, " \t"))) return parts;
    return {{}, line.substr(0, cells), line.substr(cells), parts.comment};
  }

  const std::string_view lead = between(line.data(), best.begin()), rest = line.substr(best.end() - line.data());
  const bool ends_line = is_all_of(rest, " \t,;|.*\"'`");
  const bool named =
      (best.bracketed || best.squares > 0) && has_words && Wording(lead).is_label();  // "Queen at (0, 1)"
  const bool labelled = best.before.is(Kind::kColon) || named;
  const bool is_data = labelled && ends_line ? is_labelled_data(best, lead) || outweighs_words(best, false)
                                             : !has_words || outweighs_words(best, is_all_of(lead, kSeparators));
  if (!is_data || is_listed(trimmed(line), " true false ")) return parts;

  parts.labelled = labelled;
  parts.is_list = best.bracketed && !has_framed_squares(best.text);
  if (parts.is_list) {
    parts.body = best.text;
  } else if (best.bracketed) {
    parts.body = between(line.data() + (lead.find_last_of(":=") + 1),
                         has_words && !ends_line ? best.end() : line.data() + line.size());
  } else {
    parts.body = with_blank_cells(line, best);
  }
  parts.lead = between(line.data(), parts.body.data());
  parts.remark = line.substr(parts.lead.size() + parts.body.size());
  return parts;
}

}  // namespace

bool has_framed_squares(std::string_view list) {
  if (list.size() < 2 || list.front() != '[') return false;
  list.remove_prefix(1);
  take_character(list);
  return list.starts_with("][") || list.starts_with("] [");
}

LineParts parts_of(std::string_view line, const Reading& reading) {
  const LineParts parts = split(line, reading);
  if (!parts.body.empty() || !trimmed(parts.lead).empty() || !parts.comment.starts_with("##")) return parts;
  // A heading in Markdown may hold a board: "## Second try: [0, 1, 2, 3]".
  const LineParts heading = split(trimmed(parts.comment, "#"), reading);
  return has_any_of(heading.body, kDigits) && heading.body.size() >= 2 * kLeastBesideWords - 1 ? heading : parts;
}

}  // namespace nq
