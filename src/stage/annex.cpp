#include "stage/annex.hpp"

#include "core/digest.hpp"
#include "stage/state.hpp"

namespace sw {

Annexes& Annexes::of(const Stage& stage) {
    return stage.state_->annexes;
}

const Rules& Annexes::rules_of(const Stage& stage) {
    return stage.state_->rules;
}

std::uint64_t Annexes::hash(std::uint64_t seed) const {
    for (const Entry& entry : entries_) {
        if (!entry.annex->name().empty()) seed = Digest(seed).add(entry.annex->hash()).value();
    }
    return seed;
}

void Annexes::save(ByteWriter& writer) const {
    for (const Entry& entry : entries_) {
        if (entry.annex->name().empty()) continue;
        ByteWriter part;
        entry.annex->save(part);
        writer.text(entry.annex->name());
        writer.text(part.bytes);
    }
}

void Annexes::load(ByteReader& reader) {
    after_restore();
    while (!reader.at_end()) {
        const std::string_view name = reader.text();
        ByteReader part(reader.text());
        for (const Entry& entry : entries_) {
            if (entry.annex->name() != name) continue;
            entry.annex->load(part);
            part.expect(part.at_end());
        }
    }
}

void Annexes::after_restore() {
    for (const Entry& entry : entries_) entry.annex->after_restore();
}

void Annexes::each_pool(const std::function<void(const PoolUse&)>& visit) const {
    for (const Entry& entry : entries_) entry.annex->each_pool(visit);
}

}  // namespace sw
