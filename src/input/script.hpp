#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "scrollwork/input/action_names.hpp"
#include "scrollwork/input/record.hpp"

namespace sw {

/// Input written down beforehand, as lines of `FRAME ACTION VALUE`, `FRAME pointer X Y` or
/// `FRAME wheel NOTCHES`. The first frame is 0, and a value holds until it is changed.
class InputScript {
public:
    /// Throws at the first line that is wrong. `file` is for messages.
    InputScript(std::string_view text, const ActionNames& actions,
                const std::filesystem::path& file = {});
    InputScript(InputScript&&) noexcept;
    InputScript& operator=(InputScript&&) noexcept;
    ~InputScript();

    /// The record of the next tick. It allocates nothing, and goes on past the last line.
    [[nodiscard]] InputRecord next_record();
    /// Whether every line has had its tick.
    [[nodiscard]] bool finished() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

[[nodiscard]] InputScript load_input_script(const std::filesystem::path& file,
                                            const ActionNames& actions);

}  // namespace sw
