// Reading and writing from start to end: the standard streams, and users' files and named pipes.
// Bytes pass unchanged, except that a Windows console's text is converted to and from UTF-8.
// An error's message is the bare cause.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "absl/status/statusor.h"
#include "engine/system/handle.h"

namespace baghchal {

NativeHandle StandardInput();
NativeHandle StandardOutput();
NativeHandle StandardError();
// Call it before opening anything. If we were started with one of those three closed, the next
// file would otherwise take its place, and our messages would be written into that file.
void ReserveStandardStreams();

absl::StatusOr<Handle> OpenStream(const std::filesystem::path& path);

bool IsTerminal(NativeHandle stream);

// Whether anything arrives within `wait`. The end of the input counts.
bool AwaitInput(NativeHandle stream, std::chrono::milliseconds wait);
// Waits for some bytes, and returns the part of `buffer` that they fill: none at the end of input.
absl::StatusOr<std::string_view> ReadSome(NativeHandle stream, std::string& buffer);
std::error_code WriteAll(NativeHandle stream, std::string_view bytes);

}  // namespace baghchal
