add_executable(fuzz_parsers fuzz_parsers.cpp)
target_link_libraries(fuzz_parsers PRIVATE mahjong::board_data  mahjong::check mahjong::solver)
target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzz_parsers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
