# Debian's CMake package for libzip fails unless libzip's command-line tools are installed too.
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip>=1.7)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark>=0.29)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp>=0.7)

mahjong_module(
  formats INTERNAL
  PUBLIC mahjong::description
  PRIVATE mahjong::toml fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::libzip PkgConfig::cmark
          PkgConfig::yaml)
target_include_directories(mahjong_formats PRIVATE src)
mahjong_embed(formats assets/lenient_checker.cpp)
mahjong_script_tests(formats)
