// A step holds only numbers and fixed names, and is written directly: a Json object for each makes a
// trace 20 times as slow.
#include "commands/trace_formats.hpp"

#include "commands/json.hpp"
#include "support/errors.hpp"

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

Json with_totals(Json json, const TraceTotals& totals) {
  json["steps"] = totals.steps;
  json["tried"] = totals.of_kind[NQ_STEP_TRY];
  json["rejected"] = totals.of_kind[NQ_STEP_REJECT];
  json["placed"] = totals.of_kind[NQ_STEP_PLACE];
  json["taken_back"] = totals.of_kind[NQ_STEP_TAKE_BACK];
  json["solutions"] = totals.of_kind[NQ_STEP_SOLUTION];
  json["examined"] = totals.examined;
  json["cut"] = totals.cut;
  return json;
}

class PlainText final : public TraceFormat {
 public:
  explicit PlainText(TracedSearch search) : search_(std::move(search)) {}

  std::string step(const nq_step& step) const override {
    if (step.kind == NQ_STEP_SOLUTION) return "solution " + columns_of(step, search_.n, search_.base, " ") + '\n';
    std::string line(2 * size_t{step.square.row}, ' ');
    line += kStepNames[step.kind];
    line += ' ' + square_name(step.square, search_.base);
    if (step.kind == NQ_STEP_REJECT) line.append(": ").append(reason_name(step.reason));
    return line + '\n';
  }

  std::string closing(const TraceTotals& totals) const override {
    const auto row = [](const char* name, uint64_t total) { return std::vector<std::string>{name, decimal(total)}; };
    return fmt::format("\nTotals of {} at n = {}, {} {}:\n", printable(search_.solver), search_.n,
                       totals.cut ? "cut after" : "in", counted(totals.steps, "step")) +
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
    std::string line = R"({"step":")" + std::string(kStepNames[step.kind]) + '"';
    if (step.kind == NQ_STEP_SOLUTION) {
      line += R"(,"columns":[)" + columns_of(step, search_.n, search_.base, ",") + ']';
    } else {
      line +=
          fmt::format(R"(,"row":{},"column":{})", step.square.row + search_.base, step.square.column + search_.base);
    }
    if (step.kind == NQ_STEP_REJECT) line += R"(,"reason":")" + std::string(reason_name(step.reason)) + '"';
    return line + R"(,"examined":)" + decimal(step.examined) + "}\n";
  }

  std::string closing(const TraceTotals& totals) const override {
    return json_text(with_totals({{"step", "totals"}, {"n", search_.n}, {"solver", search_.solver}}, totals)) + '\n';
  }

 private:
  TracedSearch search_;
};

// The page holds one object, which trace_page.js describes.
class Page final : public TraceFormat {
 public:
  explicit Page(TracedSearch search) : search_(std::move(search)) {
    if (search_.n > kLargestPageBoard) refuse("the format html takes n up to {}", kLargestPageBoard);
  }

  // The steps are too many to hold, so the object is left open for them.
  std::string opening() const override {
    const bool classic = search_.problem.rules() == NQ_RULES_QUEENS && search_.problem.regions().empty();
    std::string object = json_text({{"n", search_.n},
                                    {"base", search_.base},
                                    {"solver", search_.solver},
                                    {"summary", search_.summary},
                                    {"classic", classic},
                                    {"rules", search_.problem.rules_in_words()},
                                    {"given", numbers_of(search_.problem.queens())},
                                    {"blocked", numbers_of(search_.problem.blocked())}});
    object.pop_back();
    return std::string(kPage.substr(0, kPage.find(kPlaceOfData))) + object + R"(,"steps":[)";
  }

  std::string step(const nq_step& step) const override {
    const std::string start = fmt::format("[{},{},", step.kind, step.examined);
    if (step.kind == NQ_STEP_SOLUTION) return start + '[' + columns_of(step, search_.n, 0, ",") + "]],\n";
    return start + decimal(number_of(step.square)) + (step.kind == NQ_STEP_REJECT ? ',' + decimal(step.reason) : "") +
           "],";
  }

  std::string closing(const TraceTotals& totals) const override {
    return R"(],"totals":)" + json_text(with_totals({}, totals)) + '}' +
           std::string(kPage.substr(kPage.find(kPlaceOfData) + kPlaceOfData.size()));
  }

 private:
  uint32_t number_of(nq_square square) const { return square.row * search_.n + square.column; }

  std::vector<uint32_t> numbers_of(const std::vector<nq_square>& squares) const {
    std::vector<uint32_t> numbers;
    for (const nq_square square : squares) numbers.push_back(number_of(square));
    return numbers;
  }

  TracedSearch search_;
};

}  // namespace

std::unique_ptr<TraceFormat> trace_format(const std::string& name, const TracedSearch& search) {
  if (name == "html") return std::make_unique<Page>(search);
  if (name == "jsonl") return std::make_unique<JsonLines>(search);
  return std::make_unique<PlainText>(search);
}

}  // namespace cli
