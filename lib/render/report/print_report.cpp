#include "base/failure.hpp"
#include "render/markup.hpp"
#include "render/report/page_data.hpp"
#include "render/report/report.hpp"
#include "render/report/site_names.hpp"
#include "render/report/words.hpp"
#include "render/web.hpp"

namespace kifu {
namespace {

class PrintReport final : public Report {
 public:
  explicit PrintReport(const ReportOptions& options) : language_{options.language}, title_{options.title} {}

  std::string_view extension() const override { return ".html"; }
  std::string page_of(const GameSheet& /*sheet*/) const override { return {}; }

  void list(const GameSheet& sheet, const std::string& /*page*/) override {
    for (const PrintedProblem& problem : sheet.print.problems) add_problem(sheet, problem);
    if (!sheet.print.figures.empty()) add_game(sheet);
    const Diagnostic* worst = worst_of(sheet.checked);
    if (sheet.is_readable && sheet.print.problems.empty() && sheet.print.figures.empty())
      list_unreadable(sheet.name(), worst == nullptr ? "" : worst->finding.message_in(language_), "");
  }

  void list_unreadable(const std::string& name, const std::string& reason, const std::string& /*page*/) override {
    unreadable_.push_back(page_data({{"name", name}, {"reason", reason}}));
  }

  std::vector<ReportFile> finish(const ReportTotals& /*totals*/) override {
    PageData page =
        page_data({{"language", language_ == Language::japanese ? "ja" : "en"},
                   {"title", title_},
                   {"usual_title", (problems_.empty() ? word::games : word::problems).in(language_)},
                   {"styles", std::string{web::board_css}.append(web::monochrome_css).append(web::print_css)},
                   {"problems_title", problems_.empty() ? "" : word::problems.in(language_)},
                   {"answers_title", word::answers.in(language_)},
                   {"unreadable_title", unreadable_.empty() ? "" : word::unreadable.in(language_)}});
    page.set("problems", problems_);
    page.set("games", games_);
    page.set("unreadable", unreadable_);
    // Mustache would parse a partial again for each figure.
    constexpr std::string_view figure = "{{>figure}}";
    std::string html{web::print_html};
    for (std::size_t at = html.find(figure); at != npos; at = html.find(figure, at))
      html.replace(at, figure.size(), web::figure_html);
    return {{site::html_index, PageTemplate{html}.filled(page)}};
  }

 private:
  PageData figure_data(const PrintedFigure& figure) {
    limit_.count(figure);
    if (limit_.is_passed())
      throw UsageError{{"this is too much to print, at more than {} diagrams or 200 MB of them; choose fewer games",
                        "図が{}個か 200 MB を超え、印刷には多すぎます。対局を絞ってください"},
                       PrintLimit::most_figures};
    PageData data =
        page_data({{"heading", figure.heading}, {"svg", figure.svg}, {"width", std::to_string(figure.width)}});
    PageList moves;
    for (std::string_view rest = figure.moves; !rest.empty();) moves.push_back(page_text(take_field(rest, ' ')));
    PageList paragraphs;
    for (const std::string& paragraph : figure.paragraphs) paragraphs.emplace_back(xml_lines(paragraph));
    data.set("has_moves", !moves.empty());
    data.set("moves", moves);
    data.set("paragraphs", paragraphs);
    return data;
  }

  PageList figures_data(const std::vector<PrintedFigure>& figures) {
    PageList list;
    for (const PrintedFigure& figure : figures) list.push_back(figure_data(figure));
    return list;
  }

  static PageData preface_data(const GameSheet& sheet) {
    PageList paragraphs;
    if (!sheet.introduction.empty()) paragraphs.emplace_back(xml_lines(sheet.introduction));
    for (const std::string& paragraph : sheet.print.preface) paragraphs.emplace_back(xml_lines(paragraph));
    if (paragraphs.empty() && sheet.caption.empty()) return false;
    return kainjow::mustache::object{{"caption", page_text(sheet.caption)}, {"paragraphs", paragraphs}};
  }

  void add_problem(const GameSheet& sheet, const PrintedProblem& problem) {
    const bool is_alone = sheet.print.problems.size() == 1;
    PageData data = page_data({{"number", say_in(language_, word::problem, problems_.size() + 1)},
                               {"task", problem.task},
                               {"caption", is_alone ? sheet.caption : ""},
                               {"introduction", is_alone ? xml_lines(sheet.introduction) : ""},
                               {"credit", sheet.print.credit},
                               {"source", sheet.name()}});
    if (!is_alone && &problem == &sheet.print.problems.front()) data.set("book", preface_data(sheet));
    data.set("diagram", figure_data(problem.diagram));
    data.set("answers", figures_data(problem.answers));
    problems_.push_back(std::move(data));
  }

  void add_game(const GameSheet& sheet) {
    PageData data = page_data({{"name", sheet.title(language_)},
                               {"subtitle", sheet.subtitle()},
                               {"introduction", xml_lines(sheet.introduction)}});
    PageList headers;
    for (const auto& [key, value] : sheet.headers) {
      if (key != word::format.in(language_)) headers.push_back(page_data({{"key", key}, {"value", value}}));
    }
    std::vector<PrintedFigure> figures = sheet.print.figures;
    if (!sheet.count_board.empty())
      figures.push_back({say_in(language_, word::count), "", sheet.count_board, figures[0].width, sheet.count_lines});
    data.set("headers", headers);
    data.set("figures", figures_data(figures));
    games_.push_back(std::move(data));
  }

  Language language_;
  std::string title_;
  PageList problems_;
  PageList games_;
  PageList unreadable_;
  PrintLimit limit_;
};

}  // namespace

std::unique_ptr<Report> print_report(const ReportOptions& options) { return std::make_unique<PrintReport>(options); }

}  // namespace kifu
