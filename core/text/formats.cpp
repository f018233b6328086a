#include "text/formats.hpp"

#include <array>
#include <charconv>

#include "search/listing/pipeline.hpp"
#include "text/pair_encoder.hpp"
#include "text/svg.hpp"
#include "text/terminal.hpp"

namespace nq {
namespace {

constexpr uint32_t kLargestChessBoard = 26;
constexpr size_t kLongestNumber = 10;

char* put(char* out, std::string_view text) { return std::copy(text.begin(), text.end(), out); }
char* put(char* out, uint32_t number) { return std::to_chars(out, out + kLongestNumber, number).ptr; }

// A text is: opening, the boards with a separator between them, closing. A board is: before,
// its rows with `between` between them, after.
struct Layout {
  std::string_view opening, separator, closing, before, between, after;
};

// Writes the text of one row of a board, and returns its end.
using RowWriter = std::function<char*(char* out, uint32_t row, uint32_t column)>;

struct Format {
  const char* name;
  uint32_t largest_n;
  Layout layout;
  size_t longest_row;
  bool rows_alike;  // a row's text depends on its column alone
  RowWriter write_row;
};

Format format_of(uint32_t format, const Problem& problem, uint32_t base) {
  const uint32_t n = problem.n;
  const RowWriter dots = [n](char* out, uint32_t, uint32_t column) {
    std::fill_n(out, n, '.')[static_cast<ptrdiff_t>(column) - n] = 'Q';
    return out + n;
  };
  const RowWriter number = [base](char* out, uint32_t, uint32_t column) { return put(out, column + base); };
  const RowWriter chess_square = [n](char* out, uint32_t row, uint32_t column) {
    *out = static_cast<char>('a' + column);
    return put(out + 1, n - row);
  };
  const RowWriter fen_rank = [n](char* out, uint32_t, uint32_t column) {
    out = put(column > 0 ? put(out, column) : out, "Q");
    return column + 1 < n ? put(out, n - 1 - column) : out;
  };
  const RowWriter picture = [&problem, format](char* out, uint32_t row, uint32_t queen) {
    const auto mark_in = [queen](uint32_t column) { return column == queen ? Mark::kQueen : Mark::kEmpty; };
    return put(out, terminal_row(problem, row, mark_in, format == NQ_FORMAT_CHECKERED));
  };
  const Layout lines{"", "\n", "", "", "\n", "\n"};
  const Layout words{"", "", "", "", " ", "\n"};
  switch (format) {
    case NQ_FORMAT_GRID: return {"grid", kLargestGrid, lines, n, true, dots};
    case NQ_FORMAT_COLUMNS: return {"columns", NQ_MAX_N, words, formatted("{}", n).size(), true, number};
    case NQ_FORMAT_JSON: return {"json", kLargestGrid, {"[", ",", "]\n", "[\"", "\",\"", "\"]"}, n, true, dots};
    case NQ_FORMAT_JSONL: return {"jsonl", kLargestGrid, {"", "", "", "[\"", "\",\"", "\"]\n"}, n, true, dots};
    case NQ_FORMAT_SQUARES: return {"squares", kLargestChessBoard, words, 3, false, chess_square};
    case NQ_FORMAT_FEN: return {"fen", kLargestGrid, {"", "", "", "", "/", " w - - 0 1\n"}, 9, true, fen_rank};
    case NQ_FORMAT_CHECKERED:
    case NQ_FORMAT_OUTLINED: return {"grid", kLargestGrid, lines, longest_terminal_row(problem), false, picture};
    default: throw Failure(NQ_ERROR_ARGUMENT, "unknown format {}", format);
  }
}

// Each board starts with the separator, so that workers need not know which one is first.
class TextEncoder final : public Encoder {
 public:
  TextEncoder(uint32_t n, Format format) : n_(n), format_(std::move(format)) {
    const Layout& layout = format_.layout;
    const std::string head = formatted("{}{}", layout.separator, layout.before);
    head_ = Word<4>::of(head);
    tail_ = Word<16>::of(layout.after);
    const size_t longest = format_.longest_row + layout.between.size();
    if (!format_.rows_alike || n > NQ_MASK_N || longest >= 32) return;
    for (uint32_t column = 0; column < n; ++column) {
      std::array<char, NQ_MASK_N + 16> text{};
      const std::string_view row(text.data(), put(format_.write_row(text.data(), 0, column), layout.between));
      rows_.push_back(Word<32>::of(row));
    }
  }

