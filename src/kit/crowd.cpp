// Whether a walker falls, walks or turns cannot be guessed, and a processor that guesses wrong
// wastes longer than the move takes. So walkers that are built alike go in batches: one loop reads
// the pixels around each, and one that vectorises works out every case and picks among them. The
// few that need more than that take the whole rule.
#include "kit/crowd.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "scrollwork/stage/components.hpp"

#include "core/vectorised.hpp"

namespace sw {
namespace {

constexpr int batch_size = 128;
/// The most rows around a walker that a batch looks at.
constexpr int most_batch_rows = 24;

/// Bit n is column `x` of `rows[n]`, and bit 32 + n is the column after it, for eight rows.
SW_LOOP inline std::uint64_t two_columns(const RowBits* rows, int x) {
#ifdef __SSE2__
    const __m128i shift = _mm_cvtsi32_si128(zone_side - 2 - x);
    const auto tops_of_four = [&](const RowBits* first) SW_LOOP {
        const auto* pairs = reinterpret_cast<const __m128i*>(first);
        return _mm_castps_si128(
            _mm_shuffle_ps(_mm_castsi128_ps(_mm_sll_epi64(_mm_loadu_si128(pairs), shift)),
                           _mm_castsi128_ps(_mm_sll_epi64(_mm_loadu_si128(pairs + 1), shift)),
                           _MM_SHUFFLE(3, 1, 3, 1)));
    };
    const __m128i tops = _mm_packs_epi32(_mm_srai_epi32(tops_of_four(rows), 24),
                                         _mm_srai_epi32(tops_of_four(rows + 4), 24));
    const __m128i bytes = _mm_packs_epi16(tops, tops);
    return static_cast<std::uint8_t>(_mm_movemask_epi8(_mm_add_epi8(bytes, bytes))) |
           std::uint64_t{static_cast<std::uint8_t>(_mm_movemask_epi8(bytes))} << 32;
#else
    std::uint64_t bits = 0;
    for (int n = 0; n < 8; ++n) bits |= ((rows[n] >> x & 1) | (rows[n] >> x & 2) << 31) << n;
    return bits;
#endif
}

class CrowdBatch {
public:
    explicit CrowdBatch(const TerrainState& terrain) : terrain_(terrain) { rebuild({}); }

    /// Takes in rows from `first` on, while their walkers are built alike. Gives the next row.
    std::uint32_t gather(const Column walkers, const Column places, std::uint32_t first) {
        std::size_t count = 0;
        std::uint32_t row = first;
        for (; row < walkers.count && count < batch_size; ++row) {
            const Entity entity = walkers.owners[row];
            auto* place = entity ? static_cast<Placement*>(places.find(entity, row)) : nullptr;
            if (place == nullptr) continue;
            CrowdWalker& walker = reinterpret_cast<CrowdWalker*>(walkers.rows)[row];
            if (settings_of(walker) != settings_) {
                if (count > 0) break;
                rebuild(walker);
            }
            walkers_[count] = &walker;
            feet_[count] = &place->position;
            feet_x_[count] = place->position.x;
            feet_y_[count] = place->position.y;
            leftwards_[count] = walker.leftwards;
            fallen_[count] = pick(walker.grounded, 0, walker.fallen);
            progress_[count++] = walker.progress;
        }
        count_ = count;
        return row;
    }

