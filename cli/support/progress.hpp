#pragma once

#include <optional>
#include <string>

#include "support/forecast.hpp"
#include "support/stopwatch.hpp"

namespace cli {

/// A bar with the time left. The bar shows only if standard error is a terminal, and only on long work.
class Progress {
 public:
  Progress();
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// Starts the bar afresh. Work that is resumed says which part was done before.
  void begin(std::string_view label, double already_done = 0);

  /// Gives the forecast's note when it is due, with or without a terminal.
  void follow(const Forecast& forecast) { forecast_ = forecast; }

  void hide() { enabled_ = false; }

  /// `done` is the part, from 0 to 1, of what was left at `begin`.
  void update(double done);

  void operator()(double done) { update(done); }

 private:
  void give_note_if_due(double elapsed, double done);

  std::optional<Forecast> forecast_;
  bool enabled_;
  std::string label_;
  double already_done_ = 0;
  Stopwatch since_begin_;
  double next_drawing_;
};

}  // namespace cli
