# toml++ comes with a pkg-config file or with a CMake package, depending on how it was built.
pkg_check_modules(toml QUIET IMPORTED_TARGET tomlplusplus>=3.3)
if(toml_FOUND)
  set(toml_library PkgConfig::toml)
else()
  find_package(tomlplusplus 3.3 CONFIG REQUIRED)
  set(toml_library tomlplusplus::tomlplusplus)
endif()

mahjong_module(toml INTERNAL PUBLIC mahjong::base fmt::fmt ${toml_library})
