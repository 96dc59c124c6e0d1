// What the fuzz targets share.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/engine.h"
#include "protocol/formats/text/lines.h"

namespace baghchal {

void Require(bool holds, const std::string& promise);
// A message must be one line of UTF-8, whatever bytes it quotes.
void RequirePrintable(std::string_view line);

// A refusal must say where the fault is.
void RequireNames(const absl::Status& status, std::string_view place);

std::vector<InputLine> InputLinesOf(std::string_view input);

// The lines that `work` writes to standard output, which must be printable.
std::vector<std::string> OutputOf(const std::function<void()>& work);

// As good as new, with a clock so quick that every timed search ends at once.
Engine& HastyEngine();

// Removes the first `count` bytes, and returns them as a number.
std::uint32_t TakeNumber(std::string_view& input, int count);
// Uses up `edits`, four bytes at a time: where to change `bytes`, and which bits.
void ApplyEdits(std::string_view edits, std::string& bytes);

}  // namespace baghchal
