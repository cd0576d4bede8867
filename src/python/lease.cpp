#include "python/lease.hpp"

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"

#include "python/errors.hpp"

namespace sw::python {
namespace {

const char* looker = nullptr;

}  // namespace

Lease::Lease(const char* when_ended)
    : stale_message(when_ended), thread(PyThread_get_thread_ident()) {}

void Lease::check() const {
    if (!is_open) raise_stale(stale_message);
    if (thread == 0 || thread == PyThread_get_thread_ident()) return;
    throw Error(
        "this belongs to the thread that runs the game; pass results to that thread through a "
        "queue.Queue");
}

void Lease::check_writable() const {
    check();
    if (locked_message != nullptr) throw Error(locked_message);
    if (!is_simulation) return;
    LookOnly::refuse_changes();
    ++writes;
}

LookOnly::LookOnly(const char* who) : outer_(std::exchange(looker, who)) {}

LookOnly::~LookOnly() {
    looker = outer_;
}

void LookOnly::refuse_changes() {
    if (looker == nullptr) return;
    throw Error(fmt::format(
        "{} may only read the game's state, or replays would differ; change it in a system",
        looker));
}

}  // namespace sw::python
