// The commands of the baghchal program. main.cpp fills in the requests from the command line.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/study/opening_tree.h"
#include "engine/study/puzzles.h"
#include "protocol/bci/session.h"
#include "protocol/cli/game_choice.h"
#include "protocol/cli/position_request.h"
#include "protocol/formats/pictures/game_picture.h"
#include "protocol/os/output.h"

namespace baghchal {

// Either an error that ends the command, or its exit status after it has printed its own errors.
using CommandResult = absl::StatusOr<ExitStatus>;

// With no command: an engine on standard input and output. The first line picks the protocol.
CommandResult Serve(Settings settings, const BciSettings& bci);

struct PlayRequest {
  std::string side = "goats";  // The user's side: "goats", "tigers" or "both".
  std::string name;            // The user's name for the record, or empty.
  std::optional<std::string> load;
};
CommandResult RunPlay(Settings settings, const PlayRequest& request);

struct AnalyseRequest {
  PositionRequest position;
  std::vector<std::string> files;
  std::vector<std::string> only;  // The moves to look at; all, if empty.
  int jobs = 0;
  bool each_line = false;
  bool value_only = false;
  bool json = false;
  bool csv = false;
};
CommandResult RunAnalyse(Settings settings, const AnalyseRequest& request);

struct TreeCommand : TreeRequest {
  PositionRequest position;
  int jobs = 0;
  bool json = false;
  bool csv = false;
  bool pgn = false;
};
CommandResult RunTree(Settings settings, const TreeCommand& request);

struct ReviewRequest {
  std::vector<std::string> files;
  GameChoice choice;
  int jobs = 0;
  bool mistakes_only = false;
  bool players_only = false;
  bool json = false;
  bool csv = false;
  bool pgn = false;
  bool html = false;
};
CommandResult RunReview(Settings settings, const ReviewRequest& request);

struct ConvertRequest {
  std::vector<std::string> files;
  GameChoice choice;
  std::string to;  // One of kNotations, or "link".
  std::optional<std::string> site;
  bool every_position = false;
};
CommandResult RunConvert(const Rules& rules, const ConvertRequest& request);

struct DiagramRequest : PictureRequest {
  PositionRequest position;
  std::optional<std::string> file;
  std::optional<std::int64_t> game;  // Needed if the file has several.
  std::optional<int> ply;            // The last, if not given.
  std::vector<std::string> arrow_texts;
  bool shows_values = false;
};
CommandResult RunDiagram(Settings settings, DiagramRequest request);

struct PuzzlesRequest : PuzzleRequest {
  int count = 5;
  bool json = false;
  bool pgn = false;
  bool html = false;
};
CommandResult RunPuzzles(Settings settings, PuzzlesRequest request);

CommandResult RunPerft(int depth, const PositionRequest& position);
// Searches a fixed set of positions. On one thread, the node count is the bench signature.
CommandResult RunBench(Settings settings, int depth);

// The tables that a command works on.
struct TableSet {
  std::filesystem::path folder;
  BlockedGoats rule;
  int threads;
};

struct SolveRequest {
  bool sliding_only = false;
  bool distances = false;
};
CommandResult RunSolve(const TableSet& tables, const SolveRequest& request);

struct VerifyRequest {
  int samples = 1000;
  int seed = 0;
  bool all = false;
  std::optional<int> hand;
};
CommandResult RunVerify(const TableSet& tables, const VerifyRequest& request);
CommandResult RunStats(const TableSet& tables, bool summary);

}  // namespace baghchal
