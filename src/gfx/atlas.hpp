#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "scrollwork/core/fields.hpp"
#include "scrollwork/gfx/pictures.hpp"

#include "gfx/atlas_page.hpp"
#include "gfx/table.hpp"

namespace sw {

/// Where a picture's pixels are. Its blank edges are not stored, and so not drawn.
struct AtlasPlace {
    int page = 0;  ///< Below zero for a render target.
    Rect texels;   ///< On the page; empty if the picture is blank.
    Point offset;  ///< Of those texels in the picture.
    Point size;    ///< Of the whole picture.
};

/// Two numbers below 65,536 in one word, as the shaders unpack them.
[[nodiscard]] constexpr std::uint32_t pack_point(Point p) {
    return static_cast<std::uint32_t>(p.x) | static_cast<std::uint32_t>(p.y) << 16;
}

/// All pictures, on as few pages as will hold them. Each is counted by its users, and found again
/// by the name of its image and its cut.
class Atlas {
public:
    /// What becomes of a picture's blank edges. A mesh may reach into them.
    enum class Edges : std::uint8_t { dropped, kept };

    /// Room that has been found for a part of an image.
    struct Unpainted {
        AtlasPlace placement;
        const Image* image = nullptr;
        Point from;
    };

    explicit Atlas(Device& device);

    /// One opaque white pixel, for shapes.
    [[nodiscard]] Picture white() const { return white_; }

    /// The name under which an image file is cached, however its path is spelt.
    [[nodiscard]] static std::string name_of(const std::filesystem::path& file);
    /// The cached picture, with one more user.
    [[nodiscard]] std::optional<Picture> share(const std::string& name, const ImageCut& cut);
    /// Packs a picture, or shares it if it is cached. One with an empty name is never shared.
    /// What lies outside the image is blank. Errors name `place`. With `later` it stays blank until
    /// that is given to `paint`, which is quicker for many pictures.
    [[nodiscard]] Picture add(const std::string& name, const Image& image, const ImageCut& part,
                              const Place& place, Edges edges = Edges::dropped,
                              std::vector<Unpainted>* later = nullptr);
    /// Their images must still be there, and nothing may have been tidied since they were added.
    void paint(std::span<const Unpainted> rooms);
    /// Blank room that its owner paints.
    [[nodiscard]] Picture reserve(Point size);
    /// A picture that owns no pixels, for `point`.
    [[nodiscard]] Picture add_pointer();
    /// Makes such a picture show a part of reserved room. `tidy` blanks it again.
    void point(Picture pointer, const AtlasPlace& placement);
    void release(Picture picture);
    /// Frees the room of pictures that have no users, if that is worth moving the others.
    void tidy();

    /// A handle that is not in use has a blank placement.
    [[nodiscard]] const AtlasPlace& placement(Picture picture) const {
        return slots_[picture.index < slots_.size() ? picture.index : 0].placement;
    }
    /// Changes whenever pictures move.
    [[nodiscard]] std::uint32_t revision() const { return revision_; }
    [[nodiscard]] std::size_t picture_count() const { return slots_.size(); }
    [[nodiscard]] int page_count() const { return static_cast<int>(pages_.size()); }
    /// Whether all pictures lie on one texture.
    [[nodiscard]] bool is_one_page() const { return pages_.size() == 1 && !has_targets_; }
    [[nodiscard]] AtlasPage& page(int number) { return *pages_[number]; }
    [[nodiscard]] Device& device() { return device_; }
    void bind_table() { table_.bind(); }

    /// Expires with the atlas, for those who hold pictures and may outlast it.
    [[nodiscard]] std::weak_ptr<const void> lifetime() const { return lifetime_; }

    /// The one `T` that is destroyed with the atlas, for what must not outlast the renderer.
    template <class T>
    [[nodiscard]] T& guest() {
        std::shared_ptr<void>& kept = guests_[type_number<T>()];
        if (!kept) kept = std::make_shared<T>();
        return *static_cast<T*>(kept.get());
    }

    std::set<std::filesystem::path> files;  ///< Those that a game has loaded by name.
    std::uint32_t glyph_revision = 0;       ///< Changes whenever the glyphs' pictures go stale.

private:
    using Key = std::pair<std::string, std::array<int, 8>>;
    struct Slot {
        AtlasPlace placement;
        int users = 0;
        bool owns_pixels = false;
    };

    [[nodiscard]] static Key key_of(const std::string& name, const ImageCut& cut);
    [[nodiscard]] Picture take_slot(bool owns_pixels);
    void find_room(AtlasPlace& placement, Point size);
    void repack();

    Device& device_;
    std::vector<std::unique_ptr<AtlasPage>> pages_;
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_slots_;
    std::map<Key, Picture> cache_;
    Table<std::array<std::uint32_t, 4>> table_;
    Picture white_;
    std::int64_t packed_area_ = 0;
    std::uint32_t revision_ = 0;
    bool has_targets_ = false;
    std::shared_ptr<const void> lifetime_ = std::make_shared<char>();
    std::map<int, std::shared_ptr<void>> guests_;  // Last, so that they go while all else is there.
};

}  // namespace sw
