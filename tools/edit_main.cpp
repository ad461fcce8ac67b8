#include "filter_options.hpp"
#include "run/edit_job.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

int edit(Tool& tool) {
  EditJob job;
  const auto set = [&job](std::string_view text) {
    const std::string_view column = take_field(text, '=');
    if (trim(text).empty()) throw UsageError{"--set takes COLUMN=VALUE; --unset removes a header"};
    job.settings.emplace_back(column, text);
  };
  std::vector<Option> options{
      {"--set", "COLUMN=VALUE", "Set a header, such as event or header:KEY; repeatable", set},
      {"--unset", "COLUMN", "Remove a header; repeatable",
       [&job](const std::string& column) { job.settings.emplace_back(column, ""); }},
      text_option("--aliases", "FILE", "Spell the players by CSV lines of a spelling and the name to use", job.aliases),
      {"--rename", "TEMPLATE", "Name the files from columns, as in {date}-{black}-{white}",
       [&job](const std::string& text) { job.name.emplace(text); }},
      flag_option("--write", "Make the changes, and do not only show them", job.writes),
  };
  add_filter_options(options, job.filter);
  const bool has_work = tool.parse(
      "Change the headers and the names of Go and shogi records in place, and no other byte.",
      "Exit status: 0 all well, 1 a change was refused, 2 a wrong call or a path that cannot be read or written.",
      std::move(options));
  return has_work ? run_edit(tool.request(), job) : exit_success;
}

}  // namespace
}  // namespace kifu::tools

int main(int argc, char** argv) { return kifu::tools::run_main("kifu-edit", argc, argv, kifu::tools::edit); }
