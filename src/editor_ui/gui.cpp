#include "editor_ui/gui.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "editor_ui/theme.hpp"

namespace sw::editor_ui {
namespace {

/// Layout takes ImGui a frame to settle, and a stroke's points each want one.
constexpr int most_gui_frames = 48;
constexpr std::size_t longest_stroke_queue = 16;

void map_keys(ImGuiIO& io) {
    // In the order of ImGuiKey.
    constexpr std::array<Key, ImGuiKey_COUNT> keys{
        Key::tab,   Key::left,    Key::right,     Key::up,
        Key::down,  Key::page_up, Key::page_down, Key::home,
        Key::end,   Key::insert,  Key::del,       Key::backspace,
        Key::space, Key::enter,   Key::escape,    Key::keypad_enter,
        Key::a,     Key::c,       Key::v,         Key::x,
        Key::y,     Key::z};
    for (std::size_t at = 0; at < keys.size(); ++at) io.KeyMap[at] = static_cast<int>(keys[at]);
}

Cursor cursor_for(ImGuiMouseCursor wanted) {
    switch (wanted) {
        case ImGuiMouseCursor_TextInput: return Cursor::text;
        case ImGuiMouseCursor_ResizeNS: return Cursor::up_down;
        case ImGuiMouseCursor_ResizeEW: return Cursor::left_right;
        case ImGuiMouseCursor_ResizeNWSE: return Cursor::falling;
        default: return Cursor::arrow;
    }
}

void note_modifiers(ImGuiIO& io) {
    const auto either = [&](Key a, Key b) {
        return io.KeysDown[static_cast<int>(a)] || io.KeysDown[static_cast<int>(b)];
    };
    io.KeyCtrl = either(Key::left_ctrl, Key::right_ctrl);
    io.KeyShift = either(Key::left_shift, Key::right_shift);
    io.KeyAlt = either(Key::left_alt, Key::left_alt);  // The right one types letters.
}

Chord chord_of(Key key, const ImGuiIO& io) {
    return {key, (io.KeyCtrl ? Chord::ctrl : 0) | (io.KeyShift ? Chord::shift : 0) |
                     (io.KeyAlt ? Chord::alt : 0)};
}

}  // namespace

ImTextureID texture_of_page(int page, bool smooth) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui only hands it back.
    return reinterpret_cast<ImTextureID>(std::intptr_t{page + 1} * 2 + (smooth ? 1 : 0));
}

Gui::Gui(Window& window, Pictures& pictures)
    : window_(window), context_(ImGui::CreateContext()), painter_(pictures.atlas()) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = io.LogFilename = nullptr;
    io.BackendFlags = ImGuiBackendFlags_RendererHasVtxOffset | ImGuiBackendFlags_HasMouseCursors;
    io.ConfigDragClickToInputText = true;
    io.ConfigWindowsMoveFromTitleBarOnly = true;
    io.ClipboardUserData = this;
    io.GetClipboardTextFn = [](void* self) {
        Gui& gui = *static_cast<Gui*>(self);
        return (gui.clipboard_ = gui.window_.clipboard()).c_str();
    };
    io.SetClipboardTextFn = [](void* self, const char* text) {
        static_cast<Gui*>(self)->window_.set_clipboard(text);
    };
    map_keys(io);
}

Gui::~Gui() {
    ImGui::DestroyContext(context_);
}

void Gui::take(const Event& event) {
    using Kind = Event::Kind;
    const bool follows_move = !queue_.empty() && queue_.back().kind == Kind::pointer_move;
    if (event.kind == Kind::pointer_move && follows_move && queue_.size() >= longest_stroke_queue) {
        queue_.pop_back();
    }
    queue_.push_back(event);
}

void Gui::let_go() {
    queue_.clear();
    apply({.kind = Event::Kind::focus_lost});
}

void Gui::apply(const Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    const Key key = key_meant(event);
    switch (event.kind) {
        case Event::Kind::focus_lost:
            io.ClearInputKeys();
            std::fill_n(io.MouseDown, ImGuiMouseButton_COUNT, false);
            break;
        case Event::Kind::key:
            io.KeysDown[static_cast<int>(key) % key_limit] = event.value > 0;
            note_modifiers(io);
            if (event.value > 0) press_ = Press{chord_of(key, io)};
            break;
        case Event::Kind::key_repeat: press_ = Press{chord_of(key, io), true}; break;
        case Event::Kind::text: io.AddInputCharactersUTF8(event.text.data()); break;
        case Event::Kind::pointer_move: io.MousePos = to_im(event.position); break;
        case Event::Kind::pointer_button:
            io.MousePos = to_im(event.position);
            // ImGui counts left, right, middle.
            if (event.button >= 1 && event.button <= 3) {
                io.MouseDown[std::array{0, 2, 1}[event.button - 1]] = event.value > 0;
            }
            break;
        case Event::Kind::wheel: io.MouseWheel += static_cast<float>(event.value); break;
        default: break;
    }
}

