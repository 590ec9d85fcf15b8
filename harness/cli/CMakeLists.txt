find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp src/commands/*.cpp)
add_executable(mahjong ${sources})
target_include_directories(mahjong PRIVATE src)
target_link_libraries(mahjong PRIVATE mahjong::report mahjong::package mahjong::solver mahjong::search mahjong::check
                                      Boost::program_options fmt::fmt)
target_compile_definitions(mahjong PRIVATE MAHJONG_VERSION="${PROJECT_VERSION}")
set_target_properties(mahjong PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

mahjong_tests(cli mahjong::testing nlohmann_json::nlohmann_json PARTS 6)
if(MAHJONG_TESTS)
  add_dependencies(cli_tests mahjong)
  target_compile_definitions(cli_tests PRIVATE MAHJONG_BINARY_DIR="${PROJECT_BINARY_DIR}")
endif()
