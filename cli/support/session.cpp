#include "support/session.hpp"

#include "support/plugins.hpp"
#include "support/stopping.hpp"

namespace cli {

Session::Session(Arguments arguments) : arguments_(std::move(arguments)), cancel_(cancel_on_interrupt()) {
  set_timeout(arguments_.timeout);
  const bool runs_plugins_apart = arguments_.command == Command::kCompare || arguments_.command == Command::kTestPlugin;
  if (!runs_plugins_apart) load_plugins(context_, arguments_);
}

void Session::warn_if_endless(const Problem& problem) { progress_.follow(Forecast(arguments_, problem)); }

Options Session::options() {
  Options options;
  options.solver = arguments_.solver.c_str();
  options.threads = arguments_.threads;
  options.seed = arguments_.seed;
  options.memory_mb = arguments_.memory_mb;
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
