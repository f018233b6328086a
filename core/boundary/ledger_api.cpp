// The C functions for checkpoints, verified counts and merging.
#include "boundary/boundary.hpp"
#include "ledger/merge.hpp"
#include "ledger/tally.hpp"

using namespace nq;

struct nq_ledger {
  struct State {
    std::shared_ptr<Context> context;
    Ledger ledger;
    std::vector<nq_u128> by_square;  // what a tally points at
  };
  std::shared_ptr<State> state;
};

namespace {

nq_ledger* new_handle(std::shared_ptr<Context> context, Ledger ledger) {
  return new nq_ledger{std::make_shared<nq_ledger::State>(nq_ledger::State{std::move(context), std::move(ledger), {}})};
}

// The options of a call whose solvers and shard a header has settled.
Settings settled_options(const std::shared_ptr<Context>& context, const nq_options* options) {
  nq_options rest = read_sized(options, "options");
  rest.size = sizeof rest;
  rest.solver = nullptr;
  rest.shard = rest.shards = rest.unique = 0;
  return read_options({context, {}}, &rest, kPlain);
}

/// The frame of a function that counts a ledger's pieces: body(call, ledger).
template <class Body>
nq_status with_ledger(const nq_ledger* ledger, const nq_options* options, nq_error* error, Body body) {
  return guarded(error, [&] {
    const auto state = required(ledger, "ledger").state;
    return with_search(state->context, settled_options(state->context, options),
                       [&](Call& call) { return body(call, state->ledger); });
  });
}

/// The frame of a function that makes a ledger of records. Its body returns nothing for NQ_INVALID.
template <class Body>
nq_status from_records(const nq_context* context, const nq_options* options, nq_ledger** ledger, nq_error* error,
                       Body body) {
  return guarded(error, [&]() -> nq_status {
    required(ledger, "ledger") = nullptr;
    const std::shared_ptr<Context> held = required(context, "context").context;
    std::optional<Ledger> made = with_call(held, settled_options(held, options), body);
    if (!made) return NQ_INVALID;
    *ledger = new_handle(held, std::move(*made));
    return NQ_OK;
  });
}

Record read_record(Call& call, const nq_record& record) {
  const std::string path = &required(record.path, "a record's path");
  call.poll();
  if (record.text != nullptr) return parse_record({record.text, record.length}, path, call.poll_function());
  return RecordFile(path, RecordFile::Mode::kRead).read(call.poll_function());
}

FindingSink findings_to(nq_finding_fn report, void* user) {
  return [report, user](const std::string& finding) {
    if (report != nullptr) report(user, finding.c_str());
  };
}

}  // namespace

nq_status nq_ledger_open(const nq_problem* problem, const nq_options* options, uint32_t with, const char* checkpoint,
                         nq_ledger** ledger, nq_error* error) {
  if (ledger != nullptr) *ledger = nullptr;
  const std::shared_ptr<Context> context = problem != nullptr ? problem->context : nullptr;
  return searching(problem, options, kShard | kUnique, error, [&](Call& call, const Problem& asked) {
    required(ledger, "ledger");
    if (checkpoint != nullptr && *checkpoint == '\0')
      throw Failure(NQ_ERROR_ARGUMENT, "the checkpoint's path is empty");
    const Order order = (with & NQ_WITH_CHEAPEST_PIECES) != 0 ? Order::kByCost : Order::kByRating;
    const uint32_t extras = with & ~uint32_t{NQ_WITH_CHEAPEST_PIECES};
    const Header question = question_of(call, asked, call.settings().unique ? extras | NQ_WITH_CLASSES : extras);
    *ledger = new_handle(context, checkpoint != nullptr ? Ledger::open(call, question, order, checkpoint)
                                                        : Ledger(with_parts(call, question, order), "the ledger"));
  });
}

void nq_ledger_free(nq_ledger* ledger) { delete ledger; }

nq_status nq_ledger_run(nq_ledger* ledger, const nq_options* options, nq_error* error) {
  return with_ledger(ledger, options, error, [](Call& call, Ledger& held) { held.run(call); });
}

