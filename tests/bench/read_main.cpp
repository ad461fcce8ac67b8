// The floor for any tool: opens and reads each file of a folder, and does nothing else.
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <filesystem>

int main(int argc, char** argv) {
  static std::array<char, 65536> buffer;
  for (int index = 1; index < argc; ++index) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator{argv[index]}) {
      const int file = ::open(entry.path().c_str(), O_RDONLY | O_CLOEXEC);
      while (::read(file, buffer.data(), buffer.size()) > 0) {
      }
      ::close(file);
    }
  }
}
