#include "render/opening_list.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/openings/formation_tables.hpp"
#include "analysis/openings/opening_names.hpp"

namespace kifu {
namespace {

std::string formation_row(const shogi::Formation& formation) {
  return fmt::format("| {} | {} | <pre>{}</pre> |\n", formation.name().japanese, formation.name().english,
                     fmt::join(formation.rows(), "<br>"));
}

}  // namespace

std::string openings_as_markdown() {
  std::string page =
      "# Openings and castles\n\n"
      "`kifu-info --list-openings` writes this page. [info.md](info.md#openings-and-castles) says how to use the "
      "names.\n"
      "Squares and diagrams are as black sees them, with the back rank last. A `・` may hold anything.\n"
      "Where a diagram has several kings, any one of those squares will do. A rook \"ranges\" when it moves sideways, "
      "to the left.\n\n"
      "## Shogi openings\n\n| name | in English | how it is recognised |\n| --- | --- | --- |\n";
  for (const shogi::Opening* opening : shogi::openings::all)
    page += fmt::format("| {} | {} | {} |\n", opening->name.japanese, opening->name.english, opening->sign);
  constexpr std::string_view diagram_heading = "| name | in English | diagram |\n| --- | --- | --- |\n";
  page += fmt::format(
      "\nOne side's opening gets the last of these finer names that it completed. 嬉野流 must stand by move 30.\n\n{}",
      diagram_heading);
  for (const shogi::Variation& variation : shogi::variations()) page += formation_row(variation.formation);
  page += fmt::format("\n## Castles\n\nA king that had not moved when the fighting began is {} ({}).\n\n{}",
                      shogi::sitting_king.japanese, shogi::sitting_king.english, diagram_heading);
  for (const shogi::Formation& castle : shogi::castles()) page += formation_row(castle);
  page +=
      "\n## Go frameworks\n\nThese are for even games on the full board, in any order of moves, and turned or "
      "mirrored.\n\n"
      "| name | in Japanese | stones | among the side's first |\n| --- | --- | --- | --- |\n";
  for (const go::Framework& framework : go::frameworks())
    page += fmt::format("| {} | {} | {} | {} moves |\n", framework.name.english, framework.name.japanese,
                        framework.points, framework.within);
  return page;
}

}  // namespace kifu
