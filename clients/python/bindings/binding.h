// What the parts of the module baghchal_engine._native share. The Python files in baghchal_engine/
// are its only callers. It never calls Python back, so any of its calls may run without the GIL.
// An error is thrown as a Failure, which main.cpp turns into the Python exception that fits it.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <map>
#include <string>
#include <utility>

#include "engine/system/exceptions.h"
#include "protocol/bci/options/option_table.h"
#include "protocol/formats/text/words.h"

namespace baghchal::python {

namespace nb = nanobind;

using WithoutGil = nb::call_guard<nb::gil_scoped_release>;

// A warning's code and its English.
using Note = std::pair<std::string, std::string>;

inline Note NoteOf(const absl::Status& warning) { return {CodeOf(warning), MessageOf(warning)}; }

// Maps the name of a BCI option to its value. Passing values as text lets BCI's code check them.
using OptionValues = std::map<std::string, std::string>;

inline void SetOptions(const Options& options, const OptionValues& values) {
  for (const auto& [name, value] : values)
    ThrowIfError(ValueOrThrow(FindOption(options, name)).set(value));
}

void PrepareForForks();

void BindGame(nb::module_& module);
void BindRecords(nb::module_& module);
void BindPictures(nb::module_& module);
void BindEngine(nb::module_& module);
void BindSuiteFile(nb::module_& module);
void BindTables(nb::module_& module);
void BindBatch(nb::module_& module);
void BindStates(nb::module_& module);
void BindBot(nb::module_& module);
void BindProgram(nb::module_& module);
void BindRunner(nb::module_& module);

}  // namespace baghchal::python
