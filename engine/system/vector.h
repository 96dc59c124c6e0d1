// The compiler's vector extension, for loops that it does not vectorise well by itself.
#pragma once

namespace baghchal {

// They need no special alignment, and may alias plain numbers.
template <typename T, int kBytes>
struct VectorOf {
  // NOLINTNEXTLINE(modernize-use-using): GCC drops a dependent vector size from an alias.
  typedef T Type __attribute__((vector_size(kBytes), aligned(alignof(T)), may_alias));
};

template <typename T, int kBytes>
using Vector = typename VectorOf<T, kBytes>::Type;

template <int kBytes, typename T>
Vector<T, kBytes>* VectorsAt(T* numbers) {
  return reinterpret_cast<Vector<T, kBytes>*>(numbers);
}

template <int kBytes, typename T>
const Vector<T, kBytes>* VectorsAt(const T* numbers) {
  return reinterpret_cast<const Vector<T, kBytes>*>(numbers);
}

}  // namespace baghchal
