// Plays the games of a match, several at once, and says how it is going.
#pragma once

#include <vector>

#include "engine/tables/tablebase.h"
#include "tuning/match/result_recorder.h"
#include "tuning/players/transcript.h"

namespace baghchal {

// Plays those that the scorer lacks, until an SPRT has its verdict. `tables` may be null.
absl::Status PlayTournament(const Manifest& manifest, const std::vector<Game>& openings,
                            const Tablebase* tables, int concurrency, DialogueLog& log,
                            ResultRecorder& scorer);

}  // namespace baghchal
