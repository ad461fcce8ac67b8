#include "system/windows/pipe.hpp"

#include <fmt/format.h>

#include <atomic>

namespace kifu::win32 {
namespace {

constexpr DWORD pipe_capacity = 1U << 16U;

}  // namespace

Handle Pipe::open(bool is_for_writing) {
  // Only a pipe with a name can work in the background.
  static std::atomic<unsigned> count = 0;
  const std::string name = fmt::format(R"(\\.\pipe\kifu-{}-{}-{})", GetCurrentProcessId(), GetTickCount(), count++);
  const DWORD direction = is_for_writing ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
  pipe_ = owned(CreateNamedPipeA(name.c_str(), direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                 PIPE_REJECT_REMOTE_CLIENTS, 1, pipe_capacity, pipe_capacity, 0, nullptr));
  if (!pipe_) throw_last_error();
  event_ = owned(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  if (!event_) throw_last_error();
  transfer_.hEvent = event_.get();
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  const DWORD access = is_for_writing ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
  Handle other_end = owned(CreateFileA(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
  if (!other_end) throw_last_error();
  return other_end;
}

void Pipe::close() {
  if (std::exchange(is_busy_, false)) {
    DWORD count = 0;
    CancelIoEx(pipe_.get(), &transfer_);
    GetOverlappedResult(pipe_.get(), &transfer_, &count, TRUE);
  }
  pipe_.reset();
}

void Pipe::begin(BOOL result) {
  is_busy_ = result != 0 || GetLastError() == ERROR_IO_PENDING;
  if (!is_busy_) close();
}

bool Pipe::finish(DWORD& count) {
  if (!is_busy_) return true;
  const bool has_worked = GetOverlappedResult(pipe_.get(), &transfer_, &count, FALSE) != 0;
  if (!has_worked && GetLastError() == ERROR_IO_INCOMPLETE) return false;
  is_busy_ = false;
  if (!has_worked) close();
  return true;
}

bool Pipe::collect(std::string& text) {
  if (!is_open()) return false;
  buffer_.resize(pipe_capacity);
  if (!is_busy_) begin(ReadFile(pipe_.get(), buffer_.data(), pipe_capacity, nullptr, &transfer_));
  DWORD count = 0;
  if (!finish(count)) return false;
  text.append(buffer_, 0, count);
  return true;
}

void Pipe::deliver(std::string& text) {
  if (DWORD count = 0; !finish(count) || text.empty()) return;
  buffer_ = std::exchange(text, {});
  if (is_open()) begin(WriteFile(pipe_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr, &transfer_));
}

}  // namespace kifu::win32
