#pragma once

#include <cstdint>
#include <optional>

#include "batch/pipeline.hpp"
#include "command_line.hpp"
#include "output/style.hpp"

namespace kifu::tools {

inline constexpr int exit_success = 0;
inline constexpr int exit_findings = 1;
inline constexpr int exit_trouble = 2;

/// What all the tools share: the options that choose and read the inputs, the run itself, and the exit status.
class Tool {
 public:
  Tool(std::string name, std::span<char*> arguments);

  /// False if `--help` or `--version` was all there was to do.
  bool parse(std::string description, std::string footer, std::vector<Option> own_options);
  /// Throws `UsageError` if there is nothing to read.
  void prepare_inputs();
  /// Keeps a walk away from what the tool writes.
  void pass_over_output(const std::string& folder, const std::string& extension);
  BatchOptions& batch() { return batch_; }
  Totals run(const std::function<std::unique_ptr<Part>()>& new_part);
  /// Throws if the folders held nothing to read.
  void expect_records(const Totals& totals) const;
  /// Writes the summary unless told to be quiet, and returns the exit status.
  int finish(const Totals& totals, const std::string& summary, bool has_failed,
             Language language = Language::english) const;

  Style output_style() const;
  Style error_style() const;

 private:
  enum class ColorChoice : std::uint8_t { automatic, always, never };

  std::vector<Option> shared_options();
  Style style_for(int descriptor) const;

  std::string name_;
  std::span<char*> arguments_;
  BatchOptions batch_;
  std::vector<std::string> file_lists_;
  bool lists_use_nul_ = false;
  bool is_quiet_ = false;
  ColorChoice color_ = ColorChoice::automatic;
};

/// The whole of a tool's `main`: turns what `body` throws into a message and status 2.
int run_main(const char* name, int argc, char** argv, int (*body)(Tool& tool)) noexcept;

/// That of `LC_ALL`, `LC_MESSAGES` or `LANG`.
Language locale_language();

/// `1 game`, `2 games`
std::string counted(std::uint64_t count, std::string_view noun);

/// A part that only writes text for each game.
template <typename Render>
std::function<std::unique_ptr<Part>()> parts_that(Render render) {
  class Rendering final : public Part {
   public:
    explicit Rendering(const Render& function) : render_{function} {}
    void add(const JudgedGame& game) override { render_(*this, game); }

   private:
    const Render& render_;
  };
  return [render] { return std::make_unique<Rendering>(render); };
}

}  // namespace kifu::tools
