# Each file is a program of its own.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE scrollwork::app
                          $<TARGET_NAME_IF_EXISTS:scrollwork::editor_key>)
    target_compile_definitions(${name} PRIVATE SAMPLE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/sample")
endforeach()
