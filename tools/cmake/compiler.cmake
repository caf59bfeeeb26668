# How our own code is compiled. It needs GCC 12 or Clang, for their vector extensions.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# One large file for each layer parses each header once, which is three times quicker.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder as one file")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_compile_definitions(SDL_MAIN_HANDLED $<$<BOOL:${WIN32}>:NOMINMAX>
    $<$<BOOL:${WIN32}>:WIN32_LEAN_AND_MEAN>)
if(MSVC) # Clang, with Microsoft's kind of options
    add_compile_options(/utf-8 /bigobj /fp:strict)
    return()
endif()

# A fused multiply-add rounds differently, so the same inputs could give another hash.
add_compile_options(-ffp-contract=off)

# Designated initialisers leave out members on purpose, to take their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # Clang reports a deprecated call inside GCC 12's own std::stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
elseif(MINGW)
    add_compile_options(-Wa,-mbig-obj)
endif()
if(KLADFALL_STRICT)
    add_compile_options(-Werror)
endif()

if(KLADFALL_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(${sanitizers})
endif()

if(KLADFALL_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
