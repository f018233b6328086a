#include "mpi/messages.hpp"

namespace cli::mpi {
namespace {

using Words = std::vector<uint64_t>;

constexpr int kCoordinator = 0;
constexpr int kTag = 0;
constexpr size_t kReportHead = 2;  // status, microseconds
constexpr size_t kPieceWords = 3;  // number, low, high

void send(int rank, std::span<const uint64_t> words) {
  MPI_Ssend(words.data(), static_cast<int>(words.size()), MPI_UINT64_T, rank, kTag, MPI_COMM_WORLD);
}

Words receive(int rank) {
  MPI_Status status;
  MPI_Probe(rank, kTag, MPI_COMM_WORLD, &status);
  int length = 0;
  MPI_Get_count(&status, MPI_UINT64_T, &length);
  Words words(length);
  MPI_Recv(words.data(), length, MPI_UINT64_T, rank, kTag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return words;
}

// A probe may only fetch a message from the network, and leave it to the next one to find.
std::optional<int> waiting_sender(int rank) {
  for (int probes = 0; probes < 2; ++probes) {
    int found = 0;
    MPI_Status status;
    MPI_Iprobe(rank, kTag, MPI_COMM_WORLD, &found, &status);
    if (found != 0) return status.MPI_SOURCE;
  }
  return std::nullopt;
}

std::string broadcast(std::string text) {
  int length = static_cast<int>(text.size());
  MPI_Bcast(&length, 1, MPI_INT, kCoordinator, MPI_COMM_WORLD);
  text.resize(length);
  MPI_Bcast(text.data(), length, MPI_CHAR, kCoordinator, MPI_COMM_WORLD);
  return text;
}

}  // namespace

int own_rank() {
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  return rank;
}

int rank_count() {
  int ranks = 0;
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  return ranks;
}

void announce(const std::string& header) { broadcast(header); }

std::string await_announcement() { return broadcast(""); }

void send_batch(int worker, std::span<const uint64_t> pieces) { send(worker, pieces); }

PendingStops::PendingStops() : requests_(rank_count() - 1) {
  for (int worker = 1; worker < rank_count(); ++worker) {
    MPI_Issend(nullptr, 0, MPI_UINT64_T, worker, kTag, MPI_COMM_WORLD, &requests_[worker - 1]);
  }
}

void PendingStops::await_receipt() {
  MPI_Waitall(static_cast<int>(requests_.size()), requests_.data(), MPI_STATUSES_IGNORE);
}

std::vector<uint64_t> await_batch() { return receive(kCoordinator); }

bool stop_has_come() { return waiting_sender(kCoordinator).has_value(); }

std::optional<int> next_reporter() { return waiting_sender(MPI_ANY_SOURCE); }

void send_report(const Report& report) {
  Words words{static_cast<uint64_t>(report.status), static_cast<uint64_t>(report.seconds * 1e6)};
  for (const CountedPiece& piece : report.pieces)
    words.insert(words.end(), {piece.number, piece.count.low, piece.count.high});
  send(kCoordinator, words);
}

Report receive_report(int worker) {
  const Words words = receive(worker);
  Report report{static_cast<nq_status>(words[0]), static_cast<double>(words[1]) / 1e6, {}};
  for (size_t at = kReportHead; at < words.size(); at += kPieceWords) {
    report.pieces.push_back({words[at], nq_u128{words[at + 1], words[at + 2]}});
  }
  return report;
}

}  // namespace cli::mpi
