#include "clients/web/server/page_files.h"

namespace baghchal {

StaticFiles PageFiles() {
  using std::string_view_literals::operator""sv;
  return {
#include "page_files.inc"
  };
}

}  // namespace baghchal
