#include "run/lint/config.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "base/failure.hpp"
#include "base/nearest.hpp"
#include "system/file_source.hpp"
#include "system/paths.hpp"

namespace kifu {
namespace {

class ConfigReader {
 public:
  explicit ConfigReader(std::string path) : path_{std::move(path)} {}

  Config read() const {
    Config config{folder_of(path_)};
    const toml::table top = parse();
    config.settings = read_settings(top, {"exclude", "fail-on", "baseline", "overrides"});
    if (const toml::node* node = top.get("exclude")) add_globs(*node, config.excludes, 0);
    if (const toml::node* node = top.get("fail-on")) config.fail_on = severity_of(*node, {"error", "warning"});
    if (const toml::node* node = top.get("baseline")) config.baseline = path_from(config.folder, text_of(*node));
    if (const toml::node* node = top.get("overrides")) {
      if (!node->is_array_of_tables())
        fail(node->source(), {"each override is a table under [[overrides]]",
                              "個別の設定は [[overrides]] の下のテーブルに書いてください"});
      for (const toml::node& item : *node->as_array()) add_override(*item.as_table(), config);
    }
    return config;
  }

 private:
  using Names = std::vector<std::string_view>;

  [[noreturn]] void fail(const toml::source_region& where, const Phrase& what) const {
    throw Failure{{"{}:{}:{}: {}", "{}:{}:{}: {}"}, path_, where.begin.line, where.begin.column, what};
  }

  toml::table parse() const {
    try {
      return toml::parse(read_whole_file(path_));
    } catch (const toml::parse_error& error) {
      fail(error.source(), verbatim(std::string{error.description()}));
    }
  }

  void expect_one_of(const Names& names, std::string_view name, const Words& what,
                     const toml::source_region& where) const {
    if (std::ranges::find(names, name) == names.end())
      fail(where, say({"there is no {} '{}'; did you mean '{}'?", "{}「{}」はありません。「{}」ではありませんか"}, what,
                      name, nearest_name(name, names)));
  }

  std::string text_of(const toml::node& node) const {
    if (!node.is_string())
      fail(node.source(), {"this must be a string in quotes", "引用符で囲んだ文字列にしてください"});
    return node.as_string()->get();
  }

  const toml::array& list_of(const toml::node& node) const {
    if (!node.is_array())
      fail(node.source(),
           {"this must be a list, such as [\"one\", \"two\"]", "[\"one\", \"two\"] のようなリストにしてください"});
    return *node.as_array();
  }

  void add_globs(const toml::node& list, Globs& globs, std::size_t number) const {
    for (const toml::node& item : list_of(list)) globs.add(text_of(item), number);
  }

  Severity severity_of(const toml::node& node, const Names& allowed) const {
    const std::string name = text_of(node);
    expect_one_of(allowed, name, {"severity", "重大度"}, node.source());
    if (name == "note") return Severity::note;
    return name == "warning" ? Severity::warning : Severity::error;
  }

  const Rule* rule_at(std::string_view id, const toml::source_region& where) const {
    expect_one_of(rule_ids(), id, {"rule", "ルール"}, where);
    return rule_named(id);
  }

  /// `all` comes first, so that the other list can make exceptions to it.
  void read_switches(const toml::table& table, Settings& settings) const {
    for (const auto& [key, on] : {std::pair{"enable", true}, {"disable", false}}) {
      const toml::node* list = table.get(key);
      if (list == nullptr) continue;
      for (const toml::node& item : list_of(*list)) {
        if (const std::string id = text_of(item); id != "all") {
          settings.switches.emplace_back(rule_at(id, item.source()), on);
          continue;
        }
        for (const Rule* rule : all_rules()) settings.switches.emplace(settings.switches.begin(), rule, on);
      }
    }
  }

  Settings read_settings(const toml::table& table, Names keys) const {
    keys.insert(keys.end(), {"enable", "disable", "severity", "encoding", "go-rules"});
    for (const auto& [key, value] : table) expect_one_of(keys, key.str(), {"key", "キー"}, key.source());
    Settings settings;
    read_switches(table, settings);
    if (const toml::node* node = table.get("severity")) {
      if (!node->is_table())
        fail(node->source(), {"this must be a table of rules, such as { double-move = \"error\" }",
                              "{ double-move = \"error\" } のようなルールのテーブルにしてください"});
      for (const auto& [id, level] : *node->as_table())
        settings.severities.emplace_back(rule_at(id.str(), id.source()),
                                         severity_of(level, {"error", "warning", "note"}));
    }
    if (const toml::node* node = table.get("encoding")) {
      settings.encoding = Encoding::labelled(text_of(*node));
      if (!settings.encoding || settings.encoding == Encoding::utf16)
        fail(node->source(),
             {"the encoding must be a charset that iconv knows, such as CP932 or windows-1251, and not UTF-16",
              "encoding には CP932 など iconv が知っている文字コード（UTF-16 以外）を指定してください"});
    }
    if (const toml::node* node = table.get("go-rules")) {
      settings.go_rules = go::rule_set_named(text_of(*node));
      if (!settings.go_rules->is_known())
        fail(node->source(), {"the rule set must be Japanese, Korean, Chinese, AGA, NZ, Ing or Tromp-Taylor",
                              "ルールは Japanese、Korean、Chinese、AGA、NZ、Ing、Tromp-Taylor のどれかです"});
    }
    return settings;
  }

  void add_override(const toml::table& table, Config& config) const {
    Settings settings = read_settings(table, {"files"});
    const toml::node* files = table.get("files");
    if (files == nullptr)
      fail(table.source(),
           {"an override needs 'files', a list of globs", "個別の設定には、パターンのリスト files が必要です"});
    add_globs(*files, config.override_globs, config.overrides.size());
    config.overrides.push_back(std::move(settings));
  }

  std::string path_;
};

}  // namespace

void Settings::apply_to(ReadSettings& settings) const {
  for (const auto& [rule, on] : switches) settings.rules.set(rule, on);
  for (const auto& [rule, severity] : severities) settings.rules.set_severity(rule, severity);
  if (encoding) settings.usual_encoding = encoding;
  if (go_rules) settings.usual_go_rules = *go_rules;
}

std::string find_config() { return find_upward("kifu.toml", false); }

Config read_config(const std::string& path) { return ConfigReader{path}.read(); }

}  // namespace kifu
