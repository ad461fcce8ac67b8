#include "document/game_reader.hpp"

#include <algorithm>

#include "base/byte_source.hpp"
#include "base/encoding_guess.hpp"
#include "base/shifted_text.hpp"
#include "document/git_damage.hpp"
#include "document/locator.hpp"
#include "record/allowances.hpp"
#include "record/games_in_tree.hpp"
#include "record/nodes.hpp"

namespace kifu {
namespace {

Span character_at(std::string_view text, std::size_t at) {
  const std::size_t length = at < text.size() ? first_utf8(text.substr(at)).length : 0;
  return {static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(at + length)};
}

/// DOS ended text with Ctrl-Z, and old transfers padded files with NUL.
std::string_view without_padding(std::string_view bytes) {
  std::size_t end = bytes.size();
  for (std::size_t at = end; at > 0; --at) {
    const char c = bytes[at - 1];
    if (c == '\0' || c == '\x1A') {
      end = at - 1;
    } else if (!is_line_end(c)) {
      break;
    }
  }
  return bytes.substr(0, end);
}

}  // namespace

void GameReader::check_declaration(std::string_view label, const EncodingGuess& guess, bool has_bom) {
  const std::string_view actual = record_.encoding.name();
  const std::optional<Encoding> declared = Encoding::labelled(label);
  const Span first_character = character_at(text_, ascii_prefix(text_));
  const std::size_t label_at = label.empty() ? npos : offset_in(text_, label);
  const Span label_span = label_at == npos ? first_character
                                           : Span{static_cast<std::uint32_t>(label_at),
                                                  static_cast<std::uint32_t>(label_at + label.size())};
  if (guess.reads_badly) {
    findings_.add(msg::reads_badly, first_character, actual);
  } else if (guess.rival) {
    findings_.add(msg::close_guess, first_character, actual, guess.rival->name());
  } else if (!label.empty() && declared != record_.encoding) {
    const bool is_certain = declared || record_.encoding == Encoding::utf8 || record_.encoding == Encoding::utf16;
    findings_.add(is_certain ? msg::wrong_charset : msg::unknown_charset, label_span, excerpt(label), actual);
  } else if (has_bom && record_.encoding != Encoding::utf8 && record_.encoding != Encoding::utf16) {
    findings_.add(msg::wrong_charset, first_character, term::utf8_by_mark, actual);
  }
}

/// A label is corrected only where it is surely the declaration, and wrong beyond doubt: it names a charset that we
/// know, the true one is certain, and all the text decodes.
void GameReader::offer_true_label(const Format& format) {
  const auto finding = std::ranges::find(findings_.all(), &rules::encoding, &Finding::rule);
  if (finding == findings_.all().end() || format.true_label == nullptr) return;
  const std::string_view label = format.declaration(text_).label;
  if (label.empty() || offset_in(text_, label) != finding->span.begin) return;
  const bool is_unicode = record_.encoding == Encoding::utf8 || record_.encoding == Encoding::utf16;
  if (!record_.is_encoding_certain || (!is_unicode && (!Encoding::labelled(label) || contains(text_, "\uFFFD"))))
    return;
  if (const std::string_view text = format.true_label(record_, label); !text.empty())
    finding->fix.push_back({finding->span, std::string{text}});
}

EncodingGuess GameReader::choose_encoding(std::string_view bytes, const Declaration& declaration, bool has_bom) {
  if (settings_.encoding) return {*settings_.encoding};
  EncodingHints hints{Encoding::labelled(declaration.label), declaration.implied, record_.game == GameKind::shogi};
  if (has_bom) hints.declared = Encoding::utf8;
  const EncodingGuess guess = guess_encoding(bytes, hints);
  return settings_.usual_encoding && !hints.declared && !hints.expected && !guess.is_clean_utf8
             ? EncodingGuess{*settings_.usual_encoding}
             : guess;
}

void GameReader::decode(const RawGame& raw) {
  std::string_view bytes = without_padding(raw.bytes);
  const bool is_padded = bytes.size() != raw.bytes.size();
  const bool has_bom = bytes.starts_with(utf8_bom);
  if (has_bom) bytes.remove_prefix(utf8_bom.size());
  text_ = bytes;
  record_.encoding = raw.was_utf16 ? Encoding::utf16 : Encoding::utf8;

  if (ascii_prefix(bytes) != bytes.size() || has_shifted_text(bytes)) {
    const Declaration declaration = raw.format != nullptr ? raw.format->declaration(bytes) : Declaration{};
    const EncodingGuess guess = raw.was_utf16 ? EncodingGuess{} : choose_encoding(bytes, declaration, has_bom);
    if (!raw.was_utf16) record_.encoding = guess.encoding;
    record_.is_encoding_certain = guess.is_certain;
    if (!guess.is_clean_utf8) {
      const std::size_t damage = kifu::decode(guess.encoding, bytes, decoded_).first_damage;
      text_ = decoded_;
      if (damage != npos) findings_.add(msg::undecodable_bytes, character_at(text_, damage), record_.encoding.name());
    }
    const std::string_view extension = raw.format != nullptr ? raw.format->shift_jis_extension : "";
    if (findings_.wants(&rules::nonstandard) && record_.encoding == Encoding::utf8 && declaration.label.empty() &&
        !has_bom && raw.index == 1 && !extension.empty() && lowered(raw.path).ends_with(fmt::format(".{}", extension)))
      findings_.add(msg::undeclared_charset, character_at(text_, ascii_prefix(text_)), "UTF-8", "Shift_JIS");
    if (!settings_.encoding)
      check_declaration(declaration.label.empty() ? "" : raw.format->declaration(text_).label, guess, has_bom);
  }
  if (is_padded) findings_.add(msg::padded_file, character_at(text_, text_.size()));
}

/// Replaces whatever has been found with the one reason why the game is no game to work with.
template <std::size_t Count, typename... Args>
void GameReader::abandon(const Message<Count>& message, const Args&... args) {
  findings_.reset(settings_.rules);
  findings_.add(message, character_at(text_, text_.size() - trim_start(text_).size()), args...);
  record_.completeness = Completeness::foreign;
  replay_.skip();
}

void GameReader::read_record(const RawGame& raw, const Revision& revise) {
  decode(raw);
  if (trim_start(text_).empty() && raw.bytes.size() < 1024) {
    text_ = {};
    return abandon(msg::empty_file);
  }
  if (raw.format != nullptr) {
    record_.format = raw.format->name;
    raw.format->read({text_, record_, findings_});
  }
  if (std::optional<Finding> damage = find_git_damage(text_)) {
    // It is the cause of whatever the reader has stumbled over.
    findings_.reset(settings_.rules);
    findings_.add(std::move(*damage));
    const bool is_foreign = raw.format == nullptr || record_.completeness == Completeness::foreign;
    record_.completeness = is_foreign ? Completeness::foreign : Completeness::broken;
    return;
  }
  if (raw.format == nullptr) return abandon(msg::not_a_record);
  if (record_.go.tree.overflowed() || record_.shogi.tree.overflowed())
    return abandon(msg::too_many, limits::nodes, term::nodes);
  if (record_.overflowed()) return abandon(msg::too_many, limits::values, term::properties);
  if (!findings_.all().empty()) offer_true_label(*raw.format);
  if (!record_.go.rules.is_named()) record_.go.rules = settings_.usual_go_rules;
  if (record_.completeness != Completeness::whole) return;
  if (settings_.is_worth_replaying && !settings_.is_worth_replaying(record_)) return;
  if (revise) revise(record_, text_);
  is_replayed_ = true;
  replay_.run(record_, text_, *raw.format);
  check_rules(replay_, findings_);
  for (Finding& finding : findings_.all()) finding.has_handicap = record_.shogi.handicap != nullptr;
}

/// Sorts them, and returns how many are left to show.
std::size_t GameReader::hide_unwanted_findings() {
  std::vector<Finding>& all = findings_.all();
  if (all.empty()) return 0;
  const Allowances allowances{record_};
  for (Finding& finding : all) finding.is_hidden = !settings_.rules.has(finding.rule) || allowances.silence(finding);
  std::ranges::stable_sort(all, {},
                           [](const Finding& finding) { return std::pair{finding.is_hidden, finding.span.begin}; });
  return static_cast<std::size_t>(std::ranges::count(all, false, &Finding::is_hidden));
}

LoadedGame GameReader::read(const RawGame& raw, const Revision& revise) {
  is_replayed_ = false;
  findings_.reset(settings_.rules);
  record_.reset(raw.format != nullptr ? raw.format->game : GameKind::go);
  replay_.skip();
  text_ = {};
  if (raw.problem) {
    record_.completeness = Completeness::foreign;
    findings_.add(*raw.problem);
  } else {
    try {
      read_record(raw, revise);
    } catch (const std::bad_alloc&) {
      text_ = {};
      abandon(msg::out_of_memory);
    }
  }
  const std::span<const Finding> all = findings_.all();
  return {raw, text_, record_, all.first(hide_unwanted_findings()), all, replay_, settings_, is_replayed_};
}

BranchSource::BranchSource(const LoadedGame& whole) : game{whole}, copier{whole.record} {
  for (const Finding& finding : whole.all_findings) {
    if (finding.rule == &rules::encoding || finding.rule == &rules::damaged_text) findings.push_back(finding);
  }
  constexpr std::size_t spacing = 1024;
  Locator locator{whole};
  for (std::size_t at = spacing; at < whole.text.size(); at += spacing) {
    while (at < whole.text.size() && is_continuation(whole.text[at])) ++at;
    landmarks.push_back(locator.landmark_near(at));
  }
}

LoadedGame GameReader::copy(const LoadedGame& game, NodeId branch, const Revision& revise) {
  BranchSource source{game};
  LoadedGame copied = copy(source, branch, revise);
  copied.landmarks = game.landmarks;
  return copied;
}

LoadedGame GameReader::copy(BranchSource& source, NodeId branch, const Revision& revise) {
  const LoadedGame& game = source.game;
  settings_ = game.settings;
  findings_.reset(settings_.rules);
  record_.reset(game.record.game);
  copy_game_in_tree(source.copier, branch, *game.raw.format, game.text, record_);
  if (revise) revise(record_, game.text);
  for (const Finding& finding : source.findings) findings_.add(finding);
  replay_.run(record_, game.text, *game.raw.format);
  check_rules(replay_, findings_);
  const std::span<const Finding> all = findings_.all();
  return {game.raw,  game.text, record_,         all.first(hide_unwanted_findings()), all, replay_,
          settings_, true,      source.landmarks};
}

bool LoadedGame::is_record() const {
  if (record.completeness == Completeness::whole || Nodes{record}.size() > 1) return true;
  return raw.format != nullptr && raw.format->sniff(text.substr(0, first_read_size)) == Likeness::certain;
}

}  // namespace kifu
