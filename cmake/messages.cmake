# Turns share/messages/NAME.tsv into the header "messages/NAME.h", for the target and all that use
# it. Each row becomes a constant in the namespace msg: see engine/system/message.h.
function(baghchal_messages target name)
  set(catalogue ${PROJECT_SOURCE_DIR}/share/messages/${name}.tsv)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogue})
  file(READ ${catalogue} rows)
  string(REPLACE "code\tkind\tenglish\n" "" rows "${rows}")
  string(REGEX REPLACE "([^\t\n]+)\t([^\t\n]+)\t([^\n]+)"
    "inline constexpr MessageType<CountBlanks(R\"~(\\3)~\")> \\1 = {
    \"\\1\", absl::StatusCode::k\\2, R\"~(\\3)~\"};" constants "${rows}")
  set(folder ${PROJECT_BINARY_DIR}/messages/${name})
  file(CONFIGURE OUTPUT ${folder}/messages/${name}.h @ONLY CONTENT [[
// Made from share/messages/@name@.tsv.
#pragma once
#include "engine/system/message.h"
namespace baghchal::msg {
@constants@}
]])
  target_include_directories(${target} PUBLIC ${folder})
endfunction()
