pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark>=0.29)

# It must not link a module that has boards.
mahjong_module(
  package INTERNAL
  PUBLIC mahjong::grading mahjong::toml
  PRIVATE fmt::fmt pugixml::pugixml PkgConfig::cmark PkgConfig::yaml)

# What an installed mahjong needs from the checkout.
file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} assets/*
     ${PROJECT_SOURCE_DIR}/corpus/solutions/*/*.*)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(
  OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=embedded_files.cpp -P
          ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS embed.cmake ${embedded_paths}
  COMMENT "Embedding the zoo and the sources for packages"
  VERBATIM)
target_sources(mahjong_package PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(mahjong_package PRIVATE src)

mahjong_script_tests(package)
