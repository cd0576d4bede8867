// Whether a walker falls, walks or turns cannot be guessed, and a processor that guesses wrong
// wastes longer than the move takes. So walkers that are built alike go in batches: one loop reads
// the pixels around each, and one that vectorises works out every case and picks among them. The
// few that need more than that take the whole rule.
#include "kit/crowd.hpp"

#include "scrollwork/stage/components.hpp"

#include "terrain/two_columns.hpp"

namespace sw {
namespace {

constexpr int batch_size = 128;
/// The most rows around a walker that a batch looks at.
constexpr int most_batch_rows = 24;

class CrowdBatch {
public:
    explicit CrowdBatch(const TerrainState& terrain) : terrain_(terrain) { rebuild({}); }

    /// Takes in rows from `first` on, while their walkers are built alike. Gives the next row.
    std::uint32_t gather(const Column walkers, const Column places, std::uint32_t first) {
        auto* const all = reinterpret_cast<CrowdWalker*>(walkers.rows);
        if (settings_of(all[first]) != settings_) rebuild(all[first]);
        const std::uint32_t end = std::min<std::uint32_t>(walkers.count, first + batch_size);
        if (gather_in_step({all + first, all + end}, walkers.owners + first, places)) return end;
        std::uint32_t row = first;
        for (count_ = 0; row < end && settings_of(all[row]) == settings_; ++row) {
            const Entity entity = walkers.owners[row];
            auto* place = entity ? static_cast<Placement*>(places.find(entity, row)) : nullptr;
            if (place != nullptr) take(count_++, all[row], *place);
        }
        return row;
    }

    void move() {
        const bool fits = terrain_.zones.count() > 0 && rows_ <= most_batch_rows &&
                          build_.pace <= 1 << progress_shift;
        fits ? work_out() : (void)unusual_.fill(1);
        for (std::size_t i = 0, count = count_; i < count; ++i) {
            CrowdWalker& walker = *walkers_[i];
            if (unusual_[i] != 0) [[unlikely]] {
                *places_[i] = advance(walker, build_, *places_[i], terrain_);
                continue;
            }
            std::memcpy(static_cast<void*>(places_[i]), &feet_[2 * i], sizeof(Vec2));
            std::memcpy(&walker.leftwards, &flags_[i], sizeof(int));
            walker.fallen = fallen_[i];
            walker.progress = progress_[i];
        }
    }

private:
    template <class T>
    using Lanes = std::array<T, batch_size>;

    /// The bits of a walker's settings, which come first in it.
    using Settings = std::pair<std::uint64_t, std::uint64_t>;
    static Settings settings_of(const CrowdWalker& walker) {
        std::array<std::uint64_t, 2> words{};
        static_assert(offsetof(CrowdWalker, leftwards) == sizeof words);
        std::memcpy(words.data(), &walker, sizeof words);
        return {words[0], words[1]};
    }

    void rebuild(const CrowdWalker& walker) {
        settings_ = settings_of(walker);
        build_ = build_of(walker, terrain_.frame.pixel_size);
        above_ = build_.step + build_.height - 1;
        rows_ = above_ + 2 + ((build_.fall_pace + progress_fraction) >> progress_shift);
    }

    SW_LOOP void take(std::size_t lane, CrowdWalker& walker, Placement& place) {
        walkers_[lane] = &walker;
        places_[lane] = &place.position;
        std::memcpy(&feet_[2 * lane], &place.position, sizeof(Vec2));
        std::memcpy(&flags_[lane], &walker.leftwards, sizeof(int));
        fallen_[lane] = walker.fallen;
        progress_[lane] = walker.progress;
    }

    /// Walkers that were spawned together have their placements in the same order. Takes them in
    /// with no look-ups, if that is so and all are built alike.
    [[gnu::noinline]] bool gather_in_step(std::span<CrowdWalker> walkers, const Entity* owners,
                                          const Column& places) {
        const std::uint32_t first = places.row_of[owners->index];
        if (first + walkers.size() > places.count ||
            std::memcmp(owners, places.owners + first, walkers.size() * sizeof(Entity)) != 0) {
            return false;
        }
        int holes = 0;
        for (std::size_t i = 0; i < walkers.size(); ++i) holes |= owners[i].generation == 0 ? 1 : 0;
        if (holes != 0) return false;
        Placement* const placements = reinterpret_cast<Placement*>(places.rows) + first;
        const Settings settings = settings_;
        for (std::size_t i = 0; i < walkers.size(); ++i) {
            if (settings_of(walkers[i]) != settings) [[unlikely]] {
                return false;
            }
            take(i, walkers[i], placements[i]);
        }
        count_ = walkers.size();
        return true;
    }

