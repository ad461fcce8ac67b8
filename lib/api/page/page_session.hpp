#pragma once

#include <memory>
#include <optional>
#include <string>

#include "document/checker.hpp"
#include "render/report/report.hpp"

namespace kifu {

struct PageFile {
  std::string name;
  std::string_view bytes;
};

struct PageAnswer {
  /// Empty if there is nothing to give.
  std::string bytes;
  /// What the reader should know about it, or why there is none.
  std::string note;
};

/// What the browser page does with the files that it is given. It keeps none of them.
class PageSession {
 public:
  PageSession(Language language, std::optional<Encoding> encoding);

  /// Lists the games of a file in the index. The link to each is `#NUMBER-INDEX`. True if the file has something to
  /// repair.
  bool add(const PageFile& file, int number);
  void add_unread(const std::string& name, const std::string& reason) { report_->list_unreadable(name, reason, ""); }
  /// The index as a report has it. Nothing can be added afterwards.
  std::string finish_index();
  /// Those of all files so far, as kifu-lint --format jsonl writes them.
  const std::string& findings() const { return findings_; }

  /// The game's page of a report, and as a note the name of its search and the formats that it can be saved in.
  PageAnswer page_of(const PageFile& file, std::uint64_t index, bool searches);
  PageAnswer converted(const PageFile& file, std::uint64_t index, std::string_view format);
  /// The whole file as `--fix` would leave it.
  PageAnswer fixed(const PageFile& file);

 private:
  /// Those with that index, or with none every game.
  void for_each_game(const PageFile& file, std::optional<std::uint64_t> index,
                     const std::function<void(const LoadedGame&)>& visit, bool searches = false);

  ReportOptions options_;
  std::optional<Encoding> encoding_;
  std::unique_ptr<Report> report_;
  GameReader reader_;
  Checker checker_{{}};
  FindingCounts counts_;
  std::uint64_t games_ = 0;
  std::uint64_t files_ = 0;
  std::string findings_;
};

}  // namespace kifu
