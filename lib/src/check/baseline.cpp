#include "check/baseline.hpp"

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <charconv>

#include "batch/byte_source.hpp"
#include "batch/output_file.hpp"
#include "text/lines.hpp"

namespace kifu {
namespace {

constexpr std::string_view baseline_title = "# kifu-lint baseline, version ";

/// So that no path can break its line, or pass for a comment.
std::string as_field(std::string_view path) {
  std::string field = path.starts_with('#') ? "./" : "";
  for (const char c : path) field += byte_of(c) < ' ' ? fmt::format("\\x{:02x}", byte_of(c)) : std::string{c};
  return field;
}

boost::filesystem::path folder_of(const std::string& file) { return boost::filesystem::path{file}.parent_path(); }

}  // namespace

Baseline::Baseline(const std::string& path) : base_{folder_of(path)} {
  const std::string text = read_whole_file(path);
  std::uint64_t number = 1;
  const auto fault = [&](std::string_view what) {
    return std::runtime_error{fmt::format("{}:{}:1: {}", path, number, what)};
  };
  Lines lines{text};
  std::string_view line;
  lines.next(line);
  line = trim(line);
  if (!line.starts_with(baseline_title)) throw fault("this is not a baseline; --write-baseline makes one");
  if (line.substr(baseline_title.size()) != "1") throw fault("this baseline is from a later release of kifu-lint");
  for (++number; lines.next(line); ++number) {
    if (trim(line).empty() || line[0] == '#') continue;
    const std::string file{take_field(line, '\t')};
    const Rule* rule = rule_named(take_field(line, '\t'));
    const std::string_view digits = trim(take_field(line, '\t'));
    std::uint64_t fingerprint = 0;
    if (digits.size() != 16 ||
        std::from_chars(digits.data(), digits.data() + 16, fingerprint, 16).ptr != digits.data() + 16) {
      throw fault("an entry is a path, a rule and 16 hex digits, with tabs between");
    }
    // A later release may have rules that this one cannot find anyway.
    if (rule != nullptr) files_[file].unmatched.emplace(fingerprint, rule->rule);
  }
}

void Baseline::hide_known(CheckedGame& game) {
  const auto file = files_.find(as_field(base_.relative(game)));
  if (file == files_.end()) return;
  file->second.checked_under = game.rules;
  auto& unmatched = file->second.unmatched;
  hidden_ += std::erase_if(game.diagnostics, [&](const Diagnostic& diagnostic) {
    const auto entry = unmatched.find(diagnostic.fingerprint);
    if (entry == unmatched.end()) return false;
    unmatched.erase(entry);
    return true;
  });
}

std::uint64_t Baseline::count_stale() const {
  const auto exists = [this](const std::string& path) {
    boost::system::error_code error;
    return boost::filesystem::exists(base_.folder() / path, error);
  };
  std::uint64_t count = 0;
  for (const auto& [path, file] : files_) {
    const bool may_exist =
        path == "-" || contains(path, "\\x") || exists(path) || exists(path.substr(0, path.find('!')));
    for (const auto& [fingerprint, rule] : file.unmatched) {
      if (file.checked_under ? file.checked_under->has(rule) : !may_exist) ++count;
    }
  }
  return count;
}

BaselineWriter::BaselineWriter(std::string path) : path_{std::move(path)}, base_{folder_of(path_)} {
  // A slip on the command line, such as leaving the file's name out, must not cost a record.
  const bool is_other_file = identity_of(path_) && !is_special_file(path_) && [this] {
    const std::string text = read_whole_file(path_);
    return !text.empty() && !contains(text, baseline_title);
  }();
  if (is_other_file) throw std::runtime_error{path_ + " exists and is not a baseline"};
}

void BaselineWriter::add(const CheckedGame& game) {
  for (const Diagnostic& diagnostic : game.diagnostics) {
    const Finding& finding = diagnostic.finding;
    lines_.push_back(fmt::format("{}\t{}\t{:016x}{}\n", as_field(base_.relative(game)), rule_of(finding.rule).id,
                                 diagnostic.fingerprint, finding.move ? fmt::format("\tmove {}", *finding.move) : ""));
  }
}

void BaselineWriter::write() {
  std::ranges::sort(lines_);
  OutputFile out{path_};
  out.write(fmt::format("{}1\n", baseline_title));
  for (const std::string& line : lines_) out.write(line);
  out.commit(true);
}

}  // namespace kifu
