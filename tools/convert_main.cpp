#include "filter_options.hpp"
#include "format_table.hpp"
#include "tool.hpp"
#include "writing_run.hpp"

namespace kifu::tools {
namespace {

const Target* target_named(std::string_view name) {
  const auto found = std::ranges::find(all_targets(), lowered(name), &Target::name);
  return found == all_targets().end() ? nullptr : &*found;
}

struct Settings {
  const Target* target = nullptr;
  WriteOptions write;
  WritingOptions writing;
  std::optional<Encoding> encoding;
};

std::vector<Option> options_for(Settings& settings) {
  using Value = const std::string&;

  Strip& strip = settings.write.strip;
  const auto set_target = [&settings](Value name) {
    settings.target = target_named(name);
    if (settings.target == nullptr)
      throw UsageError{"--to takes kif, kifu, ki2, ki2u, csa, jkf, usi, sfen, bod or sgf, not '" + name + "'"};
  };
  const auto set_encoding = [&settings](Value name) {
    settings.encoding = Encoding::labelled(name);
    if (settings.encoding && settings.encoding != Encoding::utf16) return;
    throw UsageError{"--output-encoding takes a charset that iconv knows, other than UTF-16, not '" + name + "'"};
  };
  const auto set_strip = [&strip](Value value) {
    std::string_view list = value;
    do {
      bool* flag = nullptr;
      choice_option<bool*>("--strip", "",
                           {{"comments", &strip.comments},
                            {"times", &strip.times},
                            {"bookmarks", &strip.bookmarks},
                            {"variations", &strip.variations}},
                           flag)
          .action(std::string{trim(take_field(list, ','))});
      *flag = true;
    } while (!list.empty());
  };
  std::vector<Option> options{
      {"--to", "FORMAT", "kif, kifu, ki2, ki2u, csa, jkf, usi, sfen, bod or sgf", set_target,
       "kif kifu ki2 ki2u csa jkf usi sfen bod sgf"},
      flag_option("--split", "With -d, write a file for each game", settings.writing.destination.splits),

      flag_option("--strict", "Fail a game that would lose anything", settings.write.is_strict),
      {"--output-encoding", "NAME", "Instead of CP932 for kif and ki2, and UTF-8 for the rest", set_encoding},
      choice_option<bool>("--csa-version", "Which CSA to write (default: 2.2)", {{"2.2", false}, {"3.0", true}},
                          settings.write.csa_v3),
      count_option("--move", "For sfen and bod: the position after N moves (default: all)", settings.write.move),
      flag_option("--main-line", "Leave out variations", strip.variations),
      {"--strip", "LIST", "Leave out comments, times, bookmarks or variations", set_strip,
       "comments times bookmarks variations"},
      flag_option("--skip-invalid", "Leave out games with an error or a recorded foul", settings.writing.skips_invalid),
      flag_option("--unique", "Leave out, and list, games that came before", settings.writing.is_unique),
  };
  add_destination_options(options, settings.writing.destination);
  add_filter_options(options, settings.writing.filter);
  return options;
}

/// Checks that the options fit together, and fills in what follows from the target.
void complete(Settings& settings) {
  DestinationOptions& destination = settings.writing.destination;
  if (settings.target == nullptr)
    settings.target = target_named(destination.file.substr(destination.file.rfind('.') + 1));
  if (settings.target == nullptr) throw UsageError{"give the format to write with --to, or as the extension of -o"};
  const Target& target = *settings.target;

  if (destination.splits && destination.folder.empty()) throw UsageError{"--split needs -d"};
  if (settings.write.move && target.holds != Target::Holds::position)
    throw UsageError{"--move is for --to sfen and --to bod"};
  settings.write.encoding = settings.encoding.value_or(target.encoding);
  if (target.name == "jkf" && settings.write.encoding != Encoding::utf8) throw UsageError{"JKF is always UTF-8"};
  const bool is_japanese_text = target.game == GameKind::shogi && !target.separator;
  if (is_japanese_text && !is_one_of(settings.write.encoding.name(), {"UTF-8", "CP932", "EUC-JP"}))
    throw UsageError{std::string{target.name} + " needs UTF-8, CP932 or EUC-JP"};
  settings.write.insists_on_encoding = settings.encoding.has_value();
  destination.stripped = settings.write.strip;
  destination.extension = target.name;
  destination.separator = target.separator;
}

int convert(Tool& tool) {
  Settings settings;
  if (!tool.parse("Convert, merge, split and weed Go and shogi records, and say what the new format cannot hold.",
                  "Exit status: 0 all well, 1 a game could not be converted, 2 a wrong call or a path that cannot be "
                  "read or written.",
                  options_for(settings))) {
    return exit_success;
  }
  complete(settings);
  tbb::enumerable_thread_specific<GameWriter> writers{
      [&] { return GameWriter{*settings.target, settings.write, all_formats()}; }};
  return write_games(tool, settings.writing, {"Converted", [&](const JudgedGame& game, bool replaces_its_file) {
                                                return writers.local().convert(game, replaces_its_file);
                                              }});
}

}  // namespace
}  // namespace kifu::tools

int main(int argc, char** argv) { return kifu::tools::run_main("kifu-convert", argc, argv, kifu::tools::convert); }
