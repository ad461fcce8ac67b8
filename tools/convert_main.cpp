#include <csignal>

#include "convert_run.hpp"
#include "filter_options.hpp"
#include "format_table.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

const Target* target_named(std::string_view name) {
  const auto found = std::ranges::find(all_targets(), lowered(name), &Target::name);
  return found == all_targets().end() ? nullptr : &*found;
}

struct Settings {
  ConvertOptions convert;
  DestinationOptions destination;
  std::optional<Encoding> encoding;
};

std::vector<Option> options_for(Settings& settings) {
  using Value = const std::string&;
  ConvertOptions& convert = settings.convert;
  Strip& strip = convert.write.strip;
  const auto set_target = [&convert](Value name) {
    convert.target = target_named(name);
    if (convert.target == nullptr)
      throw UsageError{"--to takes kif, kifu, ki2, ki2u, csa, jkf, usi, sfen, bod or sgf, not '" + name + "'"};
  };
  const auto set_encoding = [&settings](Value name) {
    settings.encoding = encoding_labelled(name);
    if (settings.encoding && settings.encoding != Encoding::utf16) return;
    throw UsageError{"--output-encoding takes UTF-8, CP932, EUC-JP, GB18030, Big5, CP949 or ISO-8859-1, not '" + name +
                     "'"};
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
      {"--to", "FORMAT", "kif, kifu, ki2, ki2u, csa, jkf, usi, sfen, bod or sgf", set_target},
      {"-o,--output", "FILE", "Write one file; its extension can stand for --to",
       [&settings](Value path) { settings.destination.file = path; }},
      {"-d,--directory", "DIR", "Write a tree of files that mirrors the input",
       [&settings](Value path) { settings.destination.folder = path; }},
      flag_option("--split", "With -d, write a file for each game", settings.destination.splits),
      flag_option("--force", "Overwrite files that exist", settings.destination.overwrites),
      flag_option("--strict", "Fail a game that would lose anything", convert.is_strict),
      {"--output-encoding", "NAME", "Instead of CP932 for kif and ki2, and UTF-8 for the rest", set_encoding},
      choice_option<bool>("--csa-version", "Which CSA to write (default: 2.2)", {{"2.2", false}, {"3.0", true}},
                          convert.write.csa_v3),
      count_option("--move", "For sfen and bod: the position after N moves (default: all)", convert.write.move),
      flag_option("--main-line", "Leave out variations", strip.variations),
      {"--strip", "LIST", "Leave out comments, times, bookmarks or variations", set_strip},
      flag_option("--skip-invalid", "Leave out games with an error or a recorded foul", convert.skips_invalid),
      flag_option("--unique", "Leave out, and list, games that came before", convert.is_unique),
  };
  add_filter_options(options, convert.filter);
  return options;
}

/// Checks that the options fit together, and fills in what follows from the target.
void complete(Settings& settings) {
  ConvertOptions& convert = settings.convert;
  DestinationOptions& destination = settings.destination;
  if (convert.target == nullptr)
    convert.target = target_named(destination.file.substr(destination.file.rfind('.') + 1));
  if (convert.target == nullptr) throw UsageError{"give the format to write with --to, or as the extension of -o"};
  const Target& target = *convert.target;
  if (destination.file == "-") destination.file.clear();
  if (!destination.file.empty() && !destination.folder.empty()) throw UsageError{"give -o or -d, not both"};
  if (destination.splits && destination.folder.empty()) throw UsageError{"--split needs -d"};
  if (convert.write.move && target.holds != Target::Holds::position)
    throw UsageError{"--move is for --to sfen and --to bod"};
  convert.write.encoding = settings.encoding.value_or(target.encoding);
  if (target.name == "jkf" && convert.write.encoding != Encoding::utf8) throw UsageError{"JKF is always UTF-8"};
  const bool is_japanese_text = target.game == GameKind::shogi && !target.separator;
  if (is_japanese_text && convert.write.encoding > Encoding::euc_jp)
    throw UsageError{std::string{target.name} + " needs UTF-8, CP932 or EUC-JP"};
  destination.extension = target.name;
  destination.separator = target.separator;
}

std::string summary_of(const Totals& read, const ConvertTotals& totals, const Destination& destination) {
  std::string summary =
      fmt::format("Converted {} from {}", counted(destination.games_written(), "game"), counted(read.files, "file"));
  for (const auto& [count, what] : {std::pair{totals.unselected, "not selected"},
                                    {totals.invalid, "left out as invalid"},
                                    {totals.duplicates, "left out as repeats"},
                                    {totals.failed - read.failures, "could not be converted"},
                                    {destination.refused(), "could not be written"}}) {
    if (count > 0) summary += fmt::format("; {} {}", count, what);
  }
  if (read.passed_over > 0) summary += "; passed over " + counted(read.passed_over, "other file");
  return summary;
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
  tool.prepare_inputs();
  tool.pass_over_output(settings.destination.folder, settings.destination.extension);
  // Past a file size limit, a write should fail as on a full disk, and not kill the run with its temporary file in
  // place.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));

  const std::unique_ptr<Destination> destination = Destination::create(settings.destination, tool.batch());
  ConvertRun run{settings.convert, all_formats(), *destination, tool.error_style()};
  RuleSelection rules = error_rules();
  for (const RuleId rule : {RuleId::unsupported_game, RuleId::encoding, RuleId::damaged_text, RuleId::bad_header})
    rules.set(rule, true);
  Totals totals;
  try {
    totals = tool.run(rules, [&run] { return run.new_part(); });
  } catch (const TooManyGames&) {
    throw UsageError{fmt::format("a {} file holds one game, and there are more; -d DIR writes a file for each",
                                 settings.convert.target->name)};
  }
  destination->finish(run.totals().failed == 0 && totals.unreadable == 0, totals.failures == 0);
  const int status = tool.finish(totals, summary_of(totals, run.totals(), *destination), run.totals().failed > 0);
  return destination->refused() > 0 ? exit_trouble : status;
}

}  // namespace
}  // namespace kifu::tools

int main(int argc, char** argv) { return kifu::tools::run_main("kifu-convert", argc, argv, kifu::tools::convert); }
