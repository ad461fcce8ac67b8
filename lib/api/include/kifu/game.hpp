#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "kifu/answers.hpp"
#include "kifu/node.hpp"
#include "kifu/options.hpp"

namespace kifu {

/// One Go or shogi record, in any format and encoding that the tools read. It is parsed once and never changes, so it
/// is cheap to copy and safe to use from several threads. Text is UTF-8, and names and ids are those of the tools'
/// JSON. A faulty record is a game too, whose findings say what is wrong. Later releases may add members at the end of
/// each struct.
class [[gnu::visibility("default")]] Game {
 public:
  /// A text that is not known is empty.
  struct Info {
    std::string path;
    std::uint64_t index = 1;
    std::string game;
    std::string format;
    std::string encoding;
    std::string black;
    std::string white;
    std::string date;
    std::optional<double> komi;
    std::string winner;
    std::string ending;
    std::optional<int> moves;
    std::string start;
    std::string final;
    std::string hash;
  };

  /// Nothing, a text or a number.
  using Value = std::variant<std::monostate, std::string, std::int64_t, double>;

  struct Hint {
    int move = 0;
    std::string play;
    std::uint64_t line = 0;
    std::string kind;
    std::string message;
  };

  struct Finding {
    std::string rule;
    std::string severity;
    std::string message;
    std::uint64_t line = 1;
    std::uint64_t column = 1;
    std::optional<int> move;
    int variation = 0;
    std::string position;
    /// The message of each hint, best first.
    std::vector<std::string> hints;
    std::vector<Hint> hint_details;
    bool fixable = false;
  };

  struct TaggedMove {
    int variation = 0;
    int move = 0;
    std::string color;
    std::string point;
    std::string tag;
    std::vector<std::string> tags;
    std::string label;
    std::optional<int> height;
    std::vector<std::string> from;
    std::optional<int> distance;
  };

  /// A row of `kifu-info --moves`.
  struct PlayedMove {
    int move = 0;
    std::string color;
    std::string play;
    std::string position;
    std::optional<double> seconds;
    std::optional<double> evaluation;
  };

  struct Written {
    std::string bytes;
    /// What the format cannot hold, such as `3 variations, 2 bookmarks`; empty if nothing is lost.
    std::string dropped;
  };

  /// Every game of a file, folder or archive. Throws `std::runtime_error` if a path cannot be read.
  static std::vector<Game> read(const std::string& path);
  /// The same, one game at a time, for more than fit in memory.
  static void read(const std::string& path, const std::function<void(const Game&)>& take);
  /// Every game in the bytes of one uncompressed file. Of the options, `exclude`, `shard` and `threads` play no part.
  static std::vector<Game> parse(std::string_view bytes, const InputOptions& options = {});

  Info info() const;
  /// Those columns of kifu-info, or else its default ones. Throws `std::invalid_argument` for an unknown name.
  std::vector<std::pair<std::string, Value>> columns(const std::vector<std::string>& names = {}) const;
  /// As the record has them, under their SGF names or KIF keys.
  std::vector<std::pair<std::string, std::string>> headers() const;

  /// False if the record could not be read to its end. It then has no moves, and `lint` says why.
  bool is_whole() const;
  Node root() const;
  /// The nodes of the main line that have a move, legal or not.
  std::vector<Node> main_line() const;
  /// The legal moves of the main line, each with the position before it.
  std::vector<PlayedMove> moves() const;

  /// The findings under the default rules and any others named. Throws `std::invalid_argument` for an unknown id.
  std::vector<Finding> lint(const std::vector<std::string>& more_rules = {}, const LintOptions& options = {}) const;
  /// Every move of a Go game, up to the first illegal one of each line; none for shogi. Labels are in `en`, `ja`, `zh`
  /// or `ko`.
  std::vector<TaggedMove> tag(std::string_view language = "en") const;
  /// As `kifu-convert --to`. Throws `std::invalid_argument` for an unknown format or option, and `std::runtime_error`
  /// with the reason if this game cannot be written so.
  Written write(std::string_view format, const OutputOptions& options = {}) const;

  /// The first place where the game matches. The search of a line ends at an illegal move. A query names no file.
  /// Throws `std::invalid_argument` for one that is not understood, and `std::runtime_error` for a game that is not
  /// whole.
  std::optional<Match> find(const FindOptions& query) const;
  // These three throw `std::runtime_error` with the reason if the game has no position to search.
  /// A mate in shogi, and life and death in Go. A Go record with several problems gets an answer for each, which is
  /// `unknown` for one that cannot be searched.
  std::vector<Solution> solve(const SolveOptions& options = {}) const;
  /// One answer for each problem of the record.
  std::vector<Soundness> check(std::optional<std::uint64_t> nodes = {}) const;
  /// The dead stones and the margin at the end of a Go game.
  Score count() const;

  /// For another process that runs the same release. To keep a game, `write` it.
  std::string packed() const;
  /// Throws `std::invalid_argument` for other bytes.
  static Game unpacked(std::string_view bytes);

 private:
  friend detail::Access;

  explicit Game(std::shared_ptr<const detail::ParsedGame> parsed) : parsed_{std::move(parsed)} {}

  std::shared_ptr<const detail::ParsedGame> parsed_;
};

}  // namespace kifu
