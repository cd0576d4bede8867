#include "world/bytes.hpp"

#include <algorithm>
#include <cstring>

#include "scrollwork/core/error.hpp"

namespace sw {
namespace {

/// Precedes each value. These numbers are part of the format.
enum class Tag { boolean, whole, real, vec2, color, entity, text, asset, polyline };

bool is_saved(const Field& field) {
    return !field.flags.has(transient);
}

}  // namespace

void ByteWriter::number(std::int64_t value) {
    std::uint64_t left = static_cast<std::uint64_t>(value) << 1 ^ (value < 0 ? ~0ULL : 0);
    for (; left >= 0x80; left >>= 7) bytes += static_cast<char>(left | 0x80);
    bytes += static_cast<char>(left);
}

void ByteWriter::bits(std::uint64_t value) {
    for (int shift = 0; shift < 64; shift += 8) bytes += static_cast<char>(value >> shift);
}

void ByteWriter::real(double value) {
    std::uint64_t word = 0;
    std::memcpy(&word, &value, sizeof word);
    bits(word);
}

void ByteWriter::text(std::string_view value) {
    number(static_cast<std::int64_t>(value.size()));
    bytes += value;
}

void ByteWriter::entity(Entity value) {
    number(value.index);
    number(value.generation);
}

void ByteWriter::field_names(const Layout& layout) {
    number(std::count_if(layout.fields.begin(), layout.fields.end(), is_saved));
    for (const Field& field : layout.fields) {
        if (is_saved(field)) text(field.name);
    }
}

void ByteWriter::fields(const Layout& layout, const void* object) {
    for (const Field& field : layout.fields) {
        if (is_saved(field)) value(field, object);
    }
}

void ByteWriter::value(const Field& field, const void* object) {
    const auto tagged = [&](Tag tag) -> ByteWriter& {
        number(static_cast<int>(tag));
        return *this;
    };
    const FieldValue held = get_field(field, object);
    if (const auto* whole = std::get_if<std::int64_t>(&held)) {
        // By name, so that an enum's values can be rearranged.
        if (static_cast<std::uint64_t>(*whole) < field.choices.size()) {
            tagged(Tag::text).text(field.choices[*whole]);
        } else {
            tagged(Tag::whole).number(*whole);
        }
    } else if (const auto* flag = std::get_if<bool>(&held)) {
        tagged(Tag::boolean).number(*flag ? 1 : 0);
    } else if (const auto* amount = std::get_if<double>(&held)) {
        tagged(Tag::real).real(*amount);
    } else if (const auto* pair = std::get_if<Vec2>(&held)) {
        tagged(Tag::vec2).real(pair->x);
        real(pair->y);
    } else if (const auto* color = std::get_if<Color>(&held)) {
        tagged(Tag::color).number(color->r << 16 | color->g << 8 | color->b);
        number(color->a);
    } else if (const auto* handle = std::get_if<Entity>(&held)) {
        tagged(Tag::entity).entity(*handle);
    } else if (const auto* words = std::get_if<Text>(&held)) {
        tagged(Tag::text).text(words->view());
    } else if (const auto* asset = std::get_if<Asset>(&held)) {
        tagged(Tag::asset).text(asset->view());
    } else {
        tagged(Tag::polyline).number(std::get<Polyline>(held).id);
    }
}

void ByteReader::expect(bool sound) const {
    if (!sound) throw Error("the saved level is damaged; start the level again instead");
}

std::string_view ByteReader::take(std::size_t count) {
    expect(count <= left_.size());
    const std::string_view taken = left_.substr(0, count);
    left_.remove_prefix(count);
    return taken;
}

std::int64_t ByteReader::number() {
    std::uint64_t word = 0;
    for (int shift = 0;; shift += 7) {
        expect(shift < 64);
        const auto byte = static_cast<unsigned char>(take(1)[0]);
        word |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80) return static_cast<std::int64_t>(word >> 1 ^ (0 - (word & 1)));
    }
}

std::int64_t ByteReader::number(std::int64_t least, std::int64_t most) {
    const std::int64_t read = number();
    expect(read >= least && read <= most);
    return read;
}

int ByteReader::count(std::size_t most) {
    return static_cast<int>(number(0, static_cast<std::int64_t>(most)));
}

std::uint64_t ByteReader::bits() {
    const std::string_view taken = take(8);
    std::uint64_t word = 0;
    for (int at = 7; at >= 0; --at) word = word << 8 | static_cast<unsigned char>(taken[at]);
    return word;
}

double ByteReader::real() {
    const std::uint64_t word = bits();
    double read = 0;
    std::memcpy(&read, &word, sizeof read);
    return read;
}

std::string_view ByteReader::text() {
    return take(count());
}

Entity ByteReader::entity() {
    const auto part = [&] { return static_cast<std::uint32_t>(number(0, 0xffffffff)); };
    return {part(), part()};
}

ByteReader::FieldMap ByteReader::field_names(const Layout* layout) {
    FieldMap map;
    for (int left = count(); left > 0; --left) {
        const std::string_view name = text();
        const Field* field = layout != nullptr ? layout->find(name) : nullptr;
        map.push_back(field != nullptr && is_saved(*field) ? field : nullptr);
    }
    return map;
}

void ByteReader::fields(const FieldMap& map, void* object) {
    for (const Field* field : map) {
        const FieldValue read = value();
        if (field != nullptr) set_field(*field, object, read);
    }
}

FieldValue ByteReader::value() {
    switch (static_cast<Tag>(count(static_cast<int>(Tag::polyline)))) {
        case Tag::boolean: return count(1) == 1;
        case Tag::whole: return number();
        case Tag::real: return real();
        case Tag::vec2: return Vec2{real(), real()};
        case Tag::color: {
            const int rgb = count(0xffffff);
            return Color::rgb(rgb, static_cast<std::uint8_t>(count(255)));
        }
        case Tag::entity: return entity();
        case Tag::text: return Text(text());
        case Tag::asset: return Asset(text());
        case Tag::polyline: break;
    }
    return Polyline{static_cast<std::uint32_t>(number(0, 0xffffffff))};
}

}  // namespace sw
