sw_game(frontier)
if(SCROLLWORK_SHIP)
    return()
endif()

# The painting is too large to keep in git. It goes beside the levels, which name it, and only the
# program waits for it: the game's rules and their tests do without.
set(painting ${CMAKE_CURRENT_SOURCE_DIR}/painting/land.jpg)
set(painter brush buildings furniture groundwork jpeg_strips land painting plants props rocks
    scatter wash)
list(TRANSFORM painter REPLACE ".+" "art/\\0.py")
set(helpers noise picture shading)
list(TRANSFORM helpers REPLACE ".+" "${PROJECT_SOURCE_DIR}/tools/art/\\0.py")
add_custom_command(
    OUTPUT ${painting}
    COMMAND ${PROJECT_SOURCE_DIR}/tools/paint.py frontier painting
            --scrollwork $<TARGET_FILE:scrollwork>
    DEPENDS levels/land.svg ${painter} ${helpers}
    COMMENT "Painting Frontier's land")
add_custom_target(frontier_painting DEPENDS ${painting})
add_dependencies(frontier frontier_painting)
