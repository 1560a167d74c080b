cmake_minimum_required(VERSION 3.25)
project(Periplus VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# Given the compiler's macros, the moc of Qt 6.4 reads <concepts> and fails on it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

find_package(Boost 1.81 CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(GEOS CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(Qt6 6.4 CONFIG REQUIRED COMPONENTS Concurrent PrintSupport Svg Widgets)
find_package(spdlog CONFIG REQUIRED)
find_package(SQLiteCpp CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)
find_library(CMARK_LIBRARY cmark REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)

add_library(periplus_settings INTERFACE)
target_include_directories(periplus_settings INTERFACE "${PROJECT_SOURCE_DIR}")
target_include_directories(periplus_settings SYSTEM INTERFACE "${PCG_INCLUDE_DIR}")
target_link_libraries(periplus_settings INTERFACE Boost::headers fmt::fmt)
target_compile_definitions(periplus_settings INTERFACE QT_NO_KEYWORDS)
if(NOT MSVC)
  # Fused multiply-adds would let the computer's choices differ from one processor to another.
  target_compile_options(periplus_settings INTERFACE
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
  # g++ 12 sees an overlap in "text" + std::string that is not there (GCC bug 105329).
  target_compile_options(periplus_settings INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endif()

include(cmake/layer.cmake)
periplus_layer(core/base)
periplus_layer(core/dice USES core/base)
periplus_layer(core/world USES core/base LIBRARIES GEOS::geos_c)
periplus_layer(core/encounter USES core/base)
periplus_layer(core/battle USES core/dice core/encounter LIBRARIES Threads::Threads)
# Forecasts spend their time in short loops, which -O3 unrolls.
target_compile_options(periplus_core_battle PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>)
periplus_layer(core/campaign USES core/dice core/world core/encounter)
periplus_layer(core/odds USES core/campaign)
periplus_layer(core/ai USES core/odds)
periplus_layer(core/chronicle USES core/battle core/campaign)
periplus_layer(core/formats USES core/chronicle
  LIBRARIES "${CMARK_LIBRARY}" tomlplusplus::tomlplusplus "${CSV_LIBRARY}" "${ZIP_LIBRARY}"
  EXPOSES nlohmann_json::nlohmann_json)
periplus_layer(core/editor USES core/formats core/odds)
periplus_layer(core/game USES core/ai core/editor)
periplus_layer(db USES core/game LIBRARIES SQLiteCpp SQLite::SQLite3 spdlog::spdlog)
periplus_layer(ui/paint USES core/chronicle EXPOSES Qt6::Gui)
periplus_layer(ui/press USES ui/paint core/game LIBRARIES Qt6::Concurrent Qt6::Svg)
periplus_layer(ui USES ui/press LIBRARIES spdlog::spdlog Qt6::PrintSupport EXPOSES Qt6::Widgets Qt6::Concurrent)
set_target_properties(periplus_ui PROPERTIES AUTOMOC ON)
periplus_layer(app/common USES core/formats LIBRARIES Qt6::Gui spdlog::spdlog)
periplus_layer(app/cli USES app/common db ui/press LIBRARIES CLI11::CLI11 spdlog::spdlog)
target_compile_definitions(periplus_app_common PRIVATE PERIPLUS_VERSION="${PROJECT_VERSION}")

add_executable(periplus-cli app/cli_main.cpp)
target_link_libraries(periplus-cli PRIVATE periplus_app_cli Qt6::Core)

add_executable(periplus WIN32 app/window_main.cpp)
target_link_libraries(periplus PRIVATE periplus_ui periplus_db periplus_app_common)

# The programs find their data at ../share/periplus, in the build tree as when installed.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/data" "${PROJECT_BINARY_DIR}/share/periplus" SYMBOLIC)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
