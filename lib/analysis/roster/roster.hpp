#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "analysis/roster/spellings.hpp"
#include "record/record.hpp"

namespace kifu {

/// All the players of a collection, each person once.
class Roster {
 public:
  /// What it needs of a record, in a form that outlives the record.
  struct Game {
    explicit Game(const Record& record);

    struct Side {
      std::string written;
      std::string name;
      std::string folded;
    };
    std::array<Side, 2> sides;
    Winner winner;
    std::optional<Date> date;
  };

  struct Career {
    std::int64_t games = 0;
    std::int64_t wins = 0;
    std::int64_t losses = 0;
    std::optional<Date> first_date;
    std::optional<Date> last_date;
  };

  struct Person {
    /// In its commonest spelling.
    std::string name;
    Career career;
    /// The headers as written.
    std::vector<std::string> spellings;
    /// Who may be the same person, as rising places among `people()`.
    std::vector<std::size_t> similar;
  };

  void add(const Game& game);
  /// Those with most games first, and then by name.
  std::vector<Person> people() const;

 private:
  struct Entry {
    Career career;
    Spellings names;
    Spellings headers;
  };

  /// By folded name.
  std::unordered_map<std::string, Entry> entries_;
};

}  // namespace kifu
