if(NOT TARGET scrollwork OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()

# Starts a game's Linux package. It needs libc alone. The other file is empty here.
add_executable(sw_launcher main.cpp python_windows.cpp)
target_link_libraries(sw_launcher PRIVATE ${CMAKE_DL_LIBS})
target_link_options(sw_launcher PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
set_target_properties(sw_launcher PROPERTIES
    OUTPUT_NAME launcher RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/scrollwork)
add_dependencies(scrollwork sw_launcher)
install(TARGETS sw_launcher DESTINATION lib/scrollwork)