nq_status nq_ledger_tally(nq_ledger* ledger, nq_tally* tally, nq_error* error) {
  return guarded(error, [&]() -> nq_status {
    nq_ledger::State& state = *required(ledger, "ledger").state;
    if (required(tally, "tally").size == 0) throw Failure(NQ_ERROR_ARGUMENT, "tally.size is 0; set it to its sizeof");
    const Header& header = state.ledger.header();
    Tally found = tally_of(state.ledger);
    if (state.by_square.empty()) state.by_square = std::move(found.by_square);
    write_sized(*tally, {sizeof(nq_tally), header.problem.n, header.with, header.shard, header.shards,
                         header.has_classes(), header.parts[0].solver.c_str(),
                         (header.with & NQ_WITH_VERIFY) != 0 ? header.parts[1].solver.c_str() : "", found.pieces,
                         found.finished, to_c(found.solutions), to_c(found.classes), to_c(found.half_turn),
                         to_c(found.quarter_turn), state.by_square.empty() ? nullptr : state.by_square.data()});
    if (!found.contradiction.empty()) throw Failure(NQ_INVALID, "{}", found.contradiction);
    return found.finished == found.pieces ? NQ_OK : NQ_MORE;
  });
}

nq_status nq_ledger_merge(nq_context* context, const nq_options* options, const nq_record* records, size_t record_count,
                          nq_finding_fn report, void* user, nq_ledger** ledger, nq_error* error) {
  return from_records(context, options, ledger, error, [&](Call& call) {
    if (record_count == 0) throw Failure(NQ_ERROR_ARGUMENT, "there is no record to merge");
    Merge merge;
    for (const nq_record& record : std::span(&required(records, "records"), record_count)) {
      const Record read = read_record(call, record);
      merge.add(read, record.path);
    }
    return std::move(merge).finish(findings_to(report, user));
  });
}

nq_status nq_ledger_recheck(nq_ledger* ledger, const nq_options* options, uint64_t pieces, nq_finding_fn report,
                            void* user, nq_error* error) {
  return with_ledger(ledger, options, error, [&](Call& call, const Ledger& held) {
    return finished_or(NQ_INVALID, passes_recheck(call, held, pieces, findings_to(report, user)));
  });
}

nq_status nq_ledger_read(nq_context* context, const nq_options* options, const nq_record* record, nq_ledger** ledger,
                         nq_error* error) {
  return from_records(context, options, ledger, error, [&](Call& call) {
    const Record read = read_record(call, required(record, "record"));
    return Ledger(read, record->path);
  });
}

const char* nq_ledger_header(const nq_ledger* ledger) {
  return ledger != nullptr ? ledger->state->ledger.header_text().c_str() : nullptr;
}

nq_status nq_ledger_left(const nq_ledger* ledger, uint64_t* pieces, size_t capacity, size_t* written, nq_error* error) {
  return guarded(error, [&] {
    required(written, "written") = 0;
    if (capacity > 0) required(pieces, "pieces");
    const std::vector<uint64_t> left = required(ledger, "ledger").state->ledger.left();
    *written = std::min(capacity, left.size());
    std::copy_n(left.begin(), *written, pieces);
    return finished_or(NQ_MORE, *written == left.size());
  });
}

nq_status nq_ledger_count(nq_ledger* ledger, const nq_options* options, const uint64_t* pieces, size_t piece_count,
                          nq_piece_fn report, void* user, nq_error* error) {
  return with_ledger(ledger, options, error, [&](Call& call, const Ledger& held) {
    const CountPlan::Report pass_on = pieces_to(report, user);
    return finished_or(NQ_STOPPED,
                       count_pieces(call, held.header(), held.name(), pieces_at(pieces, piece_count), pass_on));
  });
}

nq_status nq_ledger_add(nq_ledger* ledger, uint64_t piece, const nq_u128* count, nq_error* error) {
  return guarded(error, [&] {
    required(ledger, "ledger").state->ledger.add({piece, from_c(required(count, "count"))});
  });
}

nq_status nq_ledger_save(nq_ledger* ledger, uint32_t sync, nq_error* error) {
  return guarded(error, [&] { required(ledger, "ledger").state->ledger.save(sync != 0); });
}
