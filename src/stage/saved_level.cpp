// A saved level is a signature, a version, the level's file name, the world, the changed tiles,
// the annexes, and a digest of all that.
#include <fmt/core.h>

#include "scrollwork/core/files.hpp"

#include "core/digest.hpp"
#include "stage/state.hpp"

namespace sw {
namespace {

constexpr std::string_view save_signature = "Scrollwork level\n";
constexpr int save_version = 1;
constexpr std::size_t digest_bytes = 8;

/// Checks all that can be checked before anything changes.
ByteReader open_save(std::string_view bytes, const Level& level) {
    if (!bytes.starts_with(save_signature)) throw Error("this is not a saved level");
    const std::string_view covered = bytes.substr(0, bytes.size() - digest_bytes);
    ByteReader digest(bytes.substr(covered.size()));
    digest.expect(covered.size() > save_signature.size() &&
                  digest.bits() == Digest().add(covered).value());

    ByteReader reader(covered.substr(save_signature.size()));
    if (const std::int64_t version = reader.number(); version != save_version) {
        throw Error(fmt::format("the saved level has format {}, but this game reads {}; update it",
                                version, save_version));
    }
    const std::string own_name = to_utf8(level.file.filename());
    if (const std::string_view name = reader.text(); name != own_name) {
        throw Error(fmt::format(R"(the save is of the level "{}", not "{}")", name, own_name));
    }
    return reader;
}

}  // namespace

std::string Stage::save() const {
    ByteWriter writer{std::string(save_signature)};
    writer.number(save_version);
    writer.text(to_utf8(level().file.filename()));
    sw::save(world(), writer);
    state_->tiles.save(writer);
    state_->annexes.save(writer);
    writer.bits(Digest().add(writer.bytes).value());
    return std::move(writer.bytes);
}

void Stage::resume(std::string_view bytes) {
    require_between_ticks(world(), "resume");
    ByteReader reader = open_save(bytes, level());
    const Snapshot before = snapshot();
    try {
        reset(world());
        state_->tiles.reindex();
        load(world(), reader);
        state_->tiles.load(reader);
        state_->annexes.load(reader);
    } catch (...) {
        restore(before);
        throw;
    }
    state_->input.edit() = {};
    forget_rewrites(world());
    state_->history.clear();
    state_->after_restore();
}

}  // namespace sw
