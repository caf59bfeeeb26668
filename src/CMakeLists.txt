# Each layer sees those that it USES, and those that they use. README.md in this folder is the map.
kladfall_layer(base PUBLIC fmt::fmt)
kladfall_layer(content USES base PRIVATE PkgConfig::toml)
kladfall_layer(tiled USES content
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::pugixml PkgConfig::compression)
kladfall_layer(archive USES content PRIVATE PkgConfig::zip)
kladfall_layer(physics USES content PRIVATE box2d::box2d)
kladfall_layer(sim USES physics)
kladfall_layer(effects USES sim)
kladfall_layer(game USES effects tiled)
kladfall_layer(script USES game)
kladfall_layer(solver USES script)
kladfall_layer(net USES game PRIVATE PkgConfig::enet)
kladfall_layer(render USES game PUBLIC PkgConfig::sdl)
kladfall_layer(audio USES effects PRIVATE PkgConfig::mixer)
kladfall_layer(input USES sim PUBLIC PkgConfig::sdl)
kladfall_layer(profile USES game input PRIVATE PkgConfig::toml)
kladfall_layer(ui USES render profile)
kladfall_layer(panels USES render script input PUBLIC PkgConfig::imgui)
kladfall_layer(bench USES ui script)
kladfall_layer(run USES archive render solver net profile)
kladfall_layer(screens USES ui run audio)
kladfall_layer(editor USES screens panels)
kladfall_layer(app USES bench editor PRIVATE nlohmann_json::nlohmann_json CLI11::CLI11
    PkgConfig::pugixml)
target_compile_definitions(kladfall_app PRIVATE KLADFALL_VERSION="${PROJECT_VERSION}"
    KLADFALL_APP_ID="${app_id}")

if(KLADFALL_SANITIZE AND NOT KLADFALL_FUZZ)
    # Optimising instrumented code is slow, and the tests spend next to no time in these layers.
    foreach(layer app archive bench editor input net panels profile run screens tiled ui)
        target_compile_options(kladfall_${layer} PRIVATE -O0)
    endforeach()
endif()

file(RELATIVE_PATH bin_to_data
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/kladfall")
set(places "KLADFALL_BIN_TO_DATA=\"${bin_to_data}\"" 
    "KLADFALL_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
set_source_files_properties(run/installation.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS "${places}")

add_executable(kladfall app/main.cpp)
target_link_libraries(kladfall PRIVATE kladfall_app)
set_target_properties(kladfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
