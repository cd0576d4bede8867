#include "app/streaming_table.hpp"

#include "view/while_loading.hpp"

namespace sw {

StreamSettings read_streaming(const Setting& table) {
    table.allow_only(std::array<std::string_view, 5>{"cache_mb", "uploads_per_frame", "workers",
                                                     "while_loading", "fog"});
    StreamSettings settings;
    if (const auto size = table.find("cache_mb")) settings.cache_mb = size->whole(4, 1024);
    if (const auto count = table.find("uploads_per_frame")) {
        settings.uploads_per_frame = count->whole(1, 24);
    }
    if (const auto count = table.find("workers")) settings.workers = count->whole(0, 16);
    if (const auto word = table.find("while_loading")) {
        const std::optional<WhileLoading> choice = while_loading_named(word->text());
        if (!choice) throw word->mismatch(while_loading_words);
        settings.while_loading = *choice;
    }
    if (const auto text = table.find("fog")) {
        const std::optional<Color> color = parse_color(text->text());
        if (!color) throw text->mismatch(R"(a colour, such as "#1b1d26")");
        settings.fog = *color;
    }
    return settings;
}

}  // namespace sw
