#include "engine/channel.hpp"

#include "base/display.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace kifu::engine {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t most_bytes_in_wait = std::size_t{16} << 20;
constexpr std::size_t longest_engine_line = std::size_t{1} << 20;
constexpr std::size_t kept_error_bytes = 8192;

std::chrono::milliseconds time_until(Clock::time_point deadline) {
  return std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
}

/// The last lines that are not blank, as one that is safe to print.
std::string last_lines(std::string_view text, int count) {
  std::string joined;
  for (text = trim(text); count > 0 && !text.empty(); --count) {
    const std::size_t start = text.rfind('\n') + 1;
    const std::string line = escape_invalid_utf8(trim(text.substr(start, 1000)));
    joined = fmt::format("{}{}{}", printable(first_characters(line, 200)), joined.empty() ? "" : " | ", joined);
    text = trim(text.substr(0, start));
  }
  return joined;
}

}  // namespace

void Channel::allow(std::chrono::milliseconds time) {
  allowed_ = time;
  deadline_ = Clock::now() + time;
  bytes_in_wait_ = 0;
}

std::string_view Channel::next_line() {
  for (std::size_t searched = taken_;;) {
    const std::size_t end = output_.find('\n', searched);
    if (end == npos) {
      output_.erase(0, std::exchange(taken_, 0));
      searched = output_.size();
      receive_more();
      continue;
    }
    const std::string_view line = trim(std::string_view{output_}.substr(taken_, end - taken_));
    searched = taken_ = end + 1;
    if (!line.empty()) return last_line_ = line;
  }
}

void Channel::receive_more() {
  if (bytes_in_wait_ > most_bytes_in_wait || output_.size() > longest_engine_line)
    give_up(say({"the engine flooded its output", "エンジンの出力が多すぎます"}));
  const std::chrono::milliseconds left = time_until(deadline_);
  if (left.count() <= 0) {
    give_up(say({"the engine gave no answer in {} s", "エンジンが{}秒以内に応答しませんでした"},
                std::chrono::duration<double>{allowed_}.count()));
  }
  if (errors_.size() > 2 * kept_error_bytes) errors_.erase(0, errors_.size() - kept_error_bytes);
  const std::size_t before = output_.size() + errors_.size();
  if (!process_.receive(output_, errors_, left))
    give_up(say({"the engine ended with {}", "エンジンが終了しました（{}）"}, process_.stop()));
  bytes_in_wait_ += output_.size() + errors_.size() - before;
}

void Channel::give_up(const Phrase& reason) {
  process_.stop();
  const std::string_view unfinished = contains(output_, "\n") ? std::string_view{} : output_;
  const std::string words = last_lines(fmt::format("{}\n{}", last_line_, unfinished), 2);
  Phrase message = reason;
  if (!words.empty()) message.append({"; ", "。"}, say({"its last output: {}", "最後の出力: {}"}, words));
  if (const std::string errors = last_lines(errors_, 4); !errors.empty())
    message.append({"; ", "。"}, say({"on standard error: {}", "標準エラー出力: {}"}, errors));
  throw Breakdown{message};
}

void Channel::close() {
  process_.close_input();
  allow(std::chrono::milliseconds{500});
  while (Clock::now() < deadline_ && process_.receive(output_, errors_, time_until(deadline_))) {
    output_.clear();
    errors_.clear();
  }
}

}  // namespace kifu::engine
