#include "run/jobs/book_job.hpp"

#include <tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <map>

#include "document/game_writer.hpp"
#include "record/rules/words.hpp"
#include "render/book/book_texts.hpp"
#include "render/headline.hpp"
#include "render/labels.hpp"
#include "run/jobs/query_reader.hpp"
#include "run/writing/destination.hpp"

namespace kifu {
namespace {

constexpr int usual_book_depth = 30;
constexpr int deepest_book = 500;

BookFormat format_of(const BookJob& job) {
  if (job.format || job.file.empty()) return job.format.value_or(BookFormat::text);
  const std::string extension = DestinationOptions{job.file}.extension_of_file();
  for (const auto& [name, format] : book_formats()) {
    if (name == extension || (name == "text" && extension == "txt")) return format.value_or(BookFormat::text);
  }
  throw UsageError{{"give --format, or a file that ends in .sgf, .kifu, .kif, .db, .jsonl or .txt",
                    "--format を指定するか、ファイル名の末尾を .sgf、.kifu、.kif、.db、.jsonl、.txt にしてください"}};
}

BookStart start_at(const Query& query, bool is_corner) {
  const auto* pattern = std::get_if<go::SearchPattern>(&query);
  if (pattern == nullptr) return {.position = std::get<shogi::PositionQuery>(query).position};
  BookStart start{.game = GameKind::go, .size = pattern->board.value_or(go::Size{}), .is_corner = is_corner};
  for_each_point(whole_board(start.size), [&](go::Point point) {
    const char sign = pattern->at({point.x + 1, point.y + 1});
    if (sign != '.') start.stones.push_back({go::Action::play, sign == 'X' ? Color::black : Color::white, point});
  });
  if (!is_corner) return start;
  for (const Frame& frame : has_corners(start.size) ? start.frames() : std::vector<Frame>{}) {
    std::vector<go::Move> turned = start.stones;
    for (go::Move& stone : turned) stone = frame(stone, start.size);
    if (!std::ranges::all_of(turned, [area = start.area()](go::Move stone) { return area.covers(stone.point); }))
      continue;
    start.stones = std::move(turned);
    return start;
  }
  throw UsageError{{"with --corner, all the stones of --position must lie in one corner of a square board",
                    "--corner では、--position の石がすべて正方形の盤の1つの隅になければなりません"}};
}

/// 0 by 0 for shogi.
using BoardSize = std::pair<int, int>;

BoardSize board_of(GameKind game, go::Size size) {
  return game == GameKind::go ? BoardSize{size.width, size.height} : BoardSize{};
}

struct BookGame {
  BoardSize board;
  GameLines lines;
  GameFacts facts;
  std::array<bool, 2> sides;
};

class BookRun {
 public:
  BookRun(const RunRequest& request, const BookJob& job)
      : job_{job},
        format_{format_of(job)},
        depth_{job.depth.value_or(usual_book_depth)},
        least_games_{job.least_games.value_or(2)},
        run_{request, job.filter},
        error_style_{run_.style_of(Stream::error)},
        readers_{depth_} {
    if (depth_ < 1 || depth_ > deepest_book)
      throw UsageError{{"--depth takes 1 to {}", "--depth は1から{}までです"}, deepest_book};
    if (least_games_ < 1) throw UsageError{{"--min-games takes 1 or more", "--min-games は1以上です"}};
    if (job.position) start_ = start_at(read_query({job.position}, request.options.formats), job.is_corner);
    if (job.is_corner) expect_game(GameKind::go);
    if (start_) expect_game(start_->game);
    if (job.filter.game) expect_game(*job.filter.game);
    if (format_ >= BookFormat::db) expect_game(format_ == BookFormat::sgf ? GameKind::go : GameKind::shogi);
  }

