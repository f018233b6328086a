#include "long/pieces.hpp"

namespace cli {
namespace {

Problem problem_in(Session& session, const Header& header) {
  Problem problem = session.context().problem(header.n);
  for (const auto& [row, column] : header.queens) problem.add_queen(row, column);
  for (const auto& [row, column] : header.blocked) problem.block(row, column);
  return problem;
}

}  // namespace

Header header_of_arguments(Session& session) {
  Header header;
  const Problem problem = problem_of(session);
  header.n = problem.size();
  for (const nq_square square : problem.queens()) header.queens.insert({square.row, square.column});
  for (const nq_square square : problem.blocked()) header.blocked.insert({square.row, square.column});
  if (session.arguments().shards != 0) {
    header.shard = session.arguments().shard;
    header.shards = session.arguments().shards;
  }
  return header;
}

Header with_split(Session& session, Header header, const std::string& solver) {
  Options options = session.options();
  options.solver = solver.c_str();
  const nqueens::Split split = problem_in(session, header).split(options);
  header.solver = split.solver;
  header.scheme = split.scheme;
  header.pieces = split.pieces;
  return header;
}

PieceCounter::PieceCounter(Session& session, Header header, const std::string& from)
    : session_(session), header_(std::move(header)), problem_(problem_in(session, header_)) {
  if (const auto why = difference(header_, with_split(session, header_, header_.solver))) {
    refuse(from + " has " + *why + " like this version of solver " + header_.solver +
           "; use the version that began it");
  }
}

nq_status PieceCounter::count(std::span<const uint64_t> pieces, uint32_t threads,
                              const std::function<void(const Piece&)>& on_piece,
                              const std::function<bool(double)>& go_on) const {
  Options options = session_.options();
  options.solver = header_.solver.c_str();
  options.threads = threads;
  try {
    problem_.count_pieces(
        {pieces.begin(), pieces.end()},
        [&](uint64_t piece, nq_u128 count) {
          on_piece({piece, from_c(count)});
        },
        options.on_progress(go_on));
    return NQ_OK;
  } catch (const nqueens::Error& error) {
    if (error.status() < 0) throw;
    return error.status();
  }
}

}  // namespace cli
