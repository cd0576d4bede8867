#pragma once

#include <cstdint>
#include <vector>

#include "world/bytes.hpp"
#include "world/memory.hpp"

namespace sw {

/// Structs that lie outside a world's memory but are part of its state, such as those on the
/// blackboard. Their listed fields are copied in before that memory is kept, and out after it is
/// put back, so that anyone may write to them freely in between.
class Mirrors {
public:
    explicit Mirrors(Memory& memory) : memory_(memory) {}

    /// Only while loading. `object` must outlive the world.
    void add(Layout layout, void* object);

    void copy_in();
    /// Fields with any of the flags in `spared` keep their values.
    void copy_out(FieldFlags spared = {});
    /// Calls `visit(std::byte*, size)` for each field that has `flag`.
    template <class Visit>
    void each_field(FieldFlags flag, Visit&& visit) const {
        for (const Mirror& mirror : mirrors_) {
            for (const Field& field : mirror.layout.fields) {
                if (field.flags.has(flag)) visit(mirror.object + field.offset, size_of(field.type));
            }
        }
    }

    [[nodiscard]] std::uint64_t hash() const;
    void save(ByteWriter& writer) const;
    void load(ByteReader& reader);

private:
    struct Mirror {
        Layout layout;
        std::uint64_t name_hash;
        std::byte* object;
        Tracked<std::byte> copy;  // The fields end to end.
    };

    Memory& memory_;
    std::vector<Mirror> mirrors_;
};

}  // namespace sw
