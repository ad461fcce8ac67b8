#include <iostream>
#include <kifu/game.hpp>

int main(int argc, char** argv) {
  for (const kifu::Game& game : kifu::Game::read(argc > 1 ? argv[1] : "-")) {
    for (const auto& finding : game.lint()) std::cout << finding.line << ": " << finding.message << '\n';
    for (const auto& move : game.tag()) std::cout << move.point << ' ' << move.tag << '\n';
    std::cout << game.write(game.info().game == "go" ? "sgf" : "csa").bytes;
  }
}
