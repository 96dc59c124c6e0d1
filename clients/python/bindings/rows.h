// NumPy arrays with a row for each position. Python makes them, and we read or fill them in place.
#pragma once

#include <nanobind/ndarray.h>

#include <span>

#include "clients/python/arrays/encoding.h"
#include "clients/python/bindings/binding.h"
#include "messages/python.h"

namespace baghchal::python {

template <typename Number, int... kRowShape>
using Array =
    nb::ndarray<nb::numpy, Number, nb::shape<-1, kRowShape...>, nb::c_contig, nb::device::cpu>;

template <typename Byte>
using Observations = Array<Byte, kPlaneCount, kBoardWidth, kBoardWidth>;
using Masks = Array<bool, kActionCount>;

// The array must have `count` rows, each the size of a Row.
template <typename Row, typename AnyArray>
std::span<Row> RowsOf(const AnyArray& array, std::size_t count) {
  if (array.shape(0) != count || array.nbytes() != count * sizeof(Row))
    ThrowIfError(msg::wrong_row_count(Counted(count, "row"), array.shape(0)));
  return {reinterpret_cast<Row*>(array.data()), count};
}

}  // namespace baghchal::python
