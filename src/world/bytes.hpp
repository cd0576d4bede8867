// The encoding of a saved level: the same bytes on every machine, with fields matched by name.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/core/fields.hpp"

namespace sw {

class ByteWriter {
public:
    /// Small ones, of either sign, take few bytes.
    void number(std::int64_t value);
    void bits(std::uint64_t value);
    void real(double value);
    void text(std::string_view value);
    void entity(Entity value);
    /// The names of the fields that `fields` then writes for each struct of this layout.
    void field_names(const Layout& layout);
    void fields(const Layout& layout, const void* object);

    std::string bytes;

private:
    void value(const Field& field, const void* object);
};

/// Throws at anything that a `ByteWriter` did not write.
class ByteReader {
public:
    /// For each saved field, the one that has its name now, or null.
    using FieldMap = std::vector<const Field*>;

    explicit ByteReader(std::string_view bytes) : left_(bytes) {}

    std::int64_t number();
    std::int64_t number(std::int64_t least, std::int64_t most);
    /// From 0 to `most`.
    int count(std::size_t most = 0x7fffffff);
    /// Within what `floor_to_int` gives.
    int coordinate() { return static_cast<int>(number(-(1 << 29), 1 << 29)); }
    /// Leaves room for the arithmetic that is done with ticks.
    std::int64_t tick() { return number(0, std::int64_t{1} << 56); }
    std::uint64_t bits();
    double real();
    std::string_view text();
    Entity entity();
    /// `layout` is null for a struct that the game no longer has.
    FieldMap field_names(const Layout* layout);
    /// A value that no longer fits its field is skipped.
    void fields(const FieldMap& map, void* object);

    [[nodiscard]] bool at_end() const { return left_.empty(); }
    void expect(bool sound) const;

private:
    std::string_view take(std::size_t count);
    FieldValue value();

    std::string_view left_;
};

}  // namespace sw
