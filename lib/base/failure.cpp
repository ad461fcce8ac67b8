#include "base/failure.hpp"

#include <array>
#include <cerrno>
#include <system_error>

namespace kifu {

Phrase reason_of(const std::exception& error) {
  const auto* known = dynamic_cast<const Reason*>(&error);
  return known != nullptr ? known->reason : system_reason(error.what());
}

Phrase system_reason(const std::string& message) {
  // These are the words of Windows for `EBUSY`.
  if (message == "Resource device") return {"another program has it open", "ほかのプログラムが開いている"};
  // The C library translates these only where its Japanese locale is installed.
  constexpr auto usual = std::to_array<std::pair<int, const char*>>({{ENOENT, "そのファイルやフォルダはありません"},
                                                                     {EACCES, "許可がありません"},
                                                                     {EISDIR, "フォルダです"},
                                                                     {ENOTDIR, "フォルダではありません"},
                                                                     {ENOSPC, "ディスクに空きがありません"},
                                                                     {EROFS, "読み取り専用のディスクです"},
                                                                     {EEXIST, "すでにあります"},
                                                                     {ENAMETOOLONG, "名前が長すぎます"}});
  for (const auto& [error, japanese] : usual) {
    if (std::generic_category().message(error) == message) return {message, japanese};
  }
  return verbatim(message);
}

Phrase system_reason(int error) { return system_reason(std::generic_category().message(error)); }

}  // namespace kifu
