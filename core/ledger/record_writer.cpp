#include <boost/crc.hpp>

#include "ledger/record.hpp"

namespace nq {
namespace {

std::string part_text(const Part& part) {
  std::string kind(kPartNames[part.kind]);
  if (part.kind == Part::kSquare) kind += formatted(",{},{}", part.square.row, part.square.column);
  if (part.kind == Part::kTerm) kind += formatted(",{},{}", part.term.times, part.term.queens.size());
  for (const Square queen : part.term.queens) kind += formatted(",{},{}", queen.row, queen.column);
  return formatted("{},{},{},{},{}", kind, part.solver, part.scheme, part.steps, part.run);
}

uint32_t oldest_version_for(const Header& header) {
  const bool classic = header.problem.rules().classic();
  if (header.by_exclusion() || (header.has_classes() && !classic)) return 3;
  return header.with == 0 && classic ? 1 : 2;
}

std::string letters_of(const Regions& regions) {
  std::string letters;
  for (const uint8_t region : regions.numbers()) letters += region_letter(region);
  return letters;
}

}  // namespace

std::string LineChecksum::header_line(std::string_view text) {
  boost::crc_32_type crc(remainder_);
  crc.process_bytes(text.data(), text.size());
  remainder_ = crc.get_interim_remainder();
  return formatted("{} {:0{}x}", text, crc.checksum(), kDigits);
}

LineWriter::LineWriter(const Header& header) {
  const auto add = [this](const std::string& line) { header_text_ += checksum_.header_line(line) + '\n'; };
  const Part& count = header.parts.front();
  const Rules rules = header.problem.rules();
  add(formatted("{}{}", kRecordMagic, oldest_version_for(header)));
  add(formatted("n {}", header.problem.n));
  if (!rules.classic()) add(formatted("rules {}", kRuleNames[rules.rule()]));
  if (rules.regions() != nullptr) add(formatted("regions {}", letters_of(*rules.regions())));
  for (const auto [row, column] : header.problem.queens) add(formatted("queen {},{}", row, column));
  for (const auto [row, column] : header.problem.blocked) add(formatted("block {},{}", row, column));
  add(formatted("solver {}", count.solver));
  add(formatted("scheme {}", count.scheme));
  add(formatted("pieces {}", count.steps));
  for (uint32_t extra = 1; extra <= header.with; extra *= 2) {
    if ((header.with & extra) != 0) add(formatted("with {}", extra_name(extra)));
  }
  for (const Part& part : std::span(header.parts).subspan(1)) add(formatted("part {}", part_text(part)));
  add(formatted("shard {}/{}", header.shard, header.shards));
  add(std::string(kHeaderEnd));
}

std::string LineWriter::line(const CountedPiece& piece) const {
  return checksum_.piece_line(formatted("{} {}", piece.number, decimal(piece.count))) + '\n';
}

}  // namespace nq
