#include "trace_formats.hpp"

#include "session.hpp"

namespace cli {
namespace {

constexpr uint32_t kLargestPageBoard = 64;
constexpr std::string_view kPage =
#include "trace_page.inc"
    ;
constexpr std::string_view kPlaceOfData = "TRACE_DATA";

// Indexed by NQ_STEP_*.
constexpr const char* kStepNames[] = {"", "try", "reject", "place", "take back", "solution"};

const char* reason_name(uint32_t reason) {
  switch (reason) {
    case NQ_FAULT_ROW: return "row";
    case NQ_FAULT_COLUMN: return "column";
    case NQ_FAULT_RISING: return "rising diagonal";
    case NQ_FAULT_FALLING: return "falling diagonal";
    case NQ_FAULT_BLOCKED: return "blocked";
    default: return "other";
  }
}

std::string columns_of(const nq_step& step, uint32_t n, uint32_t base, std::string_view separator) {
  std::vector<std::string> columns;
  for (uint32_t row = 0; row < n; ++row) columns.push_back(decimal(step.columns[row] + base));
  return joined(columns, separator);
}

std::vector<std::pair<std::string, uint64_t>> named_totals(const TraceTotals& totals) {
  return {{"steps", totals.steps},
          {"tried", totals.of_kind[NQ_STEP_TRY]},
          {"rejected", totals.of_kind[NQ_STEP_REJECT]},
          {"placed", totals.of_kind[NQ_STEP_PLACE]},
          {"taken_back", totals.of_kind[NQ_STEP_TAKE_BACK]},
          {"solutions", totals.of_kind[NQ_STEP_SOLUTION]},
          {"examined", totals.examined}};
}

std::string totals_as_json(const TraceTotals& totals) {
  std::string members;
  for (const auto& [name, total] : named_totals(totals)) members += json_string(name) + ':' + decimal(total) + ',';
  return members + "\"cut\":" + (totals.cut ? "true" : "false");
}

class Text final : public TraceFormat {
 public:
  explicit Text(TracedSearch search) : search_(std::move(search)) {}

  std::string step(const nq_step& step) const override {
    if (step.kind == NQ_STEP_SOLUTION) return "solution " + columns_of(step, search_.n, search_.base, " ") + '\n';
    std::string line(2 * size_t{step.square.row}, ' ');
    line += kStepNames[step.kind];
    line += " (" + decimal(step.square.row + search_.base) + ", " + decimal(step.square.column + search_.base) + ')';
    if (step.kind == NQ_STEP_REJECT) line.append(": ").append(reason_name(step.reason));
    return line + '\n';
  }

  std::string closing(const TraceTotals& totals) const override {
    const auto row = [](const char* name, uint64_t total) { return std::vector<std::string>{name, decimal(total)}; };
    return "\nTotals of " + search_.solver + " at n = " + decimal(search_.n) + (totals.cut ? ", cut after " : ", in ") +
           counted(totals.steps, "step") + ":\n" +
           table({row("squares tried", totals.of_kind[NQ_STEP_TRY]),
                  row("squares rejected", totals.of_kind[NQ_STEP_REJECT]), row("squares examined", totals.examined),
                  row("queens placed", totals.of_kind[NQ_STEP_PLACE]),
                  row("queens taken back", totals.of_kind[NQ_STEP_TAKE_BACK]),
                  row("solutions", totals.of_kind[NQ_STEP_SOLUTION])},
                 "lr");
  }

 private:
  TracedSearch search_;
};

class JsonLines final : public TraceFormat {
 public:
  explicit JsonLines(TracedSearch search) : search_(std::move(search)) {}

  std::string step(const nq_step& step) const override {
    std::string line = std::string("{\"step\":\"") + kStepNames[step.kind] + '"';
    if (step.kind == NQ_STEP_SOLUTION) {
      line += ",\"columns\":[" + columns_of(step, search_.n, search_.base, ",") + ']';
    } else {
      line += ",\"row\":" + decimal(step.square.row + search_.base) +
              ",\"column\":" + decimal(step.square.column + search_.base);
    }
    if (step.kind == NQ_STEP_REJECT) line.append(",\"reason\":\"").append(reason_name(step.reason)).append("\"");
    return line + ",\"examined\":" + decimal(step.examined) + "}\n";
  }

  std::string closing(const TraceTotals& totals) const override {
    return "{\"step\":\"totals\",\"n\":" + decimal(search_.n) + ",\"solver\":" + json_string(search_.solver) + ',' +
           totals_as_json(totals) + "}\n";
  }

 private:
  TracedSearch search_;
};

// The page holds one object, which trace_page.html describes.
class Page final : public TraceFormat {
 public:
  explicit Page(TracedSearch search) : search_(std::move(search)) {
    if (search_.n > kLargestPageBoard) refuse("the format html takes n up to " + decimal(kLargestPageBoard));
  }

  std::string opening() const override {
    return std::string(kPage.substr(0, kPage.find(kPlaceOfData))) + "{\"n\":" + decimal(search_.n) +
           ",\"base\":" + decimal(search_.base) + ",\"solver\":" + json_string(search_.solver) +
           ",\"given\":" + numbers_of(queens_of(search_.problem)) +
           ",\"blocked\":" + numbers_of(blocked_of(search_.problem)) + ",\"steps\":[";
  }

  std::string step(const nq_step& step) const override {
    const std::string start = '[' + decimal(step.kind) + ',' + decimal(step.examined) + ',';
    if (step.kind == NQ_STEP_SOLUTION) return start + '[' + columns_of(step, search_.n, 0, ",") + "]],\n";
    return start + number_of(step.square) + (step.kind == NQ_STEP_REJECT ? ',' + decimal(step.reason) : "") + "],";
  }

  std::string closing(const TraceTotals& totals) const override {
    return "],\"totals\":{" + totals_as_json(totals) + "}}" +
           std::string(kPage.substr(kPage.find(kPlaceOfData) + kPlaceOfData.size()));
  }

 private:
  std::string number_of(nq_square square) const { return decimal(square.row * search_.n + square.column); }

  std::string numbers_of(const std::vector<nq_square>& squares) const {
    std::vector<std::string> numbers;
    for (const nq_square square : squares) numbers.push_back(number_of(square));
    return '[' + joined(numbers, ",") + ']';
  }

  TracedSearch search_;
};

}  // namespace

std::unique_ptr<TraceFormat> trace_format(const std::string& name, const TracedSearch& search) {
  if (name == "html") return std::make_unique<Page>(search);
  if (name == "jsonl") return std::make_unique<JsonLines>(search);
  return std::make_unique<Text>(search);
}

}  // namespace cli
