#include "run/jobs/query_reader.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "base/failure.hpp"
#include "board/shogi/sfen.hpp"
#include "document/game_reader.hpp"
#include "record/main_line.hpp"
#include "record/nodes.hpp"
#include "run/pipeline/named_games.hpp"
#include "system/file_source.hpp"

namespace kifu {
namespace {

Query query_after(const Record& record, std::optional<int> wanted) {
  const int moves = count_main_line_moves(record);
  if (wanted > moves) throw UsageError{{"the main line has only {} moves", "本譜は{}手しかありません"}, moves};
  const auto expect_legal = [&](int played) {
    if (played < wanted)
      throw UsageError{{"only the first {} moves are legal", "合法なのは最初の{}手だけです"}, played};
  };
  if (record.game == GameKind::go) {
    const go::Reached reached = position_after(record.go, wanted.value_or(moves));
    expect_legal(reached.moves);
    return go::SearchPattern::of_position(reached.board.rows());
  }
  const shogi::Reached reached = position_after(record.shogi, wanted.value_or(moves));
  expect_legal(reached.moves);
  return shogi::PositionQuery{reached.position};
}

/// A list of moves as the text of a record, with the name of its format; nothing if the text is no such list.
std::optional<std::pair<std::string, std::string_view>> record_of_moves(std::string_view text) {
  text = trim(text);
  if (text.starts_with("position ")) text = trim(text.substr(text.find(' ')));
  if (contains(text, " moves")) {
    const bool names_start = text.starts_with("startpos") || text.starts_with("sfen ");
    return {{fmt::format("position {}{}", names_start ? "" : "sfen ", text), "usi"}};
  }
  if (contains_any(text, {"▲", "☗"})) return {{std::string{text}, "ki2"}};
  if (contains(text, "[")) return {{text.starts_with('(') ? std::string{text} : fmt::format("(;{})", text), "sgf"}};
  std::string list{text};
  std::ranges::replace(list, ',', ' ');
  if (shogi::parse_usi_move(list.substr(0, list.find(' ')))) return {{"position startpos moves " + list, "usi"}};
  if (contains_any(list, {"/", "."}) || list.find_first_not_of("XO") == npos) return std::nullopt;
  std::string sgf = "(;SZ[19]";
  Color color = Color::black;
  for (std::string_view rest = list; !rest.empty(); rest = trim(rest), color = opponent(color)) {
    const std::string_view word = take_field(rest, ' ');
    const std::optional<go::Point> point = go::point_named(word, {});
    if (point ? !go::Size{}.contains(*point) : word != "pass") {
      if (word.data() == list.data() && !point) return std::nullopt;
      throw UsageError{{"'{}' is no point of the 19x19 board", "「{}」は19路盤の座標ではありません"}, word};
    }
    sgf += fmt::format(";{}[{}]", color == Color::black ? 'B' : 'W', point ? to_sgf(*point) : "");
  }
  return {{sgf + ')', "sgf"}};
}

Query query_of_text(const std::string& text, Formats formats) {
  if (const auto moves = record_of_moves(text)) {
    GameReader reader{{.encoding = Encoding::utf8}};
    const RawGame raw{.bytes = moves->first, .format = format_named(formats, moves->second)};
    const Record& record = reader.read(raw).record;
    const int count = count_main_line_moves(record);
    if (record.completeness != Completeness::whole ||
        (record.game == GameKind::shogi && count == 0 && !text.ends_with("moves")))
      throw UsageError{{"the list of moves cannot be read after move {}", "指し手の列が、{}手目より先は読めません"},
                       count};
    return query_after(record, count);
  }
  if (contains(text, ".") || text.find_first_not_of("XO/") == npos) return go::SearchPattern::of_position(text);
  return shogi::PositionQuery::of_sfen(text);
}

Query read_position(std::string text, Formats formats) {
  const std::optional<int> move = take_suffix(text, '@');
  const NamedPart part = NamedPart::parse(text);
  const auto& [file, path, index] = part;
  if (!status_of(file).is_regular()) {
    if (move || index || format_of_extension(formats, text) != nullptr)
      throw UsageError{{"there is no file '{}'", "ファイル「{}」がありません"}, path};
    return query_of_text(text, formats);
  }
  const RunOptions options{formats, records_of(formats)};
  NamedGames games{part, options};
  GameReader reader;
  for (RawGame raw; games.next(raw);) {
    if (!index && !raw.is_last)
      throw UsageError{{"{0} holds several games; choose one, as in '{0}#1@24'",
                        "{0} には複数の対局があります。「{0}#1@24」のように1局を選んでください"},
                       text};
    const LoadedGame game = reader.read(raw);
    if (game.record.completeness != Completeness::whole)
      throw UsageError{
          {"{} cannot be read in full; kifu-lint says why", "{} は最後まで読めません。理由は kifu-lint で確認できます"},
          text};
    return query_after(game.record, move);
  }
  throw UsageError{{"there is no such game in {}", "{} にその対局はありません"}, file};
}

go::SearchPattern read_pattern(const std::string& text) {
  const FileStatus file = status_of(text);
  if (file.is_regular() && file.size > go::longest_query)
    throw UsageError{{"the file is longer than {} bytes", "ファイルが{}バイトを超えています"}, go::longest_query};
  return go::SearchPattern::parse(file.is_regular() ? read_whole_file(text) : text);
}

}  // namespace

Query read_query(const QueryRequest& request, Formats formats) {
  if (std::ranges::count(std::array{!request.position, !request.pattern, !request.pieces}, false) != 1)
    throw UsageError{{"give one query: --position, --pattern or --pieces",
                      "--position、--pattern、--pieces のどれか1つを指定してください"}};
  if (request.region && !request.position)
    throw UsageError{{"--region needs --position", "--region には --position が必要です"}};
  std::string_view option = request.pattern ? "--pattern" : "--pieces";
  try {
    if (request.pattern)
      return request.may_name_files ? read_pattern(*request.pattern) : go::SearchPattern::parse(*request.pattern);
    if (request.pieces) return shogi::PositionQuery::of_pieces(*request.pieces);
    option = "--position";
    const std::string position = request.position.value_or("");
    Query query = request.may_name_files ? read_position(position, formats) : query_of_text(position, formats);
    if (!request.region) return query;
    option = "--region";
    if (const auto* pattern = std::get_if<go::SearchPattern>(&query)) return pattern->region(*request.region);
    throw UsageError{{"it is for Go; for shogi, use --pieces", "囲碁用です。将棋では --pieces を使ってください"}};
  } catch (const std::invalid_argument& fault) {
    throw UsageError{{"{}: {}", "{}: {}"}, option, reason_of(fault)};
  }
}

}  // namespace kifu
