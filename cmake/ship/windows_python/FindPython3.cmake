# Stands in for CMake's own, which would run the interpreter. PYTHON_DLL is a Windows Python's.
cmake_path(GET PYTHON_DLL PARENT_PATH python_folder)
add_library(Python3::Module INTERFACE IMPORTED GLOBAL)
target_include_directories(Python3::Module INTERFACE ${python_folder}/include)
target_link_libraries(Python3::Module INTERFACE ${PYTHON_DLL})
# pyconfig.h works this out only for Microsoft's compiler.
target_compile_definitions(Python3::Module INTERFACE MS_WIN64)

function(Python3_add_library name)
    add_library(${name} MODULE)
    set_target_properties(${name} PROPERTIES PREFIX "" SUFFIX .pyd)
endfunction()
