#include "render/report/html_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <string_view>

#include "record/rules/words.hpp"
#include "render/labels.hpp"
#include "render/markup.hpp"
#include "render/report/page_data.hpp"
#include "render/report/words.hpp"
#include "render/reporter.hpp"
#include "render/web.hpp"

namespace kifu {
namespace {

constexpr std::size_t shapes_in_profile = 10;

PageData source_data(const Diagnostic& diagnostic, const Illustration& illustration) {
  const SourceLine& source = diagnostic.source;
  const std::string_view text = source.text;
  if (text.empty()) return false;
  const auto padded = [](std::uint64_t line) { return fmt::format("{:>4}", line); };
  return page_data({{"number_before", padded(diagnostic.begin.line - 1)},
                    {"line_before", illustration.line_before},
                    {"number", padded(diagnostic.begin.line)},
                    {"head", text.substr(0, source.marked_begin)},
                    {"marked", text.substr(source.marked_begin, source.marked_end - source.marked_begin)},
                    {"tail", text.substr(source.marked_end)},
                    {"number_after", padded(diagnostic.begin.line + 1)},
                    {"line_after", illustration.line_after}});
}

PageData piece_counts_data(const GameSheet& sheet, Language language) {
  PageList columns;
  for (const Words& column : word::count_columns) columns.push_back(page_text(column.in(language)));
  PageList pieces;
  for (const auto& [name, counts] : sheet.piece_counts) {
    const auto [in_play, hands, box, total, set] = counts;
    pieces.push_back(page_data({{"name", name},
                                {"on_board", std::to_string(in_play)},
                                {"hands", std::to_string(hands)},
                                {"box", std::to_string(box)},
                                {"total", std::to_string(total)},
                                {"set", std::to_string(set)}}));
    pieces.back().set("is_over", total > set);
  }
  return kainjow::mustache::object{{"columns", columns}, {"pieces", pieces}};
}

PageData finding_data(const GameSheet& sheet, const Diagnostic& diagnostic, const ReportOptions& options) {
  const Language language = options.language;
  const Finding& finding = diagnostic.finding;
  const Words& advice = options.advice.contains(finding.rule) ? options.advice.at(finding.rule) : finding.rule->advice;
  const auto found = sheet.illustrations.find({finding.rule, finding.span.begin});
  const Illustration& illustration = found == sheet.illustrations.end() ? Illustration{} : found->second;
  Phrase where = whereabouts({}, finding);
  where.append(msg::list_comma, say(word::line_and_column, diagnostic.begin.line, diagnostic.begin.column));
  PageData data = page_data({{"severity", name_of(diagnostic.severity)},
                             {"severity_name", label::of(diagnostic.severity).in(language)},
                             {"rule", label::name_of(*finding.rule, language)},
                             {"message", finding.message_in(language)},
                             {"svg", illustration.svg},
                             {"where", where.in(language)},
                             {"advice", advice.in(language)},
                             {"step", illustration.step},
                             {"line_step", illustration.line_step}});
  data.set("source", source_data(diagnostic, illustration));
  if (finding.rule == &rules::piece_count) data.set("piece_counts", piece_counts_data(sheet, language));
  PageList hints;
  for (const LocatedHint& hint : diagnostic.hints) hints.push_back(page_text(hint.message.in(language)));
  if (diagnostic.is_fixable) hints.push_back(page_text(options.how_to_fix.in(language)));
  data.set("has_hints", !hints.empty());
  data.set("hints", hints);
  return data;
}

PageList profiles_data(const GameSheet& sheet, Language language) {
  PageList profiles;
  for (const Color side : both_colors) {
    const ShapeProfile& profile = sheet.profiles.at(index_of(side));
    if (profile.empty()) continue;
    const int moves = std::accumulate(profile.begin(), profile.end(), 0,
                                      [](int sum, const auto& shape) { return sum + shape.second; });
    PageList shapes;
    for (const auto& [shape, count] : std::span{profile}.first(std::min(profile.size(), shapes_in_profile))) {
      shapes.push_back(page_data(
          {{"shape", shape},
           {"width", bar_width(static_cast<std::uint64_t>(count), static_cast<std::uint64_t>(profile[0].second))},
           {"figure", fmt::format("{} ({:.0f}%)", count, 100.0 * count / moves)}}));
    }
    profiles.push_back(page_data(
        {{"side", msg::go_side(side).in(language)}, {"player", side == Color::black ? sheet.black : sheet.white}}));
    profiles.back().set("shapes", shapes);
  }
  return profiles;
}

PageData review_data(const ReviewSheet& review, Language language) {
  if (review.graph.empty()) return false;
  PageList columns;
  for (const Words& column : word::mistake_columns) columns.push_back(page_text(column.in(language)));
  PageList mistakes;
  for (const ReviewSheet::Mistake& mistake : review.mistakes)
    mistakes.push_back(page_data({{"number", std::to_string(mistake.number)},
                                  {"step", mistake.step},
                                  {"played", mistake.played},
                                  {"class_id", mistake.class_id},
                                  {"class_name", mistake.class_name},
                                  {"sign", mistake.sign},
                                  {"cost", mistake.cost},
                                  {"better", mistake.better}}));
  PageData data = page_data({{"mistakes_title", word::mistakes.in(language)},
                             {"graph", review.graph},
                             {"caption", review.caption},
                             {"graph_keys", word::graph_keys.in(language)},
                             {"moves", std::to_string(review.moves)},
                             {"remark", review.remark}});
  data.set("columns", columns);
  data.set("has_mistakes", !mistakes.empty());
  data.set("mistakes", mistakes);
  return data;
}

std::string download_name(const GameSheet& sheet) {
  const std::string& path = sheet.checked.shown_path;
  std::string file = path.substr(path.find_last_of("/!") + 1);
  // Windows allows no asterisk, which stands for an address, in the name of a file.
  std::ranges::replace(file, '*', '_');
  return fmt::format("{}{}.{}", file.substr(0, file.rfind('.')),
                     sheet.checked.index > 1 ? fmt::format("-{}", sheet.checked.index) : "", sheet.download_extension);
}

}  // namespace

std::string game_page_html(const GameSheet& sheet, const std::string& site_title, const ReportOptions& options) {
  const Language language = options.language;
  PageList headers;
  for (const auto& [key, value] : sheet.headers) headers.push_back(page_data({{"key", key}, {"value", value}}));
  PageList findings;
  for (const Diagnostic& diagnostic : sheet.checked.diagnostics)
    findings.push_back(finding_data(sheet, diagnostic, options));
  const PageList profiles = profiles_data(sheet, language);
  PageData page = page_data({{"language", language == Language::japanese ? "ja" : "en"},
                             {"title", sheet.title(language)},
                             {"subtitle", sheet.subtitle()},
                             {"introduction", xml_lines(sheet.introduction)},
                             {"answer_title", sheet.answers.empty() ? "" : word::search_result.in(language)},
                             {"reveal", word::reveal.in(language)},
                             {"problems_title", word::problems.in(language)},
                             {"all_games", word::all_games.in(language)},
                             {"path", sheet.name()},
                             {"site_title", site_title},
                             {"findings_title", findings.empty() ? "" : word::findings.in(language)},
                             {"clean", word::clean.in(language)},
                             {"about", word::about.in(language)},
                             {"to_mate", word::to_mate.in(language)},
                             {"turn_board", word::turn_board.in(language)},
                             {"lines_title", word::lines.in(language)},
                             {"moves_title", word::moves_of_line.in(language)},
                             {"comment_title", word::comment.in(language)},
                             {"count_title", word::count.in(language)},
                             {"count_board", sheet.count_board},
                             {"count_legend", word::count_legend.in(language)},
                             {"download_title", word::download.in(language)},
                             {"download", percent_encoded(sheet.download)},
                             {"download_name", download_name(sheet)},
                             {"to_replay", word::to_replay.in(language)},
                             {"replay_title", word::replay.in(language)},
                             {"board", sheet.empty_board},
                             {"first", word::first.in(language)},
                             {"previous", word::previous.in(language)},
                             {"next", word::next.in(language)},
                             {"last", word::last.in(language)},
                             {"keys", word::keys.in(language)},
                             {"part_of_tree", sheet.is_replay_partial ? word::part_of_tree.in(language) : ""},
                             {"profile_title", profiles.empty() ? "" : word::profile.in(language)},
                             {"data", sheet.replay_json}});
  page.set("headers", headers);
  page.set("answers", PageList{sheet.answers.begin(), sheet.answers.end()});
  page.set("findings", findings);
  page.set("review", review_data(sheet.review, language));
  page.set("profiles", profiles);
  page.set("count_lines", PageList{sheet.count_lines.begin(), sheet.count_lines.end()});
  static thread_local PageTemplate page_template{web::game_html};
  return page_template.filled(page);
}

}  // namespace kifu
