mahjong_module(compat PUBLIC mahjong::boards mahjong::reports)

# The names that release 1.0's users link.
foreach(name judge shrink store campaign report)
  add_library(mahjong_${name} INTERFACE)
  add_library(mahjong::${name} ALIAS mahjong_${name})
  set_target_properties(mahjong_${name} PROPERTIES EXPORT_NAME ${name})
  target_link_libraries(mahjong_${name} INTERFACE mahjong::compat)
  if(PROJECT_IS_TOP_LEVEL)
    install(TARGETS mahjong_${name} EXPORT mahjong)
  endif()
endforeach()

mahjong_tests(compat mahjong::solver mahjong::testing PARTS 2)
mahjong_script_tests(compat)
if(MAHJONG_TESTS)
  add_subdirectory(tests/library)
  add_test(NAME compat.library COMMAND release_1_0_user)
endif()
