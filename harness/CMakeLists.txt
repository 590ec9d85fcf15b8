find_package(Threads REQUIRED)
find_package(fmt 8 CONFIG REQUIRED)
find_package(nlohmann_json 3.10 CONFIG REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)

# The hot loops are in the solver, the reader and the generator; here -O3 only slows the build.
add_compile_options($<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MAHJONG_SANITIZERS}>>>:-O2>)

if(MAHJONG_TESTS)
  add_subdirectory(testing)
endif()
add_subdirectory(support)
add_subdirectory(process)
add_subdirectory(judge)
add_subdirectory(shrink)
add_subdirectory(store)
add_subdirectory(campaign)
add_subdirectory(report)

# A project that fetches the libraries does not need the command, or its packages.
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(package)
  add_subdirectory(cli)
endif()

if(MAHJONG_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(MAHJONG_FUZZERS)
  add_subdirectory(parsers)
endif()
