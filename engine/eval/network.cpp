#include "engine/eval/network.h"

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

// Adds to a kernel's matrix product the other steps, which the compiler vectorises well.
template <typename Kernel>
struct WithPlainSteps : Kernel {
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
std::int32_t ForwardPass(const Head& head, const Network& network, const Features& features,
                         const LayerSums& offsets = {}) {
  alignas(64) std::array<std::uint8_t, kPairCount> products;
  Steps::MultiplyPairs(network, features, products.data());
  LayerSums sums = Steps::Forward(head.first, ThroughMemory(products.data()));
  for (int i = 0; i < kHiddenCount; ++i) sums[i] += offsets[i];

  alignas(64) std::array<std::uint8_t, 2 * kHiddenCount> hidden;
  Steps::Activate(sums, hidden.data());
  Steps::Activate(Steps::Forward(head.second, ThroughMemory(hidden.data())),
                  hidden.data() + kHiddenCount);
  std::int32_t output = head.score_bias;
  for (std::size_t i = 0; i < hidden.size(); ++i)
    output += head.score_weights[i] * std::int16_t{hidden[i]};
  return output;
}

// Calls `pass` with the kernel for `set`, in code that is compiled for that instruction set.
template <typename Pass>
std::int32_t RunPass([[maybe_unused]] InstructionSet set, const Pass& pass) {
#ifdef __x86_64__
  if (set == InstructionSet::kAvx512)
    return RunWithAvx512([&] { return pass(WithPlainSteps<Avx512Kernel>()); });
  if (set == InstructionSet::kAvx2)
    return RunWithAvx2([&] { return pass(WithPlainSteps<Avx2Kernel>()); });
#elif defined(__aarch64__)
  if (set == InstructionSet::kNeon)
    return RunPortably([&] { return pass(WithPlainSteps<NeonKernel>()); });
#elif defined(__wasm_simd128__)
  if (set == InstructionSet::kWasmSimd) return RunPortably([&] { return pass(WasmKernel()); });
#endif
  return RunPortably([&] { return pass(WithPlainSteps<PortableKernel>()); });
}

}  // namespace

Score Evaluate(const Network& network, const Position& position, InstructionSet set) {
  const std::int32_t output = RunPass(set, [&]<typename Steps>(Steps) {
    const Features features = FeaturesOf(position);
    const Head& head = network.banks[features.bank].heads[features.head];
    return ForwardPass<Steps>(head, network, features);
  });
  return std::clamp(output / (kActivationScale * kScoreScale), -kMaxEstimate, kMaxEstimate);
}

std::int32_t OutputOfHead(const Head& head, const Network& network, const Features& features,
                          const LayerSums& offsets, InstructionSet set) {
  return RunPass(set, [&]<typename Steps>(Steps) {
    return ForwardPass<Steps>(head, network, features, offsets);
  });
}

}  // namespace baghchal
