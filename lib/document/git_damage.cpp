#include "document/git_damage.hpp"

#include <algorithm>
#include <cstdint>

#include "base/lines.hpp"
#include "record/rules/syntax.hpp"

namespace kifu {
namespace {

constexpr Message<0> conflict_marker{rules::syntax,
                                     "git has left an unresolved merge conflict here; keep one version, and delete the "
                                     "other and the lines that start with <<<<<<<, ======= and >>>>>>>",
                                     "gitのマージの競合が未解決のまま残っています。どちらかの版を残し、もう一方と "
                                     "<<<<<<<、=======、>>>>>>> で始まる行を削除してください"};
constexpr Message<0> lfs_pointer{
    rules::syntax,
    "this is a Git LFS pointer, and not the record itself; run git lfs pull, or in CI check out with lfs: true",
    "これはGit LFSのポインターで、棋譜そのものではありません。git lfs pull を実行するか、CIでは lfs: true "
    "でチェックアウトしてください"};

/// git writes exactly seven signs, and then a blank and a name. A banner in a comment has more, or a second run.
std::size_t find_marker(std::string_view text, std::string_view signs) {
  for (std::size_t at = text.find(signs); at != npos; at = text.find(signs, at + signs.size())) {
    std::string_view rest;
    if (at > 0 && !is_line_end(text[at - 1])) continue;
    Lines{text.substr(at + signs.size(), 256)}.next(rest);
    if ((rest.empty() || rest[0] == ' ') && !contains_any(rest, {"<<", ">>"})) return at;
  }
  return npos;
}

}  // namespace

std::optional<Finding> find_git_damage(std::string_view text) {
  if (text.starts_with("version https://git-lfs.github.com/spec/")) return make_finding(lfs_pointer, {0, 7});
  const std::size_t at = std::min(find_marker(text, "<<<<<<<"), find_marker(text, ">>>>>>>"));
  if (at == npos) return std::nullopt;
  return make_finding(conflict_marker, {static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(at + 7)});
}

bool is_git_damage(const Finding& finding) { return finding.id == &conflict_marker || finding.id == &lfs_pointer; }

}  // namespace kifu
