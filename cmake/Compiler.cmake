# Settings shared by all of the project's own code.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Most of a file's compile time goes on headers, so files are compiled several at a time.
# Names in unnamed namespaces must therefore be unique within a module.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/Ccache.cmake)

# Keeps the checkout's place out of __FILE__, and so out of the programs and the cache's keys.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

# A shipped game's linker can then leave out each function that it does not call.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_BUILD_TYPE STREQUAL Release)
    add_compile_options(-ffunction-sections)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers -Wnon-virtual-dtor -Woverloaded-virtual)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # It takes each source file of a unity batch for a header.
    add_compile_options(-Wno-subobject-linkage)
endif()
if(EMSCRIPTEN)
    # Its size_t has 32 bits, so each 64-bit index would be named, though it was checked.
    add_compile_options(-Wno-shorten-64-to-32)
endif()
if(SCROLLWORK_WERROR)
    add_compile_options(-Werror)
endif()

if(SCROLLWORK_SANITIZE)
    add_compile_options(-fsanitize=${SCROLLWORK_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${SCROLLWORK_SANITIZE})
endif()
