// A zip holds no links, so each kifu-NAME.exe is this small program. It runs the kifu.exe beside it with its own
// command line, whose first word names the tool. It uses nothing of the C++ library, which would make it large.

#include <windows.h>

#include <cwchar>

namespace {

constexpr DWORD longest_path = 32768;
constexpr int exit_trouble = 2;

/// Ctrl-C reaches kifu.exe too, which must have time to tidy up.
BOOL WINAPI leave_to_child(DWORD event) {
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

/// If this program is killed, so is the one that it has started.
void tie_children_to_this_process() {
  HANDLE job = CreateJobObjectW(nullptr, nullptr);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job, GetCurrentProcess());
}

}  // namespace

int main() {
  static wchar_t program[longest_path + MAX_PATH];
  GetModuleFileNameW(nullptr, program, longest_path);
  wchar_t* separator = std::wcsrchr(program, L'\\');
  std::wcscpy(separator != nullptr ? separator + 1 : program, L"kifu.exe");
  tie_children_to_this_process();
  SetConsoleCtrlHandler(leave_to_child, TRUE);
  STARTUPINFOW startup{.cb = sizeof startup,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION child{};
  if (CreateProcessW(program, GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup, &child) == 0) {
    const wchar_t* message = PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_JAPANESE
                                 ? L"kifu.exe を起動できません。このプログラムと同じフォルダに置いてください\n"
                                 : L"cannot start kifu.exe; keep it in the same folder as this program\n";
    if (DWORD count = 0;
        WriteConsoleW(startup.hStdError, message, static_cast<DWORD>(std::wcslen(message)), &count, nullptr) == 0) {
      constexpr char in_ascii[] = "cannot start kifu.exe; keep it in the same folder as this program\n";
      WriteFile(startup.hStdError, in_ascii, sizeof in_ascii - 1, &count, nullptr);
    }
    return exit_trouble;
  }
  DWORD status = exit_trouble;
  WaitForSingleObject(child.hProcess, INFINITE);
  GetExitCodeProcess(child.hProcess, &status);
  return static_cast<int>(status);
}
