#include "commands/count_output.hpp"

#include <algorithm>
#include <span>

#include "commands/json.hpp"
#include "support/output.hpp"
#include "support/stopping.hpp"
#include "support/text.hpp"

namespace cli {
namespace {

std::vector<std::string> row_of_counts(const nqueens::Tally& tally, size_t row) {
  stop_if_due();
  std::vector<std::string> cells;
  for (const nqueens::Count& count : std::span(tally.by_square).subspan(row * tally.n, tally.n))
    cells.push_back(count.to_string());
  return cells;
}

std::vector<std::vector<std::string>> rows_of_counts(const nqueens::Tally& tally) {
  std::vector<std::vector<std::string>> rows;
  for (size_t row = 0; row < tally.n; ++row) rows.push_back(row_of_counts(tally, row));
  return rows;
}

// Aligned for people, and with single spaces for programs.
void print_by_square(const nqueens::Tally& tally) {
  if (output_is_terminal()) return print(table(rows_of_counts(tally), std::string(tally.n, 'r')));
  for (size_t row = 0; row < tally.n; ++row) print(joined(row_of_counts(tally, row), " ") + '\n');
}

Json tally_as_json(const Session& session, const nqueens::Tally& tally, nqueens::Count answer) {
  Json json{{"n", tally.n},
            {"solver", name_or_null(tally.solver)},
            {"seconds", rounded(session.seconds(), 6)},
            {"count", answer.to_string()}};
  if (session.arguments().shards != 0) {
    json["shard"] = session.arguments().shard;
    json["shards"] = session.arguments().shards;
  }
  if (tally.shards > 1) return json;
  if (!tally.verifier.empty()) json["verified_by"] = tally.verifier;
  if (tally.has_classes) {
    json["total"] = tally.solutions.to_string();
    json["unique"] = tally.classes.to_string();
    json["half_turn"] = tally.half_turn.to_string();
    json["quarter_turn"] = tally.quarter_turn.to_string();
  }
  if (!tally.by_square.empty()) json["by_square"] = rows_of_counts(tally);
  return json;
}

void note_what_was_counted(const nqueens::Tally& tally, uint32_t with) {
  const bool whole = tally.shards <= 1;
  if (!whole && with != 0)
    note("this is the shard's share of the solutions; nqueens merge gives the rest of the answer");
  if (whole && !tally.verifier.empty()) {
    note("verified: {} and {} agree{}", tally.solver, tally.verifier,
         tally.has_classes && tally.n > 1 ? ", and 8 divides Q + P + 2R" : "");
  }
}

}  // namespace

void print_tally(const Session& session, const nqueens::Tally& tally, uint32_t with) {
  note_what_was_counted(tally, with);
  const nqueens::Count answer = tally.shards <= 1 && (with & NQ_WITH_CLASSES) != 0 ? tally.classes : tally.solutions;
  if (session.arguments().format == "json") return print_json(tally_as_json(session, tally, answer));
  if (!tally.by_square.empty()) return print_by_square(tally);
  print(session.arguments().is_range ? fmt::format("{} {}\n", tally.n, from_c(answer)) : answer.to_string() + '\n');
}

void print_count(const Session& session, const Problem& problem, const nqueens::Tally& tally, uint32_t with) {
  if (session.arguments().format != "svg" || tally.by_square.empty()) return print_tally(session, tally, with);
  note_what_was_counted(tally, with);
  print(problem.draw(tally.by_square, session.base()));
}

}  // namespace cli
