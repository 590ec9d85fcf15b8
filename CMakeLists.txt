cmake_minimum_required(VERSION 3.22)
project(
  mahjong
  VERSION 1.2.0
  DESCRIPTION "Stress testing and verification for contest problems"
  LANGUAGES CXX)

option(MAHJONG_BUILD_TOOL "Build the mahjong command; off builds only the libraries that need no packages" ON)
option(MAHJONG_WERROR "Treat warnings as errors" OFF)
option(MAHJONG_BENCHMARKS "Build the benchmarks" OFF)
option(MAHJONG_FUZZERS "Build the libFuzzer targets (needs clang)" OFF)
set(MAHJONG_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" ON)
  set(MAHJONG_TESTS ${BUILD_TESTING})
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()

# Parsing the headers once for each module makes a build four times as fast.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

include(GNUInstallDirs)
include(harness/dev/cmake/modules.cmake)

add_subdirectory(oracle)
add_subdirectory(solver)
add_subdirectory(gen)
if(MAHJONG_BUILD_TOOL)
  add_subdirectory(harness)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(harness/dev/cmake/install.cmake)
endif()
