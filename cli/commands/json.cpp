#include "commands/json.hpp"

#include <cmath>

#include "support/output.hpp"
#include "support/text.hpp"

namespace cli {

std::string json_text(const Json& value) {
  return replaced(value.dump(-1, ' ', true, Json::error_handler_t::replace), "<", "\\u003c");
}

std::string json_text_of_id(const char* id) { return printable(id) == id ? id : json_text(Json::parse(id)); }

void print_json(const Json& value) { print(json_text(value) + '\n'); }

double rounded(double value, int digits) {
  const double scale = std::pow(10, digits), scaled = value * scale;
  return std::isfinite(scaled) ? std::round(scaled) / scale : value;
}

}  // namespace cli
