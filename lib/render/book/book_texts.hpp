#pragma once

#include <functional>
#include <string>

#include "analysis/book/book_tree.hpp"
#include "base/language.hpp"

/// A book as text. It can be large, so each function hands it over a part at a time.
namespace kifu {

using TextSink = std::function<void(std::string)>;

/// For a tree that people read, as an outline or as a record.
inline constexpr std::size_t most_tree_moves = 300'000;

void write_outline(const Book& book, int depth, Language language, const TextSink& write);
void write_book_rows(const Book& book, int depth, const TextSink& write);
/// YaneuraOu's book. With a player, it has only that player's moves.
void write_engine_book(const Book& book, const TextSink& write);

/// Fills an empty record with the tree.
void set_book_record(Record& record, const Book& book, int depth, const std::string& title, Language language);

}  // namespace kifu
