#pragma once

#include <string>
#include <vector>

namespace sw {

/// Internal: a piece of an XML or JSON file that the engine does not use.
struct Extra {
    enum class Kind {
        attribute,  ///< Of XML.
        element,    ///< An XML element, or a JSON object.
        array,      ///< This and the next three are of JSON.
        numbers,    ///< An array of whole numbers; `text` is what stands between its brackets.
        string,
        literal,  ///< A number, `true`, `false` or `null`.
        comment,  ///< Of XML; `text` is its markup. One named "before" stands before its holder.
    };

    Kind kind = Kind::attribute;
    std::string name;
    std::string text;
    std::vector<Extra> children;  ///< Attributes first.
    int position = 0;             ///< Among all that its parent held, used or not.
    bool partial = false;         ///< The engine did use it, all but these children.

    friend bool operator==(const Extra&, const Extra&) = default;
};

/// Internal: what a file held that the engine does not use, kept so that saving loses nothing.
using Extras = std::vector<Extra>;

}  // namespace sw
