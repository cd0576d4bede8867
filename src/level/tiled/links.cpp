#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "core/base64.hpp"
#include "core/url.hpp"
#include "image/bake.hpp"
#include "image/limits.hpp"
#include "level/limits.hpp"
#include "level/tiled/reader.hpp"

namespace sw::tiled {
namespace {

/// Tiled's JSON has stated its `type` only since 1.0.
std::string_view json_kind(Element root) {
    if (const std::string_view type = root.text("type"); !type.empty()) return type;
    for (const Node& member : root.node().children) {
        if (member.name == "layers" || member.name == "orientation") return "map";
        if (member.name == "object") return "template";
        if (member.name == "image" || member.name == "tiles") return "tileset";
    }
    return {};
}

void measure(Reader& reader, ImageLink& image, bool may_stream) {
    const std::filesystem::path file = resolve_link(image.place, image.source);
    if (file.empty()) throw Error("it is built into Tiled");
    const auto known = reader.image_sizes.find(file);
    const Point size = known != reader.image_sizes.end() ? known->second
                       : may_stream                      ? measure_large_image(ByteSource(file))
                                                         : image_size(file);
    reader.image_sizes.emplace(file, size);
    if (!may_stream) check_image_size(size, {});
    image.size = size;
    image.file = file;
}

}  // namespace

std::filesystem::path resolve_link(const Place& from, std::string_view link) {
    if (link.starts_with(":/") || link.starts_with("qrc:") || link.starts_with("ext:")) return {};
    if (link.starts_with("file:"))
        return follow_link(from.file, percent_decoded(without_file_scheme(link)));
    return follow_link(from.file, link);
}

void count_link(Reader& reader, const Place& from) {
    if (++reader.allowance.links > limits::links) over_limit(from, limits::links, "links to files");
}

Element root_of(const Document& document, std::string_view kind) {
    const Element root(document);
    const std::string_view found = root.is_json() ? json_kind(root) : root.node().name;
    if (found == kind) return root;
    if (found.empty()) root.fail(fmt::format("this JSON is not a Tiled {}", kind));
    root.fail(fmt::format("this file holds a {}, not a Tiled {}", in_quotes(found), kind));
}

Problem link_fault(const Place& from, std::string_view kind, std::string_view link,
                   const Error& error) {
    const Problem& inner = error.problem();
    return {from, fmt::format("{} {}: {}", kind, in_quotes(link),
                              inner.place.line > 0 ? to_string(inner) : inner.cause)};
}

ImageLink read_image(Reader& reader, Element owner, bool may_stream) {
    ImageLink image;
    const bool json = owner.is_json();
    const std::optional<Element> element = json ? owner.field("image") : owner.child("image");
    if (!element) return image;
    image.place = element->place();
    count_link(reader, image.place);
    image.source = json ? owner.text("image") : element->text("source");
    image.color_key = json ? owner.color("transparentcolor") : element->color("trans");
    const std::optional<Element> data =
        image.source.empty() ? element->child("data") : std::nullopt;
    try {
        if (data) {
            (void)data->text("encoding");  // Nothing but base64 can hold an image in XML.
            image.embedded = decode_base64(Document::reuse(data->node().text));
            image.size = may_stream ? measure_large_image({image.embedded, {}})
                                    : image_size(image.embedded, {});
        } else if (!image.source.empty()) {
            measure(reader, image, may_stream);
        }
    } catch (const Error& error) {
        image.fault = data ? Problem{image.place, "the embedded image: " + error.problem().cause}
                           : link_fault(image.place, "image", image.source, error);
    }
    if (!json) image.extras = element->extras();
    return image;
}

}  // namespace sw::tiled
