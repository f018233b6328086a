#include "text/read/labels.hpp"

#include <algorithm>

#include "text/read/characters.hpp"

namespace nq {
namespace {

constexpr size_t kLongestHeading = 200;  // bytes that are heeded
constexpr size_t kLongestSize = 80;
constexpr size_t kLongestBorder = 1 << 20;

constexpr std::string_view kQueenWords = " queen queens given givens preplaced ";
constexpr std::string_view kBlockedWords =
    " blocked block blocks blocklist forbidden forbid excluded exclude exclusions ";
constexpr std::string_view kObstacleWords =
    " wall walls hole holes obstacle obstacles barrier barriers banned disallowed unavailable avoid closed removed "
    "prohibited restricted illegal pawn pawns rocks mines blocking blocker blockers unblocked ";
constexpr std::string_view kDenials = " no not non never without nothing none ";
constexpr std::string_view kAnswerWords = " solution answer board puzzle position try attempt guess model ";
constexpr std::string_view kTotalWords = " total totals count sum average mean ";
constexpr std::string_view kFillerWords =
    " the these those following follow below here are is a at on in of as list square squares cell cells field fields "
    "position positions pair pairs coordinates place placed pre fixed initial starting index idx id number ";

// 'r' for a word that names the row, 'c' for the column, and else 0.
char axis_of(std::string_view word) {
  if (is_listed(word, " row rows y r ")) return 'r';
  return is_listed(word, " col cols column columns x c ") ? 'c' : 0;
}

std::string_view take_word(std::string_view& text) {
  const auto in_word = [](char c) { return is_ascii_letter(c) || (c & 0x80) != 0; };
  const auto first = std::ranges::find_if(text, in_word);
  const auto last = std::find_if_not(first, text.end(), in_word);
  const std::string_view word = text.substr(first - text.begin(), last - first);
  text.remove_prefix(last - text.begin());
  return word;
}

}  // namespace

Wording::Wording(std::string_view text) {
  unknown = text.size() > kLongestHeading;
  text = text.substr(0, kLongestHeading);
  const std::string whole = lowercase(text);
  char first_axis = 0;
  size_t words = 0;
  for (auto word = take_word(text); !word.empty(); word = take_word(text), ++words) {
    const auto note = [word](bool& flag, std::string_view list) { return is_listed(word, list) && (flag = true); };
    const char axis = axis_of(word);
    if (first_axis != 0 && axis != 0 && axis != first_axis && order == Order::kUnstated) {
      order = first_axis == 'r' ? Order::kRowFirst : Order::kColumnFirst;
    }
    first_axis = first_axis != 0 ? first_axis : axis;
    note(answer, kAnswerWords);
    if (axis != 0 || note(queens, kQueenWords) || note(blocked, kBlockedWords) || is_listed(word, kFillerWords))
      continue;
    unknown = true;
    note(obstacle, kObstacleWords);
    note(denial, kDenials);
    note(total, kTotalWords);
    queens |= has(lowercase(word), "queen");
  }
  any = words > 0;
  // Among other words, only the heading of a table tells the order: "column,row,note".
  if (unknown && (!has_any_of(whole, ",;\t") || has(whole, ", ") || has_any_of(whole, kDigits)))
    order = Order::kUnstated;
  std::string_view fields = whole;
  const std::string_view left = take_field(fields), right = take_field(fields);
  if (take_field(fields).empty() && order == Order::kUnstated) {  // such as "rowNr,colNr"
    if (has(left, "row") && has(right, "col")) order = Order::kRowFirst;
    if (has(left, "col") && has(right, "row")) order = Order::kColumnFirst;
    unknown &= order == Order::kUnstated;
  }
}

// Words that introduce squares must tell what they are. In answers, squares are queens unless a label blocks them.
void Headings::heed(const Wording& wording, bool introduces) {
  if (wording.order != Order::kUnstated) order_ = wording.order;
  new_board_ |= wording.answer;
  const Role before = role_;
  if (wording.is_label()) {
    role_ = wording.blocked ? Role::kBlocked : wording.queens ? Role::kQueens : role_;
  } else if (wording.blocked && wording.queens) {
    role_ = Role::kUnclear;
  } else if (wording.denial && (wording.blocked || wording.queens)) {
    role_ = Role::kUnclear;
  } else if (wording.blocked) {
    role_ = answers_ ? Role::kUnclear : Role::kLikelyBlocked;
  } else if (wording.obstacle) {
    role_ = Role::kObstacle;
  } else if (wording.queens) {
    role_ = role_ == Role::kQueens || introduces || !seen_squares_ ? Role::kQueens : Role::kUnclear;
  } else if (wording.any && (introduces || seen_squares_)) {
    if (wording.answer || (answers_ && !fresh_)) role_ = Role::kQueens;
    if (!wording.answer && !answers_) role_ = Role::kUnclear;
  }
  fresh_ |= role_ != before || wording.is_label();
}

bool Headings::heed_title(std::string_view line) {
  const Wording wording(line);
  heed(wording, trimmed(line, " \t,;*\"").ends_with(':'));
  // "Squares that are blocked today" is no label, and "nothing blocks them" is no list of blocked squares.
  std::string_view rest = line;
  if (role_ == Role::kLikelyBlocked && wording.blocked && !trimmed(line).ends_with(':') &&
      !is_listed(take_word(rest), " blocked forbidden excluded ")) {
    role_ = Role::kUnclear;
  }
  return wording.is_label() && !has_any_of(line, kDigits);
}

bool Headings::heed_comment(std::string_view comment) {
  const Wording wording(comment);
  const bool is_label = wording.is_label() && !has_any_of(comment, kDigits);
  if (is_label) heed(wording, true);
  return is_label;
}

void Headings::heed_label(std::string_view label) {
  const Wording wording(label);
  heed(wording, true);
  labelled_line_ = wording.any;
}

void Headings::heed_blank_line() {
  if (answers_ && !fresh_ && role_ == Role::kBlocked) role_ = Role::kUnclear;
}

Role Headings::role_beside(std::string_view remark, std::string_view comment) {
  Role role = role_;
  seen_squares_ = true;
  fresh_ = false;
  // An answer must not hide among the blocked squares of the line above.
  if (std::exchange(labelled_line_, false) && answers_ && role_ == Role::kBlocked) role_ = Role::kUnclear;
  if (answers_ || (remark.empty() && comment.empty())) return role;
  const Wording said(remark), noted(comment);
  if ((said.blocked || said.obstacle) && !said.denial) role = role == Role::kBlocked ? role : Role::kObstacle;
  for (const auto& [wording, text] : {std::pair(said, remark), std::pair(noted, comment)}) {
    if (!wording.is_label() || !(wording.blocked || wording.queens) || has_any_of(text, kDigits)) continue;
    role = wording.blocked ? Role::kBlocked : Role::kQueens;
  }
  return role;
}

std::optional<int64_t> stated_size(std::string_view line) {
  if (line.size() > kLongestSize) return std::nullopt;
  std::string text = lowercase(trimmed(line, " \t,;.\""));
  std::erase_if(text, [](char c) { return c == ' ' || c == '\t'; });
  const size_t split = text.find_first_of("=:x");
  if (split == kNowhere) return std::nullopt;
  const std::string_view left = std::string_view(text).substr(0, split),
                         right = std::string_view(text).substr(split + 1);
  const bool is_square = left == right && integer(left) > 1 && !left.starts_with('0');
  return (text[split] == 'x' ? is_square : is_listed(left, " n size boardsize ")) ? integer(right) : std::nullopt;
}

bool is_border(std::string_view line) {
  if (line.size() > kLongestBorder) return false;
  bool drawn = has(line, "|") && has(line, "--");  // a Markdown table's rule
  while (!line.empty()) {
    const char32_t c = take_character(line);
    const bool stroke = c == '+' || c == '=' || c == '`' || c == '~' || (c >= 0x2500 && c <= 0x257F);
    if (!stroke && !is_one_of(c, U"-|: \t")) return false;
    drawn |= stroke;
  }
  return drawn;
}

bool names_columns(std::string_view line) {
  if (line.size() > kLongestBorder) return false;
  const std::string_view first = take_field(line);
  if (first.empty() || first.size() > 2 || !is_ascii_letter(first[0])) return false;
  // "c1 c2 c3" are chess squares, but no board that people write by hand has a file q.
  const bool numbered = first.ends_with('0') || is_listed(first, " q1 r1 x1 ");
  if (!numbered && !is_listed(first, " a ")) return false;
  int count = 1;
  for (auto field = take_field(line); !field.empty(); field = take_field(line), ++count) {
    if (field != (numbered ? formatted("{}{}", first[0], first[1] - '0' + count)
                           : formatted("{}", static_cast<char>(first[0] + count))))
      return false;
  }
  return count > 1;
}

}  // namespace nq
