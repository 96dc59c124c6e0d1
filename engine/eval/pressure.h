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

// The products differ from bank to bank, so each bank has a head for each side to move.
inline constexpr int kPressureHeadCount = 2 * kBankCount;
// Each side to move has a full set of rows, which the banks share.
inline constexpr int kPressureRowCount = 2 * kRowsPerBank;

// engine/eval/pressure.bin holds this struct, byte for byte.
struct PressureNetwork {
  using Row = std::array<std::int8_t, kHiddenCount>;  // kActivationScale stands for 1.0.

  // The checksum of the weights that it was trained on, as in the header of their file. It comes
  // first, where the build compares it with that header.
  std::uint64_t weights_checksum;
  std::array<std::byte, 56> unused;
  std::array<Head, kPressureHeadCount> heads;
  std::array<Row, kPressureRowCount> rows;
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
    {{1.90, -0.65}, {1.49, 0.81}}};

int PressureHeadOf(const Features& features);
std::array<int, kActiveRows> PressureRowsOf(const Features& features);
// The sum of the active rows, to be added to the first hidden layer.
LayerSums SumPressureRows(const PressureNetwork& pressure, const Features& features);

// A pressure network, and the evaluation that it was trained on.
struct Networks {
  const Network& evaluation;
  const PressureNetwork& pressure;
};

// The pressure on the side to move, not yet calibrated. The game must not be over.
double PressureOn(const Position& position, const Networks& networks,
                  InstructionSet set = BestInstructionSet());

}  // namespace baghchal
