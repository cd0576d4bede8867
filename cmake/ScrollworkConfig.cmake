# What find_package(Scrollwork) reads: the targets scrollwork::MODULE, and sw_game.
if(NOT TARGET scrollwork::core)
    include(${CMAKE_CURRENT_LIST_DIR}/ScrollworkTargets.cmake)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/Game.cmake)
