// The bundled page, which the build puts into the program.
#pragma once

#include "protocol/api/http/server.h"

namespace baghchal {

StaticFiles PageFiles();

}  // namespace baghchal
