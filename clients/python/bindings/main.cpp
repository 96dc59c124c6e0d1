#include "clients/python/bindings/binding.h"
#include "clients/python/bindings/task.h"
#include "engine/system/cpu.h"
#include "engine/system/environment.h"
#include "messages/players.h"
#include "protocol/bci/options/identity.h"
#include "protocol/os/output.h"

namespace baghchal::python {
namespace {

bool IsFaultOfProgram(const absl::Status& status) {
  return std::ranges::count(PartsOf(status), msg::in_engine.code, &MessagePart::code) > 0 &&
         !msg::engine_refused_option.IsCauseOf(status);
}

PyObject* ExceptionFor(const absl::Status& status) {
  if (IsFaultOfProgram(status)) return PyExc_ChildProcessError;
  if (absl::IsNotFound(status)) return PyExc_FileNotFoundError;
  if (absl::IsUnavailable(status) || absl::IsResourceExhausted(status)) return PyExc_OSError;
  if (absl::IsAborted(status) || absl::IsCancelled(status)) return PyExc_RuntimeError;
  if (absl::IsOutOfRange(status)) return PyExc_IndexError;
  return PyExc_ValueError;
}

void Raise(const absl::Status& status) {
  const nb::handle type = ExceptionFor(status);
  const nb::object error = type(MessageOf(status));
  error.attr("code") = CodeOf(status);
  PyErr_SetObject(type.ptr(), error.ptr());
}

void RaiseFailure(const std::exception_ptr& thrown, void* /*payload*/) try {
  std::rethrow_exception(thrown);
} catch (const Failure& failure) {
  Raise(failure.status);
} catch (const std::filesystem::filesystem_error& error) {
  Raise(msg::system_error(error.what()));  // On Windows, for a path that is not valid Unicode.
}

// What the runner and the readers would print on standard error, from whichever call.
Notes& printed_notes = *new Notes;  // It is never destroyed, since a thread may outlive Python.

void BindTask(nb::module_& module) {
  DivertMessages([](const std::string& code, const std::string& text) {
    printed_notes.Add(Note(code, text));
  });
  module.def("take_printed_notes", [] { return printed_notes.Take(); });
  nb::class_<Task>(module, "Task")
      .def(nb::init<>())
      .def("stop", [](Task& task) { task.is_stopped = true; })
      .def("progress", [](const Task& task) { return task.progress.load(); })
      .def("take_notes", [](Task& task) { return task.notes.Take(); });
}

}  // namespace
}  // namespace baghchal::python

NB_MODULE(_native, module) {
  using namespace baghchal;
  UseInstructionSet(Environment("BAGHCHAL_CPU"));
  // Objects that a user's program still holds at its exit would be reported as leaks.
  nanobind::set_leak_warnings(false);
  nanobind::register_exception_translator(python::RaiseFailure);
  module.attr("VERSION") = kVersion;
  python::PrepareForForks();
  python::BindGame(module);
  python::BindRecords(module);
  python::BindTask(module);
  python::BindPictures(module);
  python::BindEngine(module);
  python::BindSuiteFile(module);
  python::BindTables(module);
  python::BindBatch(module);
  python::BindStates(module);
  python::BindBot(module);
  python::BindProgram(module);
  python::BindRunner(module);
}
