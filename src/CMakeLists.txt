# Each layer sees those that it USES, and those that they use. README.md in this folder is the map.
kladfall_layer(system PUBLIC lib::fmt Threads::Threads
    PRIVATE ${CMAKE_DL_LIBS} $<$<BOOL:${WIN32}>:ws2_32>)
kladfall_layer(base USES system)
kladfall_layer(content USES base PRIVATE lib::toml)
kladfall_layer(tiled USES content
    PRIVATE lib::json lib::pugixml lib::zlib lib::zstd)
kladfall_layer(archive USES content PRIVATE lib::zip)
kladfall_layer(physics USES content PRIVATE lib::box2d)
kladfall_layer(sim USES physics)
kladfall_layer(effects USES sim)
kladfall_layer(game USES effects tiled)
kladfall_layer(script USES game)
kladfall_layer(solver USES script)
kladfall_layer(net USES game PRIVATE lib::enet)
kladfall_layer(render USES game PUBLIC lib::sdl lib::image lib::ttf)
kladfall_layer(audio USES effects PRIVATE lib::sdl lib::mixer)
kladfall_layer(input USES sim PUBLIC lib::sdl)
kladfall_layer(profile USES game input PRIVATE lib::toml)
kladfall_layer(ui USES render profile)
kladfall_layer(panels USES render script input PUBLIC lib::imgui)
kladfall_layer(bench USES ui script)
kladfall_layer(run USES archive render solver net profile)
kladfall_layer(screens USES ui run audio)
kladfall_layer(editor USES screens panels)
kladfall_layer(app USES bench editor PRIVATE lib::json lib::cli
    lib::pugixml)
target_compile_definitions(kladfall_app PRIVATE KLADFALL_VERSION="${PROJECT_VERSION}"
    KLADFALL_APP_ID="${app_id}")

if(MINGW) # system/windows/utf8_paths.cpp says why
    target_link_options(kladfall_system INTERFACE
        LINKER:--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
endif()

# Next to no time is spent in these layers, and optimising them would be most of the build's time.
if(NOT MSVC AND NOT KLADFALL_FUZZ)
    foreach(layer app archive audio bench editor input net panels profile run screens script system
                  tiled ui)
        target_compile_options(kladfall_${layer} PRIVATE
            $<IF:$<BOOL:${KLADFALL_SANITIZE}>,-O0,$<$<CONFIG:Release>:-O1>>)
    endforeach()
endif()

file(RELATIVE_PATH bin_to_data
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/kladfall")
set(places "KLADFALL_BIN_TO_DATA=\"${bin_to_data}\""
    "KLADFALL_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
set_source_files_properties(run/installation.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS "${places}")

function(kladfall_program name)
    add_executable(${name} app/main.cpp)
    target_link_libraries(${name} PRIVATE kladfall_app)
    set_target_properties(${name} PROPERTIES
        OUTPUT_NAME kladfall RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" ${ARGN})
endfunction()

if(WIN32)
    # A Windows program either never has a console, or always. A double click gets the .exe, and a
    # terminal, which prefers that ending, gets the .com and waits for its exit status.
    kladfall_program(kladfall WIN32_EXECUTABLE ON)
    kladfall_program(kladfall_console SUFFIX .com ARCHIVE_OUTPUT_NAME kladfall_console)
    add_dependencies(kladfall kladfall_console)
    enable_language(RC)
    configure_file("${PROJECT_SOURCE_DIR}/packaging/kladfall.rc.in" kladfall.rc @ONLY)
    foreach(program kladfall kladfall_console)
        target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/kladfall.rc")
        target_link_options(${program} PRIVATE $<$<BOOL:${MINGW}>:LINKER:--stack,8388608>)
    endforeach()
else()
    kladfall_program(kladfall)
endif()
