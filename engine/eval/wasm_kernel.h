// The network's steps in WebAssembly SIMD. The compiler's own vector code for them is slow, since a
// browser rebuilds each vector constant wherever it is used and has few registers to spare.
#pragma once

#include <wasm_simd128.h>

#include <array>
#include <bit>
#include <cstdint>

#include "engine/eval/network.h"

namespace baghchal {

struct WasmKernel {
  // SumRows and ProductOf in one pass, for 16 pairs at a time.
  [[gnu::always_inline]] static void MultiplyPairs(const Network& network, const Features& features,
                                                   std::uint8_t* products) {
    const Bank& bank = network.banks[features.bank];
    const WeightPair* rows[kActiveRows];
#pragma unroll
    for (int i = 0; i < kActiveRows; ++i) rows[i] = bank.rows[features.rows[i]].data();
#pragma nounroll
    for (int first = 0; first < kPairCount; first += 16) {
      v128_t whole[2] = {};
      v128_t high[2] = {};
#pragma unroll
      for (const WeightPair* row : rows) {
        for (int i = 0; i < 2; ++i) {
          const v128_t pairs = wasm_v128_load(row + first + 8 * i);
          whole[i] = wasm_i16x8_add(whole[i], pairs);
          high[i] = wasm_i16x8_add(high[i], wasm_u16x8_shr(pairs, 8));
        }
      }
      wasm_v128_store(products + first, wasm_u8x16_narrow_i16x8(ProductsOf(whole[0], high[0]),
                                                                ProductsOf(whole[1], high[1])));
    }
  }

  // WebAssembly multiplies only 16-bit lanes, two to an output. So each group is taken as two
  // pairs, its even inputs and its odd ones. About half of the pairs are zero, and are skipped.
  template <int kInputs>
  [[gnu::always_inline]] static LayerSums Forward(const Layer<kInputs>& layer,
                                                  const std::uint8_t* inputs) {
    v128_t pairs[2][kInputs / 16];
    std::uint64_t non_zero[2] = {};
#pragma unroll
    for (int i = 0; i < kInputs / 16; ++i) {
      const v128_t bytes = wasm_v128_load(inputs + 16 * i);
      pairs[1][i] = wasm_u16x8_shr(bytes, 8);
      pairs[0][i] = bytes ^ wasm_i16x8_shl(pairs[1][i], 8);
      for (const int odd : {0, 1})
        non_zero[odd] |= std::uint64_t{wasm_i32x4_bitmask(wasm_i32x4_neg(pairs[odd][i]))} << 4 * i;
    }
    // Each weight is shifted into the high byte of its lane, so these sums are 256 times too large.
    v128_t scaled[kHiddenCount / 4] = {};
#pragma unroll
    for (int odd = 0; odd < 2; ++odd) {
      for (std::uint64_t left = non_zero[odd]; left != 0; left &= left - 1) {
        const int group = std::countr_zero(left);
        const v128_t pair =
            wasm_v128_load32_splat(reinterpret_cast<const char*>(pairs[odd]) + 4 * group);
        // The last load of odd weights also reads a byte of the biases, which the shift discards.
        const std::int8_t* weights = layer.weights.data() + layer.Place(4 * group, 0) + odd;
        for (v128_t& sum : scaled) {
          sum += wasm_i32x4_dot_i16x8(pair, wasm_i16x8_shl(wasm_v128_load(weights), 8));
          weights += 16;
        }
      }
    }
    auto sums = std::bit_cast<std::array<v128_t, kHiddenCount / 4>>(layer.biases);
    for (int i = 0; i < kHiddenCount / 4; ++i) sums[i] += scaled[i] >> 8;
    return std::bit_cast<LayerSums>(sums);
  }

  [[gnu::always_inline]] static void Activate(const LayerSums& sums, std::uint8_t* activations) {
    const auto four_at = [&](int i) {
      return (wasm_v128_load(&sums[i]) + kWeightScale / 2) >> std::countr_zero(0U + kWeightScale);
    };
    const auto eight_at = [&](int i) {
      return AtMostOne(wasm_i16x8_narrow_i32x4(four_at(i), four_at(i + 4)));
    };
    // Narrowing to unsigned bytes also clamps negative values to zero.
    for (int i = 0; i < kHiddenCount; i += 16)
      wasm_v128_store(activations + i, wasm_u8x16_narrow_i16x8(eight_at(i), eight_at(i + 8)));
  }

 private:
  static v128_t AtMostOne(v128_t sums) {
    return wasm_i16x8_min(sums, wasm_i16x8_splat(kActivationScale));
  }

  static v128_t ProductsOf(v128_t whole, v128_t high) {
    // The multiplication divides by 2^15 and rounds. Two shifts of four leave a division by 2^7.
    static_assert(kActivationScale == 1 << 7);
    const auto factor = [](v128_t sums) {
      const v128_t offsets = wasm_i16x8_splat(kWeightOffset * kActiveRows);
      return wasm_i16x8_shl(AtMostOne(wasm_u16x8_sub_sat(sums, offsets)), 4);
    };
    return wasm_i16x8_q15mulr_sat(factor(high),
                                  factor(wasm_i16x8_sub(whole, wasm_i16x8_shl(high, 8))));
  }
};

}  // namespace baghchal
