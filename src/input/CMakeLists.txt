add_library(sw_input INTERFACE)
add_library(scrollwork::input ALIAS sw_input)
target_link_libraries(sw_input INTERFACE scrollwork::core)
