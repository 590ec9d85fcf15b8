cmake_minimum_required(VERSION 3.22)
project(test_my_solver LANGUAGES CXX)

set(MAHJONG_GIT_URL "" CACHE STRING "Build mahjong from this repository instead of finding it installed")
set(MAHJONG_GIT_TAG main CACHE STRING "The branch, tag or commit to build")

if(MAHJONG_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(mahjong GIT_REPOSITORY ${MAHJONG_GIT_URL} GIT_TAG ${MAHJONG_GIT_TAG})
  FetchContent_MakeAvailable(mahjong)
else()
  find_package(mahjong 1.0 REQUIRED)
endif()

add_executable(test_my_solver main.cpp)
target_link_libraries(test_my_solver PRIVATE mahjong::campaign mahjong::report mahjong::solver)
