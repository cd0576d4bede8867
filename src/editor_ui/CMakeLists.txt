# A game for players, or for another system, has no editor.
if(SCROLLWORK_SHIP OR CMAKE_CROSSCOMPILING)
    return()
endif()

find_package(Freetype REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
sw_module(editor_ui USES editor app LIBRARIES PkgConfig::imgui Freetype::Freetype
          ALONE editor_key.cpp)
# It lays out panels, where optimising fully would only slow the build.
target_compile_options(sw_editor_ui PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)

# A program that links this opens the editor on F2, with no code of its own.
add_library(sw_editor_key INTERFACE)
target_link_libraries(sw_editor_key INTERFACE scrollwork::editor_ui)
target_link_options(sw_editor_key INTERFACE LINKER:--undefined=sw_editor_key)
sw_export(sw_editor_key editor_key)
