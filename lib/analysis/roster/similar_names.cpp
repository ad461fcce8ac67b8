#include "analysis/roster/similar_names.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "analysis/filters/folded_name.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

using NameWords = std::vector<std::string>;

/// A key that more people share tells nothing.
constexpr std::size_t most_namesakes = 6;
constexpr std::size_t most_words = 5;
/// In shorter names, one letter more makes another name.
constexpr std::size_t shortest_with_slip = 13;
constexpr std::size_t longest_with_slip = 40;
/// How many times commoner a name is than a slip for it.
constexpr std::int64_t slip_rarity = 4;

char unaccented(std::string_view character) {
  constexpr std::array<std::string_view, 9> letters{"aāâáàäãå", "eēêéèëě", "iīîíìï", "oōôóòöõŏø", "uūûúùüŭ",
                                                    "cçćč",     "nñń",     "sśšş",   "zźžż"};
  for (const std::string_view forms : letters) {
    if (contains(forms, character)) return forms[0];
  }
  return '\0';
}

/// Folded, and without accents and punctuation. A mark between digits stays, for 1.10 is not 11.0.
NameWords words_of_name(std::string_view name) {
  NameWords words(1);
  const std::string plain = normalised(name);
  for_each_character(plain, [&](char32_t code, std::string_view bytes) {
    std::string& word = words.back();
    const std::size_t next = offset_in(plain, bytes) + bytes.size();
    const bool is_in_number = !word.empty() && is_digit(word.back()) && is_digit(plain[next]);
    if (contains("'’", bytes) || (code >= 0x300 && code < 0x370)) return;
    if (contains(" _-.,・·", bytes) && !is_in_number) {
      if (!word.empty()) words.emplace_back();
    } else if (const char letter = unaccented(bytes); letter != '\0') {
      word += letter;
    } else {
      word += bytes;
    }
  });
  if (words.back().empty()) words.pop_back();
  for (std::string& word : words) word = folded_name(word);
  return words;
}

/// One form for the usual spellings of Korean family names, and of Japanese long vowels: Satou, Satoh and Sato.
std::string in_one_romanisation(std::string_view word) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> family_names{{{"yi", "lee"},
                                                                                       {"rhee", "lee"},
                                                                                       {"pak", "park"},
                                                                                       {"bak", "park"},
                                                                                       {"jo", "cho"},
                                                                                       {"choe", "choi"},
                                                                                       {"gim", "kim"},
                                                                                       {"yun", "yoon"}}};
  for (const auto& [other, usual] : family_names) {
    if (word == other) word = usual;
  }
  std::string plain;
  for (std::size_t at = 0; at < word.size(); ++at) {
    const std::string_view rest = word.substr(at);
    const bool is_before_vowel = rest.find_first_of("aeiouy", 1) == 1;
    const bool lengthens_o =
        rest[0] == 'o' || (rest[0] == 'u' && !rest.starts_with("ung")) || (rest[0] == 'h' && !is_before_vowel);
    const bool lengthens = (plain.ends_with('o') && lengthens_o) || (plain.ends_with('u') && rest[0] == 'u');
    if (!lengthens) plain += rest[0];
  }
  return plain;
}

std::string run_together(const NameWords& words) { return std::accumulate(words.begin(), words.end(), std::string{}); }

/// Otherwise it is an account's name, in which every letter counts.
bool is_full_name(const NameWords& words) {
  return words.size() >= 2 && words.size() <= most_words && std::ranges::none_of(run_together(words), is_digit);
}

std::vector<std::string> keys_of_name(NameWords words) {
  if (words.empty()) return {};
  std::vector<std::string> keys{run_together(words)};
  if (!is_full_name(words)) return keys;
  for (std::string& word : words) word = in_one_romanisation(word);
  for (std::size_t turn = 0; turn < words.size(); ++turn) {
    keys.push_back(' ' + run_together(words));
    std::ranges::rotate(words, words.begin() + 1);
  }
  return keys;
}

/// The name with a letter left out, or with two letters exchanged.
std::vector<std::string> slips_of(const NameWords& words) {
  const std::string name = run_together(words);
  std::vector<std::string> slips;
  if (!is_full_name(words) || name.size() < shortest_with_slip || name.size() > longest_with_slip ||
      !std::ranges::all_of(name, is_letter))
    return slips;
  for (std::size_t at = 1; at < name.size(); ++at) {
    slips.push_back(std::string{name}.erase(at, 1));
    std::string& exchanged = slips.emplace_back(name);
    std::swap(exchanged[at - 1], exchanged[at]);
  }
  return slips;
}

}  // namespace

void link_similar_names(std::span<Roster::Person> people) {
  std::unordered_map<std::string, std::vector<std::size_t>> holders;
  std::vector<NameWords> words(people.size());
  for (std::size_t person = 0; person < people.size(); ++person) {
    words[person] = words_of_name(people[person].name);
    for (std::string& key : keys_of_name(words[person])) holders[std::move(key)].push_back(person);
  }
  std::erase_if(holders, [](const auto& entry) { return entry.second.size() > most_namesakes; });
  const auto link = [&people](std::size_t one, std::size_t other) {
    if (one == other) return;
    people[one].similar.push_back(other);
    people[other].similar.push_back(one);
  };
  for (const auto& [key, namesakes] : holders) {
    for (const std::size_t one : namesakes) {
      for (const std::size_t other : namesakes) link(one, other);
    }
  }
  for (std::size_t person = 0; person < people.size(); ++person) {
    for (const std::string& slip : slips_of(words[person])) {
      const auto found = holders.find(slip);
      if (found == holders.end()) continue;
      const std::size_t other = found->second.front();
      const auto [fewer, more] = std::minmax(people[person].career.games, people[other].career.games);
      if (fewer * slip_rarity <= more) link(person, other);
    }
  }
  for (Roster::Person& person : people) {
    std::ranges::sort(person.similar);
    person.similar.erase(std::ranges::unique(person.similar).begin(), person.similar.end());
  }
}

}  // namespace kifu
