// Runs a stranger's code in a child process, so that a crash or a hang becomes a finding.
#pragma once

#include <functional>
#include <string>

namespace cli::plugin_test {

/// What a child leaves behind, in memory that it shares with its parent.
class Notes {
 public:
  /// Names the board that is being tried, and gives it some seconds before the child counts as hung.
  void begin_board(const std::string& arguments);
  void pass_board() { ++boards_passed_; }
  void leave_out_board() { ++boards_left_out_; }
  void set_text(const std::string& text);

  std::string board() const { return board_; }
  std::string text() const { return text_; }
  unsigned boards_passed() const { return boards_passed_; }
  unsigned boards_left_out() const { return boards_left_out_; }

 private:
  char board_[4096] = {};
  char text_[4096] = {};
  unsigned boards_passed_ = 0;
  unsigned boards_left_out_ = 0;
};

struct Outcome {
  bool passed = false;
  bool died = true;  // by a signal, or because the plugin called exit
  Notes notes;       // after a failure, the text says why
};

/// Ends the child once it has computed this much longer, with the notes' text as the reason. 0 disarms.
/// Time on the CPU is what counts, so a busy machine fails no plugin.
void limit_computing(double seconds);

/// `work` fails by throwing. The parent calls `attend` as it waits, and kills the child if that throws.
Outcome run_in_child(const std::function<void(Notes&)>& work, const std::function<void()>& attend);

}  // namespace cli::plugin_test
