# kladfall_layer(NAME [USES layer...] [PUBLIC library...] [PRIVATE library...])
#
# Makes the folder src/NAME a static library. Its include path holds links to itself, to the
# layers that it USES and to those that they use, so an include of any other does not compile.
# Where links cannot be made, it sees all of src. Folders named after another system are left out.
function(kladfall_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE")
    set(folder "${PROJECT_SOURCE_DIR}/src/${name}")
    set(include_root "${PROJECT_BINARY_DIR}/include/${name}")
    file(MAKE_DIRECTORY "${include_root}")
    file(CREATE_LINK "${folder}" "${include_root}/${name}" SYMBOLIC RESULT link_fault)
    if(link_fault)
        set(include_root "${PROJECT_SOURCE_DIR}/src")
    endif()

    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "/posix/[^/]*$")
    else()
        list(FILTER sources EXCLUDE REGEX "/windows/[^/]*$")
    endif()
    list(TRANSFORM arg_USES PREPEND kladfall_)
    add_library(kladfall_${name} STATIC ${sources})
    target_include_directories(kladfall_${name} PUBLIC "${include_root}")
    target_link_libraries(kladfall_${name} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()
