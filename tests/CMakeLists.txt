find_package(Catch2 REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(kladfall_tests ${test_sources})
target_include_directories(kladfall_tests PRIVATE .)
target_link_libraries(kladfall_tests PRIVATE kladfall_app Catch2::Catch2WithMain
                                             lib::json lib::zlib lib::zstd lib::zip lib::pugixml)
set_source_files_properties(support/program.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "KLADFALL_PROGRAM=\"$<TARGET_FILE:kladfall>\"")
# What each release recorded is kept packed, and unpacked into the build folder.
file(GLOB recorded RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" released/*/recorded.tar.xz)
foreach(archive IN LISTS recorded)
    cmake_path(GET archive PARENT_PATH release)
    file(ARCHIVE_EXTRACT INPUT "${CMAKE_CURRENT_SOURCE_DIR}/${archive}"
        DESTINATION "${CMAKE_CURRENT_BINARY_DIR}/${release}")
endforeach()
set_source_files_properties(released/released_test.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "KLADFALL_RECORDED=\"${CMAKE_CURRENT_BINARY_DIR}/released\"")
if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(kladfall_tests PRIVATE support/catch.hpp)
endif()
if(KLADFALL_SANITIZE)
    target_compile_definitions(kladfall_tests PRIVATE KLADFALL_SANITIZE)
endif()
# The tests' own code needs no speed, and compiles several times faster without it.
target_compile_options(kladfall_tests PRIVATE -O0)

include(Catch)
catch_discover_tests(kladfall_tests PROPERTIES TIMEOUT 300)

# The thorough trials repeat the same code many times, which tells the sanitizers nothing new.
add_test(NAME "the campaign passes kladfall test" COMMAND_EXPAND_LISTS
    COMMAND kladfall test $<$<NOT:$<BOOL:${KLADFALL_SANITIZE}>>:--thorough> "${PROJECT_SOURCE_DIR}/levels")
set_tests_properties("the campaign passes kladfall test" PROPERTIES TIMEOUT 900 COST 100)

file(GLOB window_tests CONFIGURE_DEPENDS window/*_test.sh)
foreach(script IN LISTS window_tests)
    cmake_path(GET script STEM name)
    add_test(NAME "real window: ${name}" COMMAND "${script}" $<TARGET_FILE:kladfall>)
    set_tests_properties("real window: ${name}" PROPERTIES TIMEOUT 300 RUN_SERIAL ON)
endforeach()

find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS AND NOT KLADFALL_SANITIZE)
    add_test(NAME "the packages install and play"
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/package/install_test.sh" "${PROJECT_BINARY_DIR}")
    add_test(NAME "real window: the tutorial's pack is made, sent and played"
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/package/tutorial_test.sh" "${PROJECT_BINARY_DIR}")
    set_tests_properties("the packages install and play"
        "real window: the tutorial's pack is made, sent and played"
        PROPERTIES TIMEOUT 300 RUN_SERIAL ON)
endif()
