// Sequential I/O on the standard streams, and on users' files and named pipes. Bytes pass
// unchanged, except that a Windows console's text is converted to and from UTF-8. An error has only
// the system's message, without context.
#pragma once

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
// Call this before opening any file. If the program was started with a standard stream closed, the
// next file would otherwise get its descriptor, and our messages would go into that file.
void ReserveStandardStreams();

absl::StatusOr<Handle> OpenStream(const std::filesystem::path& path);

bool IsTerminal(NativeHandle stream);

// Waits for some bytes, and returns the part of `buffer` that they fill: none at the end of input.
absl::StatusOr<std::string_view> ReadSome(NativeHandle stream, std::string& buffer);
std::error_code WriteAll(NativeHandle stream, std::string_view bytes);

}  // namespace baghchal
