#include <iostream>
#include <kifu/editor.hpp>

int main() {
  kifu::Editor editor{kifu::Position::go(9)};
  editor.set("black", "Kuro").set("komi", "6.5");
  editor.play("ee").comment("The centre").play("cc").back().play("gc");
  std::cout << editor.game().write("sgf").bytes;
}
