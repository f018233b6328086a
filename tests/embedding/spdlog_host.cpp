// A host with a spdlog of its own. The library's copy is built without exceptions, and would abort here.
#include <nqueens/nqueens.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/basic_file_sink.h>

#include <cstdio>

int main() try {
  bool failed = false;
  spdlog::logger log("host", std::make_shared<spdlog::sinks::basic_file_sink_st>("/dev/full"));
  log.set_error_handler([&](const std::string& /*message*/) { failed = true; });
  log.info(std::string(1 << 16, 'x'));

  nq_context* context = nullptr;
  nq_problem* problem = nullptr;
  nq_u128 total{};
  nq_context_new(&context, nullptr);
  nq_problem_new(context, 8, &problem, nullptr);
  nq_count(problem, nullptr, &total, nullptr);
  std::printf("%d, and the host's log %s\n", static_cast<int>(total.low), failed ? "failed" : "worked");
  nq_problem_free(problem);
  nq_context_free(context);
} catch (const std::exception& error) {
  std::puts(error.what());
}
