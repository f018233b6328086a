#include "text/read/runs.hpp"

#include <algorithm>

namespace nq {
namespace {

bool are_spaced(const Token& first, const Token& second) {
  return is_all_of(between(first.end(), second.begin()), " ");
}

// A bullet, a dash, a rule or an arrow, unless it stands among squares.
bool is_ornament(const Token& token) {
  if (!token.is(Kind::kMarks)) return token.is(Kind::kSign);
  const bool uniform = is_all_of(token.text, token.text.substr(0, 1));
  return token.text == "•" || (uniform && has_any_of(token.text.substr(0, 1), token.text.size() > 1 ? "-*#_" : "-*"));
}

// The "12." before a board. NumPy's "1. 0. 0." are numbers.
bool is_enumerator(const Token& token, const Token& ahead) {
  if (!token.text.ends_with('.') || token.end() == ahead.begin() || *token.end() != ' ') return false;
  const bool counts = token.is(Kind::kNumber) || (token.is(Kind::kStray) && token.text.size() == 2);
  return counts && (ahead.is_value() || ahead.is(Kind::kOpen) || ahead.is(Kind::kWord)) &&
         !(ahead.is(Kind::kNumber) && ahead.text.ends_with('.'));
}

size_t delimiters_in(std::string_view gap) {
  return std::ranges::count_if(gap.substr(0, 4 * kLargestGrid), [](char c) { return has(kDelimiters, {&c, 1}); });
}

}  // namespace

Runs::Runs(std::string_view text, const Reading& reading)
    : reading_(reading), lexer_(text, reading), token_{Kind::kLineEnd, text.substr(0, 0)}, ahead_(lexer_.next()) {
  advance();
}

// Some tokens are words or values by their company: "a first try", "one more", "Board B".
void Runs::advance() {
  previous_ = token_;
  token_ = ahead_;
  ahead_ = lexer_.next();
  if (token_.is(Kind::kLetter) || token_.is(Kind::kHole)) {
    const bool before_word = ahead_.is(Kind::kWord) && are_spaced(token_, ahead_);
    const bool after_word = previous_.is(Kind::kWord) && are_spaced(previous_, token_);
    const bool is_word = token_.is(Kind::kLetter)
                             ? (before_word && is_listed(token_.text, " a i ")) ||
                                   (after_word && !ahead_.is(Kind::kLetter)) ||
                                   (token_.text.size() > 2 && !previous_.is_value() &&
                                    (ahead_.is(Kind::kNumber) || ahead_.is(Kind::kColon)))
                             : (before_word || after_word) && (is_number_word(token_.text) || token_.text == "?");
    if (is_word) token_.kind = Kind::kWord;
  } else if ((!previous_.is_value() || is_ornament(previous_)) && !previous_.is(Kind::kOpen) &&
             is_enumerator(token_, ahead_)) {
    token_.kind = Kind::kColon;
  }
  words_ += token_.is(Kind::kWord) ? 1 : 0;
}

void Runs::count(Run& run) const {
  ++run.values;
  size_t cells = 1;
  if (token_.is(Kind::kNumber)) {
    ++run.numbers;
    run.large += token_.value != 0 && token_.value != 1 ? 1 : 0;
  } else if (token_.is(Kind::kSquare)) {
    ++run.squares;
  } else if (token_.is(Kind::kFen)) {
    ++run.fens;
    cells = token_.text.size();
  } else if (token_.is(Kind::kLetter)) {
    ++run.letters;
    cells = 0;
  } else if (token_.is(Kind::kTruth)) {
    ++run.marks;
    run.has_queen |= token_.value == 1;
  } else {
    size_t symbols = 0, length = 0;
    bool has_queen = false;
    for (std::string_view rest = start_of(token_.text, 4 * kLargestGrid); !rest.empty(); ++length) {
      const char32_t c = take_character(rest);
      symbols += is_symbol(c, reading_) && !is_digit(c) ? 1 : 0;
      has_queen |= is_symbol(c, reading_) && !is_digit(c) && !is_one_of(c, kEmptySymbols);
    }
    const bool drawn = token_.is(Kind::kMarks) || (token_.is(Kind::kStray) && has_queen && 2 * symbols > length);
    ++(drawn ? run.marks : run.strays);
    run.has_queen |= drawn && has_queen;
    cells = drawn ? length : 1;
  }
  run.cells += cells;
}

// The 3 of ",Q,,,3 tries" shares its cell with a word, and is no square.
bool Runs::opens_remark_cell(const Run& run) const {
  const bool has_unit =
      ahead_.is(Kind::kWord) ||
      (token_.value > 1 && (ahead_.is(Kind::kSign) || ahead_.is(Kind::kLetter) || ahead_.is(Kind::kStray)));
  if (!token_.is(Kind::kNumber) || !has_unit || !are_spaced(token_, ahead_)) return false;
  const bool is_grid = run.has_queen || (run.values >= 4 && run.large == 0 && token_.value > 1);
  return is_grid && delimiters_in(between(previous_.end(), token_.begin())) > 0;
}

// Ornaments at either end are squares in a spaced row such as "- Q - -", and else no part of the run.
void Runs::take_bare(Run& run) {
  const Token first = token_;
  const char *core_begin = nullptr, *core_end = nullptr, *last_but_one = first.begin();
  Token last;
  size_t ornaments = 0, delimiters = delimiters_in(between(previous_.end(), token_.begin()));
  bool floats = false;
  for (bool ends_sentence = false; token_.is_value() && !ends_sentence && !opens_remark_cell(run); advance()) {
    if (is_ornament(token_)) {
      ++ornaments;
    } else {
      const bool has_stop = token_.text.ends_with('.') && (token_.is(Kind::kNumber) || token_.is(Kind::kSquare));
      floats |= has_stop && run.values == 0 && token_.is(Kind::kNumber);
      ends_sentence = has_stop && !floats;
      count(run);
      core_begin = core_begin != nullptr ? core_begin : token_.begin();
      core_end = token_.end();
    }
    delimiters += delimiters_in(between(token_.end(), ahead_.begin()));
    last_but_one = last.is_value() ? last.end() : last_but_one;
    last = token_;
  }
  run.text = between(first.begin(), last.end());
  if (run.values == 0) return;

  const bool is_list =
      run.squares + run.fens > 0 || (run.large > 0 && run.marks == 0 && !(run.values == 1 && ornaments > 2));
  const bool is_compact = run.values == 1 && run.cells >= 4;
  if (is_list || is_compact) {
    const bool may_be_hole = last.is(Kind::kMarks) && last.text.size() == 1 && !token_.is(Kind::kWord);
    run.text = between(core_begin, may_be_hole ? last.end() : core_end);
    return;
  }
  const bool leads_to_remark = is_ornament(last) && token_.is(Kind::kWord) && are_spaced(last, token_) &&
                               (last.is(Kind::kSign) || !has(between(first.begin(), last_but_one), last.text));
  if (leads_to_remark) run.text = between(first.begin(), last_but_one);
  run.cells += ornaments - (leads_to_remark ? 1 : 0);
  if (run.has_queen && run.letters == 0) run.cells = std::max(run.cells, delimiters);
}

// False for brackets around words. A list with one word in it is a list with a slip.
bool Runs::take_bracketed(Run& run) {
  const char *const begin = token_.begin(), *first_value = nullptr, *last_value = nullptr;
  size_t depth = 0, values_before = 0, numbers_before = 0;
  bool innermost = false;
  for (; (depth > 0 || token_.is(Kind::kOpen)) && !token_.is(Kind::kEnd) && !token_.is(Kind::kComment); advance()) {
    if (token_.is(Kind::kOpen)) {
      if (depth++ == 0 && run.lists > 0 && ahead_.is(Kind::kWord)) {  // a remark in brackets
        depth = 0;
        break;
      }
      innermost = true;
      values_before = run.values;
      numbers_before = run.numbers;
    } else if (token_.is(Kind::kClose)) {
      --depth;
      run.lists += innermost ? 1 : 0;
      run.pairs += innermost && run.values == values_before + 2 && run.numbers == numbers_before + 2 ? 1 : 0;
      innermost = false;
      run.text = between(begin, token_.end());
    } else if (token_.is(Kind::kWord) && (run.values < values_before + 2 || ahead_.is(Kind::kWord))) {
      if (depth == 1 && run.lists > 0 && innermost && run.values < values_before + 2) {
        run.values = values_before;
        run.numbers = numbers_before;
        depth = 0;
        break;
      }
      if (run.values > 0) run.text = between(first_value, last_value);
      return run.values > 0;
    } else if (token_.is_value() || token_.is(Kind::kWord)) {
      count(run);
      first_value = first_value != nullptr ? first_value : token_.begin();
      last_value = token_.end();
    }
  }
  run.bracketed = true;
  run.unclosed = depth > 0;
  if (run.unclosed) run.text = between(begin, previous_.end());
  run.cells = std::max(run.cells, run.lists);
  return true;
}

bool Runs::next(Run& run) {
  while (!token_.is(Kind::kEnd) && !token_.is(Kind::kComment)) {
    if (!token_.is_value() && !token_.is(Kind::kOpen)) {
      advance();
      continue;
    }
    run = {};
    run.before = previous_;
    if (token_.is_value()) {
      take_bare(run);
      if (run.values == 0 && token_.is(Kind::kOpen)) {  // a bullet
        previous_ = run.before;
        continue;
      }
    } else if (!take_bracketed(run)) {
      continue;
    }
    run.after = token_;
    return true;
  }
  return false;
}

}  // namespace nq
