# How a module, its tests and its benchmarks are declared.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${MAHJONG_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 reports overlaps that cannot happen inside std::string (GCC bug 105329).
  add_compile_options(-Wno-restrict)
else()
  add_compile_options(-Wno-sign-conversion) # so that -Wconversion means what it does to GCC
endif()
if(MAHJONG_SANITIZERS)
  add_compile_options(-fsanitize=${MAHJONG_SANITIZERS} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${MAHJONG_SANITIZERS})
endif()
if(MAHJONG_FUZZERS)
  # The tests share this build, and tracing every comparison would slow them several times over.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)
endif()

if(MAHJONG_TESTS)
  enable_testing()
  add_custom_target(unit_tests)
  find_package(GTest CONFIG REQUIRED)
  find_package(rapidcheck CONFIG REQUIRED)
endif()
if(MAHJONG_BENCHMARKS)
  find_package(benchmark CONFIG REQUIRED)
endif()

# mahjong_module(NAME [INTERNAL] [PUBLIC dependency...] [PRIVATE dependency...])
# Builds src/*.cpp as mahjong::NAME. It exports include/ and internal/ alone, so a module that no named
# dependency leads to fails to build. The library and include/ are installed unless INTERNAL; internal/ never is.
function(mahjong_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "INTERNAL" "" "PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  add_library(mahjong_${name} STATIC ${sources})
  add_library(mahjong::${name} ALIAS mahjong_${name})
  set_target_properties(mahjong_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(mahjong_${name} PUBLIC cxx_std_20)
  target_include_directories(
    mahjong_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/internal>)
  target_link_libraries(mahjong_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  if(PROJECT_IS_TOP_LEVEL AND NOT arg_INTERNAL)
    install(TARGETS mahjong_${name} EXPORT mahjong)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/include)
      target_include_directories(mahjong_${name} PUBLIC $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
      install(DIRECTORY include/ TYPE INCLUDE)
    endif()
  endif()
endfunction()

# mahjong_assets(NAME NAMESPACE file...)
# report.html carries its style and script, so these files of assets/ are compiled in.
function(mahjong_assets name namespace)
  foreach(asset ${ARGN})
    file(READ assets/${asset} text)
    cmake_path(GET asset EXTENSION kind)
    string(APPEND embedded${kind} "${text}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS assets/${asset})
  endforeach()
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/assets.cpp.in assets.cpp @ONLY)
  target_sources(mahjong_${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
endfunction()

# mahjong_embed(NAME file...)
# An installed mahjong has no checkout, so embedded.hpp gives the module these files, by their paths from its folder.
function(mahjong_embed name)
  foreach(path ${ARGN})
    file(READ ${path} text)
    string(APPEND entries "    {\"${path}\", R\"embedded(${text})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  endforeach()
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.hpp.in embedded/embedded.hpp @ONLY)
  target_include_directories(mahjong_${name} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()

# mahjong_tests(NAME [dependency...] [PARTS count])
# Builds tests/*.cpp, which may include the module's private headers, as CTest tests that can run side by side.
function(mahjong_tests name)
  if(NOT MAHJONG_TESTS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" PARTS "")
  file(GLOB sources CONFIGURE_DEPENDS tests/*.cpp)
  add_executable(${name}_tests ${sources})
  add_dependencies(unit_tests ${name}_tests)
  target_include_directories(${name}_tests PRIVATE src)
  target_compile_definitions(${name}_tests PRIVATE MAHJONG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_compile_options(${name}_tests PRIVATE -O0) # they build three times as fast
  target_link_libraries(${name}_tests PRIVATE $<TARGET_NAME_IF_EXISTS:mahjong_${name}> ${arg_UNPARSED_ARGUMENTS}
                                              GTest::gmock GTest::gtest_main rapidcheck rapidcheck_gtest)
  if(NOT arg_PARTS)
    set(arg_PARTS 1)
  endif()
  set(cases 300) # of each property
  if(MAHJONG_SANITIZERS)
    set(cases 30)
  endif()
  foreach(part RANGE 1 ${arg_PARTS})
    math(EXPR index "${part} - 1")
    add_test(NAME ${name}.${part} COMMAND ${name}_tests --gtest_brief=1)
    set_tests_properties(
      ${name}.${part} PROPERTIES TIMEOUT 900 COST ${arg_PARTS} ENVIRONMENT
                                 "RC_PARAMS=seed=7 max_success=${cases};GTEST_TOTAL_SHARDS=${arg_PARTS};GTEST_SHARD_INDEX=${index}")
  endforeach()
endfunction()

# mahjong_script_tests(NAME)
# Runs each of tests/*.sh with the command on PATH. harness/dev/testing/script.sh says how they are written.
function(mahjong_script_tests name)
  if(NOT MAHJONG_TESTS)
    return()
  endif()
  file(GLOB scripts CONFIGURE_DEPENDS tests/*.sh)
  # The tests use the tools that ./dev installs. A version manager's shims would take much of their time.
  set(path PATH=path_list_prepend:/usr/bin PATH=path_list_prepend:${PROJECT_BINARY_DIR})
  foreach(script ${scripts})
    cmake_path(GET script STEM stem)
    add_test(NAME ${name}.${stem} COMMAND bash ${script})
    set_tests_properties(
      ${name}.${stem}
      PROPERTIES TIMEOUT 900 COST 6 ENVIRONMENT_MODIFICATION "${path}" ENVIRONMENT
                 "MAHJONG_CACHE=${PROJECT_BINARY_DIR}/program-cache;SANITIZED=${MAHJONG_SANITIZERS}")
  endforeach()
endfunction()
