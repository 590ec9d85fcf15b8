find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp src/commands/*.cpp)
add_executable(mahjong ${sources})
target_include_directories(mahjong PRIVATE src)
target_link_libraries(mahjong PRIVATE Boost::program_options fmt::fmt nlohmann_json::nlohmann_json)
foreach(module base problem search gen support process toolchain store engine report boards description formats data data_report given board_data)
  target_link_libraries(mahjong PRIVATE mahjong::${module})
endforeach()
target_compile_definitions(mahjong PRIVATE MAHJONG_VERSION="${PROJECT_VERSION}")
set_target_properties(mahjong PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

mahjong_script_tests(cli)
