# Cross-compiles to WebAssembly with Debian's Emscripten.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)

# Without this, Emscripten compiles every `catch` away.
set(CMAKE_CXX_FLAGS_INIT -fexceptions)

include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