  size_t room() const override { return n_ * (format_.longest_row + format_.layout.between.size()) + 64; }

  char* encode(Columns solutions, char* out) const override { return encode_any(solutions, out); }
  char* encode(ByteColumns solutions, char* out) const override { return encode_any(solutions, out); }

 private:
  template <size_t kWidth>
  using Word = TextWord<kWidth>;

  template <class Column>
  char* encode_any(std::span<const Column> solutions, char* out) const {
    // Copies, because a store through `out` could change any member, as far as the compiler knows.
    const uint32_t n = n_;
    const Word<32>* const rows = rows_.data();
    if (!rows_.empty()) {
      return encode_with(solutions, out, [=](char* at, const Column* columns) {
#pragma GCC unroll 4
        for (size_t row = 0; row < n; ++row) at = rows[columns[row]].copy_to(at);
        return at;
      });
    }
    return encode_with(solutions, out, [this](char* at, const Column* columns) {
      for (uint32_t row = 0; row < n_; ++row)
        at = put(format_.write_row(at, row, columns[row]), format_.layout.between);
      return at;
    });
  }

  template <class Column, class PutRows>
  char* encode_with(std::span<const Column> solutions, char* out, PutRows put_rows) const {
    const uint32_t n = n_;
    const size_t between = format_.layout.between.size();
    for (const Column *columns = solutions.data(), *end = columns + solutions.size(); columns != end; columns += n) {
      out = tail_.copy_to(put_rows(head_.copy_to(out), columns) - between);
    }
    return out;
  }

  uint32_t n_;
  Format format_;
  Word<4> head_;
  Word<16> tail_;
  std::vector<Word<32>> rows_;  // by column, where the text is short
};

std::unique_ptr<Encoder> encoder_of(uint32_t n, const Format& format) {
  const Layout& layout = format.layout;
  const bool only_rows =
      layout.separator.empty() && layout.before.empty() && layout.between.size() == 1 && layout.after.size() == 1;
  if (!only_rows || !format.rows_alike || format.longest_row > 2 || n > PairEncoder::kLargestN) {
    return std::make_unique<TextEncoder>(n, format);
  }
  std::vector<std::string> rows;
  for (uint32_t column = 0; column < n; ++column) {
    std::array<char, kLongestNumber> text{};
    rows.emplace_back(text.data(), format.write_row(text.data(), 0, column));
  }
  return std::make_unique<PairEncoder>(rows, layout.between.front(), layout.after.front());
}

class TextWriter final : public Writer {
 public:
  TextWriter(uint32_t n, const Format& format, TextSink sink)
      : n_(n), layout_(format.layout), encoder_(encoder_of(n, format)), sink_(std::move(sink)) {}

  void write(Columns solutions) override {
    ChunkWriter chunks(*encoder_, n_, [this](Chunk& chunk) { return pass_on(chunk.view(), chunk.solutions); });
    chunks.add(solutions);
    chunks.flush();
  }

  void write(Call& call, Listing& listing) override {
    listing.each_encoded(call, *encoder_, [this](std::string_view text, size_t count) { return pass_on(text, count); });
  }

  void finish() override { sink_(formatted("{}{}", written_ == 0 ? layout_.opening : "", layout_.closing)); }

 private:
  bool pass_on(std::string_view text, size_t solutions) {
    if (written_ == 0) {
      sink_(layout_.opening);
      text.remove_prefix(layout_.separator.size());
    }
    sink_(text);
    written_ += solutions;
    return true;
  }

  uint32_t n_;
  Layout layout_;
  std::unique_ptr<Encoder> encoder_;
  TextSink sink_;
};

}  // namespace

std::unique_ptr<Writer> Writer::make(const Problem& problem, uint32_t format, uint32_t base, TextSink sink) {
  if (format == NQ_FORMAT_SVG) return sheet_writer(problem, base, std::move(sink));
  const Format chosen = format_of(format, problem, base);
  if (problem.n > chosen.largest_n) {
    throw Failure(NQ_ERROR_LIMIT, "the format {} takes n up to {}, not {}; the format columns takes any n", chosen.name,
                  chosen.largest_n, problem.n);
  }
  return std::make_unique<TextWriter>(problem.n, chosen, std::move(sink));
}

}  // namespace nq
