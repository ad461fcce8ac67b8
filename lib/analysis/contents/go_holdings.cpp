#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "analysis/contents/holdings.hpp"
#include "base/scanner.hpp"
#include "record/go_values.hpp"
#include "record/headers/amounts.hpp"
#include "record/headers/plain_value.hpp"
#include "record/headers/time_limit.hpp"

namespace kifu {
namespace {

/// Whether a number is the same amount in points, in stones, or in hundredths of either.
bool is_same_amount(double written, double points) {
  return written == points || written * 2 == points || written == points * 100 || written == points * 50;
}

std::optional<double> seconds_of(std::string_view time_limit) {
  const std::optional<TimeLimit> limit = parse_time_limit(time_limit);
  return limit ? std::optional{limit->seconds} : std::nullopt;
}

/// Whether the words of a header say nothing but the standard form of its meaning.
bool says_only(std::string_view key, std::string_view words, std::string_view meaning) {
  if (meaning.empty() || words == meaning) return !meaning.empty();
  const Role role = role_of(key);
  if (role == Role::date) {
    const std::optional<Date> date = parse_date(words).date;
    return date && to_string(*date) == meaning && is_plain_date(words, *date);
  }
  if (role == Role::result) {
    std::optional<Result> result = is_plain_result(words) ? go::parse_result(words) : std::nullopt;
    const std::optional<double> margin = go::parse_result(meaning).value_or(Result{}).margin;
    if (result && result->margin && margin && is_same_amount(*result->margin, *margin)) result->margin = margin;
    return result && go::standard_result(*result) == meaning;
  }
  std::optional<double> number = whole_decimal(words);
  if (!number && role == Role::komi && is_plain_komi(words)) number = go::parse_komi_words(words);
  if (!number && role == Role::time_limit) number = seconds_of(words);
  const std::optional<double> meant = whole_decimal(meaning);
  if (!number || !meant) return equals_ignoring_case(words, meaning);
  return role == Role::komi ? is_same_amount(*number, *meant) : *number == *meant;
}

/// In a header, a line break is a space.
std::string as_one_line(std::string text) {
  if (contains(text, "\n")) std::erase(text, '\r');
  std::ranges::replace_if(text, is_space, ' ');
  return std::string{trim(text)};
}

Loss kind_of(std::string_view key, NodeId node) {
  if (key == "C" || key == "OUTSIDE") return Loss::comment;
  if (is_one_of(key, {"BL", "WL", "OB", "OW"})) return Loss::time;
  if (key == "N" || key == "HO") return Loss::bookmark;
  const bool is_mark = go::holds_points(key) || go::is_about_the_move(key) || node != root_node;
  return is_mark && !go::is_game_info(key) ? Loss::mark : Loss::header;
}

class GoNodeReader {
 public:
  GoNodeReader(const Replay& game, go::Symmetry symmetry, Holdings& holdings)
      : game_{game}, record_{game.record()}, symmetry_{symmetry}, holdings_{holdings} {}

  void read(Properties properties) {
    const bool has_two_verdicts = read_two_verdicts(properties);
    const bool has_old_view = read_old_view(properties);
    for (const Property* property : properties) {
      if ((has_two_verdicts && is_one_of(property->key, {"TE", "BM"})) || (has_old_view && property->key == "VW"))
        continue;
      read(*property);
    }
    for (const auto& [key, words] : old_words_) {
      if (!says_only(key, words, meanings_[key]))
        holdings_.add(Loss::header, Holding::Form::set, key, words, Holding::Part::words);
    }
  }

 private:
  static std::vector<const Property*> with_keys(Properties properties, std::initializer_list<std::string_view> keys) {
    std::vector<const Property*> found;
    std::ranges::copy_if(properties, std::back_inserter(found),
                         [keys](const Property* property) { return is_one_of(property->key, keys); });
    return found;
  }

  /// FF[3] wrote `IT` as `TE` with `BM`, and `DO` the other way round.
  bool read_two_verdicts(Properties properties) {
    const std::vector<const Property*> verdicts = with_keys(properties, {"TE", "BM"});
    if (verdicts.size() != 2 || verdicts[0]->key == verdicts[1]->key || trim(verdicts[0]->value) != "1" ||
        trim(verdicts[1]->value) != "1")
      return false;
    holdings_.add(Loss::mark, Holding::Form::list, verdicts[0]->key == "TE" ? "IT" : "DO", "");
    return true;
  }

  /// It wrote a view as two corners.
  bool read_old_view(Properties properties) {
    const std::vector<const Property*> corners = with_keys(properties, {"VW"});
    const Property* version = corners.size() == 2 ? record_.field("FF") : nullptr;
    if (version == nullptr || whole_number(version->value) >= 4 || !go::point_from_sgf(trim(corners[0]->value)) ||
        !go::point_from_sgf(trim(corners[1]->value)))
      return false;
    add_points("VW", fmt::format("{}:{}", trim(corners[0]->value), trim(corners[1]->value)));
    return true;
  }

  void read(const Property& property) {
    std::string_view key = property.key;
    // The transcript has the size and the stones from the board, and the others describe the file.
    if (is_one_of(key, {"GM", "FF", "SZ", "AB", "AW", "AE"})) return;
    if (key == "CA" && (property.node == root_node || Encoding::labelled(property.value))) return;
    const std::string text = game_.format().plain_text(go::without_json_escapes(property.value));
    const std::string_view relayed = go::relay_meaning(property);
    const std::string_view header = relayed.empty() ? go::header_of_old_words(key) : relayed;
    if (key == "AP" || header == "AP") {
      if (!go::names_our_program(text)) holdings_.add(Loss::program_note, Holding::Form::set, "AP", text);
    } else if (!relayed.empty() && !has_header(relayed)) {
      add_header(relayed, text, property);
    } else if (!header.empty()) {
      if (!trim(text).empty()) old_words_.emplace_back(header, as_one_line(text));
    } else if (!is_repeated(property, text)) {
      add(key, text, property);
    }
  }

