#include <algorithm>
#include <system_error>
#include <utility>

#include "scrollwork/core/files.hpp"

#include "level/limits.hpp"
#include "level/source_text.hpp"
#include "level/tiled/reader.hpp"
#include "level/walk.hpp"

namespace sw::tiled {
namespace {

namespace fs = std::filesystem;

/// The classes of a project, which is looked for only when a class is first asked for.
class Classes {
public:
    explicit Classes(Reader& reader) : reader_(reader) {}

    /// Completes the properties of a thing in `file`. `use` is Tiled's word for such things.
    template <class Thing>
    void apply(Thing& thing, std::string_view use, const fs::path& file) {
        owner_file_ = &file;
        if (const Class* found = find(thing.class_name, use))
            complete(thing.properties, found->members);
        for (Property& property : thing.properties) complete_value(property);
    }

private:
    struct Class {
        Properties members;
        std::vector<std::string> uses;  ///< Empty if it may be used for anything.
        bool in_use = false;            ///< Guards against a class that holds itself.
    };

    Class* find(const std::string& name, std::string_view use) {
        if (name.empty()) return nullptr;
        if (!loaded_) load();
        const auto [first, last] = classes_.equal_range(name);
        const auto found = std::find_if(first, last, [&](const auto& entry) {
            const std::vector<std::string>& uses = entry.second.uses;
            return uses.empty() || std::find(uses.begin(), uses.end(), use) != uses.end();
        });
        return found == last ? nullptr : &found->second;
    }

    void load() {
        loaded_ = true;
        const fs::path file = find_project(reader_.level.file);
        if (file.empty()) return;
        note_file(file);
        try {
            const Document project(file, read_source_text(file), reader_.allowance,
                                   reader_.findings);
            read_property_types(Element(project));
            const std::string_view link = Element(project).text("objectTypesFile");
            if (!link.empty()) {
                read_object_types(note_file(follow_link(file, link)));
            } else if (Element(project).each({}, "propertyTypes").empty()) {
                reader_.level.class_files.clear();
            }
        } catch (const Error& error) {
            const Problem& problem = error.problem();
            reader_.findings.warn({problem.place, problem.cause + "; its classes are not used"});
        }
    }

    /// It is named as the level is: in full, or from the working folder.
    fs::path note_file(const fs::path& file) {
        std::error_code ignored;
        const bool is_full = reader_.level.file.is_absolute();
        reader_.level.class_files.push_back(
            is_full ? file : file.lexically_proximate(fs::current_path(ignored)));
        return file;
    }

    void read_property_types(Element project) {
        const std::vector<Element> types = project.each({}, "propertyTypes");
        std::map<std::string_view, std::string_view> enum_defaults;
        for (const Element type : types) {
            const std::vector<Element> values = type.each({}, "values");
            if (values.empty()) continue;
            const bool flags = type.flag("valuesAsFlags").value_or(false);
            const std::string_view first = flags ? "" : values[0].node().text;
            enum_defaults[type.text("name")] = type.text("storageType") == "int" ? "0" : first;
        }
        for (const Element type : types) {
            if (type.text("type") != "class") continue;
            Class& added = classes_.emplace(type.text("name"), Class{})->second;
            for (const Element use : type.each({}, "useAs"))
                added.uses.emplace_back(use.node().text);
            for (const Element entry : type.each({}, "members")) {
                Property& member = added.members.emplace_back(read_property(entry));
                const auto usual = enum_defaults.find(member.custom_type);
                if (member.text.empty() && usual != enum_defaults.end())
                    member.text = usual->second;
            }
        }
    }

    /// Before Tiled 1.9, the classes of objects and tiles had a file of their own.
    void read_object_types(const fs::path& file) {
        const Document document(file, read_source_text(file), reader_.allowance, reader_.findings);
        for (const Element type : Element(document).children()) {
            Class& added =
                classes_.emplace(type.text("name"), Class{{}, {"object", "tile"}})->second;
            for (const Element entry : type.each("property", "properties")) {
                added.members.push_back(read_property(entry, type.is_json() ? "value" : "default"));
            }
        }
    }

    /// Adds the defaults that `properties` lack, inside their class values too.
    void complete(Properties& properties, const Properties& defaults) {
        std::map<std::string_view, const Property*> by_name;
        if (!properties.empty()) {
            for (const Property& usual : defaults) by_name.emplace(usual.name, &usual);
        }
        for (Property& property : properties) {
            const auto found = by_name.find(property.name);
            if (found == by_name.end()) continue;
            const Property& usual = *found->second;
            if (!property.custom_type.empty() && property.custom_type != usual.custom_type)
                continue;
            property.custom_type = usual.custom_type;
            if (property.type == PropertyType::members) complete(property.members, usual.members);
            refine_type(property, usual.type);
        }
        inherit(reader_, properties, defaults);
    }

    /// JSON cannot tell a colour or a file from a string, nor 2.0 or an object from an integer.
    void refine_type(Property& property, PropertyType declared) const {
        const bool is_text = declared == PropertyType::color || declared == PropertyType::file;
        const bool is_number = declared == PropertyType::number || declared == PropertyType::object;
        if (!(is_text && property.type == PropertyType::string) &&
            !(is_number && property.type == PropertyType::integer)) {
            return;
        }
        property.type = declared;
        if (declared == PropertyType::file && !property.text.empty()) {
            property.file = resolve_link({*owner_file_}, property.text);
        }
    }

    void complete_value(Property& property, int depth = 0) {
        if (depth > limits::depth) return;
        Class* found = nullptr;
        if (property.type == PropertyType::members) found = find(property.custom_type, "property");
        const bool fills = found != nullptr && !(found->in_use && property.members.empty());
        const bool was_in_use = fills && std::exchange(found->in_use, true);
        if (fills) complete(property.members, found->members);
        for (Property& member : property.members) complete_value(member, depth + 1);
        if (fills) found->in_use = was_in_use;
    }

    Reader& reader_;
    const fs::path* owner_file_ = nullptr;
    bool loaded_ = false;
    std::multimap<std::string, Class> classes_;
};

}  // namespace

fs::path find_project(const fs::path& level) {
    std::error_code error;
    for (fs::path folder = fs::absolute(level, error).lexically_normal();
         folder.has_relative_path();) {
        folder = folder.parent_path();
        fs::path first;
        for (fs::directory_iterator entry(folder, error);
             !error && entry != fs::directory_iterator(); entry.increment(error)) {
            const fs::path& file = entry->path();
            if (file.extension() == ".tiled-project" && (first.empty() || file < first))
                first = file;
        }
        if (!first.empty()) return first;
    }
    return {};
}

void apply_project(Reader& reader) {
    Level& level = reader.level;
    Classes classes(reader);
    const auto apply_to_objects = [&](std::vector<Object>& objects, const fs::path& file) {
        for (Object& object : objects) classes.apply(object, "object", file);
    };
    classes.apply(level, "map", level.file);
    for_each_layer(level.layers, [&](Layer& layer) {
        classes.apply(layer, "layer", level.file);
        if (auto* content = std::get_if<ObjectLayer>(&layer.content)) {
            apply_to_objects(content->objects, level.file);
        }
    });
    for (Tileset& tileset : level.tilesets) {
        classes.apply(tileset, "tileset", tileset.place.file);
        for (auto& [id, tile] : tileset.tiles) {
            classes.apply(tile, "tile", tileset.place.file);
            apply_to_objects(tile.shapes, tileset.place.file);
        }
    }
}

}  // namespace sw::tiled
