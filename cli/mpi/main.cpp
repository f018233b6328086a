// nqueens-mpi count: one count on many machines. Only rank 0 reads files, writes the checkpoint and prints.
#include <mpi.h>

#include <algorithm>

#include "commands/commands.hpp"
#include "commands/long_count.hpp"
#include "mpi/roles.hpp"
#include "platform/process.hpp"
#include "platform/streams.hpp"

namespace cli::mpi {
namespace {

constexpr std::string_view kUsage =
    "Usage: mpirun -n RANKS nqueens-mpi count [N] [OPTION]...\n"
    "Counts on every rank, with one thread each unless --threads says more. It takes the options of\n"
    "nqueens count but --estimate (see: nqueens count --help).\n";

Arguments count_arguments(int argc, char** argv) {
  if (std::any_of(argv + 1, argv + argc, [](std::string_view word) { return word == "--help" || word == "-h"; })) {
    print(kUsage);
    throw Exit(kDone, "");
  }
  if (argc < 2) refuse("a command is missing; try: nqueens-mpi count 16, or nqueens-mpi --help");
  Arguments arguments = parse_arguments(platform::command_line(argc, argv));
  if (arguments.command != Command::kCount) refuse("nqueens-mpi only counts; use nqueens for the other commands");
  if (arguments.estimate) refuse("nqueens-mpi does not take --estimate; use nqueens count");
  return arguments;
}

// Once the ranks depend on each other, one that fails must end them all.
void or_abort(const std::function<void()>& role) {
  const int status = exit_status_of([&] {
    role();
    return kDone;
  });
  if (status != kDone) MPI_Abort(MPI_COMM_WORLD, status);
}

int lead(int argc, char** argv) {
  std::optional<Session> session;
  std::optional<LongCount> count;
  std::string header;
  try {
    const nqueens::Ledger& ledger = count.emplace(session.emplace(count_arguments(argc, argv))).ledger();
    if (!ledger.left().empty()) header = ledger.header();
  } catch (...) {
    announce("");
    throw;
  }
  announce(header);
  nq_status status = NQ_OK;
  if (!header.empty()) or_abort([&] { status = coordinate(*session, count->ledger()); });
  return count->conclude(status);
}

// It reads its arguments only after rank 0 has accepted them, so that a mistake is told once.
int follow(int argc, char** argv) {
  or_abort([&] {
    const std::string header = await_announcement();
    if (header.empty()) return;
    try {
      Session session(parse_arguments(platform::command_line(argc, argv)));
      work(session, header);
    } catch (const Exit& exit) {
      throw Exit(exit.status, "on rank " + decimal(own_rank()) + ": " + exit.what());
    } catch (const nqueens::Error& error) {
      refuse("on rank " + decimal(own_rank()) + ": " + error.what());
    }
  });
  return kDone;
}

}  // namespace
}  // namespace cli::mpi

int main(int argc, char** argv) {
  cli::platform::prepare_streams();
  int provided = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);  // the library calls back on this thread alone
  const int status = cli::exit_status_of(
      [&] { return cli::mpi::own_rank() == 0 ? cli::mpi::lead(argc, argv) : cli::mpi::follow(argc, argv); });
  MPI_Finalize();
  return status;
}
