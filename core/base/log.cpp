#include "base/log.hpp"

// clang-format off
// No message is formatted here. Taking the formatter's declarations alone spares most of this file's build time.
#include <spdlog/details/log_msg.h>
#include <spdlog/details/os.h>
#pragma push_macro("SPDLOG_HEADER_ONLY")
#undef SPDLOG_HEADER_ONLY
#include <spdlog/pattern_formatter.h>
#pragma pop_macro("SPDLOG_HEADER_ONLY")
// clang-format on

#include <spdlog/logger.h>
#include <spdlog/sinks/sink.h>

#include <algorithm>
#include <array>

namespace nq {
namespace {

// Indexed by NQ_LOG_*.
constexpr std::array kLevels{spdlog::level::off, spdlog::level::err, spdlog::level::warn, spdlog::level::info,
                             spdlog::level::debug};

class CallbackSink final : public spdlog::sinks::sink {
 public:
  CallbackSink(nq_log_fn callback, void* user) : callback_(callback), user_(user) {}

  void log(const spdlog::details::log_msg& entry) override {
    const auto level = static_cast<uint32_t>(std::ranges::find(kLevels, entry.level) - kLevels.begin());
    try {
      callback_(user_, level, std::string(entry.payload.data(), entry.payload.size()).c_str());
    } catch (...) {
      return;  // a lost message must not fail the call
    }
  }
  void flush() override {}
  void set_pattern(const std::string& /*pattern*/) override {}
  void set_formatter(std::unique_ptr<spdlog::formatter> /*formatter*/) override {}

 private:
  nq_log_fn callback_;
  void* user_;
};

spdlog::level::level_enum spdlog_level(uint32_t level) {
  return kLevels[std::clamp<uint32_t>(level, NQ_LOG_ERROR, NQ_LOG_DEBUG)];
}

}  // namespace

void Log::direct_to(uint32_t level, nq_log_fn sink, void* user) {
  std::shared_ptr<spdlog::logger> replacement;
  if (sink != nullptr && level != NQ_LOG_OFF) {
    replacement = std::make_shared<spdlog::logger>("nqueens", std::make_shared<CallbackSink>(sink, user));
    replacement->set_level(spdlog_level(level));
    replacement->set_error_handler([](const std::string&) {});  // the default one prints
  }
  const std::lock_guard lock(mutex_);
  logger_ = replacement;
}

std::shared_ptr<spdlog::logger> Log::logger() const {
  const std::lock_guard lock(mutex_);
  return logger_;
}

bool Log::wants(uint32_t level) const {
  const auto current = logger();
  return current && current->should_log(spdlog_level(level));
}

void Log::write(uint32_t level, const std::string& message) const {
  if (const auto current = logger()) current->log(spdlog_level(level), spdlog::string_view_t(message));
}

}  // namespace nq
