#include "world/mirrors.hpp"

#include <cstring>

#include "scrollwork/core/error.hpp"

#include "core/digest.hpp"

namespace sw {

void Mirrors::add(Layout layout, void* object) {
    std::erase_if(layout.fields, [](const Field& field) { return field.flags.has(transient); });
    if (layout.fields.empty()) return;
    for (const Mirror& other : mirrors_) {
        if (other.layout.name != layout.name) continue;
        throw Error('"' + layout.name + "\" is the name of other state; rename the game's struct");
    }
    std::size_t bytes = 0;
    for (const Field& field : layout.fields) bytes += size_of(field.type);
    const std::uint64_t name_hash = Digest().add(layout.name).value();
    mirrors_.push_back({std::move(layout), name_hash, static_cast<std::byte*>(object),
                        Tracked<std::byte>(memory_, bytes)});
}

void Mirrors::copy_in() {
    for (Mirror& mirror : mirrors_) {
        std::byte* to = mirror.copy.edit_range(0, mirror.copy.size());
        for (const Field& field : mirror.layout.fields) {
            std::memcpy(to, mirror.object + field.offset, size_of(field.type));
            to += size_of(field.type);
        }
    }
}

void Mirrors::copy_out(FieldFlags spared) {
    for (Mirror& mirror : mirrors_) {
        const std::byte* from = mirror.copy.data();
        for (const Field& field : mirror.layout.fields) {
            const std::size_t bytes = size_of(field.type);
            if (!field.flags.has(spared)) std::memcpy(mirror.object + field.offset, from, bytes);
            from += bytes;
        }
    }
}

std::uint64_t Mirrors::hash() const {
    std::uint64_t sum = 0;
    for (const Mirror& mirror : mirrors_) {
        sum += hash_fields(mirror.layout, mirror.object, mirror.name_hash);
    }
    return sum;
}

void Mirrors::save(ByteWriter& writer) const {
    writer.number(static_cast<std::int64_t>(mirrors_.size()));
    for (const Mirror& mirror : mirrors_) {
        writer.text(mirror.layout.name);
        writer.field_names(mirror.layout);
        writer.fields(mirror.layout, mirror.object);
    }
}

void Mirrors::load(ByteReader& reader) {
    for (int left = reader.count(); left > 0; --left) {
        const std::string_view name = reader.text();
        const Layout* layout = nullptr;
        void* object = nullptr;
        for (const Mirror& mirror : mirrors_) {
            if (mirror.layout.name != name) continue;
            layout = &mirror.layout;
            object = mirror.object;
        }
        reader.fields(reader.field_names(layout), object);
    }
}

}  // namespace sw
