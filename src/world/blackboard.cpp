#include "scrollwork/world/blackboard.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "scrollwork/core/error.hpp"

#include "core/text.hpp"

namespace sw {
namespace {

/// On one line, and with its spaces safe from trimming.
std::string in_quotes(std::string_view text) {
    std::string line = "\"";
    for (const char letter : text) {
        if (letter == '\\' || letter == '\n') line += '\\';
        line += letter == '\n' ? 'n' : letter;
    }
    return line + '"';
}

std::string out_of_quotes(std::string_view line) {
    if (line.size() < 2 || line.front() != '"' || line.back() != '"') return std::string(line);
    std::string text;
    for (std::size_t at = 1; at + 1 < line.size(); ++at) {
        const bool escaped = line[at] == '\\';
        if (escaped) ++at;
        text += escaped && line[at] == 'n' ? '\n' : line[at];
    }
    return text;
}

/// Calls `visit(key, field, object)`.
template <class Visit>
void each_persistent(std::span<const Blackboard::Part> parts, Visit&& visit) {
    for (const auto& [layout, object] : parts) {
        for (const Field& field : layout.fields) {
            if (field.flags.has(persistent)) visit(layout.name + '.' + field.name, field, object);
        }
    }
}

/// A value that is parsed apart from its struct.
struct LooseValue {
    Field field;
    Vec2 room;  // As large as any field.

    explicit LooseValue(Field of) : field(std::move(of)) { field.offset = 0; }
    bool parse(std::string_view text) { return parse_field(field, &room, text); }
};

}  // namespace

void* Blackboard::host(const BoardType& type) {
    const Layout& layout = type.layout;
    for (const Part& part : parts_) {
        if (part.layout.name != layout.name) continue;
        if (part.layout.cpp_type == layout.cpp_type) return part.object.get();
        throw Error(
            fmt::format(R"(the blackboard has two structs named "{}"; rename one)", layout.name));
    }
    for (const Field& field : layout.fields) {
        const bool of_a_level =
            field.type == FieldType::entity || field.type == FieldType::polyline;
        if (!of_a_level || !field.flags.has(persistent)) continue;
        throw Error(fmt::format(R"("{}.{}" cannot be persistent: it has meaning in one level only)",
                                layout.name, field.name));
    }
    std::shared_ptr<void> object;
    if (type.make) {
        object = type.make();
    } else {
        const auto bytes = std::make_shared<std::vector<std::byte>>(layout.defaults);
        object = {bytes, bytes->data()};
    }
    if (layout.cpp_type >= 0) {
        by_type_.resize(std::max<std::size_t>(by_type_.size(), layout.cpp_type + 1));
        by_type_[layout.cpp_type] = object.get();
    }
    parts_.push_back({layout, object});
    return object.get();
}

std::string Blackboard::save_persistent() const {
    std::string lines;
    each_persistent(parts_, [&](const std::string& key, const Field& field, const auto& object) {
        const std::string text = field_text(field, object.get());
        // One value that cannot be read back, such as a NaN, must not cost the player the rest.
        if (!LooseValue(field).parse(text)) return;
        const bool is_text = field.type == FieldType::text || field.type == FieldType::asset;
        lines += fmt::format("{} = {}\n", key, is_text ? in_quotes(text) : text);
    });
    return lines;
}

void Blackboard::load_persistent(std::string_view text, const std::filesystem::path& file) {
    struct Change {
        const Field* field;
        void* object;
        FieldValue value;
    };
    std::vector<Change> changes;
    text = without_bom(text);
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1);
        const std::string_view line = trimmed(text.substr(0, end + 1));
        text.remove_prefix(end + 1);
        if (line.empty() || line.front() == '#') continue;
        const std::size_t equals = line.find('=');
        if (equals == std::string_view::npos) {
            throw Error({file, number}, R"(a line of a save must read "name = value")");
        }
        const std::string written = out_of_quotes(trimmed(line.substr(equals + 1)));
        each_persistent(
            parts_, [&](const std::string& key, const Field& field, const auto& object) {
                if (key != trimmed(line.substr(0, equals))) return;
                LooseValue loose(field);
                if (!loose.parse(written)) {
                    throw Error({file, number}, fmt::format(R"("{}" is "{}", but must be {})", key,
                                                            written, expected_value(field)));
                }
                changes.push_back({&field, object.get(), get_field(loose.field, &loose.room)});
            });
    }
    for (const Change& change : changes) set_field(*change.field, change.object, change.value);
}

void Blackboard::missing(const std::string& name) {
    throw Error(fmt::format(
        R"("{}" is not on the blackboard; add it with Rules::board before the level loads)", name));
}

}  // namespace sw
