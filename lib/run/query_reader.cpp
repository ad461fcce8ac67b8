#include "run/query_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include "analysis/summary.hpp"
#include "base/scanner.hpp"
#include "document/game_reader.hpp"
#include "run/chosen_games.hpp"
#include "run/input_reader.hpp"
#include "run/usage_error.hpp"
#include "system/file_source.hpp"

namespace kifu {
namespace {

Query position_after(const Record& record, std::optional<int> wanted) {
  const int moves = count_main_line_moves(record);
  if (wanted > moves) throw std::invalid_argument{fmt::format("the main line has only {} moves", moves)};
  const int last = wanted.value_or(moves);
  int played = 0;
  const auto expect_legal = [&] {
    if (wanted && played < last) throw std::invalid_argument{fmt::format("only the first {} moves are legal", played)};
  };
  if (record.game == GameKind::go) {
    struct Until : go::MainLineVisitor {
      int last;
      int& played;
      bool at_node(const go::Ply& ply) const { return ply.number <= last; }
      void after_move(const go::Ply& ply) const { played = ply.number; }
    } visitor{{}, last, played};
    go::Board board;
    for_each_position(record.go, board, visitor);
    expect_legal();
    return go::SearchPattern::of_position(board.rows());
  }
  struct Until : shogi::Visitor {
    int last;
    int& played;
    shogi::Position position;
    bool at_node(const shogi::Ply& ply) const { return ply.variation == 0 && ply.number <= last; }
    void after_move(const shogi::Ply& ply) {
      played = ply.number;
      position = ply.position;
    }
  } visitor{{}, last, played, record.shogi.start};
  for_each_position(record.shogi, visitor);
  expect_legal();
  return shogi::PositionQuery{visitor.position};
}

/// Takes `@24` or `#2` off the end of a path, unless a file has that very name.
std::optional<int> take_suffix(std::string& path, char sign) {
  const std::size_t at = path.rfind(sign);
  const std::optional<int> number =
      at == npos || status_of(path).exists() ? std::nullopt : whole_number(path.substr(at + 1));
  if (number) path = std::string{trim_end(path.substr(0, at))};
  return number;
}

Query read_position(std::string text, Formats formats) {
  const std::optional<int> move = take_suffix(text, '@');
  const std::optional<int> index = take_suffix(text, '#');
  const std::string file = file_holding(text);
  if (!status_of(file).is_regular()) {
    if (move || index || format_of_extension(formats, text) != nullptr)
      throw std::invalid_argument{fmt::format("there is no file '{}'", text)};
    if (contains(text, ".") || text.find_first_not_of("XO/") == npos) return go::SearchPattern::of_position(text);
    return shogi::PositionQuery::of_sfen(text);
  }
  const RunOptions options{formats, records_of(formats)};
  InputReader games{{.path = file, .status = status_of(file)}, options};
  GameReader reader;
  for (RawGame raw; games.next(raw);) {
    if (!raw.failure.empty()) throw std::invalid_argument{fmt::format("cannot read {}: {}", file, raw.failure)};
    if ((file != text && raw.path != text) || std::cmp_not_equal(raw.index, index.value_or(1))) continue;
    if (!index && !raw.is_last)
      throw std::invalid_argument{fmt::format("{0} holds several games; choose one, as in '{0}#1@24'", text)};
    const LoadedGame game = reader.read(raw);
    if (game.record.completeness != Completeness::whole)
      throw std::invalid_argument{fmt::format("{} cannot be read in full; kifu-lint says why", text)};
    return position_after(game.record, move);
  }
  throw std::invalid_argument{fmt::format("there is no such game in {}", file)};
}

go::SearchPattern read_pattern(const std::string& text) {
  const FileStatus file = status_of(text);
  if (file.is_regular() && file.size > go::longest_query)
    throw std::invalid_argument{fmt::format("the file is longer than {} bytes", go::longest_query)};
  return go::SearchPattern::parse(file.is_regular() ? read_whole_file(text) : text);
}

}  // namespace

Query read_query(const QueryRequest& request, Formats formats) {
  if (std::ranges::count(std::array{!request.position, !request.pattern, !request.pieces}, false) != 1)
    throw UsageError{"give one query: --position, --pattern or --pieces"};
  if (request.region && !request.position) throw UsageError{"--region needs --position"};
  std::string_view option = request.pattern ? "--pattern" : "--pieces";
  try {
    if (request.pattern) return read_pattern(*request.pattern);
    if (request.pieces) return shogi::PositionQuery::of_pieces(*request.pieces);
    option = "--position";
    Query query = read_position(request.position.value_or(""), formats);
    if (!request.region) return query;
    option = "--region";
    if (const auto* pattern = std::get_if<go::SearchPattern>(&query)) return pattern->region(*request.region);
    throw std::invalid_argument{"it is for Go; for shogi, use --pieces"};
  } catch (const std::invalid_argument& fault) {
    throw UsageError{fmt::format("{}: {}", option, fault.what())};
  }
}

}  // namespace kifu
