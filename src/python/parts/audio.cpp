#include "scrollwork/stage/sound.hpp"

#include "python/parts/parts.hpp"

namespace sw::python {
namespace {

using Speaker = Typed<"Stage | Director">;

template <class Cue>
void cue_on(const Speaker& speaker, const Cue& cue) {
    if (auto* stage = object_if<Stage>(speaker.object)) return stage->cue(cue);
    if (auto* director = object_if<Director>(speaker.object)) return director->cue(cue);
    wrong_type(speaker.object, "a Stage or a Director");
}

void bind_audio(py::module_& module) {
    def(module, "play",
        [](const Speaker& speaker, AssetPath file, Real volume, Real pitch, Real vary, Real pan,
           std::optional<Vec2> position, int priority, bool loop, Entity source) {
            cue_on(speaker,
                   Sound{file, volume, pitch, vary, pan, position, priority, loop, source});
        });
    def(module, "play_music",
        [](const Speaker& speaker, AssetPath file, Real volume, Real fade_seconds, bool loop) {
            cue_on(speaker, Music{file, volume, fade_seconds, loop});
        });
    def(module, "volumes", [](const Director& director) {
        const auto [master, music, effects] = director.volumes();
        return std::tuple(master, music, effects);
    });
    def(module, "set_volumes", [](Director& director, Real master, Real music, Real effects) {
        const auto slider = [](double volume) { return within(volume, 0, 1, "a volume"); };
        director.set_volumes({slider(master), slider(music), slider(effects)});
    });
}

const Part audio_part("audio", bind_audio);

}  // namespace
}  // namespace sw::python
