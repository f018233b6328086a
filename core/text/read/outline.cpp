#include <algorithm>

#include "text/read/outliner.hpp"

namespace nq {
namespace {

constexpr size_t kLongestFiller = 1 << 16;
constexpr std::string_view kPunctuation = " \t,;|.*\"'`";

bool is_filler(std::string_view text) {
  if (text.size() > kLongestFiller) return false;
  const std::string_view core = trimmed(text, kSeparators);
  if (core.empty()) return true;
  const char stroke[] = {core.front(), ' '};
  return core.size() >= 3 && has_any_of(core.substr(0, 1), "-_*#") && is_all_of(core, {stroke, 2});
}

bool is_pair(std::string_view text) {
  return integer(take_field(text)) && integer(take_field(text)) && take_field(text).empty();
}

bool is_pair_or_square(std::string_view text) { return is_pair(text) || chess_square(take_field(text)); }

}  // namespace

std::vector<std::string_view> bare_pairs(std::string_view body, TextPace& poller) {
  if (!has_any_of(body, ",;")) return {};
  for (const std::string_view separators : {";", " \t", ","}) {
    std::vector<std::string_view> pairs;
    std::string_view rest = trimmed(body, " \t;,");
    while (!rest.empty()) {
      const std::string_view pair = rest.substr(0, rest.substr(0, 64).find_first_of(separators));
      if (pair.size() > 64 || !is_pair(pair)) break;
      poller.step(pair.size());
      pairs.push_back(pair);
      rest = trimmed(rest.substr(pair.size()), " \t;,");
    }
    if (rest.empty() && pairs.size() > 1) return pairs;
  }
  return {};
}

Outliner::Outliner(const Text& text, Reading& reading)
    : text_(text), reading_(reading), rest_(text.all), headings_(reading) {
  outline_.uses.resize(text.lines + 1);
  outline_.rows.reserve(std::min<size_t>(text.lines, text.all.size() / 2 + 1));
}

Outline Outliner::scan() {
  while (!rest_.empty()) {
    ++next_.line;
    const std::string_view line = take_until(rest_, '\n');
    reading_.poller->step(line.size());
    if (text_.only_numbers && !line.empty() && (line.front() != ' ' || !is_all_of(line, " "))) {
      Row& row = outline_.rows.emplace_back(next_);
      row.start = line.data();
      row.length = static_cast<uint32_t>(line.size());
      row.plain = true;
    } else {
      scan_line(line);
    }
  }
  if (empty_answer_ != 0 && !outline_.rows.empty()) {
    throw reading_.refusal(empty_answer_, {"this list is empty, but the others are boards"}).as(NQ_FAULT_WRONG_SIZE);
  }
  return std::move(outline_);
}

void Outliner::scan_line(std::string_view line) {
  Use& use = outline_.uses[next_.line];
  if (const auto size = stated_size(line)) {
    reading_.settle_size(next_.line, *size);
    use = Use::kTaken;
  } else if (is_border(line) || names_columns(line)) {
    use = Use::kBorder;
  } else if (line.size() < 16 && has_any_of(line, "xXyYrR") && !has_any_of(line, kDigits) &&
             Wording(line).order != Order::kUnstated) {
    pass_line({line, {}, {}, {}});  // "x,y", whose letters could be marks
  } else if (add_pair_with_remark(line)) {
    return;
  } else if (const LineParts parts = parts_of(line, reading_); parts.body.empty()) {
    pass_line(parts);
  } else if (!parts.comment.empty() && is_border(line.substr(0, line.size() - parts.comment.size()))) {
    use = Use::kBorder;
  } else {
    add_dressed(parts);
  }
}

// Under a heading such as "row,column,note", the third cell is a remark.
bool Outliner::add_pair_with_remark(std::string_view line) {
  if (headings_.order() == Order::kUnstated) return false;
  const size_t first = line.find_first_of(",;\t"),
               second = first != kNowhere ? line.find(line[first], first + 1) : first;
  if (second == kNowhere || !is_pair(line.substr(0, second))) return false;
  const std::string_view remark = line.substr(second + 1);
  if (!Lexer(remark, reading_).next().is(Kind::kWord)) return false;
  add_dressed({{}, line.substr(0, second), remark, {}});
  outline_.rows.back().has_remark = false;
  return true;
}

void Outliner::pass_line(const LineParts& parts) {
  Use& use = outline_.uses[next_.line];
  ++next_.group;
  if (const auto size = parts.comment.empty() ? std::nullopt : stated_size(parts.lead)) {
    reading_.settle_size(next_.line, *size);
    use = Use::kTaken;
  } else if (!is_all_of(parts.lead, kSeparators)) {
    use = headings_.heed_title(parts.lead) ? Use::kTaken : Use::kWords;
    next_.after_words = true;
    add_aside(parts.lead, false);
  } else if (!parts.comment.empty()) {
    use = headings_.heed_comment(parts.comment) ? Use::kTaken : Use::kComment;
  } else {
    use = Use::kBlank;
    headings_.heed_blank_line();
  }
}

void Outliner::add_dressed(LineParts parts) {
  const size_t first = outline_.rows.size();
  if (has(parts.lead, "{") && has_any_of(parts.lead, ":=") && parts.lead.find('{') < parts.lead.find_last_of(":=")) {
    throw reading_.refusal(next_.line, {"an object must start its line, and stand among objects only"});
  }
  if (!parts.lead.empty()) headings_.heed_label(parts.lead);
  add_aside(parts.lead, true);
  next_.labelled = has_any_of(parts.lead, ":=");
  if (parts.is_list) {
    empty_list_ = 0;
    parts.remark = scan_lists(parts.body.data());
    Lexer lexer(parts.remark, reading_);
    Token end = lexer.next();
    while (!end.is(Kind::kComment) && !end.is(Kind::kEnd)) end = lexer.next();
    parts.comment = end.text;
    parts.remark.remove_suffix(end.text.size());
  } else {
    add_body(parts.body);
  }
  add_aside(parts.remark, true);
  finish_rows(first, parts);
}

// Gives the rows of one line, or of one list, what their dress says.
void Outliner::finish_rows(size_t first, const LineParts& parts) {
  const Role role = headings_.role_beside(parts.remark, parts.comment);
  const bool has_words = !is_all_of(parts.lead, kPunctuation) && Wording(parts.lead).any;
  const bool has_remark = !is_all_of(parts.remark, kPunctuation) || (has_words && !parts.labelled);
  const bool has_lead = !is_all_of(parts.lead, kSeparators),
             remark_first = has_remark && is_all_of(parts.remark, kPunctuation);
  if (std::exchange(empty_list_, 0) != 0 && reading_.answers && role != Role::kBlocked &&
      (!has_words || Wording(parts.lead).answer)) {
    empty_answer_ = next_.line;
  }
  if (first == outline_.rows.size()) return;
  outline_.rows[first].after_words = next_.after_words;
  outline_.rows[first].new_board = headings_.take_new_board();
  next_.after_words = false;
  for (Row& row : std::span(outline_.rows).subspan(first)) {
    reading_.poller->step(0);
    row.role = role;
    if (role == Role::kLikelyBlocked) row.role = is_pair_or_square(row.text()) ? Role::kBlocked : Role::kObstacle;
    row.order = headings_.order();
    row.has_lead = has_lead;
    row.has_remark = has_remark;
    row.remark_first = remark_first;
    outline_.has_blocked |= row.role == Role::kBlocked;
  }
}

void Outliner::add_body(std::string_view body) {
  const std::vector<std::string_view> pairs = bare_pairs(body, *reading_.poller);
  if (pairs.empty()) return add_row(body, next_.line);
  const bool may_be_decimals =
      std::ranges::all_of(pairs, [](std::string_view pair) { return trimmed(pair).ends_with(",0"); });
  const bool said_to_be_pairs = next_.labelled || headings_.is_blocking() || reading_.form == "pairs";
  if (may_be_decimals && pairs.size() > 2 && !said_to_be_pairs) {
    throw reading_.refusal(next_.line, {in_quotes(trimmed(body)), " could be pairs, or numbers with a decimal comma; ",
                                        "say --from pairs, or write whole numbers"});
  }
  for (const std::string_view pair : pairs) {
    add_row(pair, next_.line);
    outline_.rows.back().enclosed = true;
  }
}

void Outliner::add_row(std::string_view text, uint32_t line) {
  for (size_t end = 0; end != kNowhere; text.remove_prefix(std::min(end + 2, text.size()))) {
    end = text.find("\\n");  // as a string in a program has its line ends
    reading_.poller->step(0);
    if (text.substr(0, end).empty()) continue;
    Row& row = outline_.rows.emplace_back(next_);
    row.start = text.data();
    row.length = static_cast<uint32_t>(std::min(end, text.size()));
    row.line = line;
    row.after_words = false;
    row.filler = is_filler(row.text());
    outline_.has_fillers |= row.filler;
    outline_.uses[line] = Use::kOpen;
  }
}

void Outliner::add_aside(std::string_view text, bool beside_row) {
  if (is_all_of(text, kSeparators)) return;
  outline_.asides.push_back({text, next_.line, static_cast<uint32_t>(outline_.rows.size()), beside_row});
}

Outline outline_of(const Text& text, Reading& reading) { return Outliner(text, reading).scan(); }

}  // namespace nq
