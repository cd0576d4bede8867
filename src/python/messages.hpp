#pragma once

#include "python/structs.hpp"

namespace sw::python {

/// Registers the class as a message, unless it is one.
MessageId message_id(Rules& rules, py::handle python_class);

/// Sends a struct to an entity or, with `Entity{}`, to all. The delays are in ticks.
void post_message(const Link& link, Entity to, py::handle message, int after, int every);
void cancel_message(const Link& link, Entity to, py::handle python_class);

}  // namespace sw::python
