#include "python/binding.hpp"

namespace sw::python {
namespace {

std::vector<Link>& live_links() {
    static auto* const links = new std::vector<Link>;
    return *links;
}

/// A stage runs the hooks of its own copy of the rules, so the copy of this one that has run dies
/// with that stage, and no other does.
class LinkKeeper {
public:
    explicit LinkKeeper(const void* game) : game_(game) {}
    LinkKeeper(const LinkKeeper& other) : game_(other.game_) {}
    LinkKeeper& operator=(const LinkKeeper&) = delete;
    ~LinkKeeper() {
        if (!link_) return;
        link_->end();
        std::erase(live_links(), link_);
        link_->wrapper = py::object();
    }

    void operator()(Stage& stage) {
        link_ = std::make_shared<StageLink>(stage, game_);
        link_->wrapper = refer_to(stage, link_);
        live_links().push_back(link_);
    }

private:
    const void* game_;
    Link link_;
};

}  // namespace

StageLink::StageLink(Stage& linked, const void* made_by)
    : Lease("this belongs to a level that has ended; keep nothing of one level for the next"),
      stage(&linked),
      game(made_by) {
    is_simulation = true;
}

const Stage& StageLink::read() const {
    check();
    return *stage;
}

Stage& StageLink::edit() const {
    check_writable();
    return *stage;
}

void link_stages(Rules& rules, const void* game) {
    rules.on_load(LinkKeeper(game));
}

const std::vector<Link>& stage_links() {
    return live_links();
}

const Link& link_of(const Stage& stage) {
    for (const Link& link : live_links()) {
        if (link->stage == &stage) return link;
    }
    throw Error("this stage was not made from a Python game");
}

py::object wrap(const Stage& stage) {
    return link_of(stage)->wrapper;
}

py::object wrap(const Stage& stage, Entity entity) {
    return wrap(link_of(stage), entity);
}

}  // namespace sw::python
