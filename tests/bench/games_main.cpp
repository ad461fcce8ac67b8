// Prints 5,000 random games, the same every time: bench-games usi|sgf
#include <iostream>

#include "bench/random_games.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): only if memory runs out
int main(int argc, char** argv) {
  kifu::testing::Random random{1};
  const bool is_go = argc > 1 && std::string_view{argv[1]} == "sgf";
  for (int count = 0; count < 5000; ++count) std::cout << (is_go ? random_sgf_game(random) : random_usi_game(random));
}
