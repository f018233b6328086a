// Any bytes either read as a checkpoint or are refused with a message, and what reads can be tallied and merged.
#include <nqueens/nqueens.h>

#include <boost/crc.hpp>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

namespace {

void require(bool promise) {
  if (!promise) std::abort();
}

// A mutation nearly always breaks a checksum, and would never reach the code behind it.
std::string with_right_checksums(std::string_view text) {
  std::string mended;
  boost::crc_32_type of_header;
  bool in_header = true;
  for (size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1)) {
    const std::string_view line = text.substr(0, text.substr(0, end).rfind(' ')).substr(0, end);
    boost::crc_32_type crc = of_header;
    crc.process_bytes(line.data(), line.size());
    if (in_header) of_header = crc;
    in_header &= !line.starts_with("fields ");
    char digits[16];
    std::snprintf(digits, sizeof digits, " %08x\n", static_cast<unsigned>(crc.checksum()));
    mended.append(line).append(digits);
  }
  return mended.append(text);
}

void read(const std::string& text) {
  static nq_context* const context = [] {
    nq_context* made = nullptr;
    require(nq_context_new(&made, nullptr) == NQ_OK);
    return made;
  }();
  const nq_record record{"fuzz", text.data(), text.size()};
  nq_ledger *ledger = nullptr, *again = nullptr, *merged = nullptr;
  nq_error error{};
  const nq_status status = nq_ledger_read(context, nullptr, &record, &ledger, &error);
  const nq_status merging = nq_ledger_merge(context, nullptr, &record, 1, nullptr, nullptr, &merged, nullptr);
  nq_ledger_free(merged);
  if (status != NQ_OK) return require(status == NQ_ERROR_CHECKPOINT && error.message[0] != '\0' && merging != NQ_OK);

  nq_tally tally{};
  tally.size = sizeof tally;
  const nq_status tallying = nq_ledger_tally(ledger, &tally, nullptr);
  require(tallying >= 0 || tallying == NQ_ERROR_LIMIT);
  require(tallying != NQ_MORE || merging == NQ_INVALID);

  // The header that the library writes for it reads back the same.
  const std::string_view header = nq_ledger_header(ledger);
  const nq_record written{"header", header.data(), header.size()};
  require(nq_ledger_read(context, nullptr, &written, &again, nullptr) == NQ_OK && nq_ledger_header(again) == header);
  nq_ledger_free(again);
  nq_ledger_free(ledger);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t length) {
  read({bytes, length});
  read(with_right_checksums({bytes, length}));
  return 0;
}
