#include "app/board_fields.hpp"

#include <map>

#include "app/file_bytes.hpp"

namespace sw {
namespace {

/// Calls `visit(key, field, object)`.
template <class Visit>
void each_board_value(const Blackboard& board, Visit&& visit) {
    for (const auto& [layout, object] : board.parts()) {
        for (const Field& field : layout.fields) {
            if (field.type == FieldType::entity || field.type == FieldType::polyline) continue;
            if (!field.flags.has(transient))
                visit(layout.name + '.' + field.name, field, object.get());
        }
    }
}

std::map<std::string, std::string> board_texts(const Blackboard& board) {
    std::map<std::string, std::string> texts;
    each_board_value(board, [&](const std::string& key, const Field& field, const void* object) {
        texts[key] = field_text(field, object);
    });
    return texts;
}

}  // namespace

std::string pack_board(const Blackboard& board) {
    std::string bytes;
    each_board_value(board, [&](const std::string& key, const Field& field, const void* object) {
        append_text(bytes, key);
        append_text(bytes, field_text(field, object));
    });
    return bytes;
}

void unpack_board(Blackboard& board, std::string_view bytes, BoardFields which) {
    std::map<std::string, std::string> values;
    for (ByteCursor cursor{bytes}; !cursor.rest.empty() && !cursor.overrun;) {
        const std::string key = cursor.text();
        values[key] = cursor.text();
    }
    each_board_value(board, [&](const std::string& key, const Field& field, void* object) {
        const BoardFields kind =
            field.flags.has(persistent) ? BoardFields::persistent_only : BoardFields::passing_only;
        const auto value = values.find(key);
        if (value == values.end() || (which != BoardFields::all && which != kind)) return;
        parse_field(field, object, value->second);
    });
}

BoardDefaults::BoardDefaults(const Rules& old_rules, const Blackboard& fresh)
    : after_(board_texts(fresh)) {
    Blackboard old;
    old_rules.furnish(old);
    before_ = board_texts(old);
}

void BoardDefaults::renew(Blackboard& board) const {
    each_board_value(board, [&](const std::string& key, const Field& field, void* object) {
        if (field.flags.has(persistent) || !before_.contains(key) || !after_.contains(key)) return;
        if (field_text(field, object) == before_.at(key))
            parse_field(field, object, after_.at(key));
    });
}

void forget_level_handles(Blackboard& board) {
    for (const auto& [layout, object] : board.parts()) {
        for (const Field& field : layout.fields) {
            if (field.type == FieldType::entity) set_field(field, object.get(), Entity{});
            if (field.type == FieldType::polyline) set_field(field, object.get(), Polyline{});
        }
    }
}

}  // namespace sw
