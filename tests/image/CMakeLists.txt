# The tests make their own images with the libraries' encoders.
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
target_link_libraries(image_tests PRIVATE PNG::PNG JPEG::JPEG)
