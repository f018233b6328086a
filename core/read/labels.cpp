#include "read/labels.hpp"

namespace nq::read {

void Label::add(Tokens words) {
  for (const Token& word : words) {
    has_number |= word.is(Kind::kNumber);
    if (!word.is(Kind::kWord) && word.term != Term::kMissing) continue;
    has_word = true;
    switch (word.term) {
      case Term::kQueens: queens = true; break;
      case Term::kBlocked:
      case Term::kCrosses: blocked = true; break;
      case Term::kRegions: regions = true; break;
      case Term::kBoard:
      case Term::kAnswer: board = true; break;
      case Term::kFiller: queens |= is_listed(word.text(), "placed") && !blocked; break;
      case Term::kRow:
      case Term::kColumn: break;
      default: note |= word.term == Term::kNote; has_other_word = true;
    }
  }
}

}  // namespace nq::read
