cmake_minimum_required(VERSION 3.22)
project(kladfall VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "Treasure hunt through bricks that regrow and blocks that crumble")

set(app_id org.kladfall.Kladfall)

option(KLADFALL_STRICT "Treat compiler warnings as errors" OFF)
option(KLADFALL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BUILD_TESTING "Build the tests" ON)

include(GNUInstallDirs)
include(tools/cmake/compiler.cmake)
include(tools/cmake/dependencies.cmake)
include(tools/cmake/layer.cmake)

add_subdirectory(src)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

if(KLADFALL_FUZZ)
    add_executable(kladfall_fuzzer tools/fuzzing/fuzzer.cpp)
    target_include_directories(kladfall_fuzzer PRIVATE tests)
    target_link_libraries(kladfall_fuzzer PRIVATE kladfall_run -fsanitize=fuzzer)
endif()
