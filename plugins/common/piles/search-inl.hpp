// The search of `vector`, `variants` and `cross`: depth first until few rows are left, and then in piles.
#include "common/piles/endgame-inl.hpp"
#include "common/piles/row_order-inl.hpp"
#if HWY_TARGET == HWY_SCALAR
#include "common/piles/depth_first-inl.hpp"
#else
#include "common/piles/piles-inl.hpp"
#endif

HWY_BEFORE_NAMESPACE();
namespace nq::HWY_NAMESPACE {

/// A Derived class has `receive(Solutions)` for an endgame's solutions, `receive(Position)` for a solution that needed
/// no endgame, and `begin(Position, Endgame)`, which comes before each endgame. It keeps paths if kWantsPaths.
template <class Derived>
class Search : public Memo {
 protected:
  explicit Search(const nq_job* job) : attacks_(job->n, job->rules) {}

  /// Unless `in_order`, the search goes on in whichever row has the least choice.
  void search(const nq_job* job, const uint64_t* allowed, bool in_order) {
    job_ = job;
    in_order_ = in_order;
    descend(Position(attacks_, allowed));
  }

  const nq_job* job_ = nullptr;

 private:
  void descend(const Position& position) {
    if (position.dead) return;
    poll(job_);
    if (position.rows == 0) return self().receive(position);
    if (position.rows_left() <= kEndgameRows) {
      endgame_.set_up(attacks_, position);
      if (!in_order_) row_order_.fill_tightest_first(endgame_);
      self().begin(position, endgame_);
      return endgame_search_.search(endgame_);
    }
    const uint32_t row = in_order_ ? position.top_row() : position.tightest_row();
    for (uint32_t open = position.open[row]; open != 0; open &= open - 1) {
      descend(position.with_queen(attacks_, row, std::countr_zero(open)));
    }
  }

  Derived& self() { return static_cast<Derived&>(*this); }

  const Attacks attacks_;
  bool in_order_ = false;
  const RowOrder row_order_{attacks_};
  Endgame endgame_;
  EndgameSearch<Derived> endgame_search_{self()};
};

}  // namespace nq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
