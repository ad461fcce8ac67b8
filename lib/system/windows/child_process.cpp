#include "system/child_process.hpp"

#include <algorithm>
#include <array>
#include <boost/nowide/convert.hpp>

#include "base/failure.hpp"
#include "base/strings.hpp"
#include "system/file_status.hpp"
#include "system/native_path.hpp"
#include "system/path_spelling.hpp"
#include "system/surroundings.hpp"
#include "system/windows/pipe.hpp"

namespace kifu {
namespace {

/// As in PowerShell, a bare name is not looked for in the working folder, which may hold what others have sent.
std::string find_program(const std::string& name) {
  std::vector<std::string> places;
  if (contains(name, "/")) {
    places.push_back(name);
  } else {
    std::string folders = portable_path(environment("PATH"));
    std::erase(folders, '"');
    for (std::string_view rest = folders; !rest.empty();) {
      if (const std::string_view folder = take_field(rest, ';'); !folder.empty())
        places.push_back(fmt::format("{}/{}", folder, name));
    }
  }
  for (const std::string& place : places) {
    for (const char* ending : {".exe", ".bat", ".cmd", ""}) {
      if (const FileStatus file = link_status_of(place + ending); file.is_regular() || file.is_link())
        return place + ending;
    }
  }
  throw std::system_error{ENOENT, std::generic_category()};
}

/// So that the child's C library reads the same word back.
std::string quoted_argument(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\"&|<>^()") == npos) return word;
  std::string text{'"'};
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') text.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, '\\') + '"';
}

/// The child inherits only these streams, and has no part in our console, so Ctrl-C reaches it only through us.
PROCESS_INFORMATION start_suspended(const std::vector<std::string>& words, std::array<HANDLE, 3> streams) {
  const std::wstring program = native_path(find_program(portable_path(words.front()))).native();
  std::string line = quoted_argument(boost::nowide::narrow(program));
  for (auto word = words.begin() + 1; word != words.end(); ++word) line.append(" ").append(quoted_argument(*word));
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> room(size);
  STARTUPINFOEXW startup{{.cb = sizeof startup,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = streams[0],
                          .hStdOutput = streams[1],
                          .hStdError = streams[2]},
                         reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data())};
  if (InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size) == 0) win32::throw_last_error();
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> attributes{
      startup.lpAttributeList, DeleteProcThreadAttributeList};
  PROCESS_INFORMATION started{};
  if (UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(), sizeof streams,
                                nullptr, nullptr) == 0 ||
      CreateProcessW(program.c_str(), boost::nowide::widen(line).data(), nullptr, nullptr, TRUE,
                     CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr,
                     &startup.StartupInfo, &started) == 0)
    win32::throw_last_error();
  return started;
}

}  // namespace

class ChildProcess::Native {
 public:
  Native() = default;
  Native(const Native&) = delete;
  Native& operator=(const Native&) = delete;
  ~Native() { kill(); }

  void start(const std::vector<std::string>& words) {
    // The system ends all that is in the job when our handle closes, however we die.
    job_ = win32::owned(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (!job_ || SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) == 0)
      win32::throw_last_error();
    const std::array ends{input_.open(true), output_.open(false), errors_.open(false)};
    const PROCESS_INFORMATION started = start_suspended(words, {ends[0].get(), ends[1].get(), ends[2].get()});
    child_.reset(started.hProcess);
    const win32::Handle thread{started.hThread};
    if (AssignProcessToJobObject(job_.get(), child_.get()) == 0) win32::throw_last_error();
    ResumeThread(thread.get());
  }

  void send(std::string_view text) { input_.deliver(unsent_.append(text)); }

  void close_input() {
    unsent_.clear();
    input_.close();
  }

  bool receive(std::string& output, std::string& errors, std::chrono::milliseconds longest) {
    const auto exchange = [&] {
      input_.deliver(unsent_);
      const bool has_errors = errors_.collect(errors);
      return output_.collect(output) || has_errors;
    };
    if (exchange()) return true;
    // After the end of the output, only the errors that are already there are still read.
    if (!output_.is_open()) return false;
    std::vector<HANDLE> events{output_.event(), errors_.event(), input_.event()};
    std::erase(events, nullptr);
    WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE,
                           static_cast<DWORD>(std::clamp<std::int64_t>(longest.count(), 0, 3'600'000)));
    exchange();
    return true;
  }

  /// The child's exit status.
  DWORD kill() {
    DWORD status = 0;
    if (!child_) return status;
    // A child that has closed its output is most likely on its way out, with a status of its own.
    if (!output_.is_open()) WaitForSingleObject(child_.get(), 200);
    TerminateProcess(child_.get(), 1);
    TerminateJobObject(job_.get(), 1);
    WaitForSingleObject(child_.get(), 5000);
    GetExitCodeProcess(child_.get(), &status);
    return status;
  }

 private:
  win32::Handle job_;
  win32::Handle child_;
  win32::Pipe input_;
  win32::Pipe output_;
  win32::Pipe errors_;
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

Phrase ChildProcess::stop() {
  // The codes of crashes are known in hexadecimal.
  const DWORD status = native_->kill();
  return say({"exit status {}", "終了コード{}"},
             status > 0xFFFF ? fmt::format("0x{:08X}", status) : std::to_string(status));
}

bool ChildProcess::receive(std::string& output, std::string& errors, std::chrono::milliseconds longest) {
  return native_->receive(output, errors, longest);
}

}  // namespace kifu