    void work_out() {
#ifdef __x86_64__
        if (has_avx512()) return with_avx512([this]() SW_LOOP { work_out<two_columns_avx512>(); });
#endif
        vectorised([this]() SW_LOOP { work_out<two_columns>(); });
    }

    template <auto read_eight>
    SW_LOOP void work_out() {
        find_pixels();
        rows_ <= 8 ? read_columns<read_eight, 8>() : read_columns<read_eight, most_batch_rows>();
        decide();
    }

    SW_LOOP void find_pixels() {
        const std::size_t count = count_;
        const Vec2 origin = terrain_.frame.origin;
        const double side = terrain_.frame.pixel_size;
        const auto to_pixels = [&](auto scaled) SW_LOOP {
            const auto whole = [](double at) SW_LOOP {
                return static_cast<int>(at >= 0 && at < 1 << 29 ? at : -1);
            };
            for (std::size_t i = 0; i < count; ++i) {
                x_[i] = whole(scaled(feet_[2 * i] - origin.x));
                y_[i] = whole(scaled(feet_[2 * i + 1] - origin.y) - 0.5);
            }
        };
        // Multiplying is quicker, and by a power of two it rounds alike.
        if (std::has_single_bit(static_cast<unsigned>(terrain_.frame.pixel_size))) {
            to_pixels([share = 1 / side](double at) SW_LOOP { return at * share; });
        } else {
            to_pixels([side](double at) SW_LOOP { return at / side; });
        }

        const Point size = terrain_.zones.area().size();
        const int columns = terrain_.zones.grid().width;
        const int above = above_;
        const int rows = rows_;
        for (std::size_t i = 0; i < count; ++i) {
            const int left = x_[i] - (flags_[i] & 1);
            const int top = y_[i] - above;
            const int unusual = ((left | top) < 0) | (left + 1 >= size.x) | (top + rows > size.y);
            unusual_[i] = unusual;
            zone_[i] = ((top >> 6) & (unusual - 1)) * columns + ((left >> 6) & (unusual - 1));
            left_[i] = within_zone(left) & (unusual - 1);
            top_[i] = within_zone(top) & (unusual - 1);
        }
    }

    template <auto read_eight, int span>
    SW_LOOP void read_columns() {
        const Zones& zones = terrain_.zones;
        const std::size_t count = count_;
        const int last_top = zone_side - rows_;
        Lanes<int> from;
        Lanes<int> column;
        Lanes<int> on_seam;
        for (std::size_t i = 0; i < count; ++i) {
            from[i] = std::min(top_[i], zone_side - span);
            column[i] = std::min(left_[i], zone_side - 2);
            on_seam[i] =
                static_cast<int>(top_[i] > last_top) | static_cast<int>(left_[i] == zone_side - 1);
        }
        const auto read = [&](int zone, int x, int y) SW_LOOP {
            const RowBits* rows = zones.solid(zone) + y;
            TwoColumns bits;
            for (int row = 0; row < span; row += 8) {
                const TwoColumns eight = read_eight(rows + row, x);
                bits = {bits.first | eight.first << row, bits.second | eight.second << row};
            }
            return bits;
        };
        Lanes<std::uint8_t> seams;
        std::size_t seam_count = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const TwoColumns bits = read(zone_[i], column[i], from[i]);
            first_[i] = bits.first;
            second_[i] = bits.second;
            seams[seam_count] = static_cast<std::uint8_t>(i);
            seam_count += on_seam[i];
        }
        for (std::size_t i = 0; i < count; ++i) {
            first_[i] >>= top_[i] - from[i];
            second_[i] >>= top_[i] - from[i];
        }
        // These reach into the zone below, or the one to the right, or both.
        for (const std::size_t i : std::span(seams).first(seam_count)) {
            const auto with_lower = [&](TwoColumns upper, int zone, int x) SW_LOOP {
                if (top_[i] <= last_top) return upper;
                const TwoColumns lower = read(zone + zones.grid().width, x, 0);
                const int by = zone_side - top_[i];
                return TwoColumns{upper.first | lower.first << by,
                                  upper.second | lower.second << by};
            };
            TwoColumns bits = with_lower({first_[i], second_[i]}, zone_[i], column[i]);
            if (left_[i] == zone_side - 1) {
                const TwoColumns right{read(zone_[i] + 1, 0, from[i]).first >> (top_[i] - from[i])};
                bits = {bits.second, with_lower(right, zone_[i] + 1, 0).first};
            }
            first_[i] = bits.first;
            second_[i] = bits.second;
        }
    }

