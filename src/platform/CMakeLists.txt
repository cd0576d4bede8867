if(EMSCRIPTEN)
    # The files of web/ take the place of these.
    set_source_files_properties(controllers.cpp events.cpp frame_loop.cpp sound_device.cpp
                                window.cpp PROPERTIES HEADER_FILE_ONLY ON)
    sw_module(platform USES input)
    return()
endif()

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
sw_module(platform USES input LIBRARIES PkgConfig::SDL2 ALONE console_windows.cpp entry_windows.cpp)
if(WIN32)
    # A program starts in entry_windows.cpp, and has no console window.
    target_link_options(sw_platform INTERFACE
        "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-municode;-mwindows>")
endif()
