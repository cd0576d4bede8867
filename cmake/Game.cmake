option(SCROLLWORK_SHIP "Build games for players: no editor, and files beside the program" OFF)

# sw_game(NAME)
#
# Makes the program NAME from src/main.cpp of the current folder, and the library scrollwork::NAME
# from the rest of src/, which the tests in tests/NAME link. Both know the game's folder as the
# path GAME_FOLDER, so that its files are found from any working folder.
function(sw_game name)
    set(main ${CMAKE_CURRENT_SOURCE_DIR}/src/main.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
    list(REMOVE_ITEM sources ${main})
    if(sources)
        add_library(${name}_game STATIC ${sources})
        set_target_properties(${name}_game PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
        set(scope PUBLIC)
    else()
        add_library(${name}_game INTERFACE)
        set(scope INTERFACE)
    endif()
    if(NOT TARGET scrollwork::${name})
        add_library(scrollwork::${name} ALIAS ${name}_game)
    endif()
    target_include_directories(${name}_game ${scope} src)
    target_link_libraries(${name}_game ${scope} scrollwork::app)

    add_executable(${name} ${main})
    target_link_libraries(${name} PRIVATE ${name}_game)
    set_property(GLOBAL APPEND PROPERTY SCROLLWORK_PROGRAMS ${name})
    if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR AND NOT CMAKE_CONFIGURATION_TYPES)
        file(GENERATE OUTPUT sw_game.txt CONTENT $<TARGET_FILE:${name}>)  # For `scrollwork play`.
    endif()

    if(SCROLLWORK_SHIP)
        target_compile_definitions(${name}_game ${scope} "GAME_FOLDER=sw::shipped_folder()")
        target_compile_options(${name}_game ${scope} "SHELL:-include scrollwork/app/shipping.hpp")
        target_link_libraries(${name} PRIVATE scrollwork::shipped)
    else()
        target_compile_definitions(${name}_game ${scope}
            "GAME_FOLDER=std::filesystem::path(u8\"${CMAKE_CURRENT_SOURCE_DIR}\")")
        target_link_libraries(${name} PRIVATE $<TARGET_NAME_IF_EXISTS:scrollwork::editor_key>)
    endif()
endfunction()
