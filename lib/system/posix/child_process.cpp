#include "system/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <boost/filesystem.hpp>
#include <csignal>
#include <mutex>

#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/search_path.hpp>
namespace boost_process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/search_path.hpp>
namespace boost_process = boost::process;
#endif

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "system/descriptor.hpp"

namespace kifu {
namespace {

std::string program_path(const std::string& name) {
  if (contains(name, "/")) return name;
  boost::filesystem::path found = boost_process::search_path(name);
  // Debian puts its engines there, and often leaves it out of PATH.
  if (found.empty()) found = boost_process::search_path(name, {boost::filesystem::path{"/usr/games"}});
  if (found.empty()) throw std::system_error{ENOENT, std::generic_category()};
  return found.string();
}

struct StreamEnds {
  Descriptor reading;
  Descriptor writing;
};

/// Writing to a socket, unlike a pipe, can be told not to raise SIGPIPE.
StreamEnds open_stream(bool is_socket) {
  std::array<int, 2> numbers{};
  if ((is_socket ? ::socketpair(AF_UNIX, SOCK_STREAM, 0, numbers.data()) : ::pipe(numbers.data())) != 0)
    throw std::system_error{errno, std::generic_category()};
  // No other child may inherit an end, and none may have the number of a standard stream that was closed.
  const auto moved_up = [](int number) { return Descriptor{::fcntl(number, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)}; };
  const StreamEnds first{Descriptor{numbers[0]}, Descriptor{numbers[1]}};
  StreamEnds ends{moved_up(first.reading.number()), moved_up(first.writing.number())};
  if (!ends.reading.is_open() || !ends.writing.is_open()) throw std::system_error{errno, std::generic_category()};
  return ends;
}

/// Group 0 is a new one. A stream of -1 is closed.
pid_t start_in_group(pid_t group, const std::vector<std::string>& words, std::array<int, 3> streams) {
  const auto prepare = [group, streams](auto& /*executor*/) {
    ::setpgid(0, group);
    int target = STDIN_FILENO;
    for (const int stream : streams) stream < 0 ? ::close(target++) : ::dup2(stream, target++);
  };
  boost_process::child child{boost_process::exe = program_path(words.front()),
                             boost_process::args = std::vector<std::string>{words.begin() + 1, words.end()},
                             boost_process::extend::on_exec_setup = prepare};
  // Boost's own waiting leaves zombies, and confuses signals with statuses.
  child.detach();
  return child.id();
}

int reap(pid_t& process) {
  int status = 0;
  while (process > 0 && ::waitpid(process, &status, 0) < 0 && errno == EINTR) status = 0;
  process = 0;
  return status;
}

void append_available(const pollfd& polled, Descriptor& stream, std::string& text) {
  if (polled.revents == 0) return;
  std::array<char, 16384> buffer;  // NOLINT(*-member-init): clearing it would cost more than the read.
  const ssize_t count = ::read(stream.number(), buffer.data(), buffer.size());
  if (count > 0) {
    text.append(buffer.data(), static_cast<std::size_t>(count));
  } else if (count == 0 || errno != EINTR) {
    stream.close();
  }
}

}  // namespace

/// All that depends on POSIX.
class ChildProcess::Native {
 public:
  Native() = default;
  Native(const Native&) = delete;
  Native& operator=(const Native&) = delete;
  ~Native() { kill(); }

  void start(const std::vector<std::string>& words) {
    // Another thread's child must not inherit a stream before it is marked.
    static std::mutex starting;
    const std::scoped_lock lock{starting};
    // No handler of ours runs after SIGKILL. So a guard leads the child's group, and kills it when our end closes.
    StreamEnds lifeline = open_stream(false);
    guard_ = start_in_group(0, {"/bin/sh", "-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"},
                            {lifeline.reading.number(), -1, -1});
    lifeline_ = std::move(lifeline.writing);
    StreamEnds input = open_stream(true);
    StreamEnds output = open_stream(false);
    StreamEnds errors = open_stream(false);
    child_ = start_in_group(guard_, words, {input.reading.number(), output.writing.number(), errors.writing.number()});
    input_ = std::move(input.writing);
    output_ = std::move(output.reading);
    errors_ = std::move(errors.reading);
  }

  void send(std::string_view text) {
    unsent_.append(text);
    const ssize_t count = ::send(input_.number(), unsent_.data(), unsent_.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (count >= 0) {
      unsent_.erase(0, static_cast<std::size_t>(count));
    } else if (errno != EAGAIN && errno != EINTR) {
      close_input();
    }
  }

  void close_input() {
    unsent_.clear();
    input_ = {};
  }

  bool receive(std::string& output, std::string& errors, std::chrono::milliseconds longest) {
    std::array<pollfd, 3> polled{{{output_.number(), POLLIN, 0},
                                  {errors_.number(), POLLIN, 0},
                                  {unsent_.empty() ? -1 : input_.number(), POLLOUT, 0}}};
    const auto timeout = static_cast<int>(std::clamp<std::int64_t>(longest.count(), 0, 3'600'000));
    // After the end of the output, only the errors that are already there are still read.
    const bool was_open = output_.is_open();
    if (::poll(polled.data(), polled.size(), was_open ? timeout : 0) <= 0) return was_open;
    append_available(polled[0], output_, output);
    append_available(polled[1], errors_, errors);
    if (polled[2].revents != 0) send("");
    return true;
  }

  /// The status as `waitpid` gives it.
  int kill() {
    if (guard_ > 0) ::kill(-guard_, SIGKILL);
    if (child_ > 0) ::kill(child_, SIGKILL);  // It may have left the group.
    reap(guard_);
    return reap(child_);
  }

  Phrase stop() {
    const int status = kill();
    return WIFSIGNALED(status) ? say({"signal {}", "シグナル{}"}, WTERMSIG(status))
                               : say({"exit status {}", "終了コード{}"}, WEXITSTATUS(status));
  }

 private:
  pid_t guard_ = 0;
  pid_t child_ = 0;
  Descriptor lifeline_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  std::string unsent_;
};

ChildProcess::ChildProcess(const std::vector<std::string>& words) : native_{std::make_unique<Native>()} {
  try {
    native_->start(words);
  } catch (const std::system_error& error) {
    throw Failure{
        {"cannot start {}: {}", "{}を起動できません: {}"}, words.front(), system_reason(error.code().value())};
  }
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::send(std::string_view text) { native_->send(text); }
void ChildProcess::close_input() { native_->close_input(); }
Phrase ChildProcess::stop() { return native_->stop(); }

bool ChildProcess::receive(std::string& output, std::string& errors, std::chrono::milliseconds longest) {
  return native_->receive(output, errors, longest);
}

}  // namespace kifu
