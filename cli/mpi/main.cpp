// nqueens-mpi count: one count on many machines. Only rank 0 reads files, writes the checkpoint and prints.
#include <mpi.h>

#include <algorithm>

#include "arguments/grammar.hpp"
#include "commands/commands.hpp"
#include "commands/long_count.hpp"
#include "mpi/roles.hpp"
#include "platform/process.hpp"
#include "platform/streams.hpp"

namespace cli::mpi {
namespace {

constexpr std::string_view kUsage =
    "Usage: mpirun -n RANKS nqueens-mpi count [N] [OPTION]...\n"
    "Counts on every rank, with one thread each unless --threads says more. Takes the options of\n"
    "an exact count of one size (see: nqueens count --help).\n";

Arguments count_arguments(int argc, char** argv, int thread_level) {
  if (std::any_of(argv + 1, argv + argc, [](std::string_view word) { return word == "--help" || word == "-h"; })) {
    print(kUsage);
    throw Exit(kDone, "");
  }
  if (argc < 2) refuse("a command is missing; try: nqueens-mpi count 16, or nqueens-mpi --help");
  Arguments arguments = parse_arguments(platform::command_line(argc, argv));
  const Command& command = *arguments.command;
  if (command.name != "count") refuse("nqueens-mpi only counts; use nqueens for the other commands");
  if (command.run != run_count) refuse("nqueens-mpi does not take {}; use nqueens count", command.mode);
  if (arguments.is_range) refuse("nqueens-mpi counts one size; use nqueens count for A..B");

  // Only this thread calls MPI, since the library calls back on no other. With one thread it starts none.
  if (arguments.threads > 1 && thread_level < MPI_THREAD_FUNNELED) {
    refuse("this MPI allows only one thread in a process; leave out --threads, and start a rank for each core");
  }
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

int lead(int argc, char** argv, int thread_level) {
  std::optional<Session> session;
  std::optional<LongCount> count;
  std::string header;
  try {
    session.emplace(count_arguments(argc, argv, thread_level));
    const nqueens::Ledger& ledger = count.emplace(*session, problem_of(*session)).ledger();
    if (!ledger.left().empty()) header = ledger.header();
  } catch (...) {
    announce("");
    throw;
  }
  announce(header);
  nq_status status = NQ_OK;
  if (!header.empty()) or_abort([&] { status = coordinate(*session, count->ledger()); });
  count->conclude(status);
  return kDone;
}

// A worker reads its arguments only after rank 0 has accepted them, so that a mistake is told once.
int follow(int argc, char** argv, int thread_level) {
  or_abort([&] {
    const std::string header = await_announcement();
    if (header.empty()) return;
    try {
      Session session(count_arguments(argc, argv, thread_level));
      work(session, header);
    } catch (const Exit& exit) {
      throw Exit(exit.status, fmt::format("on rank {}: {}", own_rank(), exit.what()));
    } catch (const nqueens::Error& error) {
      refuse("on rank {}: {}", own_rank(), error.what());
    }
  });
  return kDone;
}

}  // namespace
}  // namespace cli::mpi

int main(int argc, char** argv) {
  cli::platform::prepare_streams();
  int thread_level = MPI_THREAD_SINGLE;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &thread_level);
  const auto role = cli::mpi::own_rank() == 0 ? cli::mpi::lead : cli::mpi::follow;
  const int status = cli::exit_status_of([&] { return role(argc, argv, thread_level); });
  MPI_Finalize();
  return status;
}
