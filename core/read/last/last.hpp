// The last answer in running text. This folder is the one place where the reader guesses.
#pragma once

#include "read/puzzle.hpp"

namespace nq::read {

/// One board, of the reading's size if it has one. Throws a Refusal that says why there is none.
ReadPuzzle last_answer(std::string_view text, Workspace& work);

/// A puzzle whose `solutions` hold the answer of its response, if it has one, or else whose `solution_fault` says why
/// not.
ReadPuzzle read_answered_puzzle(const Description& record, uint32_t n, Workspace& work);

/// Where the answer stands in a text: after any thinking, and inside the last box or tag if there is one.
struct Passage {
  std::string_view text;
  bool is_marked;
};

Passage passage_of(std::string_view text, Workspace& work);

/// Ever longer ends of a text, none of them most of it. Each holds its last word "answer", if it has one.
struct Endings {
  std::vector<std::string_view> texts = {};
  bool says_answer = false;
};

Endings endings_of(std::string_view text);

/// Puts spaces for tags, LaTeX and Markdown. Line ends stay.
std::string without_markup(std::string_view text, Workspace& work);

/// Turns the wording of sentences into that of lists: "first row" into "row 1", and "1 and 3" into "1, 3".
std::vector<Token> as_lists(Tokens tokens, Workspace& work);

/// How words introduce a board.
enum class Lead : uint8_t {
  kNone,
  kAnswer,  // "the answer is"
  kFinal,   // "Answer:" or "final answer"
};

struct Candidate {
  std::vector<Row> rows;
  Lead lead = Lead::kNone;
  bool follows_check = false;  // words such as "diagonals" or "verify"
  bool is_near_start = false;  // of the text: words before that could have introduced it
  bool is_model = false;       // a SAT solver's
  bool is_small = false;       // so it counts only if it completes the given queens
};

/// Each list, grid and run of squares that is long enough to be an answer, in order.
std::vector<Candidate> candidates_in(Rows rows, bool is_marked, Workspace& work);

}  // namespace nq::read
