#include "search/running/visitor.hpp"

namespace nq {

bool Visitor::visit_all(Columns batch) {
  for (size_t at = 0; at < batch.size(); at += n_) {
    if (visit_(user_, &batch[at], n_) != 0) return false;
    if (--until_poll_ == 0 || call_.is_cancelled()) poll();
  }
  return true;
}

void Visitor::poll() {
  constexpr uint32_t kMostBetweenPolls = 32;
  call_.poll();
  const double now = coarse_now();
  between_polls_ = now > polled_at_ ? 1 : std::min(2 * between_polls_, kMostBetweenPolls);
  until_poll_ = between_polls_;
  polled_at_ = now;
}

}  // namespace nq
