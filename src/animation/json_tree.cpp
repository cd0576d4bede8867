#include "animation/json_tree.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/files.hpp"

namespace sw::animation {
namespace {

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit TreeBuilder(const std::filesystem::path& file)
        : place_{file, 1}, text_(read_file(file, std::size_t{1} << 26)), stream_(text_) {}

    JsonNode build() {
        nlohmann::json::sax_parse(stream_, this);
        return std::move(open_.front().children.front());
    }

    bool null() override { return add("null"); }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return add(fmt::to_string(value));
    }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& value) override {
        key_ = value;
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(JsonNode::Kind::object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonNode::Kind::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        // Its message is "[code] where - what; last read: raw bytes".
        std::string_view what = error.what();
        what = what.substr(0, what.find("; last read"));
        const std::size_t dash = what.find(" - ");
        what.remove_prefix(dash != std::string_view::npos ? dash + 3 : what.find("] ") + 2);
        throw Error(here(),
                    fmt::format("this is not valid JSON ({}); export the sheet again", what));
    }

private:
    /// The last byte read is left out: after a number it may be the end of the line.
    const Place& here() {
        const std::streamoff read = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        for (; counted_ + 1 < read; ++counted_) place_.line += text_[counted_] == '\n' ? 1 : 0;
        return place_;
    }

    bool add(std::string text) {
        open_.back().children.push_back(
            {JsonNode::Kind::scalar, here().line, std::exchange(key_, {}), std::move(text)});
        return true;
    }

    bool open(JsonNode::Kind kind) {
        constexpr std::size_t max_depth = 64;
        if (open_.size() > max_depth) {
            throw Error(here(), fmt::format("the JSON is nested more than {} deep", max_depth));
        }
        open_.push_back({kind, here().line, std::exchange(key_, {})});
        return true;
    }

    bool close() {
        JsonNode node = std::move(open_.back());
        open_.pop_back();
        open_.back().children.push_back(std::move(node));
        return true;
    }

    Place place_;
    std::string text_;
    std::istringstream stream_;
    std::streamoff counted_ = 0;
    std::string key_;
    std::vector<JsonNode> open_{1};  ///< The first only holds the root.
};

}  // namespace

const JsonNode* JsonNode::find(std::string_view name) const {
    const auto found = std::find_if(children.begin(), children.end(),
                                    [&](const JsonNode& child) { return child.key == name; });
    return found != children.end() ? &*found : nullptr;
}

JsonNode read_json_tree(const std::filesystem::path& file) {
    return TreeBuilder(file).build();
}

}  // namespace sw::animation
