#include "protocol/api/api.h"

#include <map>

#include "absl/strings/str_join.h"
#include "engine/study/block_planner.h"
#include "engine/system/status_macros.h"
#include "messages/api.h"
#include "messages/input.h"
#include "protocol/api/block_plans.h"
#include "protocol/api/game_json.h"
#include "protocol/bci/options/option_table.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/records/record_reader.h"
#include "protocol/formats/reports/json.h"
#include "protocol/formats/reports/record_json.h"

namespace baghchal {
namespace {

using Reply = absl::StatusOr<std::string>;

constexpr std::array kFields = {"start", "moves",  "ply",       "blocked", "repetition", "limit",
                                "move",  "level",  "seed",      "text",    "pgn",        "from",
                                "to",    "record", "candidate", "movetime"};
// Each variation in a record adds four levels.
constexpr int kMaxRequestDepth = 512;
constexpr std::size_t kMaxGames = 100;
constexpr std::size_t kMaxNotes = 20;
constexpr int kMoveTimesPerReview = 8;
constexpr int kMaxGamesForAPuzzle = 100;

// The engine and the time that the pool has given to one search.
struct SearchSlot {
  Engine& engine;
  Duration time;
  const std::function<bool()>& should_stop;
};

// Refuses unknown fields, or a misspelt one would silently get the answer for the start position.
absl::StatusOr<JsonInput> ReadRequest(const std::string& body) {
  absl::StatusOr<JsonInput> request = ParseJsonObject(body.empty() ? "{}" : body, kMaxRequestDepth);
  if (!request.ok()) return msg::unreadable_request(request.status());
  for (const auto& field : request->items()) {
    if (std::ranges::count(kFields, field.key()) == 0)
      return msg::unknown_field(Printable(field.key()), absl::StrJoin(kFields, ", "));
  }
  return request;
}

Reply AnswerInfo(const JsonInput& request, const Tablebase* tablebase, Duration move_time) {
  ASSIGN_OR_RETURN(const Game game, GameOf(request));
  const BlockedGoats rule = game.rules().blocked_goats;
  int covered = 0;
  int fetchable = 0;
  for (const Position& position : game.positions().subspan(1)) {
    // Probe knows a win by captures without any file.
    if (tablebase == nullptr || position.captured() == kCapturesToWin) continue;
    if (tablebase->IsFetched(position, rule)) {
      ++fetchable;
    } else if (tablebase->Probe(position, rule)) {
      ++covered;
    }
  }
  const bool is_whole = tablebase != nullptr && tablebase->HasWholeGame(rule);
  const bool fetches = tablebase != nullptr && tablebase->Fetches(rule);
  const bool is_exact = AreTablesExact(game.rules());
  Json info = {{"lines", BoardLines()},   {"tables", is_whole && !fetches},
               {"exact_rules", is_exact}, {"perfect", is_whole && !fetches && is_exact},
               {"covered", covered},      {"movetime", ToMilliseconds(move_time)}};
  if (fetches)
    info["online"] = {{"perfect", is_whole && is_exact}, {"covered", covered + fetchable}};
  return Dump(info);
}

Reply AnswerState(const JsonInput& request) {
  ASSIGN_OR_RETURN(const GameRecord record, RecordOf(request));
  ASSIGN_OR_RETURN(const Game game, UpToPly(record.game, request));
  return Dump(StateOf(game, record));
}

Reply AnswerWhy(const JsonInput& request) {
  ASSIGN_OR_RETURN(const Game game, GameOf(request));
  ASSIGN_OR_RETURN(const std::string text, FieldOf(request, "move"));
  ASSIGN_OR_RETURN(const Move move, ParseMove(text));
  if (game.IsOver()) return Dump({{"rule", "over"}});
  return Dump({{"rule", game.IsLegal(move) ? Json() : Json(WhyIllegal(game, move).rule)}});
}

Reply AnswerImport(const JsonInput& request) {
  ASSIGN_OR_RETURN(const std::string text, FieldOf(request, "text"));
  Json games = Json::array();
  Json notes = Json::array();
  const auto note = [&](std::int64_t line, const absl::Status& message) {
    const bool is_full = notes.size() == kMaxNotes;
    Json& entry = is_full ? notes.back() : notes.emplace_back();
    entry = {{"line", line}};
    AddMessageFields(is_full ? msg::too_many_notes() : message, "text", entry);
  };
  RecordReader reader(TextFile::Holding("the text", text), RecordReader::Mode::kGames, {}, note);
  while (const std::optional<Record> record = reader.Next()) {
    if (games.size() == kMaxGames) {
      note(record->line, msg::too_many_games());
      break;
    }
    const absl::StatusOr<GameRecord>& content = record->content;
    if (!content.ok() || content->game.moves().size() > kMaxWebPlies) {
      note(record->line, content.ok() ? msg::game_too_long_for_page() : content.status());
      continue;
    }
    games.push_back({{"line", record->line},
                     {"goats", content->Tag("White")},
                     {"tigers", content->Tag("Black")},
                     {"game", RequestFor(content->game)}});
    AddRecordFields(*content, games.back());
  }
  // A text in memory fails only to decode. The file's own error would name it by a path.
  if (!reader.file().status().ok()) return msg::unreadable_request(msg::not_text());
  return Dump({{"games", games}, {"notes", notes}});
}

// Where blocks are fetched, the page gets a move, fetches what proves it, and then asks again with
// that move as the `candidate`. That takes far fewer blocks than looking up every move.
Reply AnswerMove(const JsonInput& request, const SearchSlot& slot) {
  ASSIGN_OR_RETURN(const Game game, GameOf(request));
  ASSIGN_OR_RETURN(const std::string level, FieldOf(request, "level", "max"));
  if (game.IsOver()) return msg::game_over();
  SearchRequest search = {.limits = {.move_time = slot.time}, .waits_for_tablebase = true};
  RETURN_IF_ERROR(LevelOption(search.level).set(level));
  ASSIGN_OR_RETURN(std::optional<Move> move, MoveOf(request, "candidate", game));

  const Tablebase* tablebase =
      search.level == Level::kMax ? slot.engine.TablebaseFor(game) : nullptr;
  const auto is_known = [&](Move each) {
    return tablebase->Probe(game.position().After(each), game.rules().blocked_goats).has_value();
  };
  const bool knows_all = tablebase != nullptr && std::ranges::all_of(game.LegalMoves(), is_known);
  const auto standing = [&] {
    return tablebase != nullptr ? StandingOf(*tablebase, game, *move) : Standing::kOpen;
  };
  if (!move || standing() == Standing::kNeedsEveryMove ||
      (standing() == Standing::kOpen && knows_all)) {
    ASSIGN_OR_RETURN(const Report report,
                     slot.engine.SearchOrCancel(game, search, {.should_stop = slot.should_stop}));
    move = report.BestMove();
  }
  Json answer = MoveAsJson(*move);
  answer["perfect"] = AreTablesExact(game.rules()) && (knows_all || standing() == Standing::kBest);
  return Dump(answer);
}

Reply AnswerValues(const JsonInput& request, const SearchSlot& slot) {
  ASSIGN_OR_RETURN(const Game game, GameOf(request));
  ASSIGN_OR_RETURN(const std::string text, FieldOf(request, "movetime"));
  Duration time = slot.time;
  if (!text.empty()) {
    ASSIGN_OR_RETURN(const int asked, ParseNumber("movetime", text, 1, INT32_MAX));
    time = std::min<Duration>(time, Milliseconds(asked));
  }
  const SearchRequest search = {.limits = {.move_time = time},
                                .lines = MoveList::kCapacity,
                                .full_trap_info = true,
                                .waits_for_tablebase = true};
  ASSIGN_OR_RETURN(const Report report,
                   slot.engine.SearchOrCancel(game, search, {.should_stop = slot.should_stop}));
  const Side side = game.position().to_move();
  Json values = Json::array();
  for (const Line& line : report.lines) {
    if (line.moves.empty()) continue;
    const Assessment assessment = Assessment::Of(line, side);
    Json& entry = values.emplace_back(MoveAsJson(line.moves.front()));
    entry["outcome"] = FormatOutcome(assessment.For(side));
    entry["proven"] = assessment.proven();
    entry["moves"] = assessment.moves() ? Json(*assessment.moves()) : Json();
    entry["cp"] = assessment.proven() ? Json() : Json(line.score);
    AddTrapInfo(line.trap_info, entry);
  }
  return Dump(values);
}

// The page shows progress by asking for a few plies at a time. Each search gets the same time as
// in a review of the whole game.
Reply AnswerReview(const JsonInput& request, const SearchSlot& slot) {
  ASSIGN_OR_RETURN(const GameRecord record, RecordOf(request));
  const std::int64_t plies = std::ssize(record.game.moves());
  ASSIGN_OR_RETURN(const PlyRange range, RangeOf(request, record.game));
  const Limits limits = {.move_time = slot.time * kMoveTimesPerReview / (2 * plies + 1),
                         .nodes = kStudyNodes};
  ASSIGN_OR_RETURN(const ReviewedGame review,
                   ReviewRecord(slot.engine, record, limits, slot.should_stop, range));
  return ReviewAsJson(review);
}

Reply AnswerExplain(const JsonInput& request, const SearchSlot& slot) {
  ASSIGN_OR_RETURN(const Game game, GameOf(request));
  if (game.IsOver()) return msg::game_over();
  ASSIGN_OR_RETURN(const std::optional<Move> move, MoveOf(request, "move", game));
  if (!move) return msg::missing_move();
  ASSIGN_OR_RETURN(
      const Explanation explanation,
      ExplainMove(slot.engine, game, *move, {.move_time = slot.time / 2, .nodes = kStudyNodes},
                  slot.should_stop));
  return ExplanationAsJson(explanation);
}

Reply AnswerPuzzle(const JsonInput& request, const SearchSlot& slot) {
  ASSIGN_OR_RETURN(const std::string text, FieldOf(request, "seed", "1"));
  ASSIGN_OR_RETURN(const int seed, ParseNumber("seed", text, 0, INT32_MAX));
  ASSIGN_OR_RETURN(PuzzleMaker maker,
                   PuzzleMaker::Create(slot.engine.options().tablebase,
                                       {.seed = seed, .should_stop = slot.should_stop}));
  ASSIGN_OR_RETURN(const Puzzle puzzle, maker.Next(kMaxGamesForAPuzzle));
  return PuzzleAsJson(puzzle);
}

const std::map<std::string, Reply (*)(const JsonInput&, const SearchSlot&)> kSearches = {
    {"move", AnswerMove},
    {"values", AnswerValues},
    {"review", AnswerReview},
    {"explain", AnswerExplain},
    {"puzzle", AnswerPuzzle}};

}  // namespace

absl::StatusOr<Api> Api::Create(const EngineOptions& options, Duration move_time, int max_engines) {
  Api api;
  api.move_time_ = move_time;
  api.tablebase_ = options.tablebase;
  ASSIGN_OR_RETURN(auto created, Engine::CreateMany(options, 0, max_engines));
  api.pool_ = std::make_unique<EnginePool>(std::move(created));
  return api;
}

bool Api::NeedsSearch(const std::string& name) { return kSearches.contains(name); }

Reply Api::Answer(const std::string& name, const std::string& body,
                  const std::function<bool()>& should_stop) const {
  ASSIGN_OR_RETURN(const JsonInput request, ReadRequest(body));
  if (name == "info") return AnswerInfo(request, tablebase_.get(), move_time_);
  if (name == "state") return AnswerState(request);
  if (name == "why") return AnswerWhy(request);
  if (name == "import") return AnswerImport(request);
  if (!NeedsSearch(name)) return msg::unknown_question(Printable(name));
  return pool_->Run(move_time_, [&](Engine& engine, Duration time) {
    return kSearches.at(name)(request, {engine, time, should_stop});
  });
}

Reply Api::Plan(const std::string& name, const std::string& body,
                const std::function<bool()>& should_stop) const {
  ASSIGN_OR_RETURN(const JsonInput request, ReadRequest(body));
  return pool_->Run(move_time_, [&](Engine& engine, Duration) {
    return PlanBlocks(name, request, engine, should_stop);
  });
}

std::string ErrorAsJson(const absl::Status& error) {
  Json json;
  AddMessageFields(error, "error", json);
  return Dump(json);
}

}  // namespace baghchal
