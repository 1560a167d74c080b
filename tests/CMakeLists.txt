find_package(benchmark CONFIG REQUIRED)
find_package(Qt6 6.4 CONFIG REQUIRED COMPONENTS Test)
find_package(rapidcheck CONFIG REQUIRED)

add_library(periplus_test_support STATIC support/sandbox.cpp support/rig.cpp support/playout.cpp)
target_link_libraries(periplus_test_support PUBLIC periplus_db periplus_ui SQLiteCpp spdlog::spdlog)
target_compile_definitions(periplus_test_support PRIVATE PERIPLUS_DATA="${PROJECT_SOURCE_DIR}/data")

# One program holds every suite, since linking is slow. Each file is a suite, and a test to CTest.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
add_executable(periplus-tests support/main.cpp ${suites})
set_target_properties(periplus-tests PROPERTIES AUTOMOC ON)
target_link_libraries(periplus-tests PRIVATE periplus_test_support periplus_app_cli Qt6::Test rapidcheck "${ZIP_LIBRARY}")
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM name)
  add_test(NAME ${name} COMMAND periplus-tests ${name})
  set_tests_properties(${name} PROPERTIES
    TIMEOUT 120 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=139")
endforeach()

file(GLOB timings CONFIGURE_DEPENDS benchmark/*.cpp)
add_executable(periplus-benchmark ${timings})
target_link_libraries(periplus-benchmark PRIVATE periplus_test_support benchmark::benchmark)
add_dependencies(periplus-benchmark periplus)
