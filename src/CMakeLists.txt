find_package(fmt REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)

# One folder and one target for each module; docs/architecture.md says which may use which.
sw_add_folders(${CMAKE_CURRENT_SOURCE_DIR})
