#include "protocol/formats/reports/page.h"

#include "absl/strings/str_cat.h"
#include "protocol/formats/reports/viewer.h"

namespace baghchal {
namespace {

constexpr const char* kStyle =
#include "page.css.inc"
    ;

}  // namespace

std::string PageStyle() { return kStyle + ViewerStyle(); }

std::string PageHead(const std::string& title, const std::string& links) {
  return absl::StrCat(
      "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<link rel=\"icon\" href=\"data:,\">\n<title>",
      title, "</title>\n", links, "</head>\n<body>\n");
}

std::string HiddenPieces(PictureStyle style) {
  return "<svg style=\"position:absolute;width:0;height:0\">" + BoardPainter(style).Definitions() +
         "</svg>\n";
}

std::string DrawFigure(const Diagram& diagram, const std::string& heading,
                       const std::vector<std::string>& sentences) {
  std::string text =
      "<figure>" + DrawDiagram(diagram, false) + "<figcaption><b>" + heading + "</b>";
  for (const std::string& sentence : sentences) text += "<p>" + sentence + "</p>";
  return text + "</figcaption></figure>\n";
}

std::string HtmlTable(const std::vector<std::vector<std::string>>& rows,
                      const std::string& css_class) {
  std::string text = "<div class=\"table " + css_class + "\"><table>\n";
  for (const std::vector<std::string>& row : rows) {
    const char* tag = &row == &rows.front() ? "th>" : "td>";
    text += "<tr>";
    for (const std::string& cell : row) absl::StrAppend(&text, "<", tag, cell, "</", tag);
    text += "</tr>\n";
  }
  return text + "</table></div>\n";
}

}  // namespace baghchal
