add_library(sw_fuzz OBJECT entry.cpp parsers.cpp seals.cpp)
target_include_directories(sw_fuzz PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(sw_fuzz PRIVATE SW_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(sw_fuzz PUBLIC scrollwork::app fmt::fmt)

# The cases that fuzzing has found run with the app's tests.
target_sources(app_tests PRIVATE cases_test.cpp)
target_link_libraries(app_tests PRIVATE sw_fuzz)

if(SCROLLWORK_SANITIZE MATCHES fuzzer)
    add_executable(scrollwork-fuzz)
    target_link_libraries(scrollwork-fuzz PRIVATE sw_fuzz)
    target_link_options(scrollwork-fuzz PRIVATE -fsanitize=fuzzer)
endif()