  bool has_header(std::string_view key) {
    const auto [known, is_new] = has_headers_.try_emplace(key);
    if (is_new) known->second = record_.field(key) != nullptr;
    return known->second;
  }

  /// Some programs write a property twice.
  bool is_repeated(const Property& property, const std::string& text) {
    if (property.key.size() > 2 || go::holds_points(property.key)) return false;
    const auto [first, is_new] = first_values_.try_emplace(property.key, text);
    return !is_new && (first->second == text || (text.empty() && !property.continues));
  }

  void add(std::string_view key, const std::string& text, const Property& property) {
    if (is_one_of(key, {"C", "GC", "OUTSIDE"})) return holdings_.add_text(kind_of(key, property.node), key, text);
    if (go::is_game_info(key)) return add_header(key, text, property);
    if (key == go::doubled_komi && property.is_source && record_.info.komi)
      return holdings_.add(Loss::header, Holding::Form::list, "KM", go::as_real(*record_.info.komi));
    if (key == "L" && go::point_from_sgf(text))
      return add_points("LB", fmt::format("{}:{}", text, static_cast<char>('A' + old_labels_++ % 26)));
    if (go::holds_points(key)) return add_points(key == "M" && go::point_from_sgf(text) ? "MA" : key, text);
    const std::optional<double> seconds = key == "BL" || key == "WL" ? whole_decimal(text) : std::nullopt;
    holdings_.add(kind_of(key, property.node), Holding::Form::list, key,
                  seconds ? go::as_real(*seconds) : std::string{trim(text)});
  }

  /// Nothing for a header that is only text, and empty where it is not understood.
  std::optional<std::string> meaning_of(std::string_view words, const Property& property) const {
    const GameInfo& info = record_.info;
    const Role role = property.role();
    const auto spelled = [](std::optional<double> number) { return number ? go::as_real(*number) : ""; };
    if (role == Role::date) {
      const ParsedDate parsed = parse_date(words);
      return parsed.date && parsed.fault == DateFault::none ? to_string(*parsed.date) : "";
    }
    if (role == Role::result) {
      return go::standard_result(property.is_source ? info.result : go::parse_result(words).value_or(Result{}));
    }
    if (role == Role::komi) return spelled(property.is_source ? info.komi : std::nullopt);
    if (role == Role::handicap) return go::parse_handicap(words) > 0 ? std::to_string(go::parse_handicap(words)) : "";
    if (role == Role::time_limit) return spelled(seconds_of(words));
    if (role == Role::rules) return std::string{go::rule_set_named(words).name};
    return std::nullopt;
  }

  void add_header(std::string_view key, const std::string& text, const Property& property) {
    const std::string words = as_one_line(text);
    if (words.empty() || (property.role() == Role::handicap && whole_number(words) == 0)) return;
    const std::optional<std::string> meaning = meaning_of(words, property);
    if (!meaning) return holdings_.add(Loss::header, Holding::Form::list, key, words);
    const bool says_more = !says_only(key, words, *meaning);
    if (says_more) holdings_.add(Loss::header, Holding::Form::set, key, words, Holding::Part::words);
    if (meaning->empty()) return;
    meanings_.try_emplace(key, *meaning);
    holdings_.add(Loss::header, Holding::Form::list, key, *meaning,
                  says_more ? Holding::Part::meaning_of_words : Holding::Part::whole);
  }

  void add_points(std::string_view key, std::string_view written) {
    std::string text{trim(written)};
    const auto point_at = [&](std::size_t at) {
      const std::optional<go::Point> point = go::point_from_sgf(std::string_view{text}.substr(at, 2));
      return point && record_.go.size.contains(*point) ? symmetry_(*point, record_.go.size) : point;
    };
    const bool is_pair = text.size() > 2 && text[2] == ':';
    std::optional<go::Point> first = is_pair || text.size() == 2 ? point_at(0) : std::nullopt;
    std::optional<go::Point> second = first && is_pair && key != "LB" && text.size() == 5 ? point_at(3) : std::nullopt;
    if (second && key != "AR" && key != "LN") {
      if (first->x > second->x) std::swap(first->x, second->x);
      if (first->y > second->y) std::swap(first->y, second->y);
    }
    if (first) text.replace(0, 2, to_sgf(*first));
    if (second) text.replace(3, 2, to_sgf(*second));
    for (std::string& point : go::single_points(key, text))
      holdings_.add(Loss::mark, Holding::Form::set, key, std::move(point));
  }

  const Replay& game_;
  const Record& record_;
  go::Symmetry symmetry_;
  Holdings& holdings_;
  int old_labels_ = 0;
  std::map<std::string_view, bool> has_headers_;
  std::map<std::string_view, std::string> first_values_;
  std::map<std::string_view, std::string> meanings_;
  std::vector<std::pair<std::string_view, std::string>> old_words_;
};

}  // namespace

void add_go_holdings(const Replay& game, Properties properties, go::Symmetry symmetry, Holdings& holdings) {
  if (!properties.empty()) GoNodeReader{game, symmetry, holdings}.read(properties);
}

}  // namespace kifu
