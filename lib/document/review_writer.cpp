#include "document/review_writer.hpp"

#include "analysis/review/problems.hpp"

namespace kifu {
namespace {

WriteOptions usual_options_of(const Target& target) {
  WriteOptions options;
  fit_to_target(options, target, std::nullopt);
  return options;
}

void strip_review(Record& record, std::string_view /*text*/) { remove_review(record); }

}  // namespace

const Target& target_for_review(const RawGame& raw, Targets targets) {
  if (raw.format->game == GameKind::go) return *target_named(targets, "sgf");
  const std::string name = lowered(raw.relative_name);
  return *target_named(targets, name.ends_with(".kifu") || name.ends_with(".ki2u") ? "kifu" : "kif");
}

ReviewWriter::ReviewWriter(const Target& target, Formats formats, const ReadSettings& settings)
    : writer_{target, usual_options_of(target), formats},
      written_{.format = format_named(formats, target.game == GameKind::go ? "sgf" : "kif")},
      input_reader_{{.encoding = settings.encoding,
                     .usual_encoding = settings.usual_encoding,
                     .usual_go_rules = settings.usual_go_rules}},
      reader_{{.usual_go_rules = settings.usual_go_rules}},
      second_reader_{{.usual_go_rules = settings.usual_go_rules}} {}

LoadedGame ReviewWriter::read(std::string_view bytes, const GameReader::Revision& revise) {
  written_.bytes = bytes;
  return reader_.read(written_, revise);
}

ReviewWriter::Bare ReviewWriter::bare(const LoadedGame& stripped) {
  Bare result{writer_.convert(stripped)};
  if (!result.conversion.refusal.empty()) return result;
  const LoadedGame game = read(result.conversion.bytes);
  if (!game.is_replayed) return {{.refusal = {"it could not be read back", "読み直せませんでした"}}};
  result.contents = game.contents({});
  result.digest = fmt::format("{:016x}", result.contents.digest());
  return result;
}

Conversion ReviewWriter::annotated(const std::string& bare_bytes, ReviewToStore annotation) {
  for (;; annotation.has_variations = false) {
    const LoadedGame plain = read(bare_bytes);
    const std::size_t findings = plain.findings.size();
    const Contents contents = plain.contents({});
    Conversion copy = writer_.convert(second_reader_.read(
        written_, [&](Record& record, std::string_view /*text*/) { add_review(record, plain.replay, annotation); }));
    if (!copy.refusal.empty()) return copy;
    // A legal line can still break a rule that looks at the moves before it, such as repetition.
    if (annotation.has_variations && read(copy.bytes).findings.size() > findings) continue;
    const LoadedGame back = read(copy.bytes, strip_review);
    if (back.is_replayed && contents.missing_from(back.contents({})).empty()) return copy;
    return {.refusal = {"the record cannot hold the review", "棋譜に検討結果を収められません"}};
  }
}

Conversion ReviewWriter::copy(const RawGame& input, std::string_view earlier, const GameReview& review,
                              const Reviewer& reviewer) {
  const Bare source = bare(input_reader_.read(input, strip_review));
  if (!source.conversion.refusal.empty()) return source.conversion;
  std::string base = source.conversion.bytes;
  if (!earlier.empty()) {
    const std::string old_source = root_note_of(read(earlier).record).value_or(ReviewNote{}).source;
    const LoadedGame stripped = read(earlier, strip_review);
    if (Phrase doubt = doubt_about_encoding(stripped.record); !doubt.empty()) return {.refusal = std::move(doubt)};
    const Bare old = bare(stripped);
    if (!old.conversion.refusal.empty()) return old.conversion;
    if (!old.conversion.losses.empty())
      return {.refusal = say({"the earlier copy would lose {}", "以前の出力から{}が失われます"},
                             old.conversion.losses.describe())};
    if (old.digest != old_source && !old.contents.missing_from(source.contents).empty()) {
      if (source.digest != old_source && !source.contents.missing_from(old.contents).empty())
        return {.refusal = {"both the input and its earlier copy have been changed; kifu-convert --merge can join them",
                            "入力と以前の出力の両方が変更されています。kifu-convert --merge で統合できます"}};
      base = old.conversion.bytes;
    }
  }
  Conversion conversion = annotated(base, {review, reviewer, source.digest});
  conversion.losses = source.conversion.losses;
  return conversion;
}

Conversion ReviewWriter::problem(const RawGame& input, const JudgedMove& mistake, const Standing& standing,
                                 Language language) {
  const std::string name = game_name(std::string{input.public_path()}, input.index, input.is_one_of_several());
  // The revision replaces the whole record, so any game will do to start from.
  const std::string_view blank = standing.board != nullptr ? "(;GM[1])" : "手合割：平手\n1 ７六歩(77)\n";
  Conversion conversion = writer_.convert(read(blank, [&](Record& record, std::string_view /*text*/) {
    set_problem(record, mistake, standing, name, language);
  }));
  if (conversion.refusal.empty() && !read(conversion.bytes).findings.empty())
    conversion.refusal = {"its position or its answer would not pass kifu-lint",
                          "局面か正解手順が kifu-lint を通りません"};
  return conversion;
}

}  // namespace kifu
