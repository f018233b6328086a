// The table of forms, and the choice among their readings.
#pragma once

#include "text/read/attempt.hpp"

namespace nq {

/// The best reading of a decoded text, or of a part of one.
Attempt best_reading(const Text& text, const Reading& reading);

/// Throws unless a form has this name.
void require_form(std::string_view name);

}  // namespace nq
