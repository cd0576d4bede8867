// A level's parts as the fields of the dataclasses in python/scrollwork/level.py.
#pragma once

#include "scrollwork/level/level.hpp"
#include "scrollwork/level/pick.hpp"

#include "python/parts/parts.hpp"

namespace sw::python {

[[nodiscard]] Record properties_record(const Properties& properties);
[[nodiscard]] std::vector<Record> layer_records(std::span<const FlatLayer> layers,
                                                std::span<const RoleName> role_names);
[[nodiscard]] Record object_record(const Level& level, const PickedObject& picked);
[[nodiscard]] Record tileset_record(const Tileset& tileset);
/// Empty if the level has no such tile.
[[nodiscard]] std::optional<Record> tile_record(const Level& level, Cell cell);

}  // namespace sw::python
