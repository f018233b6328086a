#include "read/dialects.hpp"

namespace nq::read {
namespace {

// With its line end.
Tokens take_token_line(Tokens& tokens, Workspace& work) {
  const size_t length = std::ranges::find(tokens, Kind::kLineEnd, &Token::kind) - tokens.begin() + 1;
  const Tokens line = tokens.first(std::min(length, tokens.size()));
  tokens = tokens.subspan(line.size());
  work.step(line.size());
  return line;
}

template <class Test>
bool any_line(Tokens tokens, Workspace& work, Test test) {
  while (!tokens.empty()) {
    if (test(take_token_line(tokens, work))) return true;
  }
  return false;
}

bool starts_definition(Tokens line) {
  return line.size() > 3 && (line[0].text() == "#const" || line[0].text() == "letting");
}

// A name in lower case and its arguments. Only a full stop makes "block (8,8)" a fact.
size_t length_of_fact(Tokens tokens) {
  if (tokens.size() < 4 || !tokens[0].is_plain() || tokens[0].length == 0 || tokens[1].text() != "(" ||
      !tokens[1].is(Kind::kOpen))
    return 0;
  const size_t length = tokens[1].value + 2;
  if (tokens[0].start[0] < 'a' || tokens[0].start[0] > 'z' || length >= tokens.size()) return 0;
  return tokens[length].text() == "." ? length + 1 : tokens[1].gap == 0 ? length : 0;
}

bool names_square(const Token& name) {
  return name.term == Term::kQueens || name.term == Term::kBlocked || name.text() == "q";
}

bool has_square_fact(Tokens line) {
  for (size_t at = 0; at < line.size(); ++at) {
    if (names_square(line[at]) && length_of_fact(line.subspan(at)) > 0 && line[at + 1].value == 3) return true;
  }
  return false;
}

class FactRewriter {
 public:
  explicit FactRewriter(Workspace& work) : work_(work) {}

  std::vector<Token> rewrite(Tokens tokens) {
    while (!tokens.empty()) add_line(take_token_line(tokens, work_));
    require_no_empty_answer();
    return std::move(result_);
  }

 private:
  void add_line(Tokens line) {
    if (line.size() > 3 && line[0].text() == "Answer" && line[1].is(Kind::kColon)) {
      require_no_empty_answer();
      empty_answer_ = line[0].line;
    }
    const bool has_facts = has_square_fact(line);
    bool in_statement = false;
    for (size_t at = 0; at < line.size();) {
      work_.step();
      const Tokens rest = line.subspan(at);
      if (rest[0].is(Kind::kColon) && rest.size() > 1 && rest[1].gap == 0 && rest[1].text().starts_with('-')) {
        throw Refusal(rest[0].line, "this is a rule; only facts can be read");
      }
      if (const size_t length = length_of_fact(rest)) {
        add_fact(rest.first(length));
        at += length;
      } else if (starts_definition(rest)) {
        add_key(rest[1]);
        at += 3;
        in_statement = true;
      } else {
        const bool changes_fact =
            has_facts && !in_statement && rest[0].is(Kind::kWord) && length_of_fact(rest.subspan(1)) > 0;
        if (changes_fact || (rest[0].term == Term::kBlocked && rest.size() > 1 && rest[1].is(Kind::kColon))) {
          throw Refusal(rest[0].line, "expected a fact such as queen(1,2), but found {}", in_quotes(rest[0].text()));
        }
        result_.push_back(line[at++]);
      }
    }
  }

  // Each fact is a cell of its own.
  void add_key(Token name) {
    if (!names_square(name) && name.term != Term::kSize) {
      throw Refusal(name.line, "unknown name {}; use n, block or queen", in_quotes(name.text()));
    }
    name.kind = Kind::kWord;
    name.term = name.text() == "q" ? Term::kQueens : name.term;
    name.gap = ',';
    result_.push_back(name);
    result_.push_back({.start = ":", .length = 1, .line = name.line, .kind = Kind::kColon, .gap = 0});
    if (name.term == Term::kQueens) empty_answer_ = 0;
  }

  void add_fact(Tokens fact) {
    const Tokens arguments = first_item(fact.subspan(1));
    work_.take(fact);
    if (arguments.size() == 3 && is_listed(fact[0].text(), "row col column num number index dim")) return;  // a domain
    add_key(fact[0]);
    if (fact[0].term != Term::kSize && arguments.size() != 4) {
      throw Refusal(fact[0].line, "expected a fact such as queen(1,2), but found {}", in_quotes(fact));
    }
    result_.insert(result_.end(), arguments.begin(), arguments.end());
  }

  void require_no_empty_answer() const {
    if (empty_answer_ != 0) throw Refusal(empty_answer_, "this answer has no queens");
  }

  Workspace& work_;
  std::vector<Token> result_;
  uint32_t empty_answer_ = 0;  // the line of clingo's "Answer: 2", until a queen follows
};

// A list of columns has no number below -1.
bool is_sat_line(Tokens line) {
  if (line.size() > 2 && line[0].text() == "s" && is_listed(line[1].text(), "satisfiable unsatisfiable")) return true;
  if (line[0].text() == "v") line = line.subspan(1);
  const auto is_word = [](const Token& token) { return token.is(Kind::kWord) || token.is(Kind::kColon); };
  const auto is_false = [](const Token& token) { return token.is(Kind::kNumber) && token.value < -1; };
  return std::ranges::none_of(line, is_word) && std::ranges::count_if(line, is_false) > 1;
}

}  // namespace

std::optional<Tokens> from_facts(Tokens tokens, Workspace& work) {
  const auto is_statement = [](Tokens line) { return starts_definition(line) || has_square_fact(line); };
  if (work.reading.form != "facts" && !(work.reading.form.empty() && any_line(tokens, work, is_statement)))
    return std::nullopt;
  return work.keep(rematched(FactRewriter(work).rewrite(tokens)));
}

uint32_t base_of_facts(Tokens tokens) {
  return std::ranges::find(tokens, "init", &Token::text) != tokens.end() ? NQ_BASE_ZERO : NQ_BASE_ONE;
}

std::optional<Tokens> from_sat(Tokens tokens, Workspace& work) {
  if (work.reading.form != "sat" && !(work.reading.form.empty() && any_line(tokens, work, is_sat_line)))
    return std::nullopt;
  std::vector<Token> literals;
  while (!tokens.empty()) {
    const Tokens line = take_token_line(tokens, work);
    if (line[0].text() == "c") {
      work.mark(line[0].line, Use::kComment);
      continue;
    }
    for (const Token& token : line.subspan(line[0].text() == "v" ? 1 : 0)) {
      if (!token.is(Kind::kOpen) && !token.is(Kind::kClose)) literals.push_back(token);
    }
  }
  return work.keep(std::move(literals));
}

}  // namespace nq::read
