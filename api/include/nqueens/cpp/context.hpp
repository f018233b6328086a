// The solvers, and the log. Include nqueens.hpp, not this file.
#ifndef NQUEENS_CPP_CONTEXT_HPP
#define NQUEENS_CPP_CONTEXT_HPP

#include <string>
#include <vector>

#include "problem.hpp"

namespace nqueens {

struct Solver {
  std::string name, summary, path;
  uint32_t max_n;
  uint32_t abilities; /**< NQ_CAN_* bits. */
  uint32_t knows = 0; /**< NQ_KNOWS_* bits. */
};

/** A set of solvers, at first the bundled ones. Threads may share it. */
class Context {
 public:
  Problem problem(uint32_t n) const { return {handle(), n}; }

  Solutions solutions(uint32_t n, const Options& options = {}) const { return problem(n).solutions(options); }
  Count count(uint32_t n, const Options& options = {}) const { return problem(n).count(options); }
  std::optional<Solution> find(uint32_t n, const Options& options = {}) const { return problem(n).find(options); }

  void load(const std::string& path, uint32_t flags = 0) { nqueens::call(nq_load, handle(), path.c_str(), flags); }

  /** Adds a solver of this program's own; plugin.h describes it. */
  void add_solver(const nq_solver& solver, uint32_t flags = 0) {
    nqueens::call(nq_add_solver, handle(), &solver, flags);
  }
  void unload(const std::string& solver) { nqueens::call(nq_unload, handle(), solver.c_str()); }

  std::vector<Solver> solvers() const {
    std::vector<Solver> found;
    auto keep = [&](const nq_solver_info* info) {
      found.push_back({info->name, info->summary, info->path, info->max_n, info->abilities, info->knows});
    };
    nqueens::call(nq_solvers, handle(), detail::callback(keep), &keep);
    return found;
  }

  /** The NQ_SIMD_* that its solvers use. */
  uint32_t simd() const noexcept { return nq_simd(handle()); }

  /** Sends messages up to an NQ_LOG_* to `sink(uint32_t level, const char* message)`, which must
   *  outlive the context and its problems, or last until `silence_log`. */
  template <class Sink>
  void set_log(uint32_t level, Sink& sink) {
    nqueens::call(nq_set_log, handle(), level, detail::callback(sink), const_cast<std::remove_const_t<Sink>*>(&sink));
  }
  void silence_log() { nqueens::call(nq_set_log, handle(), uint32_t{NQ_LOG_OFF}, nullptr, nullptr); }

  nq_context* handle() const noexcept { return handle_.get(); }

 private:
  detail::Owner<nq_context> handle_ = detail::make<nq_context>(nq_context_new);
};

}  // namespace nqueens

#endif
