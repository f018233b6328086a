// The checks of an nq_reading, for all C functions that read text.
#pragma once

#include "boundary/boundary.hpp"
#include "read/reading.hpp"

namespace nq {

/// Its views point into the caller's strings.
Reading reading_of(const nq_reading& given);

/// For messages.
std::string name_of_text(const nq_reading& given);

/// Refuses a text that is too long, and a refusal that could not be filled in.
void require_readable(const char* text, size_t length, const nq_reading& given);

/// Also fills in the reading's `refusal`.
Failure failure_of(const Refusal& refusal, const nq_reading& given);

/// For a call that runs no solver: the timeout, the cancel token and the progress callback.
Settings control_of(const nq_options* options);

}  // namespace nq
