#include "level/tiled/document.hpp"

#include <fmt/format.h>

#include "core/quote.hpp"
#include "core/text.hpp"
#include "core/wrong_file.hpp"
#include "level/limits.hpp"

namespace sw::tiled {

Document::Document(std::filesystem::path file, SourceText text, Allowance& allowance,
                   Findings& findings)
    : file_(std::move(file)), text_(std::move(text)), allowance_(&allowance), findings_(&findings) {
    allowance.file_bytes += text_.size();
    if (allowance.file_bytes > limits::file_bytes) {
        over_limit({file_}, limits::file_bytes, "bytes in its files");
    }
    const std::string_view content = trimmed(without_bom(text_));
    if (content.empty()) throw Error({file_, 1}, "the file is empty; save it again from Tiled");
    is_json_ = content.starts_with('{') || content.starts_with('[');
    if (!is_json_ && !content.starts_with('<')) {
        refuse_if_mangled(text_, file_);
        throw Error({file_, 1},
                    fmt::format("this is not a file of Tiled's, in XML or JSON: it starts with {}",
                                in_quotes(trimmed(content.substr(0, 16)))));
    }
    root_ = parse_or_explain(text_, file_, [&] {
        return is_json_ ? parse_json(text_, *this) : parse_xml(text_, *this);
    });
}

void Document::expect_utf8(std::string_view words, int line) {
    constexpr std::size_t longest_words = 4096;  // What is longer is cells or an image.
    if (is_misencoded_ || words.size() > longest_words) return;
    for (std::string_view rest = words; !rest.empty();) {
        const std::size_t before = rest.size();
        if (take_code_point(rest) != 0xfffd || before - rest.size() > 1) continue;
        is_misencoded_ = true;
        findings_->warn({{file_, line}, in_quotes(words) + " is garbled; save the file as UTF-8"});
        return;
    }
}

void Document::admit(int line, int depth) {
    if (depth > limits::depth) {
        throw Error({file_, line},
                    fmt::format("this is nested deeper than the limit of {}", limits::depth));
    }
    if (++allowance_->values > limits::values) {
        over_limit({file_, line}, limits::values, "elements and values");
    }
}

void over_limit(const Place& place, std::size_t limit, std::string_view what) {
    throw Error(place, fmt::format("the level is over the limit of {} {}; split it", limit, what));
}

}  // namespace sw::tiled
