// Boards as SVG. Someone who is handed only the picture must know what it shows, so each has a caption.
//
//   svg, svg_writer, heat_map   what each kind of picture says
//   svg_sheet                   numbered boards in rows, with their faults marked
//   svg_caption                 the result, the board, the rules in words and the key, above any picture
//   svg_parts                   shapes and text
#pragma once

#include "base/board_list.hpp"
#include "text/formats.hpp"

namespace nq {

/// Each throws if the picture would be past the limits. Only the caller knows which format would do instead.
void require_drawable_board(uint32_t n, const char* advice = "; use another format");
void require_drawable(uint32_t n, size_t boards);

/// Boards that need not be finished. Each is drawn under `problem`, together with its own puzzle.
void draw_sheet(const BoardList& boards, const Problem& problem, const TextSink& sink, uint32_t base = 0);

/// Boards that are meant as solutions, with the verdict of Checker::check_all.
void draw_verdict(Call& call, const BoardList& boards, const Problem& problem, bool complete, const TextSink& sink,
                  uint32_t base);

/// The verdict on a text in which no board was found.
void draw_missing_answer(const std::string& reason, const TextSink& sink);

struct DrawnPuzzle {
  Problem problem;
  bool has_one_solution = false;  // as far as is known
  std::string rating = {};        // such as "medium"
};

/// Puzzles to be solved on paper. They may differ in size and rules.
void draw_puzzles(std::span<const DrawnPuzzle> puzzles, const TextSink& sink, uint32_t base = 0);

/// The Writer of NQ_FORMAT_SVG. The caption of a listing says whether it is whole.
std::unique_ptr<Writer> sheet_writer(const Problem& problem, uint32_t base, TextSink sink);

/// The problem with each square shaded by the number of solutions through it.
void draw_heat_map(const Problem& problem, std::span<const Count> counts, const TextSink& sink, uint32_t base);

}  // namespace nq
