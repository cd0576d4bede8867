#include "scrollwork/ui/ui.hpp"

#include <utility>

#include "ui/map_window.hpp"
#include "ui/navigator.hpp"
#include "ui/number_text.hpp"
#include "ui/quad_cache.hpp"
#include "ui/widget_painter.hpp"

namespace sw {

using ui::Kind;
using ui::Node;

struct Ui::Parts {
    /// Sets a member of a widget, if there is that widget.
    template <class T>
    void set(Widget widget, T ui::NodeState::*member, T value) {
        if (Node* node = tree.find(widget)) tree.change(node->*member, value);
    }

    void load_art_of(std::uint32_t index) {
        Node& node = tree[index];
        if (skin == nullptr) return;
        if (node.kind == Kind::image && !node.pattern.empty()) {
            node.picture = skin->art().image(node.pattern, node.settings.part);
        }
        if (node.kind == Kind::map) (void)skin->art().map_pieces(this, maps_before(index));
    }

    [[nodiscard]] std::size_t maps_before(std::uint32_t index) const {
        std::size_t maps = 0;
        while (index-- > 0) maps += tree[index].kind == Kind::map ? 1 : 0;
        return maps;
    }

    [[nodiscard]] ui::MapWindow window(std::uint32_t map, const MapScope& of) const {
        return ui::MapWindow::of(tree.inside(map), tree[map].window, of);
    }

    /// What moves on a map is a few quads and no text, so it is not kept.
    void draw_on_map(Canvas& canvas, std::uint32_t map) {
        const Node& node = tree[map];
        const ui::MapWindow shown = window(map, scope);
        if (shown.screen.empty()) return;
        Skin::Art& art = skin->art();
        ui::draw_map_picture(canvas, shown, node.picture != Picture{} ? node.picture : map_picture,
                             scope.world, art.map_pieces(this, maps_before(map)),
                             node.settings.color.value_or(Color{}));
        const double line = art.pixel_art ? 1 : std::max(tree.em() / 16, canvas.pixel_size());
        ui::draw_camera_frame(canvas, shown, scope.camera, art.theme.colors.text.faded(0.85), line);
        const Picture dot = art.pixel_art ? art.pictures.atlas().white() : art.dot;
        for (const MapMarker& marker : node.markers) ui::draw_marker(canvas, shown, marker, dot);
    }

