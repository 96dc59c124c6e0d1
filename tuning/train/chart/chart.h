// A line chart as SVG.
#pragma once

#include <string>
#include <vector>

namespace baghchal {

struct Axis {
  struct Tick {
    double value;
    std::string text;
  };

  std::string label;
  std::vector<Tick> ticks;  // At least two, in order. The first and last are the ends of the axis.
  bool logarithmic = false;
};

// Axes with round ticks that cover the given values.
Axis AxisFromZero(std::string label, double most);
Axis LogarithmicAxis(std::string label, double least, double most);

struct Series {
  struct Dot {
    double x;
    double y;
  };

  std::string name;  // For the legend, if not empty.
  std::string colour;
  std::vector<Dot> dots;
};

inline constexpr const char* kChartBlue = "#1f6fb2";
inline constexpr const char* kChartOrange = "#d9631e";

std::string DrawChart(const std::string& title, const Axis& x, const Axis& y,
                      const std::vector<Series>& series);

}  // namespace baghchal