  int run() {
    const DestinationOptions options{.file = job_.file, .overwrites = job_.overwrites, .separator = ""};
    const std::unique_ptr<Destination> destination = Destination::create(options, run_.options());
    const Totals totals = run_.map_each_game_of_trees(
        {std::bind_front(&BookRun::read, this), [this](const BookGame& game, Output&) { take(game); }});
    run_.expect_records(totals);
    const auto largest = std::ranges::max_element(
        stores_, {}, [](const auto& each) { return std::pair{each.second.games, each.first}; });
    if (largest == stores_.end()) return fail(totals, why_no_game());
    const std::uint64_t games = largest->second.games;
    const Book book{start_on(largest->first), std::move(largest->second.lines),
                    static_cast<std::uint32_t>(least_games_)};
    if (!has_anything_to_write(book)) return fail(totals, why_no_move(book, games));
    const Phrase title = title_of(book.start(), games);
    write(book, title, [&](std::string text) {
      Output output;
      destination->write({}, std::move(text), output);
      output.write();
    });
    destination->finish("", totals.failures == 0 && !run_.lacks_games());
    Phrase summary = title;
    if (chosen_ > games)
      summary.append(msg::next_clause, say({"left out {} with another board or start, or no move there",
                                            "盤や開始局面が違うか、そこで手のない{}は除きました"},
                                           label::games(chosen_ - games)));
    return run_.finish_reading(totals, summary);
  }

 private:
  struct Store {
    LineStore lines;
    std::uint64_t games = 0;
  };

  void expect_game(GameKind game) {
    if (std::exchange(game_, game).value_or(game) == game) return;
    throw UsageError{{"the options are not all for one game: --corner and sgf are for Go, and db and kifu for shogi",
                      "囲碁用と将棋用の指定が混ざっています。--corner と sgf は囲碁用、db と kifu は将棋用です"}};
  }

  BookStart start_on(BoardSize board) const {
    if (start_ || board == BoardSize{}) return start_.value_or(BookStart{});
    return {.game = GameKind::go, .size = {board.first, board.second}, .is_corner = job_.is_corner};
  }

  /// On any thread.
  std::optional<BookGame> read(const LoadedGame& game, Output& output) {
    const Record& record = game.record;
    if (record.completeness != Completeness::whole) append_why_unread(output.standard_error, game, error_style_);
    if (!game.is_replayed || !job_.filter.accepts(game.row())) return std::nullopt;
    BookGame taken{
        board_of(record.game, record.go.size), {}, GameFacts{record.info}, chosen_sides(record, job_.filter.players)};
    const bool fits = game_.value_or(record.game) == record.game && (!job_.is_corner || has_corners(record.go.size)) &&
                      (!start_ || taken.board == board_of(start_->game, start_->size));
    if (fits) taken.lines = readers_.local().read(game.replay, start_on(taken.board));
    const auto halt = taken.lines.has_met_foul ? first_halt(game.replay, {.plays_allowed_fouls = false}) : std::nullopt;
    if (halt) {
      append_halt(output.standard_error, game, *halt, error_style_);
      run_.count_halts();
    }
    return taken;
  }

  void take(const BookGame& game) {
    ++chosen_;
    if (game.lines.lines.empty()) return;
    Store& store = stores_[game.board];
    ++store.games;
    if (job_.filter.players.empty()) return store.lines.add(game.lines, game.facts, std::nullopt);
    for (const Color side : both_colors) {
      if (game.sides.at(index_of(side))) store.lines.add(game.lines, game.facts, side);
    }
  }

  bool has_anything_to_write(const Book& book) const {
    if (format_ == BookFormat::db) return std::ranges::any_of(book.entries(), &BookEntry::is_own_move);
    bool has_rows = !book.entries().empty();
    if (has_rows && format_ != BookFormat::jsonl)
      BookTree{book, 1}.for_each_position(
          [&](const BookBoard&, std::span<const BookRow> rows) { has_rows = !rows.empty(); });
    return has_rows;
  }