    void move() {
        if (terrain_.zones.count() > 0 && rows_ <= most_batch_rows &&
            build_.pace <= 1 << progress_shift) {
            vectorised([this]() SW_LOOP {
                find_pixels();
                rows_ <= 8 ? read_columns<8>() : read_columns<most_batch_rows>();
                decide();
            });
        } else {
            std::fill_n(unusual_.begin(), count_, 1);
        }
        for (std::size_t i = 0; i < count_; ++i) {
            CrowdWalker& walker = *walkers_[i];
            if (unusual_[i] != 0) {
                *feet_[i] = advance(walker, build_, *feet_[i], terrain_);
                continue;
            }
            *feet_[i] = {feet_x_[i], feet_y_[i]};
            walker.leftwards = leftwards_[i] != 0;
            walker.grounded = grounded_[i] != 0;
            walker.turned = turned_[i] != 0;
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

    SW_LOOP void find_pixels() {
        const GroundFrame frame = terrain_.frame;
        const Point size = terrain_.zones.area().size();
        const int columns = terrain_.zones.grid().width;
        const int above = above_;
        const int rows = rows_;
        const auto whole = [](double at) SW_LOOP {
            return static_cast<int>(at >= 0 && at < 1 << 29 ? at : -1);
        };
        for (std::size_t i = 0, count = count_; i < count; ++i) {
            const Vec2 ground = frame.to_ground({feet_x_[i], feet_y_[i]});
            x_[i] = whole(ground.x);
            y_[i] = whole(ground.y - 0.5);
            const int left = x_[i] - leftwards_[i];
            const int top = y_[i] - above;
            const int unusual = ((left | top) < 0) | (left + 1 >= size.x) | (top + rows > size.y) |
                                (within_zone(left) == zone_side - 1);
            unusual_[i] = unusual;
            zone_[i] = ((top >> 6) & (unusual - 1)) * columns + ((left >> 6) & (unusual - 1));
            left_[i] = within_zone(left) & (unusual - 1);
            top_[i] = within_zone(top) & (unusual - 1);
        }
    }

    template <int span>
    SW_LOOP void read_columns() {
        const Zones& zones = terrain_.zones;
        const std::size_t count = count_;
        const int last_top = zone_side - rows_;
        for (std::size_t i = 0; i < count; ++i) {
            const RowBits* rows = zones.solid(zone_[i]) + std::min(top_[i], zone_side - span);
            __builtin_prefetch(rows);
            __builtin_prefetch(rows + span - 1);
        }
        const auto read = [](const RowBits* rows, int x) SW_LOOP {
            std::uint64_t bits = 0;
            for (int y = 0; y < span; y += 8) bits |= two_columns(rows + y, x) << y;
            return bits;
        };
        Lanes<std::uint8_t> split;
        std::size_t splits = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const int first = std::min(top_[i], zone_side - span);
            const std::uint64_t bits = read(zones.solid(zone_[i]) + first, left_[i]);
            first_[i] = static_cast<std::uint32_t>(bits) >> (top_[i] - first);
            second_[i] = static_cast<std::uint32_t>(bits >> 32) >> (top_[i] - first);
            split[splits] = static_cast<std::uint8_t>(i);
            splits += top_[i] > last_top ? 1 : 0;
        }
        // These reach into the zone below.
        for (const std::size_t i : std::span(split).first(splits)) {
            const std::uint64_t bits = read(zones.solid(zone_[i] + zones.grid().width), left_[i]);
            first_[i] |= static_cast<std::uint32_t>(bits) << (zone_side - top_[i]);
            second_[i] |= static_cast<std::uint32_t>(bits >> 32) << (zone_side - top_[i]);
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
                blocked[i] |= pick(leftwards_[i], first_[i], second_[i]) >> down;
            }
        }
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint32_t own = pick(leftwards_[i], second_[i], first_[i]) >> above;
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

            const int x = x_[i] + goes * (1 - 2 * leftwards_[i]);
            const int y = y_[i] + drop * falls - rise * goes;
            const Vec2 feet = frame.to_world({x + 0.5, y + 1.0});
            feet_x_[i] = feet.x;
            feet_y_[i] = feet.y;
            // One that is buried may climb out, and a tall one that is blocked may duck.
            unusual_[i] |= static_cast<int>(own & 1) | (turns & static_cast<int>(build.height > 1));
            leftwards_[i] ^= turns;
            turned_[i] = turns;
            grounded_[i] = (1 - falls) | static_cast<int>(below != 0);
            fallen_[i] = falls * ((fallen_[i] < most_fallen ? fallen_[i] : most_fallen) +
                                  drop * frame.pixel_size);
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
    Lanes<Vec2*> feet_;
    alignas(64) Lanes<double> feet_x_, feet_y_;
    Lanes<int> leftwards_, grounded_, turned_, fallen_, progress_, unusual_;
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
