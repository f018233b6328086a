#include "support/session.hpp"

#include "arguments/grammar.hpp"
#include "support/output.hpp"
#include "support/plugins.hpp"
#include "support/stopping.hpp"

namespace cli {

Session::Session(Arguments arguments) : arguments_(std::move(arguments)), cancel_(cancel_on_interrupt()) {
  set_timeout(arguments_.timeout);
  const Command& command = *arguments_.command;
  if (command.takes("--plugin") && !command.sandboxes_plugins) load_plugins(context_, arguments_);
}

void Session::begin_size(uint32_t n) {
  since_start_ = {};
  progress_.begin(fmt::format("n = {}", n));
}

void Session::warn_if_endless(Work work, const Problem& problem) { progress_.follow(Forecast(work, problem)); }

void Session::choose_seed() {
  if (arguments_.seed) return;
  arguments_.seed = nqueens::fresh_seed();
  note("to get the same again, add --seed {}", *arguments_.seed);
}

Options Session::options() {
  Options options;
  options.solver = arguments_.solver.c_str();
  options.threads = arguments_.threads;
  options.seed = arguments_.seed.value_or(0);
  options.memory_mb = arguments_.memory_mb;
  options.solver_used = solver_used_.data();
  options.cancel = cancel_;
  options.timeout = seconds_left();
  return options.on_progress(progress_);
}

Options Session::options_for_shard() {
  Options sharded = options();
  sharded.shard = arguments_.shard;
  sharded.shards = arguments_.shards;
  return sharded;
}

}  // namespace cli
