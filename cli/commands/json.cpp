#include "commands/json.hpp"

#include <cmath>

#include "support/output.hpp"

namespace cli {

std::string json_text(const Json& value) {
  std::string text = value.dump(-1, ' ', true, Json::error_handler_t::replace);
  for (size_t at = 0; (at = text.find('<', at)) != std::string::npos;) text.replace(at, 1, "\\u003c");
  return text;
}

void print_json(const Json& value) { print(json_text(value) + '\n'); }

double rounded(double value, int digits) {
  const double scale = std::pow(10, digits), scaled = value * scale;
  return std::isfinite(scaled) ? std::round(scaled) / scale : value;
}

}  // namespace cli
