#include "level/svg/walker.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/text.hpp"
#include "level/limits.hpp"
#include "level/svg/images.hpp"
#include "level/svg/line_group.hpp"
#include "level/svg/shapes.hpp"
#include "level/svg/text.hpp"
#include "level/svg/values.hpp"

namespace sw::svg {
namespace {

/// A context, with what the groups around it do to its objects.
struct Frame : Context {
    ScopePointer scope;
    double opacity = 1;
    bool displayed = true;
    const Element* copy = nullptr;  ///< The outermost `use` that it is part of.
    const Frame* user = nullptr;    ///< The `use` that shows this very element.
};

/// Whether a viewer with no extensions, set to English, shows it.
bool passes_conditions(const Element& element) {
    if (!element["requiredExtensions"].empty()) return false;
    std::string_view languages = element["systemLanguage"];
    if (languages.empty()) return true;
    while (!languages.empty()) {
        std::string_view language = trimmed(take_until(languages, ","));
        if (take_until(language, "-") == "en") return true;
    }
    return false;
}

bool gives_role(const Object& object, std::span<const RoleName> more_names) {
    return role_named(object.class_name, more_names) ||
           std::any_of(object.properties.begin(), object.properties.end(),
                       [&](const Property& each) { return role_named(each.name, more_names); });
}

class Walker {
public:
    Walker(const Document& document, Styles& styles, std::span<const RoleName> more_names,
           Findings& findings)
        : document_(document),
          styles_(styles),
          more_names_(more_names),
          findings_(findings),
          images_(document) {}

    std::deque<Placed> walk(const Context& root) {
        const Frame frame{root, root_scope(*root.element), root.style.opacity,
                          root.style.displayed};
        visit_children(frame);
        join_lines(0, frame, frame.scope);
        return std::move(placed_);
    }

private:
    void visit(const Element& element, const Frame& outer, const Frame* user = nullptr) {
        Frame frame = outer;
        frame.element = &element;
        frame.user = user;
        try {
            frame.style = styles_.of(element, outer.style, outer.diagonal());
            frame.to_world = outer.to_world * own_transform(frame);
            frame.opacity *= frame.style.opacity;
            if (frame.scale() != 0) read(frame);
        } catch (const Error& error) {
            if (!error.problem().place.file.empty()) throw;
            const Problem problem = document_.problem(
                element, "is not valid: " + error.problem().cause + "; redraw it or remove it");
            if (++errors_ == limits::problems) throw Error(problem);
            findings_.error(problem);
        }
    }

    void read(Frame& frame) {
        const Tag tag = frame.element->tag;
        if (tag == Tag::g || tag == Tag::svg || tag == Tag::symbol) return read_group(frame);
        frame.displayed = frame.displayed && frame.style.displayed;
        if (tag == Tag::a || tag == Tag::choice) return visit_children(frame);

        const std::size_t first = placed_.size();
        if (tag == Tag::use) {
            read_use(frame);
        } else if (tag == Tag::image) {
            add(frame, images_.read(frame));
        } else if (tag == Tag::text || tag == Tag::flow_root) {
            add(frame, read_text(frame, document_, styles_));
        } else {
            read_outlines(frame);
        }
        name_objects(first, *frame.element);
    }

    void visit_children(const Frame& frame) {
        for (const Element* child = frame.element->first_child; child != nullptr;
             child = child->next) {
            if (!child->is_drawn() || !passes_conditions(*child)) continue;
            visit(*child, frame);
            if (frame.element->tag == Tag::choice) break;
        }
    }

    void read_group(Frame& frame) {
        const Element& element = *frame.element;
        if (element.tag != Tag::g) {
            const Vec2 own = frame.size(frame.viewport);
            const Vec2 size = frame.user != nullptr ? frame.user->size(own) : own;
            if (size.x == 0 || size.y == 0) return;
            enter_viewport(frame, Box::at(frame.point("x", "y"), size));
        }
        const ScopePointer outer = frame.scope;
        const Name name = name_of(element);
        const bool displayed = frame.style.displayed || element.tag == Tag::symbol;
        frame.scope =
            scope_of({element, name, displayed, frame.copy == nullptr}, outer, more_names_);
        // A hidden layer keeps its objects as they are, ready to be shown again.
        if (frame.scope == outer) frame.displayed = frame.displayed && displayed;
        if (frame.scope != outer) spend_words(element, frame.scope->layer);

        const std::size_t first = placed_.size();
        visit_children(frame);
        join_lines(first, frame, outer);
        if (frame.copy == nullptr) expect_spawn(first, element, name.first_word());
        if (placed_.size() == first && frame.scope->outermost == &element) {
            placed_.push_back({frame.scope, &element, std::nullopt});
        }
    }

    /// People draw a figure of several shapes, group them, and name the group.
    void expect_spawn(std::size_t first, const Element& group, std::string_view word) {
        constexpr std::array built_in{"player", "door", "patroller", "moving_platform", "trigger"};
        const auto is_word = [&](std::string_view other) { return same_letters(other, word); };
        if (std::none_of(built_in.begin(), built_in.end(), is_word)) return;
        for (std::size_t i = first; i < placed_.size(); ++i) {
            if (placed_[i].object && is_word(placed_[i].object->class_name)) return;
        }
        warn(group, fmt::format("is a group, so it spawns no {}; give that name to one shape, or "
                                "to a clone of the group",
                                word));
    }

