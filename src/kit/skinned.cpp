#include "scrollwork/kit/skinned.hpp"

#include "scrollwork/stage/stage.hpp"

namespace sw {
namespace {

void play_skinned_clips(Stage& stage) {
    stage.world().each<Skinned, Look>([](Skinned& self, const Look& look) {
        if (self.current.clip != look.clip || self.current.start != look.clip_start_tick) {
            const bool is_first = self.current.start < 0;
            // A fade that has hardly begun goes on from the clip that still shows most.
            if (2 * std::int64_t{self.fade_ticks_left} <= self.fade_ticks)
                self.fading = self.current;
            self.fade_ticks_left = is_first ? 0 : self.fade_ticks;
            self.current = {look.clip, look.clip_start_tick};
        }
        self.current.loops = self.loops;
        self.current.seconds += self.clip_speed * tick_seconds;
        if (self.fade_ticks_left <= 0) return;
        --self.fade_ticks_left;
        self.fading.seconds += self.clip_speed * tick_seconds;
    });
}

}  // namespace

void add_skinned_meshes(Rules& rules) {
    rules.component<Skinned>();
    rules.system(play_skinned_clips, {Phase::late});
}

}  // namespace sw
