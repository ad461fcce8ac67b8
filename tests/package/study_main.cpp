#include <iostream>
#include <kifu/reader.hpp>

int main(int argc, char** argv) {
  const kifu::Position opening = kifu::Position::shogi().after("7g7f").after("3c3d");
  int games = 0;
  int wins = 0;
  kifu::Reader reader{{argv + 1, argv + argc}};
  while (const auto game = reader.next()) {
    const auto line = game->main_line();
    if (line.size() < 2 || !line[1].is_legal() || line[1].position() != opening) continue;
    ++games;
    wins += game->info().winner == "black" ? 1 : 0;
  }
  std::cout << "Black won " << wins << " of " << games << '\n';
}
