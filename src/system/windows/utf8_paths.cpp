// All our text is UTF-8, and is made into paths in hundreds of places. GCC 12's library gives a
// path's text back as UTF-8, but reads it as Latin-1 (its bug 95048). So the linker is told to
// use this conversion in place of the library's; see src/CMakeLists.txt.

#include <cwchar>
#include <locale>
#include <windows.h>

extern "C" std::codecvt_base::result kladfall_read_utf8(
    const void* /*facet*/, std::mbstate_t& /*state*/, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end,
    wchar_t*& to_next) __asm__("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

extern "C" std::codecvt_base::result kladfall_read_utf8(const void* /*facet*/,
                                                        std::mbstate_t& /*state*/, const char* from,
                                                        const char* from_end,
                                                        const char*& from_next, wchar_t* to,
                                                        wchar_t* to_end, wchar_t*& to_next) {
    const int made = MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                         static_cast<int>(to_end - to));
    from_next = made > 0 ? from_end : from;
    to_next = to + made;
    return from_next == from_end ? std::codecvt_base::ok : std::codecvt_base::error;
}
