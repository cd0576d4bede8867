# sw_game(NAME)
#
# Makes the program NAME from src/main.cpp of the current folder, and the library scrollwork::NAME
# from the rest of src/, which the tests in tests/NAME link. Both know the game's folder as the
# string GAME_FOLDER, so that its files are found from any working folder.
function(sw_game name)
    set(main ${CMAKE_CURRENT_SOURCE_DIR}/src/main.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
    list(REMOVE_ITEM sources ${main})
    add_library(${name}_game STATIC ${sources})
    add_library(scrollwork::${name} ALIAS ${name}_game)
    target_include_directories(${name}_game PUBLIC src)
    target_compile_definitions(${name}_game PUBLIC GAME_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${name}_game PUBLIC scrollwork::app)
    set_target_properties(${name}_game PROPERTIES UNITY_BUILD_BATCH_SIZE 16)

    add_executable(${name} ${main})
    target_link_libraries(${name} PRIVATE ${name}_game)
endfunction()
