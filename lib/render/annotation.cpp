#include "render/annotation.hpp"

#include <map>

#include "base/display.hpp"
#include "base/hash.hpp"
#include "render/labels.hpp"
#include "render/reporter.hpp"

namespace kifu {

std::vector<Annotation> annotations_of(const CheckedGame& game, Language language) {
  std::vector<Annotation> annotations;
  std::map<std::uint64_t, int> occurrences;
  for (const Diagnostic& diagnostic : game.diagnostics) {
    Annotation annotation{diagnostic.finding.rule->id, diagnostic.severity, game.annotated_file};
    if (game.is_packed) {
      annotation.message =
          fmt::format("{}:{}:{}: ", printable(game.shown_path), diagnostic.begin.line, diagnostic.begin.column);
    } else {
      annotation.begin = diagnostic.begin;
      annotation.end = diagnostic.end;
    }
    if (annotation.end.line == annotation.begin.line)
      annotation.end.column = std::max(annotation.end.column, annotation.begin.column + 1);
    annotation.message += printable(diagnostic.finding.message_in(language));
    if (const Phrase where = whereabouts(game, diagnostic.finding); !where.empty())
      annotation.message += fmt::format(" ({})", where.in(language));
    for (const LocatedHint& hint : diagnostic.hints)
      annotation.message += fmt::format("\n{}: {}", label::help.in(language), hint.message.in(language));
    annotation.message += fmt::format("\n{}: {}", label::what_to_do.in(language),
                                      label::advice_on(*diagnostic.finding.rule).in(language));
    const std::string facts = fmt::format("{}|{}|{}|{}", game.repository_path, game.index, diagnostic.fingerprint,
                                          occurrences[diagnostic.fingerprint]++);
    annotation.fingerprint = long_hash_of(facts);
    annotations.push_back(std::move(annotation));
  }
  return annotations;
}

}  // namespace kifu
