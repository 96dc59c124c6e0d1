// Answers the page's questions in a worker, as baghchal-web does over HTTP.
//
//   from the page   {id, name, body}   a question; the name "cancel" withdraws the one with that id
//                   {weights}          the contents of module.weights
//   to the page     {id, ok, body}     its answer or refusal
//                   {fault}            the error, as JSON, of a table file that cannot be used
//
// The first message is different: it lists the table files whose blocks can be fetched. Two more
// kinds of question serve those. "plan NAME" asks which blocks the question NAME needs (Api::Plan),
// and "blocks" hands them over (blocks.h).
#pragma once

#include <string>

#include "absl/status/status.h"
#include "protocol/api/wasm/host.h"

namespace baghchal {

// Returns only on failure.
absl::Status ServeQuestions(Host& host, const std::string& table_folder);

}  // namespace baghchal
