#include "level/svg/prolog.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "level/svg/limits.hpp"
#include "level/svg/values.hpp"

namespace sw::svg {
namespace {

bool is_xml_name_letter(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '-' || c == '.' || c == ':' ||
           static_cast<unsigned char>(c) >= 0x80;
}

std::optional<std::string_view> take_literal(std::string_view& text) {
    if (take_prefix(text, "\"")) return take_until(text, "\"");
    if (take_prefix(text, "'")) return take_until(text, "'");
    return std::nullopt;
}

/// Removes a comment, a processing instruction or a CDATA section.
bool skip_aside(std::string_view& text) {
    if (take_prefix(text, "<!--")) {
        take_until(text, "-->");
    } else if (take_prefix(text, "<?")) {
        take_until(text, "?>");
    } else if (take_prefix(text, "<![CDATA[")) {
        take_until(text, "]]>");
    } else {
        return false;
    }
    return true;
}

void take_doctype(std::string_view& text, Prolog& prolog) {
    for (bool in_subset = false; !text.empty();) {
        if (skip_aside(text) || take_literal(text)) continue;
        if (take_prefix(text, "<!ENTITY")) {
            const std::string_view name = take_word(text);
            take_while(text, is_blank);
            if (name != "%") prolog.entities.emplace(name, take_literal(text));
            continue;
        }
        const char mark = text.front();
        text.remove_prefix(1);
        if (mark == '[' || mark == ']') in_subset = mark == '[';
        if (mark == '>' && !in_subset) return;
    }
}

class EntityExpander {
public:
    EntityExpander(const Prolog& prolog, Place start, Findings& findings)
        : prolog_(prolog), place_(std::move(start)), findings_(findings) {}

    void expand(std::string_view text, std::string& out, int depth) {
        bool in_tag = false;
        char quote = 0;  // That the attribute value we are in began with.
        while (!text.empty()) {
            const std::string_view before = text;
            const char mark = text.front();
            if (const std::string* value = mark == '&' ? take_reference(text, depth) : nullptr) {
                insert(*value, quote, out);
                continue;
            }
            if (mark != '<' || in_tag || !skip_aside(text)) {
                if (quote != 0) {
                    if (mark == quote) quote = 0;
                } else if (mark == '<' || mark == '>') {
                    in_tag = mark == '<';
                } else if (in_tag && (mark == '"' || mark == '\'')) {
                    quote = mark;
                }
                text.remove_prefix(1);
                take_while(text, [](char c) {
                    return c != '<' && c != '>' && c != '&' && c != '"' && c != '\'';
                });
            }
            const std::string_view plain = before.substr(0, before.size() - text.size());
            out += plain;
            if (depth == 0) {
                place_.line += static_cast<int>(std::count(plain.begin(), plain.end(), '\n'));
            }
        }
    }

private:
    /// Removes `&NAME;` and gives its text, if the DOCTYPE declares it.
    const std::string* take_reference(std::string_view& text, int depth) {
        constexpr int deepest = 32;
        std::string_view rest = text.substr(1);
        const std::string_view name = take_while(rest, is_xml_name_letter);
        const auto declared = prolog_.entities.find(name);
        if (declared == prolog_.entities.end() || !take_prefix(rest, ";")) return nullptr;
        text = rest;
        if (depth == 0) outermost_ = name;
        if (const auto known = expanded_.find(name); known != expanded_.end()) {
            return &known->second;
        }
        if (depth == deepest) {
            fail(fmt::format("holds itself, or entities nested deeper than {}", deepest));
        }
        std::string value;
        if (declared->second) {
            expand(*declared->second, value, depth + 1);
            std::replace(value.begin(), value.end(), '\n', ' ');
        } else {
            findings_.warn({place_, fmt::format("the entity {} is outside this file, and is left "
                                                "out; write its text in place",
                                                in_quotes(name))});
        }
        return &expanded_.emplace(name, std::move(value)).first->second;
    }

    void insert(std::string_view value, char quote, std::string& out) {
        inserted_ += value.size();
        if (inserted_ > most::entity_bytes) {
            fail(fmt::format("makes entities expand to more than the limit of {} bytes",
                             most::entity_bytes));
        }
        while (quote != 0 && value.find(quote) != std::string_view::npos) {
            out += take_until(value, {&quote, 1});
            out += quote == '"' ? "&quot;" : "&apos;";
        }
        out += value;
    }

    [[noreturn]] void fail(std::string_view cause) const {
        throw Error(place_, fmt::format("the entity {} {}; export the drawing without entities",
                                        in_quotes(outermost_), cause));
    }

    const Prolog& prolog_;
    Place place_;
    Findings& findings_;
    std::map<std::string_view, std::string> expanded_;
    std::string_view outermost_;
    std::size_t inserted_ = 0;
};

}  // namespace

Prolog read_prolog(std::string_view text) {
    Prolog prolog;
    std::string_view rest = without_bom(text);
    for (;;) {
        take_while(rest, is_blank);
        if (take_prefix(rest, "<!DOCTYPE")) {
            take_doctype(rest, prolog);
        } else if (!skip_aside(rest)) {
            break;
        }
    }
    prolog.size = text.size() - rest.size();
    if (take_prefix(rest, "<")) {
        const std::string_view name = take_while(rest, is_xml_name_letter);
        prolog.root_name = name.substr(name.find(':') + 1);
    }
    return prolog;
}

std::string expand_entities(std::string_view text, const Prolog& prolog,
                            const std::filesystem::path& file, Findings& findings) {
    std::string out(text.substr(0, prolog.size));
    const int line = 1 + static_cast<int>(std::count(out.begin(), out.end(), '\n'));
    EntityExpander(prolog, {file, line}, findings).expand(text.substr(prolog.size), out, 0);
    return out;
}

}  // namespace sw::svg
