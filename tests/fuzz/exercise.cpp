#include "exercise.hpp"

#include "analysis/columns/condition.hpp"
#include "analysis/columns/name_template.hpp"
#include "analysis/filters/aliases.hpp"
#include "analysis/summary.hpp"
#include "base/utf8.hpp"
#include "document/checker.hpp"
#include "document/game_cutter.hpp"
#include "document/game_writer.hpp"
#include "exercise_headers.hpp"
#include "formats/format_table.hpp"
#include "record/go_values.hpp"
#include "render/find_rows.hpp"
#include "render/info_rows.hpp"
#include "render/reporter.hpp"
#include "render/svg/diagram_target.hpp"
#include "render/tag_rows.hpp"

namespace kifu::testing {
namespace {

RuleSelection every_rule() {
  RuleSelection rules;
  for (const Rule* rule : all_rules()) rules.set(rule, true);
  rules.search_limits.nodes = 20;
  return rules;
}

/// Whatever we write, we must read back as one game with the same final position.
std::string check_writers(const LoadedGame& game) {
  static thread_local GameReader reader;
  const bool is_legal =
      std::ranges::none_of(game.all_findings, [](const Finding& finding) { return finding.move && is_fault(finding); });
  const std::string final = summarise(game.record, game.replay).final;
  for (const Target& target : with_diagrams(all_targets())) {
    if (target.game && target.game != game.record.game) continue;
    const Conversion conversion = GameWriter{target, {.encoding = target.encoding}, all_formats()}.convert(game);
    if (target.is_export()) continue;
    const std::string name{target.name};
    if (!conversion.refusal.empty()) {
      if (is_legal && !contains(conversion.refusal.english, "names or comments"))
        return "a legal game was refused as " + name;
      continue;
    }
    RawGame raw;
    raw.bytes = conversion.bytes;
    raw.format = format_named(all_formats(), target.name);
    if (raw.format->cut(raw.bytes) != npos) return "it reads as several games: " + conversion.bytes;
    reader.use({.encoding = conversion.needed_utf8 ? Encoding::utf8 : target.encoding});
    const LoadedGame copy = reader.read(raw);
    if (copy.record.completeness != Completeness::whole) return "it cannot be read back: " + conversion.bytes;
    if (is_legal && summarise(copy.record, copy.replay).final != final)
      return "it reads as another game: " + conversion.bytes;
  }
  return "";
}

/// The tagger has a board of its own, which must take every move of a game without errors.
std::string check_tagger(const LoadedGame& game, std::string& output) {
  static thread_local go::Tagger tagger;
  const go::Game& go = game.record.go;
  TagRows rows{game, RowFormat::jsonl, Language::japanese, output};
  int untagged = 0;
  for (NodeId node = 0; node < go.tree.size(); ++node) untagged += go.tree[node].step.is_move() ? 1 : 0;
  tagger.tag(go, [&](const go::TaggedMove& tagged) {
    rows.add(tagged);
    --untagged;
  });
  go::TagSet wanted;
  for (const go::TagInfo& tag : go::all_tags()) wanted.add(tag.tag);
  if (const std::optional<go::Suggestions> found = tagger.suggest(go, 1, wanted))
    TagRows{game, RowFormat::text, Language::english, output}.add(*found, 1, wanted);
  const bool has_error = std::ranges::any_of(game.all_findings, is_fault);
  return untagged == 0 || has_error ? "" : "a legal move was not tagged";
}

std::string check_game(const LoadedGame& game) {
  if (!is_valid_utf8(game.text)) return "the decoded text is not UTF-8";
  if (game.record.completeness != Completeness::whole && game.all_findings.empty())
    return "a game was given up in silence";
  for (const Finding& finding : game.findings) {
    if (finding.span.begin > finding.span.end || finding.span.end > game.text.size()) return "a span leaves the text";
  }
  std::string output;
  const CheckedGame checked = Checker{{}}.check(game);
  text_reporter({}, false)->add(checked, output);
  jsonl_reporter(Language::japanese)->add(checked, output);
  output += checked.diff;
  if (game.record.completeness != Completeness::foreign) {
    for (const RowFormat format : {RowFormat::text, RowFormat::jsonl, RowFormat::csv})
      append_info(output, game, {format, format == RowFormat::text ? std::vector<NamedColumn>{} : default_columns()});
  }
  if (game.record.game == GameKind::go && game.record.completeness == Completeness::whole) {
    if (std::string broken = check_tagger(game, output); !broken.empty()) return broken;
  }
  if (!is_valid_utf8(output)) return "the output is not UTF-8";
  const bool has_control = std::ranges::any_of(output, [](char c) { return byte_of(c) < ' ' && c != '\n'; });
  if (has_control) return "the output holds a control character";
  return game.record.completeness == Completeness::whole ? check_writers(game) : "";
}

/// The first line is taken as each kind of query, and the second as a region. What is understood is also run.
void exercise_queries(std::string_view bytes) {
  static thread_local GameReader reader;
  const std::string text{take_field(bytes, '\n')};
  const auto search_for = [](const Query& query) {
    const bool is_go = query.index() == 0;
    RawGame raw;
    raw.bytes =
        is_go ? "(;SZ[5:4]AB[cc];B[ab];W[aa];B[ba](;W[dd])(;W[]))" : "position startpos moves 7g7f 3c3d 8h2b+ pass";
    raw.format = format_named(all_formats(), is_go ? "sgf" : "usi");
    Continuations continuations;
    const Record& record = reader.read(raw).record;
    continuations.add(GameSearch{query, {true, true}}.find(record, true).sequels, GameFacts{record.info});
    continuations_as(RowFormat::text, query, continuations.commonest_first(), Language::japanese);
  };
  const auto try_condition = [&text] {
    RawGame raw;
    raw.bytes = "(;PB[a]BR[3k]KM[6.5]DT[2001-02]RE[B+1];B[aa])";
    raw.format = format_named(all_formats(), "sgf");
    Condition{text}.holds(reader.read(raw).row());
  };
  const std::array<std::function<void()>, 6> uses{
      [&] { search_for(go::SearchPattern::parse(text)); },
      [&] { search_for(go::SearchPattern::of_position(text)); },
      [&] { search_for(go::SearchPattern::of_position(text).region(bytes)); },
      [&] { search_for(shogi::PositionQuery::of_sfen(text)); },
      [&] { search_for(shogi::PositionQuery::of_pieces(text)); },
      try_condition};
  for (const auto& use : uses) {
    try {
      use();
    } catch (const std::invalid_argument&) {
      continue;
    }
  }
}

/// Takes the bytes as a template and as a table of aliases, and as a name for the template to make safe.
std::string exercise_names(std::string_view bytes) {
  static thread_local GameReader reader;
  const std::string text = "(;CA[UTF-8]PB[" + go::escaped_value(bytes) + "];B[aa])";
  RawGame raw;
  raw.bytes = text;
  raw.format = format_named(all_formats(), "sgf");
  const LoadedGame game = reader.read(raw);
  std::vector<std::string> stems{NameTemplate{"{black}/{black}.{black}"}.stem_for(game.row(), ".sgf")};
  const auto unless_refused = [](const std::function<void()>& use) {
    try {
      use();
    } catch (const std::invalid_argument&) {
      return;
    }
  };
  unless_refused([&] { stems.push_back(NameTemplate{bytes}.stem_for(game.row(), ".sgf")); });
  unless_refused([&] { Aliases::parse(bytes).respell({first_characters(game.record.info.black.text, 4), {"1"}}); });
  const auto is_unsafe = [](const std::string& stem) {
    return !is_valid_utf8(stem) || stem.find_first_of(std::string_view{"<>:\"\\|?*\n\x1B\0", 11}) != npos ||
           contains_any('/' + stem + '/', {"//", "/.", "./", " /", "/-"});
  };
  return std::ranges::any_of(stems, is_unsafe) ? "a file name is not safe" : "";
}

}  // namespace

std::string exercise(std::string_view bytes, std::string_view format) {
  if (std::optional<std::string> broken = exercise_header(bytes, format)) return *broken;
  if (format == "names") return exercise_names(bytes);
  if (format == "query") {
    exercise_queries(bytes);
    return "";
  }
  static thread_local GameReader reader{{every_rule()}};
  GameCutter cutter{bytes, "input", {all_formats(), format_named(all_formats(), format)}};
  std::string joined;
  RawGame raw;
  while (cutter.next(raw)) {
    joined += raw.bytes;
    raw.is_editable = true;
    // An exact copy lets the sanitizer see a read past the end of the game.
    const std::vector<char> copy{raw.bytes.begin(), raw.bytes.end()};
    raw.bytes = {copy.data(), copy.size()};
    if (std::string broken = check_game(reader.read(raw)); !broken.empty()) return broken;
  }
  return raw.was_utf16 || raw.format == nullptr || joined == bytes ? "" : "cutting lost or repeated bytes";
}

}  // namespace kifu::testing
