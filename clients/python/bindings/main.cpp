#include "clients/python/bindings/binding.h"
#include "engine/system/cpu.h"
#include "protocol/bci/options/identity.h"

namespace baghchal::python {
namespace {

PyObject* ExceptionFor(const absl::Status& status) {
  if (absl::IsNotFound(status)) return PyExc_FileNotFoundError;
  if (absl::IsUnavailable(status) || absl::IsResourceExhausted(status)) return PyExc_OSError;
  if (absl::IsAborted(status) || absl::IsCancelled(status)) return PyExc_RuntimeError;
  if (absl::IsOutOfRange(status)) return PyExc_IndexError;
  return PyExc_ValueError;
}

void RaiseFailure(const std::exception_ptr& thrown, void* /*payload*/) try {
  std::rethrow_exception(thrown);
} catch (const Failure& failure) {
  const nb::handle type = ExceptionFor(failure.status);
  const nb::object error = type(MessageOf(failure.status));
  error.attr("code") = CodeOf(failure.status);
  PyErr_SetObject(type.ptr(), error.ptr());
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
  python::BindGame(module);
  python::BindRecords(module);
  python::BindTask(module);
  python::BindEngine(module);
  python::BindSolve(module);
  python::BindTables(module);
  python::BindBatch(module);
  python::BindBot(module);
}
