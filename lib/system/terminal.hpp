#pragma once

#include <cstdint>
#include <string_view>
#include <system_error>

#include "base/language.hpp"

/// The standard streams, and what the environment says about them.
namespace kifu {

enum class Stream : std::uint8_t { output = 1, error = 2 };

/// Throws `std::system_error` if it cannot.
void write_standard_output(std::string_view text);
void write_standard_error(std::string_view text);

bool is_terminal(Stream stream);
/// A terminal, unless `NO_COLOR` is set.
bool shows_color(Stream stream);
/// That of `LC_ALL`, `LC_MESSAGES` or `LANG`, or else that of Windows.
Language locale_language();

/// Sets up signals, memory and the console for a command-line tool. No thread may have started.
void prepare_process();
/// Gives what `main` should return, unless the process is safer ended at once.
int end_process(int status);

}  // namespace kifu
