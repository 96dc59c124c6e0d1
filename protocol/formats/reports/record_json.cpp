#include "protocol/formats/reports/record_json.h"

#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/records/pgn_writer.h"

namespace baghchal {
namespace {

Json VariationAsJson(const Variation& variation) {
  Json moves = Json::array();
  for (const Move move : variation.moves) {
    Json& entry = moves.emplace_back(Json{{"move", FormatMove(move)}});
    AddAnnotationFields(AnnotationAt(variation.annotations, moves.size()), entry);
  }
  return {{"comments", AnnotationAt(variation.annotations, 0).comments}, {"moves", moves}};
}

}  // namespace

void AddRecordFields(const GameRecord& record, Json& json) {
  Json& tags = json["tags"] = Json::object();
  for (const auto& [name, value] : record.tags) tags[name] = value;
  json["result"] = record.Result();
  json["comments"] = AnnotationAt(record.annotations, 0).comments;
  json["pgn"] = FormatPgn(record);
}

void AddAnnotationFields(const Annotation& annotation, Json& json) {
  json["marks"] = annotation.marks;
  json["comments"] = annotation.comments;
  Json& variations = json["variations"] = Json::array();
  for (const Variation& variation : annotation.variations)
    variations.push_back(VariationAsJson(variation));
}

}  // namespace baghchal
