// Pressure: the chance that a fallible opponent, who is to move in a drawn position, goes on to
// lose. docs/evaluation.md is the specification.
//
// It has heads of its own on the evaluation's pairs, which already describe the tactics. Its own
// rows, which add to the first hidden layer, supply what matters only to a fallible player.
#pragma once

#include <array>
#include <cstdint>

#include "engine/eval/network.h"

namespace baghchal {

// Each side has one bank of rows, followed by the state's rows.
inline constexpr int kPressureRowsPerSide = kRowsPerBank + kStateRows;

// engine/eval/pressure.bin holds one, byte for byte.
struct PressureNetwork {
  using Row = std::array<std::int8_t, kHiddenCount>;  // kActivationScale stands for 1.0.

  std::array<Head, kHeadCount> heads;
  std::array<Row, 2 * kPressureRowsPerSide> rows;
};

const PressureNetwork& BuiltInPressure();

// Maps the chance against the opponents of the training to that against a club player, by a
// straight line between their logits (Platt scaling).
struct PressureCalibration {
  double slope = 1;
  double intercept = 0;

  double operator()(double pressure) const;
};

// By the side that exerts the pressure. `baghchal-train calibrate` fits them.
inline constexpr std::array<PressureCalibration, 2> kAgainstClubPlayer = {
    {{1.46, 0.20}, {1.06, 1.16}}};

// The rows that are active with these features.
std::array<int, kActiveRows> PressureRowsOf(const Features& features);
// What they add to the sums of the first hidden layer.
LayerSums SumPressureRows(const PressureNetwork& pressure, const Features& features);

// The pressure on the side to move, not yet calibrated. The game must not be over.
double PressureOn(const Position& position, const PressureNetwork& pressure,
                  InstructionSet set = BestInstructionSet());

}  // namespace baghchal