    /// Of the highest bit that is set, among the low 24, by a conversion that vectorises.
    SW_LOOP static int place_of_highest(std::uint32_t bits) {
        const auto number = static_cast<float>(static_cast<int>(bits));
        int word = 0;
        std::memcpy(&word, &number, sizeof word);
        return (word >> 23) - 127;
    }

    SW_LOOP void decide() {
        const std::size_t count = count_;
        const GroundFrame frame = terrain_.frame;
        const WalkerBuild build = build_;
        const int above = above_;
        // Bit n: whether it would meet anything in the next column, with its head in row n.
        Lanes<std::uint32_t> blocked{};
        for (int down = 0; down < build.height; ++down) {
            for (std::size_t i = 0; i < count; ++i) {
                blocked[i] |= pick(flags_[i] & 1, first_[i], second_[i]) >> down;
            }
        }
        for (std::size_t i = 0; i < count; ++i) {
            const int leftwards = flags_[i] & 1;
            const std::uint32_t own = pick(leftwards, second_[i], first_[i]) >> above;
            const int falls = static_cast<int>(~own >> 1 & 1);
            const int progress =
                (progress_[i] & progress_fraction) + pick(falls, build.fall_pace, build.pace);
            const int strides = progress >> progress_shift;

            const std::uint32_t below = own >> 1 & ((2U << strides) - 1);
            const std::uint32_t stops = below | 1U << strides;
            const int drop = place_of_highest(stops & (0 - stops));
            const std::uint32_t room = ~blocked[i] & ((2U << build.step) - 1);
            const int walks = (1 - falls) & strides;
            const int turns = walks & static_cast<int>(room == 0);
            const int goes = walks & (1 - turns);
            const int rise = build.step - place_of_highest(room | 1);

            const int x = x_[i] + goes * (1 - 2 * leftwards);
            const int y = y_[i] + drop * falls - rise * goes;
            const Vec2 feet = frame.to_world({x + 0.5, y + 1.0});
            feet_[2 * i] = feet.x;
            feet_[2 * i + 1] = feet.y;
            // One that is buried may climb out, and a tall one that is blocked may duck.
            unusual_[i] |= static_cast<int>(own & 1) | (turns & static_cast<int>(build.height > 1));
            const int before = pick(flags_[i] >> 8 & 1, 0, std::min(+fallen_[i], +most_fallen));
            const int grounded = (1 - falls) | static_cast<int>(below != 0);
            flags_[i] = (leftwards ^ turns) | grounded << 8 | turns << 16;
            fallen_[i] = falls * (before + drop * frame.pixel_size);
            progress_[i] = progress & progress_fraction;
        }
    }

    /// `yes` if `test` is 1, and `no` if it is 0.
    template <class Word>
    SW_LOOP static Word pick(int test, Word yes, Word no) {
        return no ^ ((yes ^ no) & static_cast<Word>(-test));
    }

    const TerrainState& terrain_;
    Settings settings_;
    WalkerBuild build_;
    int above_ = 0;  // Rows that matter over its lowest pixel.
    int rows_ = 0;   // Those that matter in all.
    std::size_t count_ = 0;

    Lanes<CrowdWalker*> walkers_;
    Lanes<Vec2*> places_;
    alignas(64) std::array<double, 2 * batch_size> feet_;
    Lanes<int> flags_;  // `leftwards`, `grounded` and `turned`, a byte each, as a walker has them.
    static_assert(offsetof(CrowdWalker, fallen) == offsetof(CrowdWalker, leftwards) + sizeof(int));
    Lanes<int> fallen_, progress_, unusual_;
    Lanes<int> x_, y_, zone_, left_, top_;
    Lanes<std::uint32_t> first_, second_;  // Its own column and the next one, in order of x.
};

}  // namespace

void move_crowd(World& world, const TerrainState& terrain) {
    const Column walkers = world.column(world.id_of<CrowdWalker>());
    if (walkers.count == 0) return;
    const Column places = world.column(world.id_of<Placement>());
    CrowdBatch batch(terrain);
    for (std::uint32_t row = 0; row < walkers.count;) {
        row = batch.gather(walkers, places, row);
        batch.move();
    }
}

}  // namespace sw
