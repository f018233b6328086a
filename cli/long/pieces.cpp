#include "long/pieces.hpp"

namespace cli {
namespace {

Owned<nq_problem> problem_of(Session& session, const Header& header) {
  nq_problem* made = nullptr;
  session.check(nq_problem_new(session.context(), header.n, &made, session.error()));
  Owned<nq_problem> problem(made);
  for (const auto& [row, column] : header.queens)
    session.check(nq_problem_add_queen(made, row, column, session.error()));
  for (const auto& [row, column] : header.blocked) session.check(nq_problem_block(made, row, column, session.error()));
  return problem;
}

struct Callbacks {
  const std::function<void(const Piece&)>& on_piece;
  const std::function<bool(double)>& go_on;
  CallbackGuard guard = {};

  static int32_t report(void* user, uint64_t piece, const nq_u128* count) {
    auto& self = *static_cast<Callbacks*>(user);
    return self.guard.attempt([&] { self.on_piece({piece, from_c(*count)}); }) ? 0 : 1;
  }

  static int32_t progress(void* user, double done) {
    auto& self = *static_cast<Callbacks*>(user);
    bool going = false;
    self.guard.attempt([&] { going = self.go_on(done); });
    return going ? 0 : 1;
  }
};

}  // namespace

Header header_of_arguments(Session& session) {
  Header header;
  header.n = nq_problem_size(session.problem());
  for (const nq_square square : queens_of(session.problem())) header.queens.insert({square.row, square.column});
  for (const nq_square square : blocked_of(session.problem())) header.blocked.insert({square.row, square.column});
  if (session.arguments().shards != 0) {
    header.shard = session.arguments().shard;
    header.shards = session.arguments().shards;
  }
  return header;
}

Header with_split(Session& session, Header header, const std::string& solver) {
  nq_options options = session.options();
  options.solver = solver.c_str();
  nq_split split{};
  split.size = sizeof split;
  session.check(nq_count_split(problem_of(session, header).get(), &options, &split, session.error()));
  header.solver = split.solver;
  header.scheme = split.scheme;
  header.pieces = split.pieces;
  return header;
}

PieceCounter::PieceCounter(Session& session, Header header, const std::string& from)
    : session_(session), header_(std::move(header)), problem_(problem_of(session, header_)) {
  if (const auto why = difference(header_, with_split(session, header_, header_.solver))) {
    refuse(from + " has " + *why + " like this version of solver " + header_.solver +
           "; use the version that began it");
  }
}

nq_status PieceCounter::count(std::span<const uint64_t> pieces, uint32_t threads,
                              const std::function<void(const Piece&)>& on_piece,
                              const std::function<bool(double)>& go_on) const {
  Callbacks callbacks{on_piece, go_on};
  nq_options options = session_.options();
  options.solver = header_.solver.c_str();
  options.threads = threads;
  options.progress = Callbacks::progress;
  options.progress_user = &callbacks;
  const nq_status status = nq_count_pieces(problem_.get(), &options, pieces.data(), pieces.size(), Callbacks::report,
                                           &callbacks, session_.error());
  callbacks.guard.throw_if_failed();
  return status < 0 ? session_.check(status) : status;
}

}  // namespace cli
