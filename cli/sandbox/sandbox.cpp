#include "sandbox/sandbox.hpp"

#include <cstdio>
#include <thread>

#include "platform/process.hpp"
#include "support/errors.hpp"
#include "support/stopping.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace cli::sandbox {
namespace {

constexpr size_t kBlockBytes = 1 << 14;
constexpr double kSecondsToStart = 60;  // no plugin has run yet, so this is only for a machine in trouble

// The first words of a child's last message.
constexpr const char* kFinishedWord = "(finished)";
constexpr const char* kThrewWord = "(threw)";

// A message is the number of its bytes, then its words. The number and each word end in a NUL.
std::string encoded(const Message& message) {
  std::string words;
  for (const std::string& word : message) words.append(word.c_str()) += '\0';
  return decimal(words.size()) + '\0' + words;
}

/// Removes the first message from the bytes, if all of it is there.
std::optional<Message> take_message(std::string& bytes) {
  const size_t start = bytes.find('\0') + 1;
  const auto length = from_decimal(bytes.c_str(), bytes.size() - start);
  if (start == 0 || !length) return std::nullopt;
  const size_t end = start + static_cast<size_t>(*length);
  Message message;
  for (size_t at = start; at < end; at += message.back().size() + 1) message.emplace_back(&bytes[at]);
  bytes.erase(0, end);
  return message;
}

// Exit handlers may be a plugin's code too, so none runs.
[[noreturn]] void end_with(const Message& last) {
  std::fflush(stdout);
  send_message(last);
  platform::leave_at_once(kDone);
}

size_t receive_or_end(std::span<char> block) {
  const size_t length = platform::receive_from_parent(block);
  if (length == 0) platform::leave_at_once(kBadInput);
  return length;
}

Request await_request() {
  std::string bytes;
  char block[kBlockBytes];
  for (;;) {
    bytes.append(block, receive_or_end(block));
    if (const auto words = take_message(bytes)) return {words->at(0), {words->begin() + 2, words->end()}, words->at(1)};
  }
}

void end_with_parent() {
  for (char block[1];;) receive_or_end(block);
}

}  // namespace

ChildTask::ChildTask(const Request& request) : child_(std::string(kChildArgument)) {
  Message words = request.command_line;
  words.insert(words.begin(), {request.task, request.data});
  child_.send(encoded(words));
  if (!next(kSecondsToStart)) refuse("cannot start a process for the plugin: {}", ending_.reason);
}

std::optional<Message> ChildTask::next(double timeout, const std::function<void()>& on_wait) {
  const Stopwatch silence;
  std::optional<Message> message;
  while (!(message = take_message(unread_))) {
    char block[kBlockBytes];
    const std::optional<size_t> length = child_.receive(block);
    stop_if_due();  // a Ctrl-C that reached the child too is not the plugin's fault
    if (on_wait) on_wait();
    if (length == 0) {
      const auto [status, crash] = child_.end();
      ending_ = {Ending::kCrashed,
                 "crash: " + (crash.empty() ? fmt::format("it ended the process, with status {}", status) : crash)};
      return std::nullopt;
    }
    if (!length && timeout > 0 && silence.seconds() > timeout) {
      ending_ = {Ending::kHung, fmt::format("hang: no answer after {:.0f} seconds", timeout)};
      return std::nullopt;
    }
    unread_.append(block, length.value_or(0));
  }
  if (message->at(0) == kThrewWord) ending_ = {Ending::kThrew, message->at(1)};
  return message->at(0) == kThrewWord || message->at(0) == kFinishedWord ? std::nullopt : message;
}

void serve(const std::function<void(const Request&)>& work) {
  platform::become_child();
  const Request request = await_request();
  try {
    std::thread(end_with_parent).detach();
    send_message({"started"});
    work(request);
  } catch (const std::exception& failure) {
    give_up(failure.what());
  } catch (...) {
    give_up("error: it threw an exception");
  }
  end_with({kFinishedWord});
}

void send_message(const Message& message) { platform::send_to_parent(encoded(message)); }

void give_up(const std::string& reason) { end_with({kThrewWord, reason}); }

}  // namespace cli::sandbox
