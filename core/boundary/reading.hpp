// The checks of an nq_reading, for all C functions that read text.
#pragma once

#include "boundary/boundary.hpp"
#include "read/reading.hpp"
#include "read/records.hpp"

namespace nq {

/// Its views point into the caller's strings.
Reading reading_of(const nq_reading& given);

/// For messages.
std::string name_of_text(const nq_reading& given);

/// The reading may be null. The layout has no defaults and no fields yet.
RecordLayout layout_of(const nq_reading* reading);

/// For a call that runs no solver: the timeout, the cancel token and the progress callback.
Settings control_of(const nq_options* options);

}  // namespace nq
