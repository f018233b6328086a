#include "commands/commands.hpp"

namespace cli {

int run_show(Session&) { refuse("show is not built yet"); }

}  // namespace cli