  Phrase why_no_game() const {
    if (chosen_ == 0) return {"no game could be read that the filters choose", "条件に合う、読める対局がありません"};
    if (start_)
      return say(
          {"none of the {} has a move after --position", "{}の中に、--position の局面で手のある対局がありません"},
          label::games(chosen_));
    return say({"none of the {} is a game{} with a move from the even start; for another start, give --position",
                "{0}の中に、互先・平手の初手がある{1}対局がありません。別の局面からなら --position を指定してください"},
               label::games(chosen_), game_ ? say({" of {}", "{}の"}, words_for(*game_)) : Phrase{});
  }

  Phrase why_no_move(const Book& book, std::uint64_t games) const {
    const Words kind = format_ == BookFormat::db ? Words{"own ", "本人の"} : Words{"first ", "初"};
    return say({"no {}move is in at least {} of the {} that reach the start; lower --min-games",
                "開始局面に達した{2}のうち、{1}局以上に現れる{0}手がありません。--min-games を下げてください"},
               book.entries().empty() ? Words{"", ""} : kind, least_games_, label::games(games));
  }

  int fail(const Totals& totals, const Phrase& why) const {
    write_standard_error(trouble_line(
        run_.tool(), Failure{{"the book would be empty: {}", "定跡が空になります: {}"}, why}, run_.options().language));
    const Phrase summary =
        say({"Read {} in {}", "{1}の{0}を読みました"}, label::games(totals.games), label::files(totals.files));
    return std::max(exit_findings, run_.finish_reading(totals, summary));
  }

  Phrase title_of(const BookStart& start, std::uint64_t games) const {
    Phrase kind = say(start.is_corner ? Wording<1>{"A tree of corners on {}", "{}の隅の定石"}
                                      : Wording<1>{"A book of Go on {}", "{}の布石"},
                      to_string(start.size));
    if (start.game == GameKind::shogi) kind = {"A book of shogi", "将棋の定跡"};
    return say(
        {"{} from {}, to a depth of {}, with at least {} for each move", "{1}から作った{0}（{2}手まで、各手{3}以上）"},
        kind, label::games(games), depth_, label::games(static_cast<std::uint64_t>(least_games_)));
  }

  void write(const Book& book, const Phrase& title, const TextSink& sink) const {
    const Language language = run_.language_of_output(format_ == BookFormat::text);
    if (format_ == BookFormat::text) return write_outline(book, depth_, language, sink);
    if (format_ == BookFormat::jsonl) return write_book_rows(book, depth_, sink);
    if (format_ == BookFormat::db) return write_engine_book(book, sink);
    const RunOptions& options = run_.options();
    const Target& target = *target_named(options.targets, book_formats().at(static_cast<std::size_t>(format_)).first);
    WriteOptions usual;
    fit_to_target(usual, target, std::nullopt);
    const auto reader = std::make_unique<GameReader>();
    // The revision replaces the whole record, so any game will do to start from.
    const RawGame blank{.bytes = "(;GM[1])", .format = format_named(options.formats, "sgf")};
    Conversion tree =
        GameWriter{target, usual, options.formats}.convert(reader->read(blank, [&](Record& record, std::string_view) {
          set_book_record(record, book, depth_, title.in(language), language);
        }));
    if (!tree.refusal.empty()) throw Failure{tree.refusal};
    sink(std::move(tree.bytes));
  }

  const BookJob& job_;
  BookFormat format_;
  int depth_;
  int least_games_;
  Run run_;
  Style error_style_;
  /// That of `--position`.
  std::optional<BookStart> start_;
  /// The one that the options leave.
  std::optional<GameKind> game_;
  tbb::enumerable_thread_specific<LineReader> readers_;
  /// The book is made for the board that has the most games.
  std::map<BoardSize, Store> stores_;
  std::uint64_t chosen_ = 0;
};

}  // namespace

std::vector<std::pair<std::string, std::optional<BookFormat>>> book_formats() {
  using enum BookFormat;
  return {{"text", text}, {"jsonl", jsonl}, {"db", db}, {"kifu", kifu}, {"kif", kif}, {"sgf", sgf}};
}

int run_book(const RunRequest& request, const BookJob& job) { return BookRun{request, job}.run(); }

}  // namespace kifu
