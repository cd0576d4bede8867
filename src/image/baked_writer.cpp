#include "image/baked_writer.hpp"

#include <utility>

#include <fmt/format.h>
#include <unistd.h>
#include <xxhash.h>

#include "scrollwork/core/files.hpp"

#include "core/system.hpp"
#include "core/write_files.hpp"

namespace sw {
namespace {

std::filesystem::path replaceable_target(const std::filesystem::path& file) {
    std::error_code missing;
    std::filesystem::path target = std::filesystem::canonical(file, missing);
    if (missing) return file;
    if (!is_regular_file(target)) {
        throw Error({file},
                    "cannot write the file: it is not a plain file; name one, such as "
                    "picture.swb");
    }
    return target;
}

}  // namespace

BakedWriter::BakedWriter(const Pyramid& pyramid, const std::filesystem::path& file,
                         std::optional<int> quality)
    : pyramid_(pyramid),
      file_(file),
      target_(replaceable_target(file)),
      quality_(quality),
      spool_(draft_name(".tiles"), file),
      tiles_(pyramid.tile_count()) {
    // Windows keeps the name until the file is closed, so the draft has another.
    std::error_code ignored;
    std::filesystem::remove(draft_name(".tiles"), ignored);
    remove_stale_drafts(target_);
}

std::filesystem::path BakedWriter::draft_name(std::string_view part) const {
    return std::filesystem::path(target_) += fmt::format("{}.{}.tmp", part, getpid());
}

void BakedWriter::add(PyramidTile tile, const TilePixels& pixels, TileEncoder& encoder) {
    const XXH128_hash_t hash = XXH3_128bits(pixels.all().data(), pixels.all().size_bytes());
    std::unique_lock lock(mutex_);
    const auto [found, is_new] = stored_.try_emplace({hash.high64, hash.low64});
    tiles_[pyramid_.number(tile)] = &found->second;
    if (!is_new) return;
    lock.unlock();

    const std::string bytes = encoder.encode(pixels, quality_);
    TileEntry& entry = found->second.spooled;
    entry = {.size = static_cast<std::uint32_t>(bytes.size()), .checksum = baked_checksum(bytes)};
    lock.lock();
    entry.offset = std::exchange(spooled_bytes_, spooled_bytes_ + bytes.size());
    lock.unlock();
    spool_.write(entry.offset, bytes);
}

BakeReport BakedWriter::copy_to(OffsetFile& draft) {
    BakedIndex index{.size = pyramid_.size(), .file_bytes = index_bytes(pyramid_.tile_count())};
    std::string bytes;
    for (Stored* tile : tiles_) {
        TileEntry& entry = index.entries.emplace_back();
        if (tile == nullptr) continue;
        if (tile->offset == 0) {
            bytes.resize(tile->spooled.size);
            if (!spool_.read(tile->spooled.offset, bytes)) {
                throw Error({file_}, "cannot write the file: the disk lost some of it");
            }
            tile->offset = std::exchange(index.file_bytes, index.file_bytes + bytes.size());
            draft.write(tile->offset, bytes);
        }
        entry = {tile->offset, tile->spooled.size, tile->spooled.checksum};
    }
    draft.write(0, write_index(index));  // Last, so that not even a draft looks finished too soon.
    draft.flush();
    return {index.size, pyramid_.top() + 1, pyramid_.tile_count(), static_cast<int>(stored_.size()),
            index.file_bytes};
}

BakeReport BakedWriter::finish() {
    std::error_code error;
    try {
        OffsetFile draft(draft_name(), file_);
        const BakeReport report = copy_to(draft);
        error = os::move_over(draft_name(), target_);
        if (error) throw Error({file_}, "cannot write the file: " + error.message());
        return report;
    } catch (...) {
        std::filesystem::remove(draft_name(), error);
        throw;
    }
}

}  // namespace sw
