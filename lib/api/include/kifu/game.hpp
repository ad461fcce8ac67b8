#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kifu {

/// One Go or shogi record, in any format and encoding that the tools read. It is a value: cheap to copy, and safe to
/// use from several threads. Text is UTF-8, and names and ids are those of the tools' JSON. A faulty record is a game
/// too, whose findings say what is wrong. Later releases may add members at the end of each struct.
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
  };

  struct TaggedMove {
    int variation = 0;
    int move = 0;
    std::string color;
    std::string point;
    std::string tag;
    std::vector<std::string> tags;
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
  /// Every game in the bytes of one uncompressed file.
  static std::vector<Game> parse(std::string_view bytes);

  Info info() const;
  /// The findings under the default rules and any others named. Throws `std::invalid_argument` for an unknown id.
  std::vector<Finding> lint(const std::vector<std::string>& more_rules = {}) const;
  /// Every move of a Go game, up to the first illegal one of each line; none for shogi.
  std::vector<TaggedMove> tag() const;
  /// As `kifu-convert --to`. Throws `std::invalid_argument` for an unknown format, and `std::runtime_error` with the
  /// reason if this game cannot be written in it.
  Written write(std::string_view format) const;

 private:
  struct Source;

  explicit Game(std::shared_ptr<const Source> source);

  std::shared_ptr<const Source> source_;
};

}  // namespace kifu
