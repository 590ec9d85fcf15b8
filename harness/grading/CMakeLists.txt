# Debian's CMake package for libzip fails unless libzip's command-line tools are installed too.
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip>=1.7)

# It must not link a module that has boards.
mahjong_module(
  grading INTERNAL
  PUBLIC mahjong::engine mahjong::external
  PRIVATE mahjong::toml fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::libzip PkgConfig::yaml)
target_include_directories(mahjong_grading PRIVATE src)
mahjong_tests(grading mahjong::testing)
mahjong_script_tests(grading)
