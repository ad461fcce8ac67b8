#include "render/report/game_sheet.hpp"

#include "document/game_writer.hpp"
#include "document/public_parts.hpp"
#include "record/nodes.hpp"
#include "record/rules/shogi_words.hpp"
#include "render/game_words.hpp"
#include "render/go_answers.hpp"
#include "render/labels.hpp"
#include "render/report/finding_boards.hpp"
#include "render/report/replay_data.hpp"
#include "render/report/words.hpp"
#include "render/svg/go_drawing.hpp"
#include "render/svg/shogi_drawing.hpp"
#include "render/text_board.hpp"

namespace kifu {
namespace {

/// A board is about 10 kB, and the replay shows the later ones.
constexpr std::size_t most_boards = 50;
constexpr std::size_t most_board_bytes = 1'000'000;

/// A record can hold megabytes where a name belongs.
std::string shortened(std::string_view whole, int characters = 200) {
  const std::string text = without_private_names(first_characters(whole, characters + 200));
  const std::string_view start = first_characters(text, characters);
  return std::string{start} + (start.size() < text.size() ? "…" : "");
}

void add_headers(GameSheet& sheet, const LoadedGame& game, Language language) {
  const Record& record = game.record;
  const auto add = [&](const Words& key, std::string_view value) {
    if (value.empty()) return;
    std::string name{key.in(language)};
    if (is_lower(name[0])) name[0] = static_cast<char>(name[0] - 'a' + 'A');
    sheet.headers.emplace_back(std::move(name), shortened(value));
  };
  const GameInfo& info = record.info;
  const auto text_of_field = [&](std::string_view key) {
    const Property* field = record.field(key);
    return field == nullptr ? std::string{} : public_comment(*field, *game.raw.format);
  };
  sheet.caption = shortened(text_of_field(record.game == GameKind::go ? "GN" : "作品名"));
  if (record.game == GameKind::go) sheet.introduction = shortened(text_of_field("GC"), 10'000);
  std::erase(sheet.introduction, '\r');
  for (const Color side : both_colors) {
    const Player& player = info.player(side);
    const bool names_rank = contains(player.text, player.rank.text);
    add(side_in(record, side), trim(fmt::format("{} {}", player.text, names_rank ? "" : player.rank.text)));
  }
  add(word::date, sheet.date);
  add(word::event, info.event);
  add(word::result, sheet.result);
  if (record.shogi.handicap != nullptr) add(word::handicap, record.shogi.handicap->name);
  if (record.go.handicap > 0) add(word::handicap, std::to_string(record.go.handicap));
  if (info.komi) add(word::komi, fmt::format("{}", *info.komi));
  add(word::rules, info.rules);
  if (record.completeness == Completeness::whole) add(word::moves, std::to_string(count_main_line_moves(record)));
  if (record.completeness != Completeness::foreign)
    add(word::format, fmt::format("{}, {}", record.format, record.encoding.name()));
}

void add_openings(GameSheet& sheet, const LoadedGame& game, Language language) {
  const OpeningNames names = game.row().opening_names();
  const auto add = [&](const std::string& key, const Words* name) {
    if (name != nullptr) sheet.headers.emplace_back(key, name->in(language));
  };
  add(say_in(language, word::opening), names.whole);
  for (const Color side : both_colors) {
    add(say_in(language, word::opening_of, side_in(game.record, side)), names.openings.at(index_of(side)));
    add(say_in(language, word::castle_of, side_in(game.record, side)), names.castles.at(index_of(side)));
  }
}

void add_count_of_board(GameSheet& sheet, const Record& record, Language language) {
  const go::GameCount count = count_game(record.go);
  const go::Size size = record.go.size;
  const GoSigns signs{size, count.marked_rows};
  Drawing drawing = go_drawing(size, whole_board(size));
  for_each_point(whole_board(size), [&](go::Point point) {
    const char sign = signs.at(point);
    if (is_upper(to_upper(sign))) drawing.pieces += stone_svg(to_upper(sign) == 'X' ? "black" : "white", point);
    if (sign == '+' || sign == 'o') drawing.marks += territory_svg(go::Stone::black, point);
    if (sign == '-' || sign == 'x') drawing.marks += territory_svg(go::Stone::white, point);
  });
  sheet.count_board = drawing.in_page(language);
  sheet.count_lines = sums_of_count(record, count, language);
  sheet.count_lines.insert(sheet.count_lines.begin(), verdict_of_count(record, count).in(language));
}

void add_piece_counts(GameSheet& sheet, const shogi::Position& position, Language language) {
  for (const shogi::Kind kind : shogi::base_kinds) {
    const int board = position.count_on_board(kind);
    const int hands = position.hand(Color::black)[kind] + position.hand(Color::white)[kind];
    const int box = position.box()[kind];
    sheet.piece_counts.emplace_back(shogi::piece_name(kind).in(language),
                                    std::array{board, hands, box, board + hands + box, shogi::count_in_set(kind)});
  }
}

/// Empty if the line of the span is the first or the last, or too long to see the ends of.
void add_neighbouring_lines(Illustration& illustration, std::string_view text, Span span) {
  constexpr std::size_t reach = 400;
  const std::size_t at = std::min<std::size_t>(span.begin, text.size());
  const std::size_t from = at - std::min(at, reach);
  const auto line_at = [&](std::size_t start) {
    return source_line(text, {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(start)}).text;
  };
  std::string_view before = text.substr(from, at - from);
  before.remove_suffix(last_line(before).size());
  if (!before.empty()) {
    before.remove_suffix(before.ends_with("\r\n") ? 2 : 1);
    if (last_line(before).size() < before.size() || from == 0)
      illustration.line_before = line_at(offset_in(text, last_line(before)));
  }
  const std::string_view after = text.substr(at, reach);
  if (const std::size_t end = after.find_first_of("\r\n"); end != npos)
    illustration.line_after = line_at(at + end + (after.substr(end).starts_with("\r\n") ? 2 : 1));
}

}  // namespace

std::string GameSheet::name() const { return checked.name(); }

std::string GameSheet::title(Language language) const {
  if (black.empty() && white.empty())
    return caption.empty() ? name().substr(checked.shown_path.find_last_of("/!") + 1) : caption;
  return say_in(language, label::versus, black.empty() ? "?" : black, white.empty() ? "?" : white);
}

GameSheet start_sheet(const LoadedGame& game, CheckedGame checked, Language language) {
  const GameInfo info = game.is_record() ? game.record.info : GameInfo{};
  const bool is_readable = std::ranges::none_of(game.findings, stops_reading);
  return {std::move(checked),
          is_readable,
          shortened(info.black.text),
          shortened(info.white.text),
          info.date ? to_string(*info.date) : "",
          shortened(info.event),
          result_words(game.record).in(language),
          info.result.winner};
}

GameSheet sheet_without_text(CheckedGame checked) {
  for (Diagnostic& diagnostic : checked.diagnostics) {
    diagnostic.finding.message = word::text_withheld;
    diagnostic.source = {};
  }
  return {std::move(checked), false};
}

bool can_be_counted(const LoadedGame& game) {
  return game.record.game == GameKind::go && game.is_replayed && game.replay.is_main_line_legal() &&
         (game.record.info.result.ending == Ending::score ||
          (game.record.info.result.ending == Ending::unknown &&
           count_main_line_moves(game.record) * 3 > game.record.go.size.width * game.record.go.size.height));
}

void fill_sheet(GameSheet& sheet, const LoadedGame& game, const ReportOptions& options) {
  const Language language = options.language;
  if (!game.is_record()) return;
  add_headers(sheet, game, language);
  if (options.shows_openings && game.is_replayed) add_openings(sheet, game, language);
  if (options.shows_count && can_be_counted(game)) add_count_of_board(sheet, game.record, language);
  if (options.format == ReportFormat::print) {
    if (game.is_replayed) sheet.print = print_sheet(game, language);
    return;
  }
  if (std::ranges::count(game.findings, &rules::piece_count, &Finding::rule) > 0)
    add_piece_counts(sheet, game.record.shogi.start, language);
  const Record& record = game.record;
  const bool is_go = record.game == GameKind::go;
  std::vector<std::string> steps;
  const bool is_html = options.format == ReportFormat::html;
  if (is_html && record.completeness == Completeness::whole) {
    sheet.empty_board =
        (is_go ? go_drawing(record.go.size, whole_board(record.go.size)) : shogi_drawing({}, {language}))
            .in_page(language);
    steps = add_replay(sheet, game, language);
  }
  if (game.is_replayed) sheet.review = review_sheet(game.replay, steps, language);
  if (!is_html) return;
  std::size_t boards = 0;
  std::size_t board_bytes = 0;
  const std::string text = sheet.checked.diagnostics.empty() ? "" : public_text(game);
  for (const Diagnostic& diagnostic : sheet.checked.diagnostics) {
    const Finding& finding = diagnostic.finding;
    Illustration& illustration = sheet.illustrations[{finding.rule, finding.span.begin}];
    if (!text.empty()) add_neighbouring_lines(illustration, text, finding.span);
    if (finding.move && finding.node < steps.size()) illustration.step = steps[finding.node];
    if (finding.position && finding.rule->diagram != Diagram::none && boards++ < most_boards &&
        board_bytes < most_board_bytes)
      illustration.svg =
          (is_go ? go_finding_board(record.go, finding) : shogi_finding_board(record.shogi, finding, language))
              .in_page(language);
    board_bytes += illustration.svg.size();
  }
}

void add_download(GameSheet& sheet, const LoadedGame& game, Targets targets, Formats formats) {
  if (!game.is_replayed) return;
  const Target& target = *target_named(targets, game.record.game == GameKind::go ? "sgf" : "kifu");
  // With the run's own rules, the copy would be searched for mates again.
  const ReadSettings usual;
  GameReader reader;
  const LoadedGame shown = reader.copy({game.raw, game.text, game.record, {}, {}, game.replay, usual, true}, root_node,
                                       [&](Record& record, std::string_view /*text*/) {
                                         keep_what_a_page_shows(record, *game.raw.format, sheet.shown_comments);
                                       });
  sheet.download = without_private_names(GameWriter{target, {.strip = {.times = true}}, formats}.convert(shown).bytes);
  sheet.download_extension = target.name;
}

}  // namespace kifu
