// Has libosl read and replay each CSA or KIF file that standard input names, and prints how many moves that was.
#include <osl/record/csaRecord.h>
#include <osl/record/kakinoki.h>

#include <iostream>

int main() {
  std::size_t moves = 0;
  for (std::string path; std::getline(std::cin, path);) {
    try {
      moves += (path.back() == 'a' ? osl::CsaFile{path}.moves() : osl::KakinokiFile{path}.moves()).size();
    } catch (const std::exception& error) {
      std::cerr << path << ": " << error.what() << '\n';
    }
  }
  std::cout << moves << '\n';
}
