// A dense layer's matrix product, for each instruction set. Compilers do not vectorise it well.
#pragma once

#ifdef __x86_64__
#include <immintrin.h>

#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "engine/eval/network.h"

namespace baghchal {

inline std::int32_t GroupAt(const std::uint8_t* inputs) {
  std::int32_t group = 0;
  std::memcpy(&group, inputs, sizeof group);
  return group;
}

struct PortableKernel {
  static constexpr int kVectorBytes = 16;

  // The sum of two products fits 16 bits, and every processor multiplies 16-bit lanes quickly.
  template <int kInputs>
  static LayerSums Forward(const Layer<kInputs>& layer, const std::uint8_t* inputs) {
    using Words = std::int16_t __attribute__((vector_size(16)));
    using Sums = std::int32_t __attribute__((vector_size(16)));
    auto sums = std::bit_cast<std::array<Sums, kHiddenCount / 4>>(layer.biases);
    const std::int8_t* next = layer.weights.data();
    for (int input = 0; input < kInputs; input += 4) {
      const auto group = std::bit_cast<Words>(Sums{} + GroupAt(inputs + input));
      for (Sums& sum : sums) {
        Words weights;
        std::memcpy(&weights, next, sizeof weights);
        next += sizeof weights;
        const auto products = std::bit_cast<Sums>((weights << 8 >> 8) * (group & 0xff) +
                                                  (weights >> 8) * (group >> 8 & 0xff));
        sum += (products << 16 >> 16) + (products >> 16);
      }
    }
    return std::bit_cast<LayerSums>(sums);
  }
};

#ifdef __x86_64__
struct Avx2Kernel {
  static constexpr int kVectorBytes = 32;

  template <int kInputs>
  [[BAGHCHAL_TARGET_AVX2]] static LayerSums Forward(const Layer<kInputs>& layer,
                                                    const std::uint8_t* inputs) {
    __m256i sums[kHiddenCount / 8];
    std::memcpy(sums, layer.biases.data(), sizeof sums);
    const auto* weights = reinterpret_cast<const __m256i*>(layer.weights.data());
    for (int input = 0; input < kInputs; input += 4) {
      const __m256i group = _mm256_set1_epi32(GroupAt(inputs + input));
      for (__m256i& sum : sums) {
        const __m256i products = _mm256_maddubs_epi16(group, *weights++);
        sum = _mm256_add_epi32(sum, _mm256_madd_epi16(products, _mm256_set1_epi16(1)));
      }
    }
    return std::bit_cast<LayerSums>(sums);
  }
};

struct Avx512Kernel {
  static constexpr int kVectorBytes = 64;

  // Four accumulators are used in turn, to hide the latency of each multiply-add.
  template <int kInputs>
  [[BAGHCHAL_TARGET_AVX512]] static LayerSums Forward(const Layer<kInputs>& layer,
                                                      const std::uint8_t* inputs) {
    constexpr int kParts = kHiddenCount / 16;
    __m512i turns[4][kParts] = {};
    const auto* weights = reinterpret_cast<const __m512i*>(layer.weights.data());
#pragma GCC unroll 64
    for (int input = 0; input < kInputs; input += 4) {
      const __m512i group = _mm512_set1_epi32(GroupAt(inputs + input));
      for (__m512i& sum : turns[input / 4 % 4]) sum = _mm512_dpbusd_epi32(sum, group, *weights++);
    }
    __m512i sums[kParts];
    for (int part = 0; part < kParts; ++part) {
      sums[part] = _mm512_load_si512(&layer.biases[16 * part]);
      for (const auto& turn : turns) sums[part] = _mm512_add_epi32(sums[part], turn[part]);
    }
    return std::bit_cast<LayerSums>(sums);
  }
};
#elif defined(__aarch64__)
struct NeonKernel {
  static constexpr int kVectorBytes = 16;

  // NEON multiplies signed bytes. An input can be 128, which fits only as -128, so all are negated.
  template <int kInputs>
  static LayerSums Forward(const Layer<kInputs>& layer, const std::uint8_t* inputs) {
    int32x4_t halves[kHiddenCount / 2] = {};
    const std::int8_t* weights = layer.weights.data();
    for (int input = 0; input < kInputs; input += 4) {
      const int8x8_t group = vneg_s8(vreinterpret_s8_s32(vdup_n_s32(GroupAt(inputs + input))));
      for (int32x4_t& half : halves) {
        half = vpadalq_s16(half, vmull_s8(group, vld1_s8(weights)));
        weights += 8;
      }
    }
    LayerSums sums;
    for (int output = 0; output < kHiddenCount; output += 4) {
      const int32x4_t negated = vpaddq_s32(halves[output / 2], halves[output / 2 + 1]);
      vst1q_s32(&sums[output], vsubq_s32(vld1q_s32(&layer.biases[output]), negated));
    }
    return sums;
  }
};
#endif

}  // namespace baghchal
