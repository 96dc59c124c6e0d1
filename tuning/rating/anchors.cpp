#include "tuning/rating/anchors.h"

#include <algorithm>

#include "absl/strings/str_join.h"
#include "messages/rating.h"
#include "protocol/formats/text/words.h"
#include "tuning/rating/format.h"

namespace baghchal {

absl::StatusOr<Anchors> ParseAnchors(const std::vector<std::string>& assignments,
                                     const std::vector<std::string>& names) {
  Anchors anchors;
  for (const std::string& assignment : assignments) {
    const std::size_t sign = assignment.rfind('=');  // The name may contain = too.
    const std::optional<double> rating = ParseReal(assignment.substr(sign + 1), -10'000, 10'000);
    if (sign == std::string::npos || !rating) return msg::bad_anchor(Printable(assignment));
    const std::string name = assignment.substr(0, sign);
    const auto player = std::ranges::find(names, name);
    if (player == names.end())
      return msg::unknown_anchor(Printable(name), Printable(absl::StrJoin(names, ", "), 1000));
    anchors[static_cast<int>(player - names.begin())] = *rating;
  }
  return anchors;
}

std::string FormatOnScale(const std::optional<Estimate>& rating, const Anchors& anchors) {
  return anchors.empty() ? FormatEloDifference(rating) : FormatRating(rating);
}

std::string ExplainRatings(const Ratings& ratings, const Anchors& anchors,
                           const std::vector<std::string>& names) {
  const std::string scale = absl::StrJoin(anchors, " and ", [&](std::string* text, auto anchor) {
    absl::StrAppend(text, Printable(names[anchor.first]), " at ", anchor.second);
  });
  std::string text = "Elo is fitted to all the games together, with " +
                     (anchors.empty() ? "a mean of 0" : scale) + ".";
  if (!std::ranges::all_of(ratings, [](const auto& rating) { return rating.has_value(); }))
    text +=
        "\nAn engine gets none until it has both won and lost points against those that have one.";
  return text;
}

}  // namespace baghchal
