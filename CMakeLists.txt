cmake_minimum_required(VERSION 3.22)
project(kladfall VERSION 1.1.0 LANGUAGES CXX
    DESCRIPTION "Treasure hunt through bricks that regrow and blocks that crumble")

set(app_id org.kladfall.Kladfall)

option(KLADFALL_STRICT "Treat compiler warnings as errors" OFF)
option(KLADFALL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BUILD_TESTING "Build the tests" ON)

set(KLADFALL_LIBRARY_SOURCES "" CACHE PATH "Build the libraries in from here, as tools/package does")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
    set(CMAKE_C_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

# Nothing needs that header, which takes a second for each file that includes SDL.
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H)

include(GNUInstallDirs)
if(KLADFALL_LIBRARY_SOURCES)
    enable_language(C)
    add_subdirectory(tools/cmake/static_libraries)
    include_directories(SYSTEM "${KLADFALL_LIBRARY_SOURCES}/headers")
    add_link_options($<IF:$<BOOL:${WIN32}>,-static,-static-libstdc++> -static-libgcc)
else()
    include(tools/cmake/dependencies.cmake)
endif()
find_package(Threads REQUIRED)
include(tools/cmake/compiler.cmake)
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
