#pragma once

#include <string>
#include <vector>

namespace sw {

/// What a file held that the engine does not use, kept so that saving loses nothing.
struct Extras {
    struct Attribute {
        std::string name;
        std::string value;
    };

    std::vector<Attribute> attributes;
    std::vector<std::string> elements;  ///< Each as it was written.
};

}  // namespace sw
