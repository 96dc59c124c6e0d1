#include "tuning/train/chart/chart.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "absl/strings/str_format.h"
#include "protocol/formats/text/markup.h"

namespace baghchal {
namespace {

// The plot's edges, in a picture of 720 by 360.
constexpr double kLeft = 90;
constexpr double kRight = 700;
constexpr double kTop = 56;
constexpr double kBottom = 310;
constexpr std::size_t kMaxDotsMarked = 20;

// The numbers 1, 2, 5, 10, 20 and so on; a negative index goes below 1.
double RoundNumber(int index) {
  const int decade = static_cast<int>(std::floor(index / 3.0));
  const int step = index - 3 * decade;
  return (step == 2 ? 5 : step + 1) * std::pow(10, decade);
}

int FirstRoundIndexFrom(double value) {
  int index = -30;
  while (RoundNumber(index) < value * (1 - 1e-9)) ++index;
  return index;
}

// Where the value lies along the axis, from 0 to 1.
double Share(const Axis& axis, double value) {
  const auto scaled = [&](double x) { return axis.logarithmic ? std::log(x) : x; };
  const double least = axis.ticks.front().value;
  const double most = axis.ticks.back().value;
  return (scaled(std::clamp(value, least, most)) - scaled(least)) / (scaled(most) - scaled(least));
}

double Across(const Axis& x, double value) { return std::lerp(kLeft, kRight, Share(x, value)); }
double Down(const Axis& y, double value) { return std::lerp(kBottom, kTop, Share(y, value)); }

std::string Label(double x, double y, const char* anchor, const std::string& text,
                  const std::string& attributes = "") {
  return absl::StrFormat(R"(<text x="%.1f" y="%.1f" text-anchor="%s" %s>%s</text>)"
                         "\n",
                         x, y, anchor, attributes, EscapeMarkup(text));
}

std::string DrawAxes(const Axis& x, const Axis& y) {
  std::string svg;
  std::string grid;
  for (const auto& [value, text] : x.ticks) {
    absl::StrAppendFormat(&grid, "M%.1f %gV%g", Across(x, value), kTop, kBottom);
    svg += Label(Across(x, value), kBottom + 18, "middle", text);
  }
  for (const auto& [value, text] : y.ticks) {
    absl::StrAppendFormat(&grid, "M%g %.1fH%g", kLeft, Down(y, value), kRight);
    svg += Label(kLeft - 8, Down(y, value) + 4, "end", text);
  }
  return svg + R"(<path stroke="#ddd" d=")" + grid + "\"/>\n" +
         Label((kLeft + kRight) / 2, kBottom + 40, "middle", x.label) +
         Label(-(kTop + kBottom) / 2, 24, "middle", y.label, R"svg(transform="rotate(-90)")svg");
}

std::string DrawSeries(const Series& series, const Axis& x, const Axis& y) {
  std::string svg;
  std::string points;
  for (const Series::Dot& dot : series.dots) {
    absl::StrAppendFormat(&points, "%.1f,%.1f ", Across(x, dot.x), Down(y, dot.y));
    if (series.dots.size() > kMaxDotsMarked) continue;
    absl::StrAppendFormat(&svg, R"(<circle cx="%.1f" cy="%.1f" r="3" fill="%s"/>)",
                          Across(x, dot.x), Down(y, dot.y), series.colour);
  }
  absl::StrAppendFormat(&svg, R"(<polyline points="%s" fill="none" stroke="%s" stroke-width="2"/>)",
                        points, series.colour);
  return svg + "\n";
}

}  // namespace

Axis AxisFromZero(std::string label, double most) {
  const double step = RoundNumber(FirstRoundIndexFrom(std::max(most / 10, 1.0)));
  Axis axis = {.label = std::move(label)};
  for (int i = 0; i < 2 || (i - 1) * step < most; ++i)
    axis.ticks.push_back({i * step, absl::StrCat(i * step)});
  return axis;
}

Axis LogarithmicAxis(std::string label, double least, double most) {
  Axis axis = {.label = std::move(label), .logarithmic = true};
  const int first = FirstRoundIndexFrom(least * 1.001) - 1;
  for (int i = first; i <= std::max(FirstRoundIndexFrom(most), first + 1); ++i)
    axis.ticks.push_back({RoundNumber(i), absl::StrCat(RoundNumber(i))});
  return axis;
}

std::string DrawChart(const std::string& title, const Axis& x, const Axis& y,
                      const std::vector<Series>& series) {
  std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 360" role="img" )"
                    R"(font-family="sans-serif" font-size="13" fill="#333">)"
                    "\n<title>" +
                    EscapeMarkup(title) + "</title>\n" +
                    R"(<rect width="720" height="360" fill="#fff"/>)" + "\n" +
                    Label(kLeft, 22, "start", title, R"(font-size="16" font-weight="bold")") +
                    DrawAxes(x, y);
  double legend = kLeft;
  for (const Series& one : series) {
    svg += DrawSeries(one, x, y);
    if (one.name.empty()) continue;
    svg += Label(legend, 44, "start", "● " + one.name, "fill=\"" + one.colour + "\"");
    legend += 40 + 7.0 * static_cast<double>(one.name.size());
  }
  return svg + "</svg>";
}

}  // namespace baghchal
