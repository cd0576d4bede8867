#include <array>

#include "level/same_text.hpp"
#include "level/tiled/writer.hpp"

namespace sw::tiled {
namespace {

Extra write_text(const Writer& writer, const ObjectText& text) {
    constexpr std::array across{"left", "center", "right", "justify"};
    constexpr std::array down{"top", "center", "bottom"};
    const ObjectText usual;
    Markup out(writer, "text");
    if (text.font_family != usual.font_family) out.text("fontfamily", text.font_family);
    if (text.pixel_size != usual.pixel_size) out.whole("pixelsize", text.pixel_size);
    if (text.wrap) out.flag("wrap", true);
    if (text.color != usual.color) out.color("color", text.color);
    if (text.bold) out.flag("bold", true);
    if (text.italic) out.flag("italic", true);
    if (text.underline) out.flag("underline", true);
    if (text.strikeout) out.flag("strikeout", true);
    if (!text.kerning) out.flag("kerning", false);
    if (text.horizontal != usual.horizontal) {
        out.text("halign", across[static_cast<std::size_t>(text.horizontal)]);
    }
    if (text.vertical != usual.vertical) {
        out.text("valign", down[static_cast<std::size_t>(text.vertical)]);
    }
    writer.json ? out.text("text", text.words) : out.content(text.words);
    return out.finish();
}

Extra write_points(const Writer& writer, const char* name, const std::vector<Vec2>& points) {
    if (writer.json) {
        Extra array{Extra::Kind::array, name};
        for (const Vec2 point : points) {
            Extras pair{{Extra::Kind::literal, "x", number_text(point.x, true)},
                        {Extra::Kind::literal, "y", number_text(point.y, true)}};
            array.children.push_back({Extra::Kind::element, {}, {}, std::move(pair)});
        }
        return array;
    }
    std::string text;
    for (const Vec2 point : points) {
        if (!text.empty()) text += ' ';
        ((text += number_text(point.x, false)) += ',') += number_text(point.y, false);
    }
    return {Extra::Kind::element, name, {}, {{Extra::Kind::attribute, "points", std::move(text)}}};
}

void write_shape(const Writer& writer, Markup& out, const Object& object) {
    const auto mark = [&](const char* name) {
        writer.json ? out.flag(name, true) : out.add({Extra::Kind::element, name});
    };
    switch (object.shape) {
        case Shape::ellipse: return mark("ellipse");
        case Shape::capsule: return mark("capsule");
        case Shape::point: return mark("point");
        case Shape::polygon: return out.add(write_points(writer, "polygon", object.points));
        case Shape::polyline: return out.add(write_points(writer, "polyline", object.points));
        case Shape::text: return out.add(write_text(writer, object.text));
        default: return;
    }
}

/// What an object would be if it stated nothing.
struct Unstated {
    const Object* base = nullptr;  ///< Its template's object, or a blank one.
    const Tile* tile = nullptr;
    std::string_view class_name;
    Vec2 size;
    bool is_instance = false;
};

Unstated unstated_for(const Level& level, const Object& object, const Object& base) {
    Unstated unstated{&base, nullptr, base.class_name, base.size};
    const auto [tileset, id] = find_tile(level, object.cell.gid());
    if (tileset == nullptr) return unstated;
    const Rect area = tileset->picture(id).area;
    const Point size = area.empty() ? tileset->tile_size : area.size();
    if (base.size.x == 0) unstated.size.x = size.x;
    if (base.size.y == 0) unstated.size.y = size.y;
    unstated.tile = tileset->find(id);
    if (unstated.tile && base.class_name.empty()) unstated.class_name = unstated.tile->class_name;
    return unstated;
}

bool has_shape_of(const Object& object, const Object& base) {
    if (object.shape == Shape::tile) return true;  // Its cell says so.
    return object.shape == base.shape && object.points == base.points &&
           same_text(object.text, base.text);
}

/// Tiled has no way to say that an instance lacks the name, size, tile or shape of its template.
bool can_be_instance_of(const Object& object, const Object& base, Vec2 unstated_size) {
    return (!object.name.empty() || base.name.empty()) &&
           (!object.class_name.empty() || base.class_name.empty()) &&
           (object.size == unstated_size || (object.size.x != 0 && object.size.y != 0)) &&
           (object.shape != Shape::rectangle || base.shape == Shape::rectangle);
}

/// Which members are written. One that was changed counts as the object's own, whatever it says.
Object::Own stated_members(const Object& object, const Unstated& unstated) {
    const bool is_instance = unstated.is_instance;
    const Object::Own& own = object.own;
    const Object& base = *unstated.base;
    return {.name = !object.name.empty() && (own.name || object.name != base.name),
            .class_name = !object.class_name.empty() &&
                          (own.class_name || object.class_name != unstated.class_name),
            .shape = own.shape || !has_shape_of(object, base),
            .size = own.size || object.size != unstated.size,
            .rotation = (is_instance && own.rotation) || object.rotation != base.rotation,
            .opacity = (is_instance && own.opacity) || object.opacity != base.opacity,
            .visible = (is_instance && own.visible) || object.visible != base.visible,
            .cell = !object.cell.empty() && (own.cell || object.cell != base.cell)};
}

/// An object that leaves its template keeps what that gave it.
Properties detached_properties(const Object& object, const Object& base) {
    Properties properties = object.properties;
    for (Property& property : properties) {
        if (find_property(base.properties, property.name) != nullptr) property.inherited = false;
    }
    return properties;
}

/// Null if it has none.
const Object* template_of(const Level& level, const Object& object) {
    const std::size_t index = object.template_index.value_or(level.templates.size());
    return index < level.templates.size() ? &level.templates[index].object : nullptr;
}

Unstated unstated_for(const Level& level, const Object& object) {
    static const Object blank;
    if (const Object* base = template_of(level, object)) {
        Unstated unstated = unstated_for(level, object, *base);
        unstated.is_instance = can_be_instance_of(object, *base, unstated.size);
        if (unstated.is_instance) return unstated;
    }
    return unstated_for(level, object, blank);
}

Extra write_object(const Writer& writer, const Object& object) {
    const Unstated unstated = unstated_for(*writer.level, object);
    const Object::Own stated = stated_members(object, unstated);
    const bool is_instance = unstated.is_instance;
    const bool always = writer.json && !is_instance;

    Markup out(writer, "object");
    if (object.id != 0) out.whole("id", object.id);
    if (is_instance) out.text("template", writer.template_links[*object.template_index]);
    if (always || stated.name) out.text("name", object.name);
    if (always || stated.class_name) {
        out.text(writer.style.class_word,
                 stated.class_name ? std::string_view{object.class_name} : std::string_view{});
    }
    if (stated.cell) out.whole("gid", object.cell.bits);
    out.number("x", object.position.x);
    out.number("y", object.position.y);
    const Vec2 size = stated.size ? object.size : Vec2{};
    if (always || size.x != 0) out.number("width", size.x);
    if (always || size.y != 0) out.number("height", size.y);
    if (always || stated.rotation) out.number("rotation", object.rotation);
    if (stated.opacity) out.number("opacity", object.opacity);
    if (always || stated.visible) out.flag("visible", object.visible);
    const Properties* of_tile = unstated.tile != nullptr ? &unstated.tile->properties : nullptr;
    if (const Object* base = template_of(*writer.level, object); base != nullptr && !is_instance) {
        write_properties(writer, out, detached_properties(object, *base), {of_tile});
    } else {
        write_properties(writer, out, object.properties, {&unstated.base->properties, of_tile});
    }
    if (stated.shape) write_shape(writer, out, object);
    return out.finish(object.extras);
}

}  // namespace

bool states_its_cell(const Level& level, const Object& object) {
    return stated_members(object, unstated_for(level, object)).cell;
}

void write_objects(const Writer& writer, Markup& group, const std::vector<Object>& objects) {
    Extras written;
    written.reserve(objects.size());
    for (const Object& object : objects) written.push_back(write_object(writer, object));
    group.list("objects", std::move(written));
}

}  // namespace sw::tiled
