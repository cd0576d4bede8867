// Runs part of a test in a copy of the process, which can then crash or run out of disk.
#pragma once

#include <csignal>
#include <cstddef>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sw::test {

/// Starts a child that exits with what `work` returns, or with 99 if that throws.
template <class Work>
pid_t start_child(Work&& work) {
    const pid_t child = fork();
    if (child != 0) return child;
    try {
        _exit(work());
    } catch (...) {
        _exit(99);
    }
}

/// The child's exit status, or the signal that ended it, negated.
inline int wait_for(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

enum class AtTheLimit { writes_fail, process_dies };

/// From now on, no file that this process writes can grow beyond `bytes`.
inline void limit_files(std::size_t bytes, AtTheLimit then) {
    const auto die = [](int) { (void)raise(SIGKILL); };
    (void)std::signal(SIGXFSZ, then == AtTheLimit::writes_fail ? SIG_IGN : +die);
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_FSIZE, &limit);
}

}  // namespace sw::test
