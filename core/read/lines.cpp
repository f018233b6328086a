// Cuts each line into rows.
#include "read/labels.hpp"
#include "read/lexer.hpp"
#include "read/named_pairs.hpp"
#include "read/rows.hpp"
#include "read/runs.hpp"
#include "read/table.hpp"

namespace nq::read {
namespace {

constexpr size_t kDeepestString = 16;
constexpr size_t kLongestLabelComment = 80;  // bytes

class RowCutter {
 public:
  explicit RowCutter(Workspace& work) : work_(work) {}

  std::vector<Row> cut(Tokens tokens) {
    rows_.reserve(std::min<size_t>(tokens.size() / 4, 1 << 12));
    add_lines(tokens);
    return std::move(rows_);
  }

 private:
  void add_lines(Tokens tokens) {
    while (!tokens.empty()) {
      const auto end = std::ranges::find(tokens, Kind::kLineEnd, &Token::kind);
      add_line({tokens.begin(), end});
      tokens = {end == tokens.end() ? end : end + 1, tokens.end()};
    }
  }

  void add_line(Tokens line) {
    const size_t first = rows_.size();
    const bool in_list = depth_ > 0, has_comment = !line.empty() && line.back().is(Kind::kComment);
    const Tokens body = line.first(line.size() - (has_comment ? 1 : 0));
    work_.step(line.size());
    if (!body.empty() && !add_table_line(body)) add_judged(body);
    if (has_comment) add_comment(line.back(), body.empty());
    const std::span<Row> added = std::span(rows_).subspan(first);
    if (std::ranges::none_of(added, [](const Row& row) { return row.is_data() || row.is(Shape::kHeader); })) ++group_;
    if (added.empty()) return;
    added[0].opens_line = true;
    added[0].in_list = in_list;
  }

  void add_comment(const Token& comment, bool is_alone) {
    const Tokens words = comment.length <= kLongestLabelComment ? lex_comment(comment) : Tokens();
    add(Shape::kComment, words.empty() ? Tokens(&comment, 1) : words);
    const std::optional<Header> header = is_alone ? Header::of(words) : std::nullopt;
    if (header && header->holds() == Header::Holds::kPairs && label_of(words).is_clear()) use_header(*header);
    for (size_t at = 0; at < words.size(); ++at) note_order(words.subspan(at));
  }

  // What a comment holds is never a reason to refuse.
  Tokens lex_comment(const Token& comment) {
    const bool was_running_text = std::exchange(work_.reading.last, true);
    const Tokens words = lex_inside(comment, work_);
    work_.reading.last = was_running_text;
    return words.first(std::ranges::find(words, Kind::kLineEnd, &Token::kind) - words.begin());
  }

  void use_header(const Header& header) {
    header_ = header;
    if (header.holds() == Header::Holds::kPairs) column_first_ = header.has_column_first();
  }

  // "(column, row)" tells the order of the pairs that follow.
  void note_order(Tokens tokens) {
    if (!tokens[0].is(Kind::kOpen) || tokens[0].value != 3 || tokens.size() < 3) return;
    if (tokens[1].term == Term::kRow && tokens[2].term == Term::kColumn) column_first_ = false;
    if (tokens[1].term == Term::kColumn && tokens[2].term == Term::kRow) column_first_ = true;
  }

  bool add_table_line(Tokens line) {
    if (depth_ > 0 || strings_ > 0 || leaves_list_open(line)) return false;
    if (const std::optional<Header> header = Header::of(line)) {
      use_header(*header);
      add(Shape::kHeader, line);
      return true;
    }
    std::optional<Header::Selection> selection = header_ ? header_->select(line) : std::nullopt;
    if (!selection) return false;
    const Tokens board = work_.keep(std::move(selection->board));
    if (header_->holds() == Header::Holds::kOneCell) {
      add_judged(board);
    } else {
      const bool is_pair = header_->holds() == Header::Holds::kPairs && !is_filler(board);
      Row& row = add(is_pair ? Shape::kPair : Shape::kValues, board);
      row.enclosed = true;
      row.cells_before = selection->cells_before;
    }
    for (const Tokens note : selection->notes) {
      if (!without_blank_ends(note).empty()) add(Shape::kHeader, note);
    }
    return true;
  }

  static bool leaves_list_open(Tokens line) {
    return std::ranges::any_of(line, [line](const Token& token) {
      return token.is(Kind::kOpen) && token.value >= line.data() + line.size() - &token;
    });
  }

  void add_judged(Tokens line) {
    unjudged_ = rows_.size();
    split(line, false);
    judge();
  }

  void judge() { judge_line(std::span(rows_).subspan(std::exchange(unjudged_, rows_.size()))); }

