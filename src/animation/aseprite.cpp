// Reads the JSON of Aseprite's "Export Sprite Sheet", in its hash and its array form.
#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/animation/sheet.hpp"
#include "scrollwork/core/error.hpp"
#include "scrollwork/core/files.hpp"
#include "scrollwork/image/image.hpp"

#include "animation/json_tree.hpp"
#include "core/text.hpp"

namespace sw {
namespace {

using animation::JsonNode;

/// The frames that a tag plays, going from `start` to `end`. A `repeat` of 0 gives one cycle of an
/// endless loop. As in Aseprite, each way of a ping-pong is one repeat, and a turn shows once.
std::vector<int> play_order(int start, int end, bool pingpong, int repeat) {
    const bool turns = pingpong && start != end;
    const int passes = repeat > 0 ? repeat : turns ? 2 : 1;
    std::vector<int> order;
    for (int pass = 0; pass < passes; ++pass) {
        const int way = start < end ? 1 : -1;
        for (int frame = turns && pass > 0 ? start + way : start; frame != end + way;
             frame += way) {
            order.push_back(frame);
        }
        if (turns) std::swap(start, end);
    }
    if (turns && repeat == 0) order.pop_back();
    return order;
}

class AsepriteReader {
public:
    explicit AsepriteReader(std::filesystem::path file) : file_(std::move(file)) {}

    Sheet read() {
        const JsonNode root = animation::read_json_tree(file_);
        const JsonNode* frames = root.find("frames");
        if (frames == nullptr || frames->children.empty()) {
            fail(root, "there are no \"frames\"; use the JSON of Aseprite's Export Sprite Sheet");
        }
        const JsonNode none;
        const JsonNode* found_meta = root.find("meta");
        const JsonNode& meta = found_meta != nullptr ? *found_meta : none;
        sheet_.image = find_image(meta);
        if (const JsonNode* size = meta.find("size")) image_size_ = read_size(*size);

        for (const JsonNode& frame : frames->children) read_frame(frame);
        if (const JsonNode* tags = meta.find("frameTags")) {
            for (const JsonNode& tag : tags->children) read_tag(tag);
        }
        if (sheet_.clips.empty()) sheet_.clips.push_back({"all", steps_});
        return std::move(sheet_);
    }

private:
    /// Older versions wrote the path that the image had on the artist's machine, and an export of
    /// the data alone names none. Then the image is looked for beside the JSON.
    [[nodiscard]] std::filesystem::path find_image(const JsonNode& meta) const {
        const JsonNode* link = meta.find("image");
        if (link == nullptr) return std::filesystem::path(file_).replace_extension(".png");
        const std::filesystem::path linked = follow_link(file_, link->text);
        const std::filesystem::path beside = file_.parent_path() / linked.filename();
        std::error_code ignored;
        return !exists(linked, ignored) && exists(beside, ignored) ? beside : linked;
    }

    void read_frame(const JsonNode& node) {
        const int index = static_cast<int>(sheet_.frames.size());
        subject_ = fmt::format("frame {}: ", index);
        if (const JsonNode* turned = node.find("rotated"); turned && turned->text == "true") {
            fail(*turned, "it is rotated; export the sheet without rotation");
        }
        const JsonNode& area = member(node, "frame");
        const Point corner = read_corner(area);
        const Point size = read_size(area);
        SheetFrame frame{{corner.x, corner.y, size.x, size.y}, {}, size};
        if (frame.area.right() > image_size_.x || frame.area.bottom() > image_size_.y) {
            fail(area,
                 fmt::format("it reaches {}, {}, outside the image of {} x {}", frame.area.right(),
                             frame.area.bottom(), image_size_.x, image_size_.y));
        }
        if (const JsonNode* trim = node.find("spriteSourceSize")) {
            frame.trim = read_corner(*trim, -max_image_side);
        }
        if (const JsonNode* whole = node.find("sourceSize")) frame.full_size = read_size(*whole);
        sheet_.frames.push_back(frame);

        Clip::Step& step = steps_.emplace_back(Clip::Step{index});
        if (const JsonNode* duration = node.find("duration")) {
            step.duration_ms = whole_number(*duration, 0, 1'000'000'000);
        }
    }

    void read_tag(const JsonNode& tag) {
        subject_ = "a tag: ";
        Clip clip{member(tag, "name").text};
        subject_ = fmt::format("tag \"{}\": ", clip.name);
        const int last_frame = static_cast<int>(steps_.size()) - 1;
        int start = whole_number(member(tag, "from"), 0, last_frame);
        int end = whole_number(member(tag, "to"), start, last_frame);
        const JsonNode* count = tag.find("repeat");
        const int repeat = count != nullptr ? whole_number(*count, 0, 65535) : 0;

        const JsonNode* direction = tag.find("direction");
        const std::string way = direction != nullptr ? direction->text : "forward";
        if (way != "forward" && way != "reverse" && way != "pingpong" &&
            way != "pingpong_reverse") {
            fail(*direction, fmt::format("the direction is \"{}\", but must be forward, reverse, "
                                         "pingpong or pingpong_reverse",
                                         way));
        }
        constexpr std::int64_t max_steps = 1 << 20;
        step_count_ += std::int64_t{end - start + 1} * std::max(repeat, 1);
        if (step_count_ > max_steps) {
            fail(tag, fmt::format("the tags play over {} frames in all; lower their repeat counts",
                                  max_steps));
        }

        if (way.ends_with("reverse")) std::swap(start, end);
        for (const int frame : play_order(start, end, way.starts_with("pingpong"), repeat)) {
            clip.steps.push_back(steps_[frame]);
        }
        clip.loops = repeat == 0;
        sheet_.clips.push_back(std::move(clip));
    }

    [[nodiscard]] Point read_corner(const JsonNode& node, int least = 0) const {
        return {whole_number(member(node, "x"), least, max_image_side),
                whole_number(member(node, "y"), least, max_image_side)};
    }

    [[nodiscard]] Point read_size(const JsonNode& node) const {
        return {whole_number(member(node, "w"), 0, max_image_side),
                whole_number(member(node, "h"), 0, max_image_side)};
    }

    /// Also from a string, as Aseprite writes `repeat`.
    [[nodiscard]] int whole_number(const JsonNode& node, int least, int most) const {
        const std::optional<std::int64_t> value = parse_integer(node.text);
        if (!value || *value < least || *value > most) {
            const std::string found = node.text.empty() ? "" : ", not " + node.text;
            fail(node, fmt::format("\"{}\" must be a whole number from {} to {}{}", node.key, least,
                                   most, found));
        }
        return static_cast<int>(*value);
    }

    [[nodiscard]] const JsonNode& member(const JsonNode& node, const char* name) const {
        const JsonNode* found = node.find(name);
        if (found == nullptr) {
            fail(node, fmt::format("\"{}\" is missing; export the sheet again", name));
        }
        return *found;
    }

    [[noreturn]] void fail(const JsonNode& node, const std::string& cause) const {
        throw Error({file_, node.line}, subject_ + cause);
    }

    std::filesystem::path file_;
    std::string subject_;  ///< What is being read, to start messages with.
    Point image_size_{max_image_side, max_image_side};
    std::vector<Clip::Step> steps_;  ///< One for each frame.
    std::int64_t step_count_ = 0;
    Sheet sheet_;
};

}  // namespace

Sheet load_sheet(const std::filesystem::path& json_file) {
    return AsepriteReader(json_file).read();
}

}  // namespace sw
