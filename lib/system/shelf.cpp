#include "system/shelf.hpp"

#include "base/failure.hpp"

namespace kifu {

void Shelf::write_out() {
  const auto check = [](int error) {
    if (error != 0)
      throw Failure{{"cannot write a temporary file; TMPDIR says where: {}",
                     "一時ファイルに書き込めません（場所は TMPDIR で変えられます）: {}"},
                    system_reason(error)};
  };
  if (!file_.is_open()) {
    file_ = open_scratch_file();
    check(file_.is_open() ? 0 : errno);
  }
  check(write_all(file_.number(), in_memory_));
  in_file_ += in_memory_.size();
  in_memory_.clear();
}

std::uint32_t Shelf::add(std::string_view bytes) {
  constexpr std::size_t most_in_memory = std::size_t{8} << 20;
  if (in_memory_.size() > most_in_memory) write_out();
  in_memory_ += bytes;
  starts_.push_back(starts_.back() + bytes.size());
  return size() - 1;
}

std::string Shelf::at(std::uint32_t number) const {
  const std::uint64_t start = starts_[number];
  const std::size_t length = starts_[number + 1] - start;
  if (start >= in_file_) return in_memory_.substr(start - in_file_, length);
  std::string bytes(length, '\0');
  if (read_at_offset(file_.number(), start, bytes.data(), length) != std::ssize(bytes))
    throw Failure{{"cannot read a temporary file: {}", "一時ファイルを読めません: {}"}, system_reason(errno)};
  return bytes;
}

}  // namespace kifu
