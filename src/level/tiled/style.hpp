#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "level/tiled/document.hpp"

namespace sw::tiled {

/// How a map's file was laid out, so that saving it changes no more than was edited.
struct FileStyle {
    std::string prolog;        ///< All that stands before the map: a BOM, a declaration, comments.
    std::string epilog;        ///< All that stands after it.
    std::string indent = " ";  ///< One step, in XML.
    bool crlf = false;
    bool one_line = false;                   ///< As Tiled exports with "Minimize output".
    bool rows_on_lines = true;               ///< In JSON, each row of cells has a line.
    std::string_view class_word = "type";    ///< The field for the class of an object or a tile.
    std::vector<std::string_view> unstated;  ///< The map's usual fields that the file leaves out.
};

/// That of a new file.
[[nodiscard]] FileStyle usual_style(bool json);
/// What shows in the text, which must not have been parsed yet.
[[nodiscard]] FileStyle style_of_text(std::string_view text);
/// Adds what follows from the version of Tiled that wrote the map.
void add_dialect(FileStyle& style, const Node& map);

}  // namespace sw::tiled
