#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/failure.hpp"
#include "document/game_reader.hpp"

namespace kifu {

struct EditRefusal : Failure {
  using Failure::Failure;
};

/// One value for some headers of a game.
struct HeaderRewrite {
  /// What messages call them.
  std::string name;
  /// Every other header must stay as it is. A new one gets the first key.
  std::vector<std::string_view> keys;
  /// In the order of the text; none if the header is new.
  std::vector<const Property*> old;
  /// Plain text. An empty one removes them.
  std::string value;
  std::optional<Date> date;
  /// In the place of `value`, one for each of the old headers.
  std::vector<std::string> own_values;
};

/// The bytes of a game while its headers are changed. They are read again after each change.
class HeaderDraft {
 public:
  void start(const LoadedGame& game);
  /// It lasts until the next change.
  const LoadedGame& game() const { return *game_; }

  /// Reads the game in the charset that it declares, where that is surely true, whatever `--encoding` says.
  void heed_declaration();
  /// The charset for text outside ASCII. Throws `EditRefusal` if that is in doubt.
  Encoding charset_for_new_text();
  /// The game was plain ASCII and declared no charset, so new text is in UTF-8.
  bool has_chosen_utf8() const { return has_chosen_utf8_; }

  /// Returns how many of the old headers it has changed, from the first on. Throws `EditRefusal` if the format has no
  /// place for the value, or if anything else would change.
  std::size_t rewrite(const HeaderRewrite& rewrite);
  /// For an edit within one remark. Throws `EditRefusal` if the charset cannot hold it.
  void rewrite_remark(const Edit& edit);

 private:
  struct Version {
    std::string bytes;
    RawGame raw;
    GameReader reader;
  };

  /// Choosing the charset reads the whole game, so the texts of one change share `known_charset`.
  std::string encoded(const std::string& text, std::optional<Encoding>& known_charset);
  LoadedGame read(std::string bytes, const ReadSettings& settings);

  /// Each change reads from one and writes to the other.
  std::array<Version, 2> versions_;
  std::size_t next_ = 0;
  std::optional<LoadedGame> game_;
  bool has_chosen_utf8_ = false;
};

bool is_plain_ascii(std::string_view text);
/// The charset that a game names, if text can be written in it.
std::optional<Encoding> declared_charset(const RawGame& raw);

}  // namespace kifu
