// Where the messages of a Windows program go, though it has no console window of its own.
#pragma once

#include <functional>

namespace sw {

/// Returns what `run` does. Standard output and error go where they were redirected, or else to
/// the console that the program was started from. With neither, a failure's last lines are shown
/// in a message box.
int with_messages_shown(const std::function<int()>& run);

}  // namespace sw
