// Rewrites how sentences and drawings put a board, so that the rules for lines can read it.
#include "read/last/last.hpp"

namespace nq::read {
namespace {

// 2 for "second" or "2nd"; 0 for any other word.
int32_t ordinal_of(std::string_view word) {
  if (word.size() == 3 && is_digit(word[0]) && is_listed(word.substr(1), "st nd rd th")) return word[0] - '0';
  std::string_view names = "first second third fourth fifth sixth seventh eighth ninth tenth";
  for (int32_t place = 1; !names.empty(); ++place) {
    if (is_listed(word, take_until(names, ' '))) return place;
  }
  return 0;
}

Token number_for(Token token, int32_t value) {
  token.kind = Kind::kNumber;
  token.term = Term::kUnknown;
  token.value = value;
  return token;
}

bool is_item_end(const Token& token) {
  return token.is(Kind::kNumber) || token.is(Kind::kSquare) || token.is(Kind::kClose);
}
bool is_item_start(const Token& token) {
  return token.is(Kind::kNumber) || token.is(Kind::kSquare) || token.is(Kind::kOpen);
}

// The cells of a line that has one word, or only single characters; else 0.
size_t drawn_width(Tokens line) {
  if (line.size() == 1) return line[0].is(Kind::kWord) || line[0].is(Kind::kMarks) ? length_of(line[0].text()) : 0;
  const auto is_cell = [](const Token& token) {
    return token.is_plain() && (token.is(Kind::kNumber) || (token.length <= 4 && length_of(token.text()) == 1));
  };
  return std::ranges::all_of(line, is_cell) ? line.size() : 0;
}

// A map of regions is all letters. A drawing has a queen, a sign, or just two letters.
void draw_with_marks(std::span<Token> block) {
  std::u32string seen;
  for (const Token& token : block) {
    for (const char32_t c : token.is(Kind::kNumber) ? U"" : characters_of(token.text()))
      seen.append(seen.size() > 64 || is_one_of(c, seen) ? 0 : 1, c);
  }
  if (seen.size() > 2 && std::ranges::all_of(seen, [](char32_t c) { return is_letter(c) && c != 'Q'; })) return;
  for (Token& token : block) {
    if (token.is(Kind::kWord) || token.is(Kind::kSign) || token.is(Kind::kMissing)) token.kind = Kind::kMarks;
  }
}

// Lines that are about as many as they are wide are a grid, whatever they are drawn with.
void find_drawings(std::span<Token> tokens, Workspace& work) {
  size_t top = 0, width = 0, height = 0;
  const auto end_block = [&](size_t end) {
    if (width > 0 && height >= kLeastBesideWords && height + 2 >= width)
      draw_with_marks(tokens.subspan(top, end - top));
  };
  for (size_t start = 0, end = 0; start < tokens.size(); start = ++end) {
    while (end < tokens.size() && !tokens[end].is(Kind::kLineEnd)) ++end;
    work.step(end - start);
    const size_t next = drawn_width(tokens.subspan(start, end - start));
    if (next != width) {
      end_block(start);
      std::tie(top, width, height) = std::tuple(start, next, 0);
    }
    ++height;
  }
  end_block(tokens.size());
}

}  // namespace

std::vector<Token> as_lists(Tokens tokens, Workspace& work) {
  std::vector<Token> result;
  result.reserve(tokens.size());
  int32_t first_file = 1;  // the number of column a
  for (size_t at = 0; at < tokens.size(); ++at) {
    work.step();
    const Token& token = tokens[at];
    if (at == 0 || at + 1 == tokens.size() || !token.is(Kind::kWord) ||
        (token.term != Term::kRow && token.term != Term::kColumn && token.length != 3)) {
      result.push_back(token);
      continue;
    }
    const Token &before = tokens[at - 1], &after = tokens[at + 1];
    const std::string_view letter = trimmed(after.text(), ".");
    if (token.term == Term::kRow && after.is(Kind::kNumber) && after.value == 0) first_file = 0;
    if (token.length == 3 && token.text() == "and" && is_item_end(before) && is_item_start(after)) {
      const char gap = token.is_delimited() ? token.gap : before.gap;
      result.push_back(tokens[++at]);
      result.back().gap = gap;
    } else if (const int32_t place =
                   token.term == Term::kRow || token.term == Term::kColumn ? ordinal_of(before.text()) : 0) {
      result.back() = token;
      result.push_back(number_for(before, place));
    } else if (token.term == Term::kColumn && token.length > 1 && letter.size() == 1 && is_ascii_letter(letter[0])) {
      result.push_back(token);
      result.push_back(number_for(tokens[++at], lower(letter[0]) - 'a' + first_file));
    } else {
      result.push_back(token);
    }
  }
  if (result.size() != tokens.size()) result = rematched(result);
  find_drawings(result, work);
  return result;
}

}  // namespace nq::read
