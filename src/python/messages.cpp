#include "python/messages.hpp"

#include "world/state.hpp"

namespace sw::python {
namespace {

/// `none` if nothing listens to it.
MessageId find_message(const World& world, const Schema& schema) {
    const MessageId id = world.message_id(schema.layout.name);
    if (id == MessageId::none) return id;
    if (same_layout(world.state().plan.messages[static_cast<std::size_t>(id)], schema.layout)) {
        return id;
    }
    throw Error("two different messages are named " + schema.layout.name + "; rename one");
}

}  // namespace

MessageId message_id(Rules& rules, py::handle python_class) {
    const Schema& schema = schema_of(python_class);
    Layout layout = schema.layout;
    if (!schema.lists_fields) layout.fields.clear();
    return rules.message(std::move(layout));
}

void post_message(const Link& link, Entity to, py::handle message, int after, int every) {
    if (after < 0 || every < 0) throw py::value_error("a number of ticks cannot be negative");
    const StructView& view = view_in(message);
    World& world = link->edit().world();
    world.post(to, find_message(world, *view.schema), view.read(),
               {after > 0 ? after : every, every});
}

void cancel_message(const Link& link, Entity to, py::handle python_class) {
    World& world = link->edit().world();
    const MessageId id = find_message(world, schema_of(python_class));
    if (id != MessageId::none) world.cancel(to, id);
}

}  // namespace sw::python