    ui::Tree tree;
    ui::Navigator navigator{tree};
    ui::QuadCache cache;
    Skin* skin = nullptr;
    Picture map_picture;
    MapScope scope;
    std::string scratch;
    std::size_t rebuilds = 0;
    UiEvent event;
};

Ui::Ui() : parts_(std::make_unique<Parts>()) {
    parts_->scratch.reserve(255);
}

Ui::~Ui() = default;

Widget Ui::group(const WidgetSettings& settings) {
    return parts_->tree.add(Kind::group, {}, settings);
}

Widget Ui::row(const WidgetSettings& settings) {
    const Widget row = parts_->tree.add(Kind::row, {}, settings);
    parts_->tree[row.index].across = true;
    return row;
}

Widget Ui::column(const WidgetSettings& settings) {
    return parts_->tree.add(Kind::column, {}, settings);
}

Widget Ui::list(int shown, const WidgetSettings& settings, bool across) {
    const Widget list = parts_->tree.add(Kind::list, {}, settings);
    parts_->tree[list.index].shown = std::max(shown, 1);
    parts_->tree[list.index].across = across;
    return list;
}

Widget Ui::label(std::string_view text, const WidgetSettings& settings) {
    return parts_->tree.add(Kind::label, text, settings);
}

Widget Ui::bar(const WidgetSettings& settings) {
    return parts_->tree.add(Kind::bar, {}, settings);
}

Widget Ui::image(std::string_view file, const WidgetSettings& settings) {
    const Widget image = parts_->tree.add(Kind::image, file, settings);
    parts_->load_art_of(image.index);
    return image;
}

Widget Ui::button(std::string_view text, const WidgetSettings& settings) {
    return parts_->tree.add(Kind::button, text, settings);
}

Widget Ui::slider(std::string_view text, const WidgetSettings& settings) {
    return parts_->tree.add(Kind::slider, text, settings);
}

Widget Ui::map(const WidgetSettings& settings, double window) {
    const Widget map = parts_->tree.add(Kind::map, {}, settings);
    parts_->tree[map.index].window = window;
    parts_->tree[map.index].markers.reserve(max_markers);
    parts_->load_art_of(map.index);
    return map;
}

void Ui::clear() {
    parts_->tree.clear();
    parts_->navigator.let_go();
}

void Ui::set_text(Widget widget, std::string_view text) {
    Node* node = parts_->tree.find(widget);
    if (node == nullptr || node->text == text) return;
    node->text = text;
    parts_->tree.changed = true;
}

void Ui::set_numbers(Widget widget, std::span<const double> numbers) {
    const Node* node = parts_->tree.find(widget);
    if (node == nullptr) return;
    parts_->scratch.clear();
    ui::fill_in_numbers(node->pattern, numbers, parts_->scratch);
    set_text(widget, parts_->scratch);
}

void Ui::set_value(Widget widget, double value) {
    parts_->set(widget, &Node::value, value > 0 ? std::min(value, 1.0) : 0);
}

void Ui::set_color(Widget widget, Color color) {
    Node* node = parts_->tree.find(widget);
    if (node != nullptr) parts_->tree.change(node->settings.color, std::optional(color));
}

void Ui::set_picture(Widget widget, Picture picture) {
    parts_->set(widget, &Node::picture, picture);
}

void Ui::set_visible(Widget widget, bool visible) {
    parts_->set(widget, &Node::visible, visible);
}

void Ui::set_enabled(Widget widget, bool enabled) {
    parts_->set(widget, &Node::enabled, enabled);
}

void Ui::set_selected(Widget widget, bool selected) {
    parts_->set(widget, &Node::selected, selected);
}

bool Ui::mark(Widget map, const MapMarker& marker) {
    Node* node = parts_->tree.find(map);
    if (node == nullptr || node->kind != Kind::map || node->markers.size() == max_markers) {
        return false;
    }
    node->markers.push_back(marker);
    return true;
}

std::string_view Ui::text(Widget widget) const {
    const Node* node = parts_->tree.find(widget);
    return node != nullptr ? node->text : std::string_view();
}

double Ui::value(Widget widget) const {
    const Node* node = parts_->tree.find(widget);
    return node != nullptr ? node->value : 0;
}

UiEvent Ui::tick(const InputRecord& input) {
    return parts_->event = parts_->navigator.tick(input);
}

Widget Ui::focus() const {
    return {parts_->tree.focus};
}

void Ui::set_focus(Widget widget) {
    ui::Tree& tree = parts_->tree;
    tree.change(tree.focus, tree.find(widget) != nullptr ? widget.index : 0);
    tree.scroll_to(tree.focus);
}

Box Ui::box(Widget widget) const {
    ui::Tree& tree = parts_->tree;
    tree.lay_out();
    return widget.index < tree.count() ? tree.box(widget.index) : Box::none();
}

Widget Ui::at(Vec2 point) const {
    ui::Tree& tree = parts_->tree;
    tree.lay_out();
    for (std::uint32_t i = tree.count() - 1; i > 0; --i) {
        const bool is_solid =
            tree[i].is_control() || tree[i].kind == Kind::map || tree[i].settings.framed;
        if (is_solid && tree.in_view(i) && tree.box(i).contains(point)) return {i};
    }
    return {};
}

std::optional<Vec2> Ui::world_at(Widget map, Vec2 point, const MapScope& scope) const {
    const Node* node = parts_->tree.find(map);
    if (node == nullptr || node->kind != Kind::map) return std::nullopt;
    parts_->tree.lay_out();
    const ui::MapWindow window = parts_->window(map.index, scope);
    return window.screen.contains(point) ? std::optional(window.to_world(point)) : std::nullopt;
}

double Ui::text_size(TextSize size) const {
    return parts_->tree.em(size);
}

void Ui::set_screen(Vec2 size, TextSizes sizes) {
    parts_->tree.set_screen(size, sizes);
}

void Ui::set_skin(Skin* skin) {
    parts_->skin = skin;
    parts_->tree.changed = true;
    if (skin != nullptr) parts_->cache.reserve();
    for (std::uint32_t i = 1; i < parts_->tree.count(); ++i) parts_->load_art_of(i);
}

void Ui::set_maps(Picture picture, const MapScope& scope) {
    parts_->map_picture = picture;
    parts_->scope = scope;
}

void Ui::draw(Canvas& canvas) {
    Parts& parts = *parts_;
    ui::Tree& tree = parts.tree;
    if (parts.skin == nullptr) return;
    DrawList& list = canvas.list();
    const bool rebuilds = std::exchange(tree.changed, false) || !parts.cache.fits(list);
    if (rebuilds) {
        ++parts.rebuilds;
        tree.lay_out();
        parts.cache.begin(list);
    }
    std::size_t first = 0;
    for (std::uint32_t i = 1; i < tree.count(); ++i) {
        Node& node = tree[i];
        if (tree.is_visible(i) && tree.in_view(i)) {
            const auto paint = [&] { ui::paint_widget(canvas, tree, parts.skin->art(), i); };
            if (rebuilds) {
                node.quads = parts.cache.record(list, paint);
            } else {
                parts.cache.replay(list, first, node.quads);
            }
            first += node.quads;
            if (node.kind == Kind::map) parts.draw_on_map(canvas, i);
        }
        node.markers.clear();
    }
}

double Ui::map_scale(Box world) const {
    ui::Tree& tree = parts_->tree;
    tree.lay_out();
    double scale = 0;
    for (std::uint32_t i = 1; i < tree.count(); ++i) {
        if (tree[i].kind != Kind::map) continue;
        const Vec2 each = parts_->window(i, {world, world}).scale();
        scale = std::max(scale, world.size().x > world.size().y ? each.x : each.y);
    }
    return scale;
}

std::size_t Ui::rebuilds() const {
    return parts_->rebuilds;
}

UiEvent Ui::take_event() {
    return std::exchange(parts_->event, {});
}

}  // namespace sw
