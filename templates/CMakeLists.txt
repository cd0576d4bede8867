# The tests build each template as a user would. These targets are for working on one in place.
foreach(name digger platformer shooter topdown)
    add_executable(template_${name} EXCLUDE_FROM_ALL ${name}/src/main.cpp)
    target_link_libraries(template_${name} PRIVATE scrollwork::app)
    target_compile_definitions(template_${name}
        PRIVATE GAME_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/${name}")
endforeach()
