// One function a command. table.cpp lists them, and says how to add one.
#pragma once

#include "support/errors.hpp"
#include "support/output.hpp"
#include "support/puzzle.hpp"
#include "support/session.hpp"
#include "support/text.hpp"

namespace cli {

int run_solve(Session& session);
int run_find(Session& session);
int run_find_best(Session& session);
int run_find_nearest(Session& session);
int run_sample(Session& session);
int run_count(Session& session);
int run_approx_count(Session& session);
int run_estimate(Session& session);
int run_merge(Session& session);
int run_check(Session& session);
int run_grade(Session& session);
int run_show(Session& session);
int run_rank(Session& session);
int run_export(Session& session);
int run_generate(Session& session);
int run_rate(Session& session);
int run_hint(Session& session);
int run_inspect(Session& session);
int run_solvers(Session& session);
int run_compare(Session& session);
int run_trace(Session& session);
int run_test_plugin(Session& session);

}  // namespace cli
