// Back-propagation. The forward pass uses the rounded weights, so training makes up for rounding.
#pragma once

#include <span>

#include "tuning/train/model.h"
#include "tuning/train/sampler.h"

namespace baghchal {

// Adds the gradient of the samples' total loss to `gradient`.
void AddGradient(const Network& network, std::span<const Sample> samples, Model& gradient);

}  // namespace baghchal
