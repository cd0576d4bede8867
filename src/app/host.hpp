// How a session serves a game whose code is in another language.
#pragma once

#include <optional>

#include "app/tool.hpp"

namespace sw {

/// What runs a game's code. Unlike a tool, it is there from the start, and also with no window.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    /// Before the first scene or level. If nothing is drawn, there is no window or renderer.
    virtual void attach(Workshop& workshop) = 0;
    /// Before each frame, which it ends by throwing. Here it may call `Workshop::reload_code`.
    virtual void begin_frame() = 0;
    /// While it is, no tick runs.
    [[nodiscard]] virtual bool is_halted() const = 0;
    /// The input of the next tick, in place of the devices'.
    [[nodiscard]] virtual std::optional<InputRecord> next_input() = 0;
};

}  // namespace sw
