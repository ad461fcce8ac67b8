#pragma once

#include <string>

/// What to tidy up if the run is interrupted, before it dies of the signal as the shell expects.
namespace kifu::on_interrupt {

void erase_progress_line();
/// There is one such file at a time; an empty path is none.
void remove_file(const std::string& path);
/// Adds a line to what the run says before it dies.
void say_last(const std::string& line);

/// While it lives, a signal waits. There is one at a time.
class Delay {
 public:
  Delay();
  Delay(const Delay&) = delete;
  Delay& operator=(const Delay&) = delete;
  ~Delay();
};

}  // namespace kifu::on_interrupt
