# The same lib::NAME targets as in dependencies.cmake, built into the program from the sources that
# tools/lib/sources.sh has unpacked. Each has only what the game uses.
set(from "${KLADFALL_LIBRARY_SOURCES}")
set(CMAKE_UNITY_BUILD OFF)
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # so that plain variables set their options
add_compile_options(-w)


# offer(NAME TARGET): its headers count as the system's, so they give no warnings.
function(offer name target)
    add_library(lib::${name} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(lib::${name} INTERFACE ${target})
    target_include_directories(lib::${name} INTERFACE
        $<TARGET_PROPERTY:${target},INTERFACE_INCLUDE_DIRECTORIES>)
endfunction()

# build(NAME FOLDER FILES pattern... [INCLUDE folder...] [DEFINE macro...] [LINK target...])
function(build name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FILES;INCLUDE;DEFINE;LINK")
    list(TRANSFORM arg_FILES PREPEND "${from}/${folder}/")
    list(TRANSFORM arg_INCLUDE PREPEND "${from}/${folder}/")
    file(GLOB sources ${arg_FILES})
    add_library(own_${name} STATIC ${sources})
    target_include_directories(own_${name} PUBLIC ${arg_INCLUDE})
    target_compile_definitions(own_${name} PRIVATE ${arg_DEFINE})
    target_link_libraries(own_${name} PUBLIC ${arg_LINK})
    offer(${name} own_${name})
endfunction()

# SDL finds the system's display and sound as the game starts, and links to none of them.
foreach(off SHARED TEST HAPTIC SENSOR POWER LOCALE MISC VULKAN OPENGLES RENDER_D3D12 LIBSAMPLERATE
            KMSDRM JACK SNDIO NAS ESD ARTS OSS DISKAUDIO RPI VIVANTE)
    set(SDL_${off} OFF CACHE BOOL "" FORCE)
endforeach()
set(SDL2_DISABLE_INSTALL ON CACHE BOOL "" FORCE)
add_subdirectory("${from}/libsdl2" sdl EXCLUDE_FROM_ALL)
offer(sdl SDL2-static)

# FreeType and libzip search for zlib, and find this one.
build(zlib zlib FILES adler32.c crc32.c deflate.c inf*.c trees.c zutil.c INCLUDE .)
add_library(ZLIB::ZLIB INTERFACE IMPORTED GLOBAL)
target_link_libraries(ZLIB::ZLIB INTERFACE own_zlib)
set(ZLIB_INCLUDE_DIR "${from}/zlib" CACHE PATH "")
set(ZLIB_LIBRARY ZLIB::ZLIB CACHE STRING "")

set(SKIP_INSTALL_ALL ON)
foreach(off BZIP2 PNG HARFBUZZ BROTLI)
    set(FT_DISABLE_${off} ON)
endforeach()
add_subdirectory("${from}/freetype" freetype EXCLUDE_FROM_ALL)

build(image libsdl2-image FILES IMG*.c INCLUDE . LINK SDL2-static
    DEFINE LOAD_PNG USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0)
build(ttf libsdl2-ttf FILES SDL_ttf.c INCLUDE . LINK SDL2-static freetype)
build(mixer libsdl2-mixer FILES src/*.c src/codecs/*.c INCLUDE include src src/codecs
    LINK SDL2-static DEFINE MUSIC_WAV MUSIC_OGG OGG_USE_STB)
build(box2d box2d FILES src/*/*.cpp INCLUDE include src)
build(enet enet FILES *.c INCLUDE include LINK $<$<BOOL:${WIN32}>:ws2_32> $<$<BOOL:${WIN32}>:winmm>
    DEFINE HAS_FCNTL HAS_POLL HAS_GETADDRINFO HAS_INET_PTON HAS_INET_NTOP HAS_MSGHDR_FLAGS HAS_SOCKLEN_T)
build(imgui imgui INCLUDE . misc/cpp LINK SDL2-static
    FILES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/imgui_stdlib.cpp
          backends/imgui_impl_sdl.cpp)
build(fmt fmtlib FILES src/format.cc INCLUDE include)
build(pugixml pugixml FILES src/pugixml.cpp INCLUDE src DEFINE PUGIXML_NO_XPATH)
build(zstd libzstd FILES lib/common/*.c lib/decompress/*.c INCLUDE lib DEFINE ZSTD_DISABLE_ASM)

foreach(off ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO
            ENABLE_BZIP2 ENABLE_LZMA BUILD_TOOLS BUILD_REGRESS BUILD_EXAMPLES BUILD_DOC
            LIBZIP_DO_INSTALL)
    set(${off} OFF)
endforeach()
add_subdirectory("${from}/libzip" zip EXCLUDE_FROM_ALL)
offer(zip zip)
if(NOT WIN32)
    add_library(older_glibc OBJECT older_glibc.c)
    add_dependencies(zip older_glibc)
    target_link_libraries(lib::zip INTERFACE $<TARGET_OBJECTS:older_glibc>)
endif()

# For a quicker build. Only SDL, Box2D and the decoders are busy while the game runs.
set_target_properties(own_box2d own_enet own_imgui PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
foreach(idle freetype own_ttf own_enet own_imgui own_fmt own_pugixml own_zstd zip)
    target_compile_options(${idle} PRIVATE -O1)
endforeach()

# These are only headers.
foreach(name toml json cli)
    add_library(lib::${name} INTERFACE IMPORTED GLOBAL)
endforeach()
target_compile_definitions(lib::toml INTERFACE TOML_ENABLE_WINDOWS_COMPAT=0)
