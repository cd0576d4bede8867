find_package(nlohmann_json REQUIRED)
sw_module(animation USES core image LIBRARIES nlohmann_json::nlohmann_json)