  Row& add(Shape shape, Tokens cells) {
    work_.step(cells.size());
    Row& row = rows_.emplace_back(Row{.cells = cells, .line = cells[0].line, .group = group_, .shape = shape});
    row.column_first = column_first_ && shape != Shape::kPair;
    return row;
  }

  void split(Tokens line, bool is_string) {
    uint32_t cells_before = 0;
    for (size_t at = 0, length = 1; at < line.size(); at += length) {
      work_.step();
      cells_before += at > 0 && line[at].is_delimited() ? 1 : 0;
      length = add_item(line, at, is_string, cells_before);
      for (const Token& token : line.subspan(at + 1, length - 1)) cells_before += token.is_delimited() ? 1 : 0;
    }
  }

  // Returns how many tokens it took.
  size_t add_item(Tokens line, size_t at, bool is_string, uint32_t cells_before) {
    const Token& token = line[at];
    if (!token.is_plain()) {
      add_structure(line.subspan(at));
    } else if (const std::optional<NamedPair> pair = named_pair_at(line, at, work_.reading)) {
      add(Shape::kPair, work_.keep(std::vector{pair->row, pair->column})).enclosed = true;
      return pair->length;
    } else if (const Tokens run = run_at(line, at); !run.empty()) {
      const size_t end = at + run.size();
      const bool in_brackets =
          at > 0 && line[at - 1].is(Kind::kOpen) && end < line.size() && line[end].is(Kind::kClose);
      add_run(run, in_brackets || (is_string && run.size() + 1 == line.size()), depth_ == 0 ? cells_before : 0);
      return run.size();
    } else {
      add_word(line.subspan(at, 1));
    }
    return 1;
  }

  bool follows_words(const Token& token) const {
    return rows_.size() > unjudged_ && rows_.back().is(Shape::kWords) && &rows_.back().cells.back() + 1 == &token;
  }

  // Words in different cells are different rows, so that a key is only what its cell holds.
  void add_word(Tokens word) {
    if (follows_words(word[0]) && !word[0].is_delimited()) {
      rows_.back().cells = {rows_.back().cells.data(), rows_.back().cells.size() + 1};
    } else {
      add(Shape::kWords, word);
    }
  }

  void add_run(Tokens run, bool enclosed, uint32_t cells_before) {
    const size_t length = row_length_in(run);
    for (size_t at = 0; at < run.size(); at += length) {
      Row& row = add(Shape::kValues, run.subspan(at, length));
      row.enclosed = enclosed || length < run.size();
      row.cells_before = length < run.size() ? 0 : cells_before;
    }
    if (length == 1 && run.size() > 1) ++group_;
  }

  void add_structure(Tokens tokens) {
    const Token& token = tokens[0];
    if (token.is(Kind::kOpen)) {
      ++depth_;
      note_order(tokens);
      if (token.value == 1 && token.text() == "[") add(Shape::kEmptyList, tokens.first(1)).enclosed = true;
    } else if (token.is(Kind::kClose)) {
      --depth_;
      group_ += token.value;
    } else if (token.is(Kind::kColon)) {
      add_word(tokens.first(1));
      rows_.back().shape = Shape::kKey;
    } else if (token.is(Kind::kString)) {
      add_string(token, token.is_delimited() || (tokens.size() > 1 && tokens[1].is_delimited()));
    }
  }

  // A string of one line is a part of its line, and so is a table's cell. Any other is a text of its own.
  void add_string(const Token& string, bool is_delimited) {
    if (strings_ == kDeepestString)
      throw Refusal(string.line, "strings are nested deeper than the limit of {}", kDeepestString);
    const Tokens inside = lex_inside(string, work_);
    const auto end = std::ranges::find(inside, Kind::kLineEnd, &Token::kind);
    ++strings_;
    if (inside.end() - end <= 1 || (is_delimited && depth_ == 0)) {
      split(inside, true);
    } else {
      judge();
      const size_t first = rows_.size(), depth = std::exchange(depth_, 0);
      add_lines(inside);
      if (first < rows_.size()) rows_[first].opens_line = false;
      depth_ = depth;
      unjudged_ = rows_.size();
      ++group_;
    }
    --strings_;
  }

  Workspace& work_;
  std::vector<Row> rows_;
  size_t unjudged_ = 0;             // the first row of the line in hand
  size_t depth_ = 0, strings_ = 0;  // of brackets, and of quotes
  uint32_t group_ = 0;
  std::optional<Header> header_;
  bool column_first_ = false;
};

}  // namespace

std::vector<Row> rows_of(Tokens tokens, Workspace& work) { return RowCutter(work).cut(tokens); }

}  // namespace nq::read
