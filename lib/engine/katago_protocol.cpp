#include "engine/katago_protocol.hpp"

#include <algorithm>
#include <map>

#include "base/display.hpp"
#include "base/utf8.hpp"
#include "engine/engine.hpp"

namespace kifu::engine {
namespace {

using ReplyKind = KataGoReply::Kind;

/// Enough to keep a graphics card busy, if the user allows several threads.
constexpr std::size_t most_open_queries = 64;

std::string shown_katago_text(std::string_view text) {
  return printable(first_characters(escape_invalid_utf8(text), 200));
}

}  // namespace

bool configure_katago(std::vector<std::string>& words, const std::vector<Option>& chosen) {
  if (std::find(words.begin() + 1, words.end(), "analysis") == words.end()) return false;
  // Threads and random symmetries would change the results from run to run. So would the cache, which ignores
  // the moves that led to a position, and `clear_cache` crashes KataGo 1.16.4. A later value replaces an earlier one.
  std::string settings =
      "numAnalysisThreads=1,numSearchThreads=1,numEigenThreadsPerModel=1,nnRandomize=false,wideRootNoise=0,"
      "nnCacheSizePowerOfTwo=-1";
  auto flag = std::ranges::find(words, "-override-config");
  if (flag == words.end() || flag + 1 == words.end()) {
    flag = words.insert(words.end(), {"-override-config", ""});
  } else {
    settings.append(",").append(flag[1]);
  }
  for (const auto& [name, value] : chosen) settings += fmt::format(",{}={}", name, value);
  // KataGo refuses to have both names of this setting, and an empty value removes one.
  const bool has_long_name = contains(settings, "numSearchThreadsPerAnalysisThread");
  flag[1] = fmt::format("{},numSearchThreads{}=", settings, has_long_name ? "" : "PerAnalysisThread");
  return true;
}

KataGoProtocol::KataGoProtocol(Channel& channel, std::vector<Option> chosen, bool is_configured,
                               std::chrono::milliseconds patience)
    : channel_{channel}, patience_{patience} {
  name_ = fmt::format("KataGo {}", act("query_version"));
  if (const std::string network = act("query_models"); !network.empty()) name_.append(" ").append(network);
  for (const Option& option : chosen) {
    if (contains(channel_.errors(), fmt::format("Unused key '{}'", option.name)))
      throw EngineFailure{
          say({"KataGo has no option '{}'", "KataGoにオプション「{}」はありません"}, printable(option.name))};
  }
  if (!is_configured) query_settings_ = std::move(chosen);
}

KataGoReply KataGoProtocol::next_reply() {
  for (;;) {
    KataGoReply reply = parse_katago_reply(channel_.next_line());
    if (reply.kind == ReplyKind::nonsense)
      channel_.give_up(say({"the engine answered nonsense", "エンジンの応答を解釈できません"}));
    if (reply.kind != ReplyKind::not_json && reply.kind != ReplyKind::warning) return reply;
  }
}

std::string KataGoProtocol::act(std::string_view action) {
  const std::string id = std::to_string(++queries_);
  channel_.allow(patience_);
  channel_.send(json_of([&](JsonWriter& json) {
    json.open_object().member("id", id).member("action", action).close_object().end_line();
  }));
  const KataGoReply reply = next_reply();
  return reply.kind == ReplyKind::action && reply.id == id ? shown_katago_text(reply.text) : "";
}

void KataGoProtocol::ask(const std::string& id, const GoPositions& positions, const Search& search) {
  channel_.send(json_of([&](JsonWriter& query) {
    query.open_object().member("id", id).member("maxVisits", std::max<std::uint64_t>(search.nodes, 1));
    // These reports tell a slow search from one that hangs.
    query.member("reportDuringSearchEvery", std::chrono::duration<double>{patience_}.count() / 3);
    positions.describe(search.moves_played, query);
    query.open_object("overrideSettings");
    for (const auto& [name, value] : query_settings_) query.member(name, value);
    query.member("reportAnalysisWinratesAs", "BLACK").close_object().close_object().end_line();
  }));
}

std::vector<Assessment> KataGoProtocol::assess(const Replay& replay, std::span<const Search> searches) {
  const GoPositions positions{replay};
  std::vector<Assessment> results(searches.size());
  std::map<std::string, std::size_t> open;
  for (std::size_t next = 0; next < searches.size() || !open.empty();) {
    if (next < searches.size() && open.size() < most_open_queries) {
      if (positions.has(searches[next].moves_played))
        ask(open.emplace(std::to_string(++queries_), next).first->first, positions, searches[next]);
      ++next;
      channel_.allow(2 * patience_);
      continue;
    }
    KataGoReply reply = next_reply();
    if (reply.kind == ReplyKind::error)
      channel_.give_up(say({"KataGo refused a position", "KataGoが局面を受け付けませんでした"}));
    const auto query = open.find(reply.id);
    if (query == open.end() || reply.kind == ReplyKind::action)
      channel_.give_up(say({"the engine answered what was not asked", "エンジンが問い合わせと異なる応答をしました"}));
    const Search& search = searches[query->second];
    Assessment& result = results[query->second];
    const bool has_advanced = reply.assessment.nodes > result.nodes && result.nodes < search.nodes;
    if (has_advanced || reply.kind == ReplyKind::result) channel_.allow(2 * patience_);
    result.nodes = std::max(result.nodes, reply.assessment.nodes);
    if (reply.kind == ReplyKind::progress) continue;
    result = std::move(reply.assessment);
    go::Board board = positions.board(search.moves_played);
    if (!keep_legal_lines(result, search.candidates, board, positions.to_move(search.moves_played),
                          positions.suicide()))
      channel_.give_up(say({"the engine's best move is not legal", "エンジンの最善手が合法手ではありません"}));
    open.erase(query);
  }
  return results;
}

}  // namespace kifu::engine
