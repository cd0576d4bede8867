#pragma once

#include "scrollwork/app/session.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): the library's name.
class App;
}

namespace sw {

/// Adds the flags that every game has.
void add_run_flags(CLI::App& command, RunSettings& settings);

/// Reads a game's command line. If there is nothing to run, because of `--help` or wrong usage, it
/// has printed what there is to say, and gives the exit status.
[[nodiscard]] std::optional<int> read_run_flags(int argc, const char* const* argv,
                                                RunSettings& settings);

/// Calls `run`, and turns what it throws into a message on standard error and exit status 1.
[[nodiscard]] int exit_status_of(const std::function<int()>& run);

}  // namespace sw
