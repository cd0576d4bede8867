# A program that links this directly is a shipped one.
add_library(sw_shipped OBJECT shipped.cpp)
target_link_libraries(sw_shipped PUBLIC scrollwork::app)
sw_export(sw_shipped shipped)
