#include "batch/game_reader.hpp"

#include <algorithm>

#include "batch/byte_source.hpp"
#include "lint/allowances.hpp"
#include "text/guess.hpp"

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
  const auto finding = std::ranges::find(findings_.all(), RuleId::encoding, &Finding::rule);
  if (finding == findings_.all().end()) return;
  const std::string_view label = format.declaration(text_).label;
  if (label.empty() || offset_in(text_, label) != finding->span.begin) return;
  const Property* property = record_.field("CA");
  const bool is_declaration = format.game == GameKind::shogi || (format.name == "sgf" && property != nullptr &&
                                                                 trim(property->value).data() == label.data());
  const bool is_unicode = record_.encoding == Encoding::utf8 || record_.encoding == Encoding::utf16;
  if (!is_declaration || !record_.is_encoding_certain ||
      (!is_unicode && (!Encoding::labelled(label) || contains(text_, "\uFFFD"))))
    return;
  const std::string_view shift_jis = format.name == "csa" ? "SHIFT_JIS" : "Shift_JIS";
  finding->fix.push_back(
      {finding->span, std::string{record_.encoding == Encoding::cp932 ? shift_jis : record_.encoding.name()}});
}

EncodingGuess GameReader::choose_encoding(std::string_view bytes, const Declaration& declaration, bool has_bom) {
  if (judging_.encoding) return {*judging_.encoding};
  EncodingHints hints{Encoding::labelled(declaration.label), declaration.implied, record_.game == GameKind::shogi};
  if (has_bom) hints.declared = Encoding::utf8;
  const EncodingGuess guess = guess_encoding(bytes, hints);
  return judging_.usual_encoding && !hints.declared && !hints.expected && !guess.is_clean_utf8
             ? EncodingGuess{*judging_.usual_encoding}
             : guess;
}

void GameReader::decode(const Piece& piece) {
  std::string_view bytes = without_padding(piece.bytes);
  const bool is_padded = bytes.size() != piece.bytes.size();
  const bool has_bom = bytes.starts_with(utf8_bom);
  if (has_bom) bytes.remove_prefix(utf8_bom.size());
  text_ = bytes;
  record_.encoding = piece.was_utf16 ? Encoding::utf16 : Encoding::utf8;

  if (ascii_prefix(bytes) != bytes.size()) {
    const Declaration declaration = piece.format != nullptr ? piece.format->declaration(bytes) : Declaration{};
    const EncodingGuess guess = piece.was_utf16 ? EncodingGuess{} : choose_encoding(bytes, declaration, has_bom);
    if (!piece.was_utf16) record_.encoding = guess.encoding;
    record_.is_encoding_certain = guess.is_certain;
    if (!guess.is_clean_utf8) {
      const std::size_t damage = kifu::decode(guess.encoding, bytes, decoded_).first_damage;
      text_ = decoded_;
      if (damage != npos) findings_.add(msg::undecodable_bytes, character_at(text_, damage), record_.encoding.name());
    }
    if (!judging_.encoding)
      check_declaration(declaration.label.empty() ? "" : piece.format->declaration(text_).label, guess, has_bom);
  }
  if (is_padded) findings_.add(msg::padded_file, character_at(text_, text_.size()));
}

/// Replaces whatever has been found with the one reason why the piece is no game to work with.
template <std::size_t Count, typename... Args>
void GameReader::abandon(const Message<Count>& message, const Args&... args) {
  findings_.reset(rules_to_check());
  findings_.add(message, character_at(text_, text_.size() - trim_start(text_).size()), args...);
  record_.completeness = Completeness::foreign;
}

void GameReader::read_record(const Piece& piece) {
  decode(piece);
  if (trim_start(text_).empty() && piece.bytes.size() < 1024) {
    text_ = {};
    return abandon(msg::empty_file);
  }
  if (piece.format == nullptr) return abandon(msg::not_a_record);
  record_.format = piece.format->name;
  piece.format->read({text_, record_, findings_});
  if (record_.go.tree.overflowed() || record_.shogi.tree.overflowed())
    return abandon(msg::too_many, limits::nodes, term::nodes);
  if (record_.overflowed()) return abandon(msg::too_many, limits::values, term::properties);
  if (!findings_.all().empty()) offer_true_label(*piece.format);
  if (record_.go.rules.name.empty()) record_.go.rules = judging_.usual_go_rules;
  referee_.judge({text_, record_, findings_}, *piece.format, judging_.heeds_comments);
}

RuleSelection GameReader::rules_to_check() const {
  static const RuleSelection defaults = default_rules();
  RuleSelection rules = defaults;
  rules.set(RuleId::nonstandard, judging_.rules.has(RuleId::nonstandard));
  return rules;
}

/// Sorts them, and returns how many are left to show.
std::size_t GameReader::hide_unwanted_findings() {
  std::vector<Finding>& all = findings_.all();
  if (all.empty()) return 0;
  const Allowances allowances{record_};
  for (Finding& finding : all)
    finding.is_hidden = !judging_.rules.has(finding.rule) || (judging_.heeds_comments && allowances.silence(finding));
  std::ranges::stable_sort(all, {},
                           [](const Finding& finding) { return std::pair{finding.is_hidden, finding.span.begin}; });
  return static_cast<std::size_t>(std::ranges::count(all, false, &Finding::is_hidden));
}

JudgedGame GameReader::read(const Piece& piece) {
  findings_.reset(rules_to_check());
  record_.reset(piece.format != nullptr ? piece.format->game : GameKind::go);
  text_ = {};
  if (piece.problem) {
    record_.completeness = Completeness::foreign;
    findings_.add(*piece.problem);
  } else {
    try {
      read_record(piece);
    } catch (const std::bad_alloc&) {
      text_ = {};
      abandon(msg::out_of_memory);
    }
  }
  const std::span<const Finding> all = findings_.all();
  return {piece, text_, record_, all.first(hide_unwanted_findings()), all, referee_, judging_};
}

bool JudgedGame::is_record() const {
  if (record.completeness == Completeness::whole || record.go.tree.size() > 1 || record.shogi.tree.size() > 1)
    return true;
  return piece.format != nullptr && piece.format->sniff(text.substr(0, first_read_size)) == Likeness::certain;
}

}  // namespace kifu
