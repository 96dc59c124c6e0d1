#include "protocol/io/text_file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include "protocol/io/words.h"

namespace baghchal {
namespace {

constexpr const char* kTooLarge = "it is larger than 4 GiB";

}  // namespace

absl::StatusOr<std::unique_ptr<TextFile>> TextFile::Open(const std::string& path) {
  const std::string name = path == "-" ? "standard input" : Printable(path, kLongestPath);
  const int descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return Refuse("cannot open ", name, ": ", std::strerror(errno));
  std::unique_ptr<TextFile> file(new TextFile(name, descriptor));
  if (struct stat facts{}; fstat(descriptor, &facts) == 0 && S_ISREG(facts.st_mode))
    file->size_ = facts.st_size;
  if (file->size_ > kMaxFileBytes) return Refuse("cannot read ", name, ": ", kTooLarge);
  return file;
}

std::unique_ptr<TextFile> TextFile::Holding(std::string name, std::string_view bytes) {
  std::unique_ptr<TextFile> file(new TextFile(std::move(name), -1));
  file->Take(bytes);
  if (!file->ended_) file->Take(std::string_view());
  return file;
}

TextFile::~TextFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::optional<NumberedLine> TextFile::Next() {
  while (lines_.empty() && !ended_) {
    std::array<char, 1 << 14> buffer;
    Take(ReadSome(descriptor_, buffer));
  }
  if (lines_.empty()) return std::nullopt;
  NumberedLine line = std::move(lines_.front());
  lines_.pop_front();
  return line;
}

bool TextFile::IsIdle(std::chrono::milliseconds wait) const {
  pollfd input = {.fd = descriptor_, .events = POLLIN};
  return lines_.empty() && !ended_ && !within_line_ &&
         poll(&input, 1, static_cast<int>(wait.count())) == 0;
}

std::optional<double> TextFile::ShareRead() const {
  if (size_ == 0 || line_count_ == 0) return std::nullopt;
  const auto ratio = [](double part, double whole) { return std::min(part / whole, 1.0); };
  return ratio(bytes_read_, size_) * ratio(line_count_ - std::ssize(lines_), line_count_);
}

void TextFile::Take(const absl::StatusOr<std::string_view>& bytes) {
  if (bytes.ok() && bytes->empty()) {
    ended_ = true;
    Split(decoder_.Finish());
    if (std::optional<InputLine> last = splitter_.Finish()) Add(*std::move(last));
    return;
  }
  absl::StatusOr<std::string> text = bytes.ok() ? decoder_.Take(*bytes) : bytes.status();
  if (bytes.ok() && (bytes_read_ += bytes->size()) > kMaxFileBytes) text = Refuse(kTooLarge);
  if (text.ok()) return Split(*text);
  status_ = Refuse("cannot read ", name_, ": ", MessageOf(text.status()));
  ended_ = true;
}

void TextFile::Split(std::string_view text) {
  while (!text.empty()) {
    std::optional<InputLine> line = splitter_.Take(text);
    within_line_ = !line;
    if (line) Add(*std::move(line));
  }
}

void TextFile::Add(InputLine line) {
  lines_.push_back({{AsUtf8(std::move(line.text)), line.too_long}, ++line_count_});
}

}  // namespace baghchal
