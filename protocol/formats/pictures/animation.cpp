#include "protocol/formats/pictures/animation.h"

#include <algorithm>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "protocol/formats/pictures/footer.h"

namespace baghchal {
namespace {

// Times are counted in frames.
constexpr double kSlideTime = 0.4;
constexpr double kLastFrameTime = 3;

// An attribute has the value from this time on, or has slid to it by this time.
struct Key {
  double time;
  std::string value;
};

// The life of one piece on the board.
struct Track {
  Side side;
  Point point;  // Where it is now, or was captured.
  double appears = 0;
  std::optional<double> vanishes;
  std::vector<Key> places = {{0, FormatCoordinates(CoordinatesOf(point))}};
};

std::vector<Track> TracksOf(const std::vector<Frame>& frames) {
  const Position& start = frames.front().diagram.position;
  std::vector<Track> tracks;
  for (const Point point : PointsOf(start.tigers())) tracks.push_back({kTigers, point});
  for (const Point point : PointsOf(start.goats())) tracks.push_back({kGoats, point});
  const auto track_at = [&](Point point) -> Track& {
    return *std::ranges::find_if(
        tracks, [&](const Track& track) { return track.point == point && !track.vanishes; });
  };
  for (std::size_t number = 1; number < frames.size(); ++number) {
    const Move move = *frames[number].diagram.last_move;
    const auto time = static_cast<double>(number);
    if (move.IsPlacement()) {
      tracks.push_back({kGoats, move.to, time});
      continue;
    }
    if (move.IsJump()) track_at(move.Victim()).vanishes = time + kSlideTime;
    Track& track = track_at(move.from);
    track.point = move.to;
    track.places.push_back({time, track.places.back().value});
    track.places.push_back({time + kSlideTime, FormatCoordinates(CoordinatesOf(move.to))});
  }
  // A tiger is drawn after the goats, so that it passes over them.
  std::ranges::stable_sort(tracks, {}, &Track::side);
  return tracks;
}

class Timeline {
 public:
  Timeline(std::size_t frames, double seconds_per_frame)
      : length_(static_cast<double>(frames - 1) + kLastFrameTime),
        seconds_(length_ * seconds_per_frame) {}

  // Shows `svg` from `start` until `end`, or else until the game starts again.
  std::string During(double start, std::optional<double> end, const std::string& svg) const {
    if (start == 0 && !end) return svg;
    std::vector<Key> keys = {{start, "visible"}};
    if (start > 0) keys.insert(keys.begin(), {0, "hidden"});
    if (end) keys.push_back({*end, "hidden"});
    return absl::StrFormat(
        "<g visibility=\"%s\"><animate attributeName=\"visibility\" calcMode=\"discrete\" %s/>\n"
        "%s</g>\n",
        keys.back().value, Timing(keys), svg);
  }

  // Moves `svg` from place to place.
  std::string Along(std::vector<Key> places, const std::string& svg) const {
    const std::string last = places.back().value;
    if (places.size() == 1)
      return absl::StrFormat("<g transform=\"translate(%s)\">%s</g>\n", last, svg);
    places.push_back({length_, last});
    return absl::StrFormat(
        "<g transform=\"translate(%s)\">"
        "<animateTransform attributeName=\"transform\" type=\"translate\" %s/>\n%s</g>\n",
        last, Timing(places), svg);
  }

 private:
  std::string Timing(const std::vector<Key>& keys) const {
    std::string times;
    std::string values;
    for (const auto& [time, value] : keys) {
      const char* separator = times.empty() ? "" : ";";
      absl::StrAppendFormat(&times, "%s%.6f", separator, time / length_);
      absl::StrAppend(&values, separator, value);
    }
    return absl::StrFormat(R"(dur="%.3fs" repeatCount="indefinite" keyTimes="%s" values="%s")",
                           seconds_, times, values);
  }

  const double length_;
  const double seconds_;
};

}  // namespace

PartOfPicture Animate(const std::vector<Frame>& frames, const std::string& ending,
                      double seconds_per_move) {
  const Diagram& last = frames.back().diagram;
  const BoardPainter painter(last.style);
  const Timeline timeline(frames.size(), seconds_per_move);
  PartOfPicture part = {painter.Grid()};
  double time = 0;
  for (const auto& [diagram, label] : frames) {
    const bool is_last = &diagram == &last;
    Footer footer({kBoardSize, kBoardSize});
    footer.AddHeading(label);
    footer.AddText(DescribeGoats(diagram.position));
    if (is_last) footer.AddHeading(ending);
    part.size = footer.size();
    part.svg += timeline.During(
        time, is_last ? std::nullopt : std::optional(time + 1),
        (diagram.last_move ? painter.LastMove(*diagram.last_move) : "") + footer.svg());
    ++time;
  }
  for (const Track& track : TracksOf(frames)) {
    part.svg += timeline.During(track.appears, track.vanishes,
                                timeline.Along(track.places, painter.Piece(track.side, {})));
  }
  const std::string marks = painter.Marks(last.position, last.arrows, last.values);
  if (!marks.empty()) part.svg += timeline.During(time - 1 + kSlideTime, std::nullopt, marks);
  return part;
}

}  // namespace baghchal
