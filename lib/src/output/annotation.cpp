#include "output/annotation.hpp"

#include <xxhash.h>

#include <map>

#include "output/labels.hpp"
#include "output/reporter.hpp"
#include "text/display.hpp"

namespace kifu {

std::vector<Annotation> annotations_of(const CheckedGame& game, PathBase& repository, Language language) {
  std::vector<Annotation> annotations;
  std::map<std::uint64_t, int> occurrences;
  for (const Diagnostic& diagnostic : game.diagnostics) {
    const std::string path = repository.relative(game);
    Annotation annotation{rule_of(diagnostic.finding.rule).id, diagnostic.severity, repository.relative(game.file)};
    if (game.is_packed) {
      annotation.message = fmt::format("{}:{}:{}: ", printable(path), diagnostic.begin.line, diagnostic.begin.column);
    } else {
      annotation.begin = diagnostic.begin;
      annotation.end = diagnostic.end;
    }
    if (annotation.end.line == annotation.begin.line)
      annotation.end.column = std::max(annotation.end.column, annotation.begin.column + 1);
    annotation.message += printable(diagnostic.finding.message.in(language));
    if (const Phrase where = whereabouts(game, diagnostic.finding); !where.empty())
      annotation.message += fmt::format(" ({})", where.in(language));
    for (const PlacedHint& hint : diagnostic.hints)
      annotation.message += fmt::format("\n{}: {}", label::help.in(language), hint.message.in(language));
    const std::string facts =
        fmt::format("{}|{}|{}|{}", path, game.index, diagnostic.fingerprint, occurrences[diagnostic.fingerprint]++);
    const XXH128_hash_t hash = XXH3_128bits(facts.data(), facts.size());
    annotation.fingerprint = fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
    annotations.push_back(std::move(annotation));
  }
  return annotations;
}

}  // namespace kifu
