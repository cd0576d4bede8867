#include "scrollwork/platform/window.hpp"

#include "scrollwork/input/control.hpp"

#include "python/only_window.hpp"
#include "python/parts/art.hpp"

namespace sw::python {

/// A window with its renderer, and the leases under which Python has them.
class BareWindow {
public:
    BareWindow(const WindowSettings& settings, Display display)
        : display_(display), open_(std::make_shared<Open>(settings)) {}
    BareWindow(const BareWindow&) = delete;
    BareWindow& operator=(const BareWindow&) = delete;
    ~BareWindow() {
        end_leases();
        for (const auto& each : {renderer_lease_, canvas_lease_}) {
            if (each && each->pins > 0) each->kept = open_;
        }
    }

    [[nodiscard]] Window& window() const { return open_->window; }
    [[nodiscard]] py::object renderer() const { return refer_to(open_->renderer, renderer_lease_); }

    py::object begin_frame(Color background) {
        require_idle();
        if (canvas_lease_) canvas_lease_->end();
        Canvas& canvas =
            open_->renderer.begin_frame({window().size_pixels(), display_, background});
        canvas_lease_ = std::make_shared<Lease>("this canvas's frame has ended");
        renderer_lease_->locked_message = "a renderer cannot be used while a frame is being drawn";
        return refer_to(canvas, canvas_lease_);
    }

    FrameCounts end_frame() {
        require_idle();
        if (!canvas_lease_) throw Error("no frame has begun");
        std::exchange(canvas_lease_, nullptr)->end();
        renderer_lease_->locked_message = nullptr;
        return open_->renderer.end_frame();
    }

    [[nodiscard]] Image capture() const { return open_->renderer.capture(); }

    void close() {
        require_idle();
        if (lease->pins > 0) throw Error("a window cannot be closed while it is in use");
        end_leases();
        open_.reset();
    }

    const std::shared_ptr<Lease> lease = std::make_shared<Lease>(closed_message);

private:
    static constexpr const char* closed_message = "this window has been closed";

    struct Open {
        explicit Open(const WindowSettings& settings) : window(settings) {}

        OnlyWindow only;
        Window window;
        Renderer renderer{Window::gl_function};
    };

    void require_idle() const {
        if (renderer_lease_->pins == 0 && (!canvas_lease_ || canvas_lease_->pins == 0)) return;
        throw Error("the window's canvas or renderer is in use");
    }

    void end_leases() {
        for (const auto& each : {lease, renderer_lease_, canvas_lease_}) {
            if (each) each->end();
        }
    }

    Display display_;
    std::shared_ptr<Open> open_;
    std::shared_ptr<Lease> renderer_lease_ = std::make_shared<Lease>(closed_message);
    std::shared_ptr<Lease> canvas_lease_;  // During a frame.
};

}  // namespace sw::python

SW_PYTHON_CLASS(sw::python::BareWindow, "Window");

namespace sw::python {
namespace {

using EventKind =
    Typed<R"(Literal["quit", "focus_lost", "key", "pointer_move", "pointer_button", "wheel"])">;

const char* event_name(Event::Kind kind) {
    switch (kind) {
        case Event::Kind::quit: return "quit";
        case Event::Kind::focus_lost: return "focus_lost";
        case Event::Kind::key: return "key";
        case Event::Kind::pointer_move: return "pointer_move";
        case Event::Kind::pointer_button: return "pointer_button";
        case Event::Kind::wheel: return "wheel";
        default: return nullptr;
    }
}

auto take_events(BareWindow& bare) {
    std::vector<std::tuple<EventKind, std::string_view, int, double, Vec2>> events;
    while (const std::optional<Event> event = bare.window().poll()) {
        if (const char* name = event_name(event->kind)) {
            events.emplace_back(EventKind{py::str(name)}, key_name(event->key), event->button,
                                event->value, event->position);
        }
    }
    return events;
}

Typed<"Window"> open_window(Point size, const std::string& title, bool pixel_art, bool smooth,
                            bool vsync, bool offscreen) {
    for (const int side : {size.x, size.y}) within(side, 1, 8192, "a side of a window");
    const auto bare = std::make_shared<BareWindow>(WindowSettings{title, size, vsync, offscreen},
                                                   Display{size, pixel_art, smooth});
    return {refer_to(*bare, bare->lease, bare)};
}

void bind_window(py::module_& module) {
    declare<BareWindow>(module);
    def(module, "open", open_window);
    def(module, "close", [](const Typed<"Window">& given) {
        const Reference* reference = reference_in(given.object, type_number<BareWindow>());
        if (reference == nullptr) wrong_type(given.object, "a Window");
        if (reference->lease->is_open) static_cast<BareWindow*>(reference->edit())->close();
    });
    def(module, "renderer", [](BareWindow& bare) { return Typed<"Renderer">{bare.renderer()}; });
    def(module, "size_pixels", [](BareWindow& bare) { return bare.window().size_pixels(); });
    def(module, "events", take_events);
    def(module, "begin_frame", [](BareWindow& bare, Color background) {
        return Typed<"Canvas">{bare.begin_frame(background)};
    });
    def(module, "end_frame", [](BareWindow& bare) {
        const auto [draw_calls, quads, refused] = bare.end_frame();
        return std::tuple(draw_calls, quads, refused);
    });
    def(module, "capture", [](BareWindow& bare) { return pixels_of(bare.capture()); });
    def(module, "present", [](BareWindow& bare) { bare.window().present(); });
}

const Part window_part("window", bind_window);

}  // namespace
}  // namespace sw::python
