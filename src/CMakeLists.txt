find_package(fmt REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)

# One folder and one target for each module; docs/architecture.md says which may use which.
file(GLOB module_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${module_lists})
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
