#include <numeric>

#include "lint/messages.hpp"
#include "output/labels.hpp"
#include "output/markup.hpp"
#include "output/reporter.hpp"
#include "report/html.hpp"
#include "report/web.hpp"
#include "report/words.hpp"

namespace kifu {
namespace {

constexpr std::size_t shapes_in_profile = 10;

std::string source_html(const Diagnostic& diagnostic, const Illustration& illustration) {
  const SourceLine& source = diagnostic.source;
  if (source.text.empty()) return "";
  const std::uint64_t number = diagnostic.begin.line;
  const auto other_line = [](std::uint64_t line, const std::string& text) {
    return text.empty() ? "" : fmt::format("<span>{:>4} │ {}</span>\n", line, xml_text(text));
  };
  const std::string_view text = source.text;
  return fmt::format("<pre>{}<span>{:>4} │ </span>{}<mark>{}</mark>{}\n{}</pre>",
                     other_line(number - 1, illustration.line_before), number,
                     xml_text(text.substr(0, source.marked_begin)),
                     xml_text(text.substr(source.marked_begin, source.marked_end - source.marked_begin)),
                     xml_text(text.substr(source.marked_end)), other_line(number + 1, illustration.line_after));
}

std::string piece_counts_html(const GameSheet& sheet, Language language) {
  std::string html = R"(<table class="counts"><thead><tr>)";
  for (const Words& column : word::count_columns)
    html += fmt::format(R"(<th scope="col">{}</th>)", column.in(language));
  html += "</tr></thead><tbody>";
  for (const auto& [name, counts] : sheet.piece_counts) {
    const auto [board, hands, box, total, set] = counts;
    html += fmt::format(
        R"(<tr{}><th scope="row">{}</th><td>{}</td><td>{}</td><td>{}</td><td>{}{}</td><td>{}</td></tr>)",
        total > set ? R"( class="over")" : "", name, board, hands, box, total, total > set ? " ✖" : "", set);
  }
  return html + "</tbody></table>";
}

std::string finding_html(const GameSheet& sheet, const Diagnostic& diagnostic, Language language) {
  const Finding& finding = diagnostic.finding;
  const auto found = sheet.illustrations.find({finding.rule, finding.span.begin});
  const Illustration& illustration = found == sheet.illustrations.end() ? Illustration{} : found->second;
  Phrase where = whereabouts({}, finding);
  where.append(msg::list_comma, say(word::line_and_column, diagnostic.begin.line, diagnostic.begin.column));
  std::string text =
      fmt::format(R"(<p class="aside">{}</p>{})", where.in(language), source_html(diagnostic, illustration));
  if (finding.rule == RuleId::piece_count) text += piece_counts_html(sheet, language);
  std::string hints;
  for (const PlacedHint& hint : diagnostic.hints)
    hints += fmt::format("<li>{}</li>", xml_text(hint.message.in(language)));
  if (diagnostic.is_fixable) hints += fmt::format("<li>kifu-lint {}</li>", label::fixable.in(language));
  if (!hints.empty()) text += fmt::format(R"(<ul class="hints">{}</ul>)", hints);
  if (language == Language::english)
    text += fmt::format(R"(<p class="aside">{}</p>)", xml_text(rule_of(finding.rule).advice));
  if (!illustration.step.empty())
    text += fmt::format(R"(<p class="to-replay" hidden><a href="#{}">{}</a></p>)", illustration.step,
                        word::to_replay.in(language));
  return fmt::format(
      R"(<article class="finding {}"{}><h3>{} {}</h3><div class="beside">{}<div>{}</div></div></article>)"
      "\n",
      name_of(diagnostic.severity),
      illustration.step.empty() ? "" : fmt::format(R"( data-step="{}")", illustration.step),
      badge_html(diagnostic.severity,
                 fmt::format("{} · {}", label::of(diagnostic.severity).in(language), rule_of(finding.rule).id)),
      xml_text(finding.message.in(language)),
      illustration.svg.empty() ? "" : "<figure>" + illustration.svg + "</figure>", text);
}

std::string profiles_html(const GameSheet& sheet, Language language) {
  std::string html;
  for (const Color side : {Color::black, Color::white}) {
    const ShapeProfile& profile = sheet.profiles.at(index_of(side));
    if (profile.empty()) continue;
    const int moves = std::accumulate(profile.begin(), profile.end(), 0,
                                      [](int sum, const auto& shape) { return sum + shape.second; });
    html += fmt::format(R"(<div><h3><small>{}</small> {}</h3><table class="chart"><tbody>)",
                        msg::go_side(side).in(language), xml_text(side == Color::black ? sheet.black : sheet.white));
    for (const auto& [shape, count] : std::span{profile}.first(std::min(profile.size(), shapes_in_profile))) {
      html += bar_html(xml_text(shape), "shape", static_cast<std::uint64_t>(count),
                       static_cast<std::uint64_t>(profile[0].second),
                       fmt::format("{} ({:.0f}%)", count, 100.0 * count / moves));
    }
    html += "</tbody></table></div>";
  }
  return html.empty() ? ""
                      : fmt::format(R"(<section id="profile"><h2>{}</h2><div class="beside">{}</div></section>)",
                                    word::profile.in(language), html);
}

}  // namespace

std::string game_page_html(const GameSheet& sheet, Language language) {
  std::string headers;
  for (const auto& [key, value] : sheet.headers)
    headers += fmt::format("<div><dt>{}</dt><dd>{}</dd></div>", key, xml_text(value));
  std::string findings;
  for (const Diagnostic& diagnostic : sheet.checked.diagnostics) findings += finding_html(sheet, diagnostic, language);
  return filled_template(
      web::game_html,
      {{"language", language == Language::japanese ? "ja" : "en"},
       {"title", xml_text(sheet.title(language))},
       {"all_games", word::all_games.in(language)},
       {"path", xml_text(sheet.name())},
       {"headers", headers},
       {"findings", fmt::format("<section><h2>{}</h2>\n{}</section>",
                                (findings.empty() ? word::clean : word::findings).in(language), findings)},
       {"replay_title", word::replay.in(language)},
       {"board", sheet.empty_board},
       {"first", word::first.in(language)},
       {"previous", word::previous.in(language)},
       {"next", word::next.in(language)},
       {"last", word::last.in(language)},
       {"keys",
        fmt::format("{} {}", word::keys.in(language), sheet.is_replay_partial ? word::part_of_tree.in(language) : "")},
       {"profile", profiles_html(sheet, language)},
       {"data", inline_json(sheet.replay_json)}});
}

}  // namespace kifu
