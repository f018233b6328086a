#include "read/vocabulary.hpp"

#include <array>

#include "read/characters.hpp"

namespace nq::read {
namespace {

struct Entry {
  Term term;
  std::string_view words;
};

constexpr Entry kVocabulary[] = {
    {Term::kQueens, "queen queens given givens preplaced pre-placed init"},
    {Term::kBlocked, "blocked block blocks blocklist forbidden forbid excluded exclude exclusions"},
    {Term::kCrosses, "marks crosses"},
    {Term::kRegions, "regions colors colours zones areas"},
    {Term::kBoard, "solution solutions board boards puzzle grid placement try attempt guess model case level n-queens"},
    {Term::kAnswer, "answer answers"},
    {Term::kRow, "row rank r y"},
    {Term::kColumn, "column col file c x"},
    {Term::kFiller,
     "the these those following below here are is a at on in of as my final list square squares cell cells field "
     "fields position positions pair pairs coordinates rows columns cols place placed fixed initial starting index "
     "idx id number shape q"},
    {Term::kSize, "n size boardsize board_size"},
    {Term::kRules, "rules"},
    {Term::kBase, "base"},
    {Term::kStars, "star stars"},
    {Term::kRuleName, "torus toroidal super superqueens touch"},
    {Term::kNote,
     "title name author by date time created exported generated source note notes comment difficulty score seed "
     "version legend total count fitness steps page"},
    {Term::kTrue, "true"},
    {Term::kFalse, "false"},
    {Term::kMissing,
     "none nan na n/a <na> null nil undefined inf -inf infinity zero one two three four five six seven eight nine ten "
     "eleven twelve"},
};

// A hash table that the compiler fills, since a grader looks up every word of every answer.
constexpr size_t kSlots = 1024, kLongestWord = 11;

constexpr size_t first_slot(std::string_view word) {
  const auto letter = [word](size_t at) { return static_cast<size_t>(word[at] & 31); };
  return (letter(0) * 263 + letter(word.size() / 2) * 37 + letter(word.size() - 1) * 11 + word.size() * 101) % kSlots;
}

struct Slot {
  char word[kLongestWord + 1];
  Term term;
};

constexpr std::array<Slot, kSlots> kTerms = [] {
  std::array<Slot, kSlots> table{};
  for (auto [term, words] : kVocabulary) {
    for (size_t start = 0, end = 0; start < words.size(); start = ++end) {
      while (end < words.size() && words[end] != ' ') ++end;
      size_t slot = first_slot(words.substr(start, end - start));
      while (table[slot].term != Term::kUnknown) slot = (slot + 1) % kSlots;
      for (size_t at = start; at < end; ++at) table[slot].word[at - start] = words[at];
      table[slot].term = term;
    }
  }
  return table;
}();

// One letter added, left out or changed, or two swapped. Among short words a changed letter makes another word.
bool differs_by_one_slip(std::string_view typed, std::string_view key) {
  const size_t same = std::ranges::mismatch(typed, key).in1 - typed.begin();
  const std::string_view a = typed.substr(same), b = key.substr(same);
  if (a.size() == b.size() + 1) return a.substr(1) == b;
  if (b.size() == a.size() + 1) return b.substr(1) == a;
  if (a.size() != b.size() || a.empty()) return false;
  if (a.substr(1) == b.substr(1)) return key.size() > 4;
  return a[0] == b[1] && a[1] == b[0] && a.substr(2) == b.substr(2);
}

}  // namespace

Term term_of(std::string_view word) {
  if (word.empty() || word.size() > kLongestWord) return Term::kUnknown;
  for (size_t slot = first_slot(word); kTerms[slot].term != Term::kUnknown; slot = (slot + 1) % kSlots) {
    const char* const known = kTerms[slot].word;
    size_t same = 0;
    while (same < word.size() && lower(word[same]) == known[same]) ++same;
    if (same == word.size() && known[same] == '\0') return kTerms[slot].term;
  }
  return Term::kUnknown;
}

std::string_view key_meant_by(std::string_view key) {
  const std::string typed = lowercase(key.substr(0, 2 * kLongestWord));
  for (const std::string_view known : {"rules", "base", "size", "queens", "blocked", "regions", "solution"}) {
    if (differs_by_one_slip(typed, known)) return known;
  }
  return {};
}

}  // namespace nq::read
