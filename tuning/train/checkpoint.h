// The files from which an interrupted training run resumes.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "engine/system/file.h"

namespace baghchal {

// A file that holds a state of fixed size and a list, both as plain bytes.
class Checkpoint {
 public:
  // What a run must repeat in order to resume.
  struct Run {
    std::string_view flags;
    int last_hand;                   // Of the tables.
    std::uint64_t weights_checksum;  // Of the weights that it builds on; 0 for none.
  };

  Checkpoint(std::filesystem::path path, const Run& run);

  bool Exists() const;
  // Fails for another run's file.
  template <typename State, typename Item>
  absl::Status Load(State& state, std::vector<Item>& list) const {
    return LoadBytes(BytesOf(state), [&](std::uint64_t bytes) {
      list.resize(bytes / sizeof(Item));
      return std::as_writable_bytes(std::span(list));
    });
  }
  absl::Status Save(std::span<const std::byte> state, std::span<const std::byte> list) const;

 private:
  struct Header {
    std::int32_t version = 4;
    std::int32_t last_hand;
    std::uint64_t weights_checksum;
    std::uint64_t list_bytes = 0;
    std::array<char, 112> flags{};
  };

  absl::Status LoadBytes(std::span<std::byte> state,
                         absl::FunctionRef<std::span<std::byte>(std::uint64_t)> make_list) const;

  const std::filesystem::path path_;
  Header header_;
};

// For data that is written once, and is too large to repeat in every checkpoint.
absl::Status LoadWithChecksum(const std::filesystem::path& path, std::span<std::byte> bytes);
absl::Status SaveWithChecksum(const std::filesystem::path& path, std::span<const std::byte> bytes);

}  // namespace baghchal
