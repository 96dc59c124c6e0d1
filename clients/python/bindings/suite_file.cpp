// Reading a test suite into the arrays of samples.
#include "tuning/suite/positions/suite_file.h"

#include "clients/python/arrays/labels.h"
#include "clients/python/bindings/rows.h"
#include "clients/python/bindings/task.h"
#include "engine/rules/movegen.h"
#include "messages/options.h"

namespace baghchal::python {
namespace {

// Gives the bytes a little at a time, so that Ctrl-C need not wait for every position's values.
TextFile StoppableFile(const std::string& name, std::string_view bytes, const Task& task) {
  const auto read = [bytes, &task]() mutable -> absl::StatusOr<std::string_view> {
    task.ThrowIfStopped();
    const std::string_view piece = bytes.substr(0, 1024);
    bytes.remove_prefix(piece.size());
    return piece;
  };
  return TextFile({.name = name, .size = bytes.size(), .read = read});
}

class SuiteFile {
 public:
  // The positions are those that `baghchal-match suite` counts.
  static SuiteFile Read(const std::string& name, const nb::bytes& bytes,
                        const std::optional<std::filesystem::path>& folder, Task& task) {
    const std::string_view text(bytes.c_str(), bytes.size());
    const nb::gil_scoped_release without_gil;
    const auto on_fault = [&](const absl::Status& fault) {
      task.notes.Add(msg::table_dropped(fault));
    };
    const auto open_tables = [&]() -> std::shared_ptr<const Tablebase> {
      if (!folder) return nullptr;
      const auto tables = std::make_shared<Tablebase>(*folder, TablebaseObserver{on_fault});
      return tables->HasFiles(BlockedGoats::kDraw) ? tables : nullptr;
    };
    SuiteFile suite;
    suite.positions_ = ValueOrThrow(ReadSuite(StoppableFile(name, text, task), open_tables));
    DropRepeats(suite.positions_);
    return suite;
  }

  std::size_t size() const { return positions_.size(); }

  void Write(const Observations<std::int8_t>& observation_array,
             const Array<std::int8_t>& value_array,
             const Array<std::int8_t, kActionCount>& action_value_array) const {
    const auto observations = RowsOf<Observation>(observation_array, size());
    const auto values = RowsOf<std::int8_t>(value_array, size());
    const auto action_values = RowsOf<ActionValues>(action_value_array, size());
    for (std::size_t i = 0; i < size(); ++i) {
      const CriticalPosition& critical = positions_[i];
      WriteObservation(critical.position, observations[i]);
      values[i] = SignOf(critical.value.outcome);
      action_values[i].fill(kIllegalAction);
      // A row has a value for every legal move, but may list illegal ones too.
      for (const Move move : GenerateMoves(critical.position))
        action_values[i][ActionOf(move)] = SignOf(critical.ValueOf(move).value().outcome);
    }
  }

 private:
  std::vector<CriticalPosition> positions_;
};

}  // namespace

void BindSuiteFile(nb::module_& module) {
  nb::class_<SuiteFile>(module, "SuiteFile")
      .def_static("read", &SuiteFile::Read, nb::arg("name"), nb::arg("content"),
                  nb::arg("tables").none(), nb::arg("task"))
      .def("size", &SuiteFile::size)
      .def("write", &SuiteFile::Write);
}

}  // namespace baghchal::python
