// What the web pages of a review and of a match's report share. Every string here is markup, so a
// user's text must be escaped first.
#pragma once

#include <string>
#include <vector>

#include "protocol/formats/pictures/diagram.h"

namespace baghchal {

// It includes the viewer's style.
std::string PageStyle();

// All up to the start of the body.
std::string PageHead(const std::string& title, const std::string& links);
inline constexpr const char* kPageFoot = "</body>\n</html>\n";

// A page with figures needs this once.
std::string HiddenPieces(PictureStyle style = PictureStyle::kColour);
std::string DrawFigure(const Diagram& diagram, const std::string& heading,
                       const std::vector<std::string>& sentences);
// The first row has the headings. On a narrow screen the table scrolls sideways.
std::string HtmlTable(const std::vector<std::vector<std::string>>& rows,
                      const std::string& css_class = "");

}  // namespace baghchal
