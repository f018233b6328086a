// What all steps of one reading share: its settings, the memory that tokens point into, and the use of each line.
#pragma once

#include <forward_list>

#include "read/token.hpp"

namespace nq::read {

/// What became of a line. A later entry outweighs an earlier one.
enum class Use : uint8_t { kUnmarked, kBlank, kComment, kBorder, kWords, kTaken };

class Workspace {
 public:
  Workspace(const Reading& settings, const Poll& poll) : reading(settings), poll_(poll) {}

  /// Polls now and then. Every loop over the text or its tokens reports here.
  void step(size_t bytes = 0) {
    constexpr size_t kStepCost = 16, kWorkBetweenPolls = 1 << 16;  // well under a millisecond
    if ((work_ += bytes + kStepCost) < kWorkBetweenPolls) return;
    work_ = 0;
    if (poll_) poll_();
  }
  const Poll& poll() const { return poll_; }

  /// These live as long as the workspace.
  std::string_view keep(std::string text) { return texts_.emplace_front(std::move(text)); }
  std::span<Token> keep(std::vector<Token> tokens) { return tokens_.emplace_front(std::move(tokens)); }

  void mark(uint32_t line, Use use) {
    if (line >= uses_.size()) uses_.resize(size_t{line} + 1);
    uses_[line] = std::max(uses_[line], use);
  }
  void take(Tokens tokens) {
    for (const Token& token : tokens) mark(token.line, Use::kTaken);
  }
  Use use_of(uint32_t line) const { return line < uses_.size() ? uses_[line] : Use::kUnmarked; }

  Reading reading;

 private:
  const Poll& poll_;
  size_t work_ = 0;
  std::forward_list<std::string> texts_;
  std::forward_list<std::vector<Token>> tokens_;
  std::vector<Use> uses_;
};

}  // namespace nq::read
