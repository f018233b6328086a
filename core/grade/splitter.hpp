// Cuts a stream of JSON into records. It follows strings and brackets, and leaves the parsing to the records' reader.
//
//   JSON Lines         once an object has taken just one line, each line is a record, whatever it holds
//   indented objects   a record ends with the line on which its brackets close
//   an array of them   a record ends at the comma or the bracket that follows it
//
// A record whose brackets never close would swallow the rest. So once the file has proved not to be JSON, a line that
// opens with a brace, and is indented no deeper than the record in hand, starts the next record.
#pragma once

#include <cstdint>
#include <optional>

#include "grade/decoder.hpp"

namespace nq::grade {

struct RecordText {
  std::string_view json;  // valid until the next chunk is added
  uint64_t line;
};

class Splitter {
 public:
  void add(std::string_view chunk, bool is_last);

  /// Nothing if the chunks so far hold no further whole record.
  std::optional<RecordText> next();

  /// After the last record: the last line, if the file was cut off between two records of its array.
  std::optional<uint64_t> unclosed_array() const {
    return in_array_ && next_.depth == 0 ? std::optional(next_.line) : std::nullopt;
  }

 private:
  /// A place in the text, with what is known of it from the start of its line and of its record.
  struct Scan {
    size_t at = 0;
    uint64_t line = 1;
    size_t indent = 0;
    bool starts_line = true, in_string = false, escaped = false;
    size_t depth = 0;
    char previous = 0;  // the last character that is no space

    void advance(char character);
  };

  bool find_start();
  bool find_end_of_line();
  bool find_end_of_value();
  void scan_again_as_broken();

  Decoder decoder_;
  std::string text_;
  bool ended_ = false;
  Scan next_;
  std::optional<Scan> start_;  // of the record in hand
  bool one_a_line_ = false, in_array_ = false, broken_ = false;
};

}  // namespace nq::grade