void Gui::feed() {
    press_.reset();
    while (!queue_.empty()) {
        const Event event = queue_.front();
        queue_.pop_front();
        apply(event);
        if (queue_.empty()) return;
        // A key and its letter share a frame, so that a shortcut is not typed into what it opens.
        const Event::Kind next = queue_.front().kind;
        const bool types = press_ && event.kind != Event::Kind::text && next == Event::Kind::text;
        const bool hovers = event.kind == Event::Kind::pointer_move && next == event.kind &&
                            !ImGui::IsAnyMouseDown();
        if (!types && !hovers) return;
    }
}

void Gui::run(double seconds, float scale, const std::function<void()>& build) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    if (scale != scale_) {
        apply_theme(scale_ = scale);
        painter_.set_sheet({io.Fonts->TexWidth, io.Fonts->TexHeight},
                           {io.Fonts->TexPixelsAlpha8,
                            static_cast<std::size_t>(io.Fonts->TexWidth * io.Fonts->TexHeight)});
        io.Fonts->SetTexID(texture_of_page(ToolDrawing::Batch::sheet, true));
    }
    io.DisplaySize = to_im(to_vec(window_.size_pixels()));
    // A long frame must not make a tap look like a key that is held.
    io.DeltaTime = static_cast<float>(std::clamp(seconds, 1e-4, 0.1));
    // What a key or a click sets off, such as a dialog, is there before the next event.
    int settling = 1;
    for (int frame = 0; frame < most_gui_frames && (settling > 0 || !queue_.empty()); ++frame) {
        if (frame == 0 || settling == 0) {
            const bool is_act = !queue_.empty() && queue_.front().kind != Event::Kind::pointer_move;
            feed();
            settling = is_act ? 3 : 1;
        } else {
            press_.reset();
        }
        --settling;
        cursor_.reset();
        ImGui::NewFrame();
        build();
        ImGui::Render();
        io.DeltaTime = 1e-4F;
    }
    window_.set_cursor(cursor_.value_or(cursor_for(ImGui::GetMouseCursor())));
    gather(*ImGui::GetDrawData());
}

void Gui::gather(const ImDrawData& data) {
    drawing_.corners.clear();
    drawing_.indices.clear();
    drawing_.batches.clear();
    for (const ImDrawList* list : std::span(data.CmdLists, data.CmdListsCount)) {
        const auto first_corner = static_cast<std::uint32_t>(drawing_.corners.size());
        for (const ImDrawVert& corner : list->VtxBuffer) {
            const auto channel = [&](int shift) {
                return static_cast<std::uint8_t>(corner.col >> shift);
            };
            drawing_.corners.push_back({corner.pos.x,
                                        corner.pos.y,
                                        corner.uv.x,
                                        corner.uv.y,
                                        {channel(0), channel(8), channel(16), channel(24)}});
        }
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const auto texture = reinterpret_cast<std::intptr_t>(command.TextureId);
            const Point from = floor_to_point({command.ClipRect.x, command.ClipRect.y});
            const Point size = floor_to_point({command.ClipRect.z, command.ClipRect.w}) - from;
            drawing_.batches.push_back({static_cast<int>(texture / 2 - 1),
                                        texture % 2 == 1,
                                        {from.x, from.y, size.x, size.y},
                                        static_cast<int>(drawing_.indices.size()),
                                        static_cast<int>(command.ElemCount)});
            for (const ImDrawIdx index :
                 std::span(list->IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
                drawing_.indices.push_back(first_corner + command.VtxOffset + index);
            }
        }
    }
}

int Gui::paint() {
    painter_.paint(drawing_, window_.size_pixels());
    return static_cast<int>(drawing_.batches.size());
}

bool Gui::wants_pointer() const {
    return ImGui::GetIO().WantCaptureMouse;
}

bool Gui::wants_keys() const {
    return ImGui::GetIO().WantTextInput;
}

}  // namespace sw::editor_ui
