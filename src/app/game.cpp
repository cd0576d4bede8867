#include "scrollwork/app/game.hpp"

#include "scrollwork/kit/kit.hpp"

#include "app/menus/ready_menus.hpp"

namespace sw {

Game::Game(std::filesystem::path source) {
    hooks_.source = std::move(source);
    add_kit(*this);
    add_ready_scenes(*this);
    hooks_.uis.push_back(std::make_shared<Ui>());
}

void Game::menus(MenuSettings settings) {
    board<Records>();
    if (settings.title_screen) add_title_scenes(*this);
    hooks_.menus = std::move(settings);
}

const void* Game::tuning(const BoardType& type) {
    Blackboard::Part& part = hooks_.tuning;
    if (part.object && part.layout.name != type.layout.name) {
        throw Error("a game has one struct of tuning values, and that is " + part.layout.name +
                    "; make " + type.layout.name + " a member of it");
    }
    if (!part.object) {
        hooks_.tuning_type = type;
        Blackboard maker;
        maker.host(type);
        part = maker.parts().front();
    }
    return part.object.get();
}

}  // namespace sw
