#include "support/progress.hpp"

#include <algorithm>

#include "platform/streams.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace cli {
namespace {

constexpr double kQuietSeconds = 0.5;  // work that ends sooner shows no bar
constexpr double kRedrawSeconds = 0.1;
constexpr size_t kBarWidth = 24;
constexpr size_t kUsualTerminalWidth = 80;

}  // namespace

Progress::Progress() : enabled_(can_show_status()), next_drawing_(kQuietSeconds) {}

Progress::~Progress() { show_status(""); }

void Progress::begin(std::string_view label, double already_done) {
  show_status("");
  label_ = printable(label);
  already_done_ = already_done;
  since_begin_ = {};
  next_drawing_ = kQuietSeconds;
}

void Progress::give_note_if_due(double elapsed, double done) {
  if (!forecast_) return;
  const std::string warning = forecast_->note_at(elapsed, done);
  if (warning.empty()) return;
  forecast_.reset();
  note("{}", warning);
}

void Progress::update(double done) {
  const double elapsed = since_begin_.seconds();
  give_note_if_due(elapsed, done);
  if (!enabled_ || elapsed < next_drawing_) return;
  next_drawing_ = elapsed + kRedrawSeconds;

  std::string line = label_.empty() ? "" : label_ + ' ';
  const double whole = std::clamp(already_done_ + done * (1 - already_done_), 0.0, 1.0);
  const std::string bar(static_cast<size_t>(whole * kBarWidth), '#');
  if (whole > 0) line += fmt::format("[{:-<{}}] {:.1f}% ", bar, kBarWidth, 100 * whole);
  line += "after " + duration(elapsed);
  if (done > 0 && done < 1) line += fmt::format(", about {} left", duration(elapsed * (1 - done) / done));
  const size_t width = platform::terminal_width();
  show_status(line.substr(0, (width > 1 ? width : kUsualTerminalWidth) - 1));  // a line that wraps cannot be redrawn
}

}  // namespace cli
