// A listing as a range. Include nqueens.hpp, not this file.
#ifndef NQUEENS_CPP_SOLUTIONS_HPP
#define NQUEENS_CPP_SOLUTIONS_HPP

#include <cstddef>
#include <iterator>

#include "values.hpp"

namespace nqueens {

/** A lazy listing that can be read once, and may outlive its problem and its context. A loop that
 *  is begun again goes on after the last solution that was read. */
class Solutions {
 public:
  class iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Solution;
    using difference_type = std::ptrdiff_t;
    using pointer = const Solution*;
    using reference = const Solution&;

    iterator() = default;
    iterator(nq_cursor* cursor, uint32_t n) : cursor_(cursor), solution_(n) { ++*this; }

    reference operator*() const noexcept { return solution_; }
    pointer operator->() const noexcept { return &solution_; }

    // A page of one is cheap, because the cursor reads ahead.
    iterator& operator++() {
      size_t written = 0;
      nqueens::call(nq_cursor_next, cursor_, solution_.data(), size_t{1}, &written);
      if (written == 0) cursor_ = nullptr;
      return *this;
    }
    iterator operator++(int) {
      iterator before = *this;
      ++*this;
      return before;
    }
    friend bool operator==(const iterator& a, const iterator& b) noexcept { return a.cursor_ == b.cursor_; }
    friend bool operator!=(const iterator& a, const iterator& b) noexcept { return !(a == b); }

   private:
    nq_cursor* cursor_ = nullptr;
    Solution solution_;
  };

  Solutions(const nq_problem* problem, const Options& options)
      : handle_(detail::make<nq_cursor>(nq_cursor_new, problem, &options)), n_(nq_problem_size(problem)) {}

  iterator begin() { return {handle(), n_}; }
  iterator end() noexcept { return {}; }
  nq_cursor* handle() const noexcept { return handle_.get(); }

 private:
  detail::Owner<nq_cursor> handle_;
  uint32_t n_;
};

}  // namespace nqueens

#endif
