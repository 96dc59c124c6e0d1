// Games as SVG.
#include "clients/python/bindings/binding.h"
#include "protocol/formats/pictures/game_picture.h"

namespace baghchal::python {

void BindPictures(nb::module_& module) {
  module.attr("MAX_COLUMNS") = kMaxColumns;
  nb::enum_<PictureRequest::Layout>(module, "Layout")
      .value("BOARD", PictureRequest::Layout::kBoard)
      .value("STRIP", PictureRequest::Layout::kStrip)
      .value("ANIMATION", PictureRequest::Layout::kAnimation);
  // Python only carries these from an engine to a picture.
  const nb::class_<MoveValue> opaque(module, "MoveValue");

  nb::class_<PictureRequest>(module, "Picture")
      .def(nb::init<>())
      .def_rw("layout", &PictureRequest::layout)
      .def_rw("first_ply", &PictureRequest::first_ply)
      .def_rw("columns", &PictureRequest::columns)
      .def_rw("caption", &PictureRequest::caption)
      .def_rw("values", &PictureRequest::values)
      .def("set_print_style", [](PictureRequest& request) { request.style = PictureStyle::kPrint; })
      .def("set_seconds",
           [](PictureRequest& request, const std::string& text) {
             request.seconds = ValueOrThrow(ParseSecondsPerMove(text));
           })
      .def("set_arrows",
           [](PictureRequest& request, const std::vector<std::string>& texts) {
             request.arrows = ValueOrThrow(ParseArrows(texts));
           })
      .def("draw", [](const PictureRequest& request, const Game& game) {
        return ValueOrThrow(DrawGame({game}, request));
      });
}

}  // namespace baghchal::python
