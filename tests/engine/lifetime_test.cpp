#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>
#include <random>
#include <thread>

#include "system/child_process.hpp"

namespace kifu::testing {
namespace {

/// Starts an engine behind a script, and dies of the signal while the engine is busy.
void die_with_a_busy_engine(const std::filesystem::path& beats, int signal) {
  ChildProcess engine{{"sh", "-c", R"("$0" usi beats "$1"; exit)", KIFU_SCRIPTED_ENGINE, beats.string()}};
  engine.send("go\n");
  for (int wait = 0; wait < 1000 && !std::filesystem::exists(beats); ++wait)
    std::this_thread::sleep_for(std::chrono::milliseconds{10});
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

TEST(EngineDeathTest, NoEngineOutlivesTheRun) {
  for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
    const auto beats = std::filesystem::temp_directory_path() / fmt::format("kifu-beats-{}", std::random_device{}());
    EXPECT_EXIT(die_with_a_busy_engine(beats, signal), ::testing::KilledBySignal(signal), "");
    std::this_thread::sleep_for(std::chrono::milliseconds{500});
    const std::uintmax_t size = std::filesystem::file_size(beats);
    std::this_thread::sleep_for(std::chrono::milliseconds{200});
    EXPECT_EQ(std::filesystem::file_size(beats), size) << signal;
    std::filesystem::remove(beats);
  }
}

}  // namespace
}  // namespace kifu::testing