    void read_use(Frame& frame) {
        const Element& use = *frame.element;
        const Element* target = document_.find(use.href());
        if (target == nullptr) {
            return warn(use, fmt::format("is left out, since {} is not in this file",
                                         in_quotes(use.href())));
        }
        if (frame.copy == nullptr) frame.copy = &use;
        frame.to_world = frame.to_world * Transform::translation(frame.point("x", "y"));
        if (target->is_drawn() || target->tag == Tag::symbol) visit(*target, frame, &frame);
    }

    void read_outlines(const Frame& frame) {
        std::optional<Object> picture = images_.read_fill(frame);
        Shapes shapes = read_shape(frame, budget_);
        if (shapes.too_tangled) {
            warn(*frame.element,
                 "is too intricate for the nonzero fill rule, and is filled "
                 "even-odd; simplify it, or give it that rule");
        }
        for (Object& object : shapes.objects) {
            if (picture) object.paint->fill = Color::transparent();
        }
        add(frame, std::move(picture));
        for (Object& object : shapes.objects) add(frame, std::move(object));
    }

    void add(const Frame& frame, std::optional<Object> object) {
        if (!object) return;
        // A text has the visibility of its first span.
        const bool visible = object->shape == Shape::text ? object->visible : frame.style.visible;
        object->visible = frame.displayed && visible;
        object->opacity *= frame.opacity;
        place(frame, std::move(*object));
    }

    void place(const Frame& frame, Object object) {
        if (placed_.size() >= limits::objects)
            over_limit(*frame.element, limits::objects, "objects");
        const Element& source = frame.copy != nullptr ? *frame.copy : *frame.element;
        object.line = source.line;
        object.element = source.number;
        add_word_properties(object.properties, object.text.words, source.line);
        placed_.push_back({frame.scope, frame.element, std::move(object)});
    }

    /// Gives the element's name to the objects that it made. If it made several, only the largest
    /// gets the class, so that a coin drawn with three shapes is spawned once.
    void name_objects(std::size_t first, const Element& element) {
        if (first == placed_.size()) return;
        const Name name = name_of(element);
        const bool is_role = role_named(name.first_word(), more_names_).has_value();
        Object* largest = nullptr;
        for (std::size_t i = first; i < placed_.size(); ++i) {
            Object& object = *placed_[i].object;
            if (!name.shown.empty()) {
                object.name = name.shown;
                object.class_name = is_role ? name.first_word() : "";
                add_word_properties(object.properties, name.words, element.line);
            }
            if (largest == nullptr || length(object.size) >= length(largest->size))
                largest = &object;
            spend_words(element, object, object.text.words.size());
        }
        if (!name.shown.empty()) largest->class_name = name.first_word();
    }

    /// Makes the group's `line` children one polygon, if they close up.
    void join_lines(std::size_t first, const Frame& frame, const ScopePointer& outer) {
        LineGroup group = take_line_group(placed_, first, *frame.element);
        if (group.nearly_closes) {
            warn(*frame.element,
                 "has lines that nearly close up, but not within half a pixel; "
                 "snap their ends together to make them a polygon");
        }
        if (!group.polygon) return;
        group.polygon->paint->fill =
            frame.style.fill.is_stated ? frame.style.fill_color() : Color::transparent();
        place(frame, std::move(*group.polygon));
        name_objects(placed_.size() - 1, *frame.element);
        // The polygon has the group's properties itself. A mesh of thousands needs no layer each.
        Placed& polygon = placed_.back();
        if (placed_.size() == first + 1 && frame.scope->outermost == outer->outermost &&
            !gives_role(*polygon.object, more_names_)) {
            polygon.object->visible = polygon.object->visible && frame.style.displayed;
            polygon.scope = outer;
        }
    }

    template <class Named>
    void spend_words(const Element& element, const Named& thing, std::size_t more = 0) {
        word_bytes_ += thing.name.size() + more;
        for (const Property& property : thing.properties) {
            word_bytes_ += sizeof property + property.name.size() + property.text.size();
        }
        if (word_bytes_ > most::word_bytes) {
            over_limit(element, most::word_bytes, "bytes of names, labels and properties");
        }
    }

    [[noreturn]] void over_limit(const Element& element, std::size_t limit, std::string_view what) {
        throw Error(document_.problem(
            element,
            fmt::format("takes the drawing over the limit of {} {}; split it", limit, what)));
    }

    void warn(const Element& element, std::string_view cause) {
        if (warnings_++ <= limits::problems) findings_.warn(document_.problem(element, cause));
    }

    const Document& document_;
    Styles& styles_;
    std::span<const RoleName> more_names_;
    Findings& findings_;
    Images images_;
    ShapeBudget budget_;
    std::deque<Placed> placed_;
    std::size_t word_bytes_ = 0;
    std::size_t errors_ = 0;
    std::size_t warnings_ = 0;
};

}  // namespace

std::deque<Placed> walk(const Document& document, const Context& root, Styles& styles,
                        std::span<const RoleName> more_names, Findings& findings) {
    return Walker(document, styles, more_names, findings).walk(root);
}

}  // namespace sw::svg
