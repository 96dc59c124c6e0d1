// The engine's name, version and author.
#pragma once

namespace baghchal {

inline constexpr const char* kVersion = BAGHCHAL_VERSION;
inline constexpr const char* kEngineName = "baghchal " BAGHCHAL_VERSION;
inline constexpr const char* kEngineAuthor = "the baghchal developers";

}  // namespace baghchal
