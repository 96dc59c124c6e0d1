// Pressure: the chance that a fallible opponent, who is to move in a drawn position, goes on to
// lose. docs/evaluation.md is the specification.
//
// The pressure network has its own heads, on top of the evaluation's feature layer. It also has its
// own rows, added to the first hidden layer, for what matters only to a fallible player.
#pragma once

#include <array>
#include <cstdint>

#include "engine/eval/network.h"

namespace baghchal {

// Each side has one bank of rows, followed by the state's rows.
inline constexpr int kPressureRowsPerSide = kRowsPerBank + kStateRows;

// engine/eval/pressure.bin holds this struct, byte for byte.
struct PressureNetwork {
  using Row = std::array<std::int8_t, kHiddenCount>;  // kActivationScale stands for 1.0.

  std::array<Head, kHeadCount> heads;
  std::array<Row, 2 * kPressureRowsPerSide> rows;
};

// Converts pressure against the opponents used in training to pressure against a club player, by a
// linear map of the logit (Platt scaling).
struct PressureCalibration {
  double slope = 1;
  double intercept = 0;

  double operator()(double pressure) const;
};

// Indexed by the side that exerts the pressure. `baghchal-train calibrate` fits the numbers.
inline constexpr std::array<PressureCalibration, 2> kAgainstClubPlayer = {
    {{1.46, 0.20}, {1.06, 1.16}}};

std::array<int, kActiveRows> PressureRowsOf(const Features& features);
// The sum of the active rows, to be added to the first hidden layer.
LayerSums SumPressureRows(const PressureNetwork& pressure, const Features& features);

// The pressure on the side to move, not yet calibrated. The game must not be over.
double PressureOn(const Position& position, const PressureNetwork& pressure,
                  InstructionSet set = BestInstructionSet());

}  // namespace baghchal
