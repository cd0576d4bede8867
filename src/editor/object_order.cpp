// Where objects are in their layers' lists.
#include <algorithm>
#include <unordered_set>

#include "collision/box_tree.hpp"
#include "editor/layers.hpp"
#include "editor/object_edits.hpp"
#include "level/findings.hpp"

namespace sw::editor {
namespace {

/// Puts an object just in front of another (`side` 1) or just behind it (-1). Where ranks have run
/// out, the next ones are spread, as few as will leave room for a good many more.
void put_beside(Document& document, ObjectId id, ObjectId other, int side) {
    const LayerId layer = document.layer_of(id);
    (void)document.rank_beyond(layer, true);  // It keeps the ranks far from overflowing.
    const LiveLevel::Order& order = document.order(layer);
    const int base = document.rank_of(other);
    std::vector<ObjectId> moved{id};
    int gap = rank_step;
    for (auto at = order.find({base, other});;) {
        if (side > 0 ? ++at == order.end() : at == order.begin()) break;
        if (side < 0) --at;
        const int room = std::abs(at->first - base) / static_cast<int>(moved.size() + 1);
        if (room >= (moved.size() == 1 ? 1 : 64)) {
            gap = room;
            break;
        }
        moved.push_back(at->second);
    }
    int rank = base;
    for (const ObjectId each : moved) document.set_rank(each, layer, rank += side * gap);
}

/// The nearest in the list, on that side, of those that overlap it and are not `chosen`; or 0.
ObjectId next_overlapping(const LiveLevel& live, ObjectId id, int side,
                          const std::unordered_set<ObjectId>& chosen) {
    const Box own = bounds_of(live, {&id, 1});
    ObjectId best = 0;
    for (const Object* other : live.objects_near(live.layer_of(id), live.reach_of(id))) {
        const auto is_beyond = [&](ObjectId than) {
            return side > 0 ? live.rank_of(other->id) > live.rank_of(than)
                            : live.rank_of(other->id) < live.rank_of(than);
        };
        if (!is_beyond(id) || (best != 0 && is_beyond(best))) continue;
        if (overlaps(bounds_of(live, {&other->id, 1}), own)) best = other->id;
    }
    // Chosen objects keep their order among themselves.
    return chosen.contains(best) ? 0 : best;
}

/// Whether they already are the front or the back of their layers.
bool are_outermost(const LiveLevel& live, const std::unordered_set<ObjectId>& chosen, bool front) {
    return std::all_of(chosen.begin(), chosen.end(), [&](ObjectId id) {
        const LiveLevel::Order& order = live.order(live.layer_of(id));
        auto at = order.find({live.rank_of(id), id});
        if (front) return ++at == order.end() || chosen.contains(at->second);
        return at == order.begin() || chosen.contains((--at)->second);
    });
}

}  // namespace

void reorder_objects(Document& document, Selection ids, Reorder how) {
    constexpr std::array names{"Bring to front", "Bring forward", "Send backward", "Send to back"};
    const Step step(document, names[static_cast<std::size_t>(how)]);
    std::vector<ObjectId> sorted = editable(document, ids);
    const std::unordered_set<ObjectId> chosen(sorted.begin(), sorted.end());
    if (how == Reorder::forward || how == Reorder::to_back) {
        std::reverse(sorted.begin(), sorted.end());
    }
    if (how == Reorder::to_front || how == Reorder::to_back) {
        const bool front = how == Reorder::to_front;
        if (are_outermost(document, chosen, front)) return;
        for (const ObjectId id : sorted) {
            const LayerId layer = document.layer_of(id);
            document.set_rank(id, layer, document.rank_beyond(layer, front));
        }
        return;
    }
    const int side = how == Reorder::forward ? 1 : -1;
    for (const ObjectId id : sorted) {
        const ObjectId other = next_overlapping(document, id, side, chosen);
        if (other != 0) put_beside(document, id, other, side);
    }
}

void move_to_layer(Document& document, Selection ids, LayerId layer) {
    require_unlocked(document, layer);
    if (!std::holds_alternative<ObjectLayer>(document.layer(layer).content)) {
        throw Error(describe(document.layer(layer)) +
                    " cannot hold objects; choose an object layer");
    }
    const Step step(document, "Move to layer");
    for (const ObjectId id : editable(document, ids)) {
        const LayerId from = document.layer_of(id);
        if (from == layer) continue;
        document.set_rank(id, layer, document.rank_beyond(layer, true));
        move_objects(document, {&id, 1},
                     layer_shift(document, from) - layer_shift(document, layer));
    }
}

}  // namespace sw::editor
