#include "grade/splitter.hpp"

#include <nqueens/text.h>

#include <algorithm>
#include <utility>

#include "base/failure.hpp"

namespace nq::grade {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";

bool is_json_space(char character) {
  return character == ' ' || character == '\t' || character == '\r' || character == '\n';
}

}  // namespace

void Splitter::Scan::advance(char character) {
  ++at;
  if (character == '\n') {  // which no string can hold
    if (in_string) previous = '"';
    ++line;
    indent = 0;
    starts_line = true;
    in_string = escaped = false;
  } else if (in_string) {
    in_string = escaped || character != '"';
    escaped = !escaped && character == '\\';
  } else if (is_json_space(character)) {
    indent += starts_line ? 1 : 0;
  } else {
    starts_line = false;
    previous = character;
    in_string = character == '"';
    if (character == '{' || character == '[') ++depth;
    if ((character == '}' || character == ']') && depth > 0) --depth;
  }
}

void Splitter::add(std::string_view chunk, bool is_last) {
  const size_t done = start_ ? start_->at : next_.at;
  text_.erase(0, done);
  next_.at -= done;
  if (start_) start_->at = 0;
  if (text_.size() > NQ_MAX_TEXT) {
    throw Failure(NQ_ERROR_LIMIT, "the record of line {} is past the limit of {} bytes", start_.value_or(next_).line,
                  int{NQ_MAX_TEXT});
  }
  decoder_.decode(chunk, is_last, text_);
  ended_ = is_last;
}

// Passes over the spaces between records, and the brackets and commas of their array.
bool Splitter::find_start() {
  for (; next_.at < text_.size(); next_.advance(text_[next_.at])) {
    const char character = text_[next_.at];
    if (is_json_space(character) || (in_array_ && character == ',')) continue;
    if (in_array_ && character == ']') {
      in_array_ = false;
      continue;
    }
    if (character == '[' && !in_array_ && !one_a_line_) {
      const size_t inside = text_.find_first_not_of(kSpaces, next_.at + 1);
      if (inside == std::string::npos && !ended_) return false;
      in_array_ = inside != std::string::npos && (text_[inside] == '{' || text_[inside] == ']');
      if (in_array_) continue;
    }
    next_.depth = 0;
    start_ = next_;
    return true;
  }
  return false;
}

bool Splitter::find_end_of_line() {
  next_.at = std::min(text_.find('\n', next_.at), text_.size());
  return next_.at < text_.size() || ended_;
}

void Splitter::scan_again_as_broken() {
  broken_ = true;
  next_ = start_.value();
}

bool Splitter::find_end_of_value() {
  const size_t indent = start_.value().indent;
  for (;;) {
    if (next_.at == text_.size()) {
      if (!ended_ || next_.depth == 0 || broken_) return ended_;
      scan_again_as_broken();
    }
    const char character = text_[next_.at];
    const bool parts_items = in_array_ && !next_.in_string && (character == ',' || character == ']');
    if (next_.depth == 0 && (character == '\n' || parts_items)) return true;
    if (next_.depth > 0 && character == '{' && next_.starts_line && next_.indent <= indent) {
      if (broken_) return true;
      if (next_.previous != ':' && next_.previous != ',' && next_.previous != '[') {
        scan_again_as_broken();
        continue;
      }
    }
    next_.advance(character);
  }
}

std::optional<RecordText> Splitter::next() {
  if (!start_ && !find_start()) return std::nullopt;
  if (!(one_a_line_ ? find_end_of_line() : find_end_of_value())) return std::nullopt;
  const Scan start = std::exchange(start_, std::nullopt).value();
  std::string_view json = std::string_view(text_).substr(start.at, next_.at - start.at);
  json = json.substr(0, json.find_last_not_of(kSpaces) + 1);
  one_a_line_ = one_a_line_ || (!in_array_ && json.starts_with('{') && json.find('\n') == std::string_view::npos);
  return RecordText{json, start.line};
}

}  // namespace nq::grade
