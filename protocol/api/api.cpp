#include "protocol/api/api.h"

#include "absl/strings/str_join.h"
#include "engine/system/status_macros.h"
#include "protocol/api/game_json.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/move_text.h"
#include "protocol/options/option_table.h"
#include "protocol/records/record_reader.h"
#include "protocol/reports/json.h"

namespace baghchal {
namespace {

using Reply = absl::StatusOr<std::string>;

constexpr std::array kFields = {"start", "moves", "ply",   "blocked", "repetition",
                                "limit", "move",  "level", "seed",    "text"};
constexpr std::size_t kMostGames = 100;
constexpr std::size_t kMostNotes = 20;
constexpr int kMovesOfTimeForAReview = 8;
constexpr int kMostGamesForAPuzzle = 100;

// A misnamed field would otherwise get the answer for the start position.
absl::StatusOr<JsonInput> ReadRequest(const std::string& body) {
  absl::StatusOr<JsonInput> request = ParseJsonObject(body.empty() ? "{}" : body);
  if (!request.ok()) return Refuse("cannot read the request: ", MessageOf(request.status()));
  for (const auto& field : request->items()) {
    if (std::ranges::count(kFields, field.key()) == 0)
      return Refuse("there is no field ", Quoted(field.key()), "; there are ",
                    absl::StrJoin(kFields, ", "));
  }
  return request;
}

Reply AnswerState(const JsonInput& request) {
  ASSIGN_OR_RETURN(const Game whole, WholeGameOf(request));
  ASSIGN_OR_RETURN(const Game game, UpToPly(whole, request));
  return Dump(StateOf(game, whole));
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
  const auto note = [&](std::int64_t line, const std::string& words) {
    if (notes.size() < kMostNotes)
      notes.push_back({{"line", line}, {"text", words}});
    else
      notes.back() = {{"line", line}, {"text", "there are further notes and faults, up to here"}};
  };
  RecordReader reader(TextFile::Holding("the text", text), RecordReader::Grain::kGames, {}, note);
  while (const std::optional<Record> record = reader.Next()) {
    if (games.size() == kMostGames) {
      note(record->line, "only the first 100 games are read");
      break;
    }
    const absl::StatusOr<GameRecord>& content = record->content;
    if (!content.ok() || content->game.moves().size() > kMostWebPlies) {
      note(record->line,
           content.ok() ? "the game is longer than 2,000 plies" : MessageOf(content.status()));
      continue;
    }
    games.push_back({{"line", record->line},
                     {"goats", content->Tag("White")},
                     {"tigers", content->Tag("Black")},
                     {"game", RequestFor(content->game)}});
  }
  RETURN_IF_ERROR(reader.file().status());
  return Dump({{"games", games}, {"notes", notes}});
}

// Whatever the last request left set is set anew.
absl::Status Prepare(Engine& engine, const Game& game, const std::string& level, int lines,
                     bool traps) {
  EngineOptions options = engine.options();
  options.rules = game.rules();
  options.multi_pv = lines;
  options.traps = traps;
  RETURN_IF_ERROR(FindOption("Level").value()->set(options, level));
  return engine.Configure(options);
}

Reply AnswerMove(const JsonInput& request, Engine& engine, Duration time) {
  ASSIGN_OR_RETURN(const Game game, GameOf(request));
  ASSIGN_OR_RETURN(const std::string level, FieldOf(request, "level", "max"));
  if (game.IsOver()) return Refuse("the game is over");
  RETURN_IF_ERROR(Prepare(engine, game, level, 1, true));
  return Dump(MoveAsJson(engine.Search(game, {.move_time = time}).BestMove()));
}

Reply AnswerValues(const JsonInput& request, Engine& engine, Duration time) {
  ASSIGN_OR_RETURN(const Game game, GameOf(request));
  RETURN_IF_ERROR(Prepare(engine, game, "max", MoveList::kCapacity, false));
  const Side side = game.position().to_move();
  Json values = Json::array();
  for (const Line& line : engine.Search(game, {.move_time = time}).lines) {
    if (line.moves.empty()) continue;
    const Verdict verdict = Verdict::Of(line, side);
    Json& entry = values.emplace_back(MoveAsJson(line.moves.front()));
    entry["outcome"] = FormatOutcome(verdict.For(side));
    entry["proven"] = verdict.proven;
    entry["moves"] = verdict.moves ? Json(*verdict.moves) : Json();
    entry["cp"] = verdict.proven ? Json() : Json(line.score);
  }
  return Dump(values);
}

Reply AnswerReview(const JsonInput& request, Engine& engine, Duration time) {
  ASSIGN_OR_RETURN(const Game game, WholeGameOf(request));
  RETURN_IF_ERROR(Prepare(engine, game, "max", 1, false));
  const Duration each = time * kMovesOfTimeForAReview / (2 * std::ssize(game.moves()) + 1);
  return ReviewAsJson({ReviewGame(engine, game, {.move_time = each, .nodes = kStudyNodes}), {game}},
                      1);
}

Reply AnswerPuzzle(const JsonInput& request, Engine& engine, Duration /*time*/) {
  ASSIGN_OR_RETURN(const std::string text, FieldOf(request, "seed", "1"));
  ASSIGN_OR_RETURN(const int seed, ParseNumber("the seed", text, 0, INT32_MAX));
  ASSIGN_OR_RETURN(PuzzleMaker maker,
                   PuzzleMaker::Create({.tables = engine.options().tables}, {.seed = seed}));
  const std::optional<Puzzle> puzzle = maker.Next(kMostGamesForAPuzzle);
  if (!puzzle) return Refuse("this seed gives no puzzle");
  return PuzzleAsJson(*puzzle);
}

}  // namespace

absl::StatusOr<Api> Api::Create(const EngineOptions& options, Duration move_time, int engines) {
  Api api;
  api.move_time_ = move_time;
  ASSIGN_OR_RETURN(api.pool_, EnginePool::Create(options, engines));
  api.has_tables_ = HasWholeGame(options.tables);
  return api;
}

Reply Api::Answer(const std::string& name, const std::string& body) const {
  ASSIGN_OR_RETURN(const JsonInput request, ReadRequest(body));
  if (name == "info") return Dump({{"lines", BoardLines()}, {"tables", has_tables_}});
  if (name == "state") return AnswerState(request);
  if (name == "why") return AnswerWhy(request);
  if (name == "import") return AnswerImport(request);
  const auto think = [&](auto answer) {
    return pool_->Run(move_time_,
                      [&](Engine& engine, Duration time) { return answer(request, engine, time); });
  };
  if (name == "move") return think(AnswerMove);
  if (name == "values") return think(AnswerValues);
  if (name == "review") return think(AnswerReview);
  if (name == "puzzle") return think(AnswerPuzzle);
  return absl::NotFoundError("there is no question " + Quoted(name));
}

std::string ErrorAsJson(const std::string& message) { return Dump({{"error", message}}); }

}  // namespace baghchal
