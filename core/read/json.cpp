#include "read/json.hpp"

#include <nlohmann/json.hpp>

#include "read/json_string.hpp"

namespace nq::read {
namespace {

// The parser's place in the text. It jumps over the inside of a string that is read already.
struct Place {
  const char *at, *jump_from = nullptr, *jump_to = nullptr;
};

// The parser reads through this, so that its place in the text is known at each of its events.
struct SharedPosition {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char& operator*() const { return *place->at; }
  SharedPosition& operator++() {
    if (++place->at == place->jump_from) place->at = place->jump_to;
    return *this;
  }
  SharedPosition& operator--() {
    --place->at;
    return *this;
  }
  bool operator==(const SharedPosition& other) const { return place->at == other.place->at; }

  Place* place;
};

// The public functions are the parser's events.
class JsonTokens {
 public:
  JsonTokens(std::string_view text, uint32_t line, Workspace& work)
      : work_(work), place_{text.data()}, counted_(at_), end_(at_ + text.size()), line_(line) {
    tokens_.reserve(32);
  }

  Json parse() {
    for (bool is_first = true;; is_first = false) {
      const uint32_t last_line = line_;
      while (at_ != end_ && has(" \t\r\n", {at_, 1})) ++at_;
      if (at_ == end_ && !is_first) return {work_.keep(tokens_.take()), ""};
      count_lines(at_);
      if (at_ == end_ || !has("{[\"", {at_, 1}) || (!is_first && line_ == last_line)) {
        return {{}, is_first ? "it starts with no object" : "more follows its end"};
      }
      is_first_item_ = true;
      Place end{end_};
      if (!nlohmann::json::sax_parse(SharedPosition{&place_}, SharedPosition{&end}, this,
                                     nlohmann::json::input_format_t::json, false)) {
        return {{}, error_};
      }
      tokens_.add({.line = line_, .kind = Kind::kLineEnd});
    }
  }

  bool null() { return add_literal("null"); }
  bool boolean(bool value) { return add_literal(value ? "true" : "false"); }
  bool number_integer(int64_t value) { return add_literal(work_.keep(formatted("{}", value))); }
  bool number_unsigned(uint64_t value) {
    return add_literal(value < kDigits.size() ? kDigits.substr(value, 1) : work_.keep(formatted("{}", value)));
  }
  bool number_float(double /*value*/, const std::string& text) { return add_literal(work_.keep(text)); }
  bool string(std::string& text) {
    if (std::exchange(place_.jump_from, nullptr) != nullptr) text = std::move(read_ahead_);
    return add(classified_string(work_.keep(std::move(text)), work_.reading));
  }
  bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
  bool start_object(size_t /*members*/) { return open("{"); }
  bool end_object() { return close("}"); }
  bool start_array(size_t /*elements*/) { return open("["); }
  bool end_array() { return close("]"); }

  bool key(std::string& text) {
    string(text);
    is_first_item_ = true;
    add({.start = ":", .length = 1, .kind = Kind::kColon});
    read_string_ahead();
    return is_first_item_ = true;
  }

  bool parse_error(size_t /*position*/, const std::string& /*token*/, const nlohmann::json::exception& error) {
    std::string_view message = error.what();
    if (has(message, " - ")) message.remove_prefix(message.find(" - ") + 3);
    error_ = message.substr(0, message.find("; last read"));
    return false;
  }

 private:
  // After a key, if its value is a string.
  void read_string_ahead() {
    std::string_view rest(at_, end_ - at_);
    const size_t quote = rest.starts_with(": \"") ? 2 : rest.starts_with(":\"") ? 1 : kNowhere;
    if (quote == kNowhere) return;
    rest.remove_prefix(quote + 1);
    if (std::optional<std::string> string = take_json_string(rest, work_)) {
      read_ahead_ = std::move(*string);
      place_ = {at_, at_ + quote + 1, rest.data()};
    }
  }

  void count_lines(const char* end) {
    work_.step(end - counted_);
    for (std::string_view rest(counted_, end - counted_); has(rest, "\n"); take_until(rest, '\n')) ++line_;
    counted_ = end;
  }

  // The parser has read one character past a number, which may be a line end.
  Token placed(Token token) {
    count_lines(at_ - 1);
    token.line = line_;
    token.gap = std::exchange(is_first_item_, false) ? ' ' : ',';
    return token;
  }
  bool add(const Token& token) {
    tokens_.add(placed(token));
    return true;
  }
  bool add_literal(std::string_view text) { return add(classified(text, work_.reading)); }

  bool open(const char* bracket) {
    tokens_.open(placed({.start = bracket, .length = 1, .kind = Kind::kOpen}));
    return is_first_item_ = true;
  }
  bool close(const char* bracket) {
    is_first_item_ = true;
    tokens_.close(placed({.start = bracket, .length = 1, .kind = Kind::kClose}));
    return true;
  }

  Workspace& work_;
  TokenList tokens_;
  Place place_;
  const char*& at_ = place_.at;
  const char *counted_, *end_;
  uint32_t line_;
  bool is_first_item_ = true;
  std::string read_ahead_, error_;
};

}  // namespace

Json parse_json(std::string_view text, uint32_t line, Workspace& work) { return JsonTokens(text, line, work).parse(); }

std::string as_json(Tokens value) {
  std::string text;
  for (const Token& token : value) {
    if (&token != value.data() && token.is_delimited()) text += ',';
    text += token.quoted ? nlohmann::json(token.text()).dump() : std::string(token.text());
  }
  return text;
}

}  // namespace nq::read
