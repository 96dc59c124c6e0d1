#include "engine/eval/network.h"

#include <algorithm>

#include "engine/eval/layer_kernels.h"

#ifdef __wasm_simd128__
#include "engine/eval/wasm_kernel.h"
#endif

namespace baghchal {
namespace {

// Makes the compiler load each group of inputs from memory. It would otherwise extract them from a
// register, which is much slower.
const std::uint8_t* ThroughMemory(const std::uint8_t* inputs) {
  asm("" : "+r"(inputs) : : "memory");
  return inputs;
}

// Adds to a matrix product the steps that the compiler vectorises well by itself.
template <typename Kernel>
struct Completed : Kernel {
  static void MultiplyPairs(const Network& network, const Features& features,
                            std::uint8_t* products) {
    const PairSums sums = SumRows<Kernel::kVectorBytes>(network, features);
    for (int pair = 0; pair < kPairCount; ++pair)
      products[pair] = ProductOf(sums.high[pair], sums.low[pair]);
  }

  static void Activate(const LayerSums& sums, std::uint8_t* activations) {
    for (int i = 0; i < kHiddenCount; ++i) {
      activations[i] = std::clamp(sums[i] + kWeightScale / 2, 0, kActivationScale * kWeightScale) /
                       static_cast<unsigned>(kWeightScale);
    }
  }
};

template <typename Steps>
Score EvaluateWith(const Network& network, const Position& position) {
  const Features features = FeaturesOf(position);
  alignas(64) std::array<std::uint8_t, kPairCount> products;
  Steps::MultiplyPairs(network, features, products.data());

  const Head& head = network.heads[features.head];
  alignas(64) std::array<std::uint8_t, 2 * kHiddenCount> hidden;
  Steps::Activate(Steps::Forward(head.first, ThroughMemory(products.data())), hidden.data());
  Steps::Activate(Steps::Forward(head.second, ThroughMemory(hidden.data())),
                  hidden.data() + kHiddenCount);
  std::int32_t score = head.score_bias;
  for (std::size_t i = 0; i < hidden.size(); ++i)
    score += head.score_weights[i] * std::int16_t{hidden[i]};
  return std::clamp(score / (kActivationScale * kScoreScale), -kMaxEstimate, kMaxEstimate);
}

}  // namespace

Score Evaluate(const Network& network, const Position& position, InstructionSet set) {
#ifdef __x86_64__
  if (set == InstructionSet::kAvx512)
    return RunWithAvx512([&] { return EvaluateWith<Completed<Avx512Kernel>>(network, position); });
  if (set == InstructionSet::kAvx2)
    return RunWithAvx2([&] { return EvaluateWith<Completed<Avx2Kernel>>(network, position); });
#elif defined(__aarch64__)
  if (set == InstructionSet::kNeon)
    return RunPortably([&] { return EvaluateWith<Completed<NeonKernel>>(network, position); });
#elif defined(__wasm_simd128__)
  if (set == InstructionSet::kWasmSimd)
    return RunPortably([&] { return EvaluateWith<WasmKernel>(network, position); });
#endif
  return RunPortably([&] { return EvaluateWith<Completed<PortableKernel>>(network, position); });
}

}  // namespace baghchal
