#include <cstdint>
#include <stdexcept>

#include "exercise.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string broken = kifu::testing::exercise({reinterpret_cast<const char*>(data), size}, KIFU_FUZZ_FORMAT);
  if (!broken.empty()) throw std::logic_error{broken};
  return 0;
}
