// Records for tests.
#pragma once

#include <string>
#include <vector>

#include "engine/system/random.h"
#include "protocol/formats/records/record_reader.h"

namespace baghchal {

// The game's moves, preceded by its FEN and a semicolon if it has a set-up position.
std::string Brief(const Game& game);
// Reads the text, and returns Brief() of each game, and each error or note with its line.
std::vector<std::string> Read(const std::string& text,
                              RecordReader::Mode mode = RecordReader::Mode::kGames);
std::vector<std::string> WithoutNotes(std::vector<std::string> seen);
GameRecord ReadFirst(const std::string& text);
// The text of a file in tests/data/inputs/.
std::string Input(const std::string& name);
// The record's PGN without its tags, on one line.
std::string Movetext(const GameRecord& record);

// With random rules and start, awkward text in its tags and comments, and nested variations.
GameRecord RandomRecord(Random& random);
// Whether the two have the same game, rules, result and annotations, and `read` has every tag.
void ExpectSameRecord(const GameRecord& read, const GameRecord& original);

}  // namespace baghchal
