// Boards as SVG. Queens are shapes, so a board needs no font.
#pragma once

#include "base/board_list.hpp"
#include "text/formats.hpp"

namespace nq {

/// Each throws if the picture would be past the limits. Only the caller knows which format would do instead.
void require_drawable_board(uint32_t n, const char* advice = "; use another format");
void require_drawable(uint32_t n, size_t boards);

/// The boards with their attacks. Given queens and blocked squares of `problem` are marked on each.
void draw_sheet(const BoardList& boards, const Problem& problem, const TextSink& sink, uint32_t base = 0);

/// Different problems of one size, each with its own regions, given queens and blocked squares.
void draw_puzzles(std::span<const Problem> puzzles, const TextSink& sink, uint32_t base = 0);

/// The problem with each square shaded by its count, and a legend.
void draw_heat_map(const Problem& problem, std::span<const Count> counts, const TextSink& sink);

}  // namespace nq
