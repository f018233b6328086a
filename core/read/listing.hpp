// The fast path: a listing exactly as the library writes it, in columns, grid, json or jsonl.
#pragma once

#include "read/board_file.hpp"
#include "read/workspace.hpp"

namespace nq::read {

/// Gives what the general path would, with no memory but the boards' own. Nothing if the text differs in any way.
std::optional<BoardFile> read_listing(std::string_view text, Workspace& work);

}  // namespace nq::read
