#include "run/baseline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/lines.hpp"
#include "system/file_source.hpp"
#include "system/output_file.hpp"

namespace kifu {
namespace {

constexpr std::string_view baseline_title = "# kifu-lint baseline, version ";
constexpr std::string_view text_label = "text ";

/// So that no path can break its line, or pass for a comment.
std::string as_field(std::string_view path) {
  std::string field = path.starts_with('#') ? "./" : "";
  for (const char c : path) field += byte_of(c) < ' ' ? fmt::format("\\x{:02x}", byte_of(c)) : std::string{c};
  return field;
}

std::optional<std::uint64_t> from_hex(std::string_view digits) {
  std::uint64_t value = 0;
  const bool is_hex =
      digits.size() == 16 && std::from_chars(digits.data(), digits.data() + 16, value, 16).ptr == digits.data() + 16;
  return is_hex ? std::optional{value} : std::nullopt;
}

}  // namespace

Baseline::Baseline(std::string path)
    : path_{std::move(path)}, base_{path_.substr(0, path_.rfind('/') + 1)}, version_{status_of(path_).version} {}

Baseline Baseline::read(const std::string& path) {
  Baseline baseline{path};
  baseline.parse(read_whole_file(path));
  return baseline;
}

Baseline Baseline::read_if_present(const std::string& path) {
  Baseline baseline{path};
  if (!status_of(path).is_regular() || is_special_file(path)) return baseline;
  const std::string text = read_whole_file(path);
  // A slip on the command line, such as leaving the file's name out, must not cost a record.
  if (!text.empty() && !trim_start(text).starts_with(baseline_title))
    throw std::runtime_error{path + " exists and is not a baseline"};
  if (!text.empty()) baseline.parse(text);
  return baseline;
}

void Baseline::parse(std::string_view text) {
  std::uint64_t number = 1;
  const auto fault = [&](std::string_view what) {
    return std::runtime_error{fmt::format("{}:{}:1: {}", path_, number, what)};
  };
  Lines lines{text};
  std::string_view line;
  lines.next(line);
  line = trim(line);
  if (!line.starts_with(baseline_title)) throw fault("this is not a baseline; --write-baseline makes one");
  if (line.substr(baseline_title.size()) != "1") throw fault("this baseline is from a later release of kifu-lint");
  for (++number; lines.next(line); ++number) {
    if (trim(line).empty() || line[0] == '#') continue;
    Entry entry{.line = std::string{line}};
    const std::string file{take_field(line, '\t')};
    entry.rule = take_field(line, '\t');
    const std::optional<std::uint64_t> fingerprint = from_hex(trim(take_field(line, '\t')));
    if (!fingerprint) throw fault("an entry is a path, a rule and 16 hex digits, with tabs between");
    if (line.starts_with(text_label)) entry.text_digest = from_hex(trim(line.substr(text_label.size()))).value_or(0);
    files_[file].unmatched.emplace(*fingerprint, std::move(entry));
  }
}

void Baseline::hide_known(CheckedGame& game) {
  const auto file = files_.find(as_field(base_.relative(game.file, game.path)));
  if (file == files_.end()) return;
  file->second.checked_under = game.rules;
  auto& unmatched = file->second.unmatched;
  hidden_ += std::erase_if(game.diagnostics, [&](const Diagnostic& diagnostic) {
    for (auto [entry, end] = unmatched.equal_range(diagnostic.fingerprint); entry != end; ++entry) {
      if (entry->second.text_digest != 0 && entry->second.text_digest != diagnostic.text_digest) continue;
      unmatched.erase(entry);
      return true;
    }
    return false;
  });
}

bool Baseline::may_exist(const std::string& path) const {
  const auto exists = [this](const std::string& file) { return status_of(base_.folder() + '/' + file).exists(); };
  if (path == "-" || contains(path, "\\x") || exists(path)) return true;
  for (std::size_t at = path.find('!'); at != npos; at = path.find('!', at + 1)) {
    if (exists(path.substr(0, at))) return true;
  }
  return false;
}

template <typename Visit>
void Baseline::for_each_unmatched(Visit visit) const {
  for (const auto& [path, file] : files_) {
    const bool is_gone = !file.unmatched.empty() && !file.checked_under && !may_exist(path);
    for (const auto& [fingerprint, entry] : file.unmatched) {
      // A later release may have rules that this one cannot find.
      const Rule* rule = rule_named(entry.rule);
      visit(entry, is_gone || (rule != nullptr && file.checked_under && file.checked_under->has(rule)));
    }
  }
}

std::uint64_t Baseline::count_stale() const {
  std::uint64_t count = 0;
  for_each_unmatched([&](const Entry& /*entry*/, bool is_stale) { count += is_stale ? 1 : 0; });
  return count;
}

void Baseline::renew(const CheckedGame& game) {
  const std::string path = as_field(base_.relative(game.file, game.path));
  if (const auto file = files_.find(path); file != files_.end()) file->second.checked_under = game.rules;
  for (const Diagnostic& diagnostic : game.diagnostics) {
    const Finding& finding = diagnostic.finding;
    std::string& line =
        new_lines_.emplace_back(fmt::format("{}\t{}\t{:016x}", path, finding.rule->id, diagnostic.fingerprint));
    if (diagnostic.text_digest != 0) {
      line += fmt::format("\t{}{:016x}", text_label, diagnostic.text_digest);
    } else if (finding.move) {
      line += fmt::format("\tmove {}", *finding.move);
    }
  }
}

std::size_t Baseline::write() const {
  std::vector<std::string_view> lines{new_lines_.begin(), new_lines_.end()};
  for_each_unmatched([&](const Entry& entry, bool is_stale) {
    if (!is_stale) lines.push_back(entry.line);
  });
  std::ranges::sort(lines);
  // The entries that were read are kept, so the file must still be the one that was read.
  OutputFile out{path_, version_ == 0 ? Replacing::nothing() : Replacing::input(version_, [](const std::string& copy) {
                   read(copy);
                   return std::string{};
                 })};
  out.write(fmt::format("{}1\n", baseline_title));
  for (const std::string_view line : lines) out.write(std::string{line} + '\n');
  out.commit();
  return lines.size();
}

}  // namespace kifu
