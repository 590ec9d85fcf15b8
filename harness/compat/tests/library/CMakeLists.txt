# Built as a test of the checkout, and by check-install.sh against an installation.
cmake_minimum_required(VERSION 3.22)
project(release_1_0_user LANGUAGES CXX)
if(PROJECT_IS_TOP_LEVEL)
  find_package(mahjong 1.0 REQUIRED)
endif()

add_executable(release_1_0_user main.cpp)
target_compile_options(release_1_0_user PRIVATE -O0)
foreach(module problem search check solver gen support process judge shrink store campaign report)
  target_link_libraries(release_1_0_user PRIVATE mahjong::${module})
endforeach()
