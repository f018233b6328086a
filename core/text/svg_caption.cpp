#include "text/svg_caption.hpp"

#include <algorithm>
#include <array>

namespace nq {

std::string rules_in_words(const Rules& rules) {
  constexpr std::array kForbidden{"share a diagonal", "share a diagonal, and diagonals wrap round the edges",
                                  "share a diagonal, or be a knight's move apart",
                                  "touch, even at a corner"};  // by NQ_RULES_*
  return formatted("One queen in each {}. No two may {}.",
                   rules.regions() != nullptr ? "row, column and region" : "row and column", kForbidden[rules.rule()]);
}

std::string rules_in_words(const Problem& problem) {
  const auto sentence = [](Squares squares, const char* noun, const char* state) {
    sort_without_repeats(squares);
    if (squares.empty()) return std::string();
    return formatted(" {} {} {}.", svg::counted(squares.size(), noun), squares.size() == 1 ? "is" : "are", state);
  };
  return rules_in_words(problem.rules()) + sentence(problem.queens, "queen", "given") +
         sentence(problem.blocked, "square", "blocked");
}

}  // namespace nq

namespace nq::svg {
namespace {

constexpr size_t kLeastWidth = 420, kWidestPixels = 1200;
constexpr size_t kResultSize = 17, kTextSize = 13, kSignSide = 20;

struct KeyEntry {
  const char* sample;  // one square
  const char* words;
};

/// By Sign.
constexpr std::array<KeyEntry, kSigns> kKeyEntries{{
    {R"(<use href="#nq-given"/><use href="#nq-queen"/>)", "given queen, which stays"},
    {R"(<use href="#nq-blocked"/>)", "blocked square, which takes no queen"},
    {R"(<path d="M2 2h36v36H2z" fill="#c3aef0" stroke="#222" stroke-width="4"/>)", "region, inside a thick border"},
    {R"(<path d="M4 36 36 4" stroke="#c00" stroke-width="6"/>)", "attack"},
    {R"(<path d="M20 4l18 16M2 20l18 16" stroke="#c00" stroke-width="6" stroke-dasharray="10 4"/>)",
     "attack that wraps round the edge"},
    {R"(<use href="#nq-blocked"/><use href="#nq-misplaced"/>)", "queen on a blocked square"},
    {R"(<use href="#nq-given"/><use href="#nq-missing"/>)", "missing given queen"},
    {R"(<path d="M2 8h36v24H2z" fill="#c00" fill-opacity=".2" stroke="#c00" stroke-width="4" stroke-dasharray="6"/>)",
     "row with no queen"},
}};

/// SVG does not wrap text, and the viewer chooses the font. This much holds a line in the widest usual one.
size_t width_of(std::string_view text, size_t size, bool bold = false) {
  return text.size() * size * (bold ? 66 : 57) / 100;
}

/// Sets text and signs from the top down, within a width.
class Typesetter {
 public:
  explicit Typesetter(size_t width) : width_(width) {}

  void add_paragraph(std::string_view text, size_t size, const char* colour, bool bold) {
    markup_ += bold ? R"(<g font-weight="bold">)" : "<g>";
    while (!text.empty()) {
      size_t end = text.size();
      while (end > 0 && width_of(text.substr(0, end), size, bold) > width_ && text.rfind(' ', end - 1) != text.npos)
        end = text.rfind(' ', end - 1);
      bottom_ += size * 3 / 2;
      markup_ += label(0, bottom_, "start", size, colour, text.substr(0, end));
      text.remove_prefix(std::min(end + 1, text.size()));
    }
    markup_ += "</g>\n";
  }

  void add_key(const Key& key) {
    size_t x = width_;
    for (size_t sign = 0; sign < kSigns; ++sign) {
      if (!key[sign]) continue;
      const KeyEntry& entry = kKeyEntries[sign];
      const size_t width = kSignSide + 6 + width_of(entry.words, kTextSize);
      if (x + width > width_) {
        x = 0;
        bottom_ += kSignSide + 6;
      }
      markup_ += formatted(R"svg(<g transform="translate({} {}) scale(.5)">{}</g>)svg", x, bottom_ - 15, entry.sample);
      markup_ += label(x + kSignSide + 6, bottom_, "start", kTextSize, kInk, entry.words);
      x += width + 8;
    }
  }

  const std::string& markup() const { return markup_; }
  size_t height() const { return bottom_ + 8; }

 private:
  size_t width_, bottom_ = 6;
  std::string markup_;
};

}  // namespace

void Caption::explain(const Problem& problem) {
  if (!problem.queens.empty()) key.set(kGiven);
  if (!problem.blocked.empty()) key.set(kBlocked);
  if (problem.regions) key.set(kRegion);
}

std::string counted(Count count, const char* noun) {
  return formatted("{} {}{}", decimal(count), noun, count == 1 ? "" : "s");
}

void draw_picture(const Caption& caption, size_t width, size_t height, const TextSink& sink,
                  const std::function<void()>& draw_body) {
  // The words keep their size on the screen, however far a large picture is scaled down.
  width = std::max(width, kLeastWidth);
  const size_t scale = (width + kWidestPixels - 1) / kWidestPixels, pixels = std::min(width, kWidestPixels);
  Typesetter words(width / scale - kMargin - 10);
  words.add_paragraph(caption.result, kResultSize, caption.colour, true);
  std::string description;
  for (const std::string& paragraph : caption.paragraphs) {
    words.add_paragraph(paragraph, kTextSize, kInk, false);
    description += (description.empty() ? "" : " ") + paragraph;
  }
  words.add_key(caption.key);

  const size_t above = scale * words.height();
  sink(formatted(
      R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" font-family="sans-serif" viewBox="0 -{0} {1} {2}" )"
      R"(width="{3}" height="{4}"><title>{5}</title><desc>{6}</desc>{7})"
      R"(<rect y="-{0}" width="{1}" height="{2}" fill="#fff"/>)"
      "\n",
      above, width, above + height, pixels, uint64_t{above + height} * pixels / width, escaped(caption.result),
      escaped(description), shapes()));
  draw_body();
  sink(formatted(R"svg(<g class="caption" transform="translate({} -{}) scale({})">{}</g></svg>)svg"
                 "\n",
                 kMargin * scale, above, scale, words.markup()));
}

}  // namespace nq::svg
