#include <rapidjson/reader.h>

#include <array>
#include <cmath>

#include "base/gzip.hpp"
#include "base/lines.hpp"
#include "base/scanner.hpp"
#include "record/headers/opinions.hpp"

namespace kifu::go {
namespace {

/// Without the noise of binary fractions, and without a sign on zero.
double tidied(double number) { return std::round(number * 1e6) / 1e6 + 0.0; }

/// From a chance in per cent and a lead, which are both for `side`.
std::optional<Opinion> opinion_for(Color side, std::optional<double> chance, std::optional<double> lead) {
  constexpr double largest_lead = 10'000;
  const bool is_black = side == Color::black;
  Evaluation value;
  if (chance && *chance >= 0 && *chance <= 100) value.win_per_cent = tidied(is_black ? *chance : 100 - *chance);
  if (lead && std::abs(*lead) <= largest_lead) value.lead = tidied(is_black ? *lead : -*lead);
  return value.win_per_cent || value.lead ? std::optional{Opinion{value}} : std::nullopt;
}

/// Some programs write the decimal mark of their user's country.
std::optional<double> local_decimal(std::string_view text) {
  std::string number{text};
  std::ranges::replace(number, ',', '.');
  return whole_decimal(number);
}

/// `0.7.4 83.0 1.2k`: the version, the chance of the side that has just moved, and the playouts.
std::optional<Opinion> lizzie_opinion(std::string_view value, Move move) {
  Scanner scanner{value};
  scanner.word();
  const std::optional<double> chance = local_decimal(scanner.word());
  // A node that was never searched repeats its parent's chance, or has 50.
  if (local_decimal(scanner.word()) == 0 || move.action == Action::none) return std::nullopt;
  return opinion_for(move.color, chance, std::nullopt);
}

/// `0.52 0.48 0.00 1.3 v=600`: White's chances of a win, a loss and no result, and White's lead.
std::optional<Opinion> katago_opinion(std::string_view comment) {
  Scanner scanner{comment};
  std::array<double, 4> numbers{};
  for (double& number : numbers) {
    const std::optional<double> written = whole_decimal(scanner.word());
    if (!written) return std::nullopt;
    number = *written;
  }
  const auto [win, loss, no_result, lead] = numbers;
  const std::string_view next = scanner.word();
  if (std::abs(win + loss + no_result - 1) > 0.02 || (!next.empty() && !contains(next, "="))) return std::nullopt;
  std::optional<Opinion> opinion = opinion_for(Color::black, loss * 100, -lead);
  if (opinion) opinion->is_analysis = false;
  return opinion;
}

/// The lines `Score: W+13.9` and `Win rate: W 82.0%`. A score alone may be anybody's count.
std::optional<Opinion> katrain_comment_opinion(std::string_view comment) {
  std::optional<double> chance;
  std::optional<double> lead;
  std::string_view line;
  for (Lines lines{comment}; lines.next_filled(line);) {
    Scanner scanner{line};
    const bool is_score = scanner.eat("Score: ");
    if (!is_score && !scanner.eat("Win rate: ")) continue;
    const bool is_black = scanner.eat('B');
    if (!is_black && !scanner.eat('W')) continue;
    scanner.skip_blanks();
    const std::optional<double> number = scanner.decimal();
    if (number && is_score) lead = is_black ? *number : -*number;
    if (number && !is_score && scanner.eat('%')) chance = is_black ? *number : 100 - *number;
  }
  return chance ? opinion_for(Color::black, chance, lead) : std::nullopt;
}

/// Picks `root.winrate` and `root.scoreLead` out of KaTrain's JSON. RapidJSON chooses the names of the calls.
class RootAnalysis : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, RootAnalysis> {
 public:
  // NOLINTBEGIN(readability-identifier-naming)
  bool StartObject() { return ++depth_ > 0; }
  bool EndObject(rapidjson::SizeType /*count*/) { return depth_-- > 0; }
  bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    key_.assign(text, length);
    if (depth_ == 1) is_root_ = key_ == "root";
    return true;
  }
  bool Int(int number) { return Double(number); }
  bool Uint(unsigned number) { return Double(number); }
  bool Double(double number) {
    if (!is_root_ || depth_ != 2) return true;
    if (key_ == "winrate") chance_ = number * 100;
    if (key_ == "scoreLead") lead_ = number;
    return true;
  }
  // NOLINTEND(readability-identifier-naming)

  std::optional<Opinion> opinion() const { return opinion_for(Color::black, chance_, lead_); }

 private:
  int depth_ = 0;
  bool is_root_ = false;
  std::string key_;
  std::optional<double> chance_;
  std::optional<double> lead_;
};

/// Of the values of `KT`, one holds JSON. The others hold ownership and policy as binary numbers, and give nothing.
std::optional<Opinion> katrain_packed_opinion(std::string_view value) {
  const std::string text = katrain_json_in(value);
  constexpr unsigned flags = rapidjson::kParseIterativeFlag | rapidjson::kParseNanAndInfFlag;
  rapidjson::StringStream stream{text.c_str()};
  RootAnalysis root;
  return rapidjson::Reader{}.Parse<flags>(stream, root).IsError() ? std::nullopt : root.opinion();
}

}  // namespace

std::string katrain_json_in(std::string_view value) {
  // Real analysis packs to about a fifth. The bound keeps a small record from costing much time or memory.
  const std::size_t most = std::min(value.size() * 64, std::size_t{16} << 20);
  return gunzipped_base64(value, most);
}

std::optional<Opinion> opinion_in(const Property& property, Move move) {
  const std::string_view value = property.value;
  if (property.key == "SBKV") return opinion_for(Color::black, whole_decimal(value), std::nullopt);
  if (property.key == "SBKS") return opinion_for(Color::black, std::nullopt, whole_decimal(value));
  if (property.key == "LZ") return lizzie_opinion(value, move);
  if (property.key == "KT") return katrain_packed_opinion(value);
  if (property.key != "C") return std::nullopt;
  const std::optional<Opinion> own = move.action == Action::none ? std::nullopt : katago_opinion(value);
  return own ? own : katrain_comment_opinion(value);
}

}  // namespace kifu::go
