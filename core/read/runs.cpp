#include "read/runs.hpp"

#include "read/rows.hpp"

namespace nq::read {
namespace {

bool is_word_at(Tokens line, size_t at) { return at < line.size() && line[at].is(Kind::kWord); }

bool ends_sentence(const Token& token) {
  return (token.is(Kind::kNumber) || token.is(Kind::kSquare)) && has(".!?", token.text().substr(token.length - 1));
}

// Bullets, dashes and the stars of bold type are also marks.
bool may_be_decoration(const Token& token) {
  return token.is(Kind::kMarks) && !token.quoted &&
         (is_filler({&token, 1}) || is_listed(token.text(), "* ** - -- # ## • _ __ . ..."));
}

// Whether the values hold a square or a number that no grid has.
bool is_list(Tokens values) {
  return !values.empty() && values[0].is_value() && !values[0].is(Kind::kMarks) &&
         std::ranges::count(values, Kind::kMarks, &Token::kind) <= 1 && !is_drawn(values);
}

// Pictures after a word or a list of numbers are a remark.
bool is_emoji(Tokens line, size_t at) {
  const Token& token = line[at];
  if (at == 0 || !token.is(Kind::kMarks) || !token.text().starts_with('\xF0') || token.gap != ' ') return false;
  const bool ends_list = at > 1 && line[at - 1].is(Kind::kNumber) && line[at - 2].is(Kind::kNumber);
  const bool follows_word = is_word_at(line, at - 1) && line[at - 1].length > 1;
  return (ends_list || follows_word) && characters_of(token.text()).find_first_of(kQueenMarks) == kNowhere;
}

// One strange character beside marks is a mark too, or the label of their row.
bool joins_marks(Tokens line, size_t at) {
  const auto is_mark = [line](size_t index) {
    return index < line.size() && line[index].is(Kind::kMarks) && !is_emoji(line, index);
  };
  const auto is_character = [line](size_t index) {
    return index < line.size() && (line[index].is(Kind::kWord) || line[index].is(Kind::kSign)) &&
           line[index].length <= 4 && length_of(line[index].text()) == 1 && line[index].gap != 0 &&
           line[index].text() != ">";
  };
  if (!is_character(at)) return false;
  size_t before = at, after = at;
  constexpr size_t kFurthest = 64;
  while (at - before < kFurthest && is_character(before - 1)) --before;
  while (after - at < kFurthest && is_character(after + 1)) ++after;
  return !is_word_at(line, before - 1) && !is_word_at(line, after + 1) && (is_mark(before - 1) || is_mark(after + 1));
}

size_t end_of_values(Tokens line, size_t at) {
  for (; at < line.size() && (line[at].is_value() || joins_marks(line, at)) && !is_emoji(line, at); ++at) {
    // "1. 3. 0. 2." is how NumPy prints, but in "1. 1 3 0 2" the stop ends the run.
    if (ends_sentence(line[at]) && (at + 1 == line.size() || !ends_sentence(line[at + 1]))) return at + 1;
  }
  return at;
}

// Whether the run's last token opens the words after it.
bool opens_remark(Tokens line, size_t start, size_t last) {
  const Token& token = line[last];
  const Tokens before = line.subspan(start, last - start);
  if (last + 1 < line.size() && line[last + 1].is(Kind::kColon)) {  // so it may be a key, as in "Q: queen"
    const Tokens run = line.subspan(start, last + 1 - start);
    const bool ends_row = width_of({&token, 1}) >= kLeastBesideWords || (run.size() > 2 && is_drawn(run));
    if (!ends_row && (before.empty() ? !token.is(Kind::kNumber) : token.is_delimited())) return true;
  }
  if (before.size() == 1 && is_word_at(line, start - 1) && is_filler({&token, 1})) return true;  // --- Try 1 ---
  if (may_be_decoration(token) && is_list(before)) return is_word_at(line, last + 1) || is_listed(token.text(), ". **");
  if (!is_word_at(line, last + 1) || line[last + 1].is_delimited()) return false;
  const bool counts_words =
      token.is_delimited() && token.value > 1 && before.size() > 2 && is_drawn(before);  // ,Q,,,3 tries
  return token.term == Term::kMissing || counts_words;
}

// Whether the run's first token belongs to what stands before it.
bool is_lead(Tokens line, size_t start, size_t end) {
  const Token& token = line[start];
  if (token.term == Term::kMissing) return is_word_at(line, start - 1) && !token.is_delimited();
  if (!may_be_decoration(token)) return false;
  if (end > start + 1) return !line[start + 1].is_delimited() && is_list(line.subspan(start + 1, end - start - 1));
  const bool after_colon = start > 0 && line[start - 1].is(Kind::kColon);
  const bool before_more = end < line.size() && !line[end].is(Kind::kClose);
  const bool after_more = start > 0 && !line[start - 1].is(Kind::kOpen) && !after_colon;
  return before_more || after_more;
}

// Such as "Solving ....". A row of dots starts its line, or follows a label.
bool is_ellipsis(Tokens line, size_t start, size_t end) {
  return end == start + 1 && is_word_at(line, start - 1) && line[start].is(Kind::kMarks) &&
         is_all_of(line[start].text(), ".");
}

bool is_packed_row(const Token& token, size_t rows) {
  if (token.is(Kind::kMarks)) return length_of(token.text()) > 1 && token.text() != "**Q**";
  return token.length == rows && rows > 2 ? is_all_of(token.text(), "01") : token.quoted && is_packed_board(token);
}

}  // namespace

Tokens run_at(Tokens line, size_t at) {
  if (line[at].is(Kind::kWord) && line[at].length > 4) return {};
  size_t end = end_of_values(line, at);
  if (end > at && opens_remark(line, at, end - 1)) --end;
  if (end == at || is_lead(line, at, end) || is_ellipsis(line, at, end)) return {};
  return line.subspan(at, end - at);
}

size_t row_length_in(Tokens run) {
  if (run.size() < 2) return run.size();
  const auto packed =
      std::ranges::count_if(run, [run](const Token& token) { return is_packed_row(token, run.size()); });
  if (packed > 1 && 2 * packed > std::ssize(run)) return 1;
  size_t length = 2;
  while (length < run.size() && run[length].gap == run[1].gap) ++length;
  if (run.size() % length != 0 || std::ranges::any_of(run, [](const Token& token) { return token.is(Kind::kBlank); }))
    return run.size();
  for (size_t at = 1; at < run.size(); ++at) {
    if (run[at].gap != run[at % length == 0 ? length : 1].gap) return run.size();
  }
  return length;
}

}  // namespace nq::read
