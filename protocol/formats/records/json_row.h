// The JSON objects in a file, which may stand alone or in an array.
#pragma once

#include "protocol/formats/records/row.h"
#include "protocol/formats/text/text_file.h"

namespace baghchal {

// Reads the object at the cursor. If there is none, it leaves the file as it was.
std::optional<Row> ReadJsonRow(TextFile& file);

}  // namespace baghchal
