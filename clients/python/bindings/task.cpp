#include "clients/python/bindings/task.h"

#include "clients/python/bindings/binding.h"

namespace baghchal::python {

void BindTask(nb::module_& module) {
  nb::class_<Task>(module, "Task")
      .def(nb::init<>())
      .def("stop", [](Task& task) { task.is_stopped = true; })
      .def("progress", [](const Task& task) { return task.progress.load(); })
      .def("take_notes", [](Task& task) { return task.notes.Take(); });
}

}  // namespace baghchal::python
