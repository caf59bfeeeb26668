#include "system/process.hpp"

// Windows's headers work only in this order.
// clang-format off
#include <winsock2.h>
#include <ws2tcpip.h>
#include <windows.h>
#include <psapi.h>
#include <shellapi.h>
// clang-format on

#include <array>
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <iostream>
#include <span>

namespace kladfall {
namespace {

// A path converts between UTF-16 and UTF-8.
std::string narrowed(const wchar_t* text) {
    return std::filesystem::path(text).string();
}

std::wstring widened(const std::string& text) {
    return std::filesystem::path(text).wstring();
}

/// A program that is started by a double click has no streams, and writing to them would fail.
void ready_stream(std::FILE* stream) {
    if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0) {
        static_cast<void>(
            std::freopen(GetConsoleWindow() != nullptr ? "CONOUT$" : "NUL", "w", stream));
    } else if (_isatty(_fileno(stream)) == 0) {
        _setmode(_fileno(stream), _O_BINARY); // so that output is the same bytes on every system
    }
}

} // namespace

std::vector<std::string> start_process(int /*argc*/, char** /*argv*/) {
    if (GetStdHandle(STD_ERROR_HANDLE) == nullptr) {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
    SetConsoleOutputCP(CP_UTF8);
    ready_stream(stdout);
    ready_stream(stderr);
    // Else an error stays in a buffer while a server runs, whenever the stream is a file or a pipe.
    static_cast<void>(std::setvbuf(stderr, nullptr, _IONBF, 0));

    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (const wchar_t* argument : std::span(wide, count)) {
        arguments.push_back(narrowed(argument));
    }
    LocalFree(static_cast<HLOCAL>(wide));
    return arguments;
}

void show_fatal_error(const std::string& message) {
    std::cerr << "kladfall: " << message << '\n';
    if (GetConsoleWindow() == nullptr && _isatty(_fileno(stderr)) != 0) { // it is NUL
        MessageBoxW(nullptr, widened(message).c_str(), L"Kladfall", MB_ICONERROR);
    }
}

std::string environment_variable(const char* name) {
    const wchar_t* value = _wgetenv(widened(name).c_str());
    return value != nullptr ? narrowed(value) : "";
}

std::filesystem::path program_folder() {
    constexpr DWORD longest_path = 32'768;
    std::wstring name(longest_path, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longest_path));
    return std::filesystem::path(name).parent_path();
}

std::filesystem::path home_folder() {
    return environment_variable("USERPROFILE");
}

std::filesystem::path user_config_folder() {
    return environment_variable("APPDATA");
}

std::filesystem::path user_data_folder() {
    return user_config_folder();
}

std::string user_name() {
    return environment_variable("USERNAME");
}

double peak_megabytes() {
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return static_cast<double>(memory.PeakWorkingSetSize) / (1024 * 1024);
}

std::vector<std::uint32_t> broadcast_addresses() {
    std::array<INTERFACE_INFO, 64> interfaces{};
    DWORD bytes = 0;
    const SOCKET probe = socket(AF_INET, SOCK_DGRAM, 0);
    WSAIoctl(probe, SIO_GET_INTERFACE_LIST, nullptr, 0, interfaces.data(), sizeof interfaces,
             &bytes, nullptr, nullptr);
    closesocket(probe);
    std::vector<std::uint32_t> addresses;
    for (const INTERFACE_INFO& each : std::span(interfaces).first(bytes / sizeof(INTERFACE_INFO))) {
        if ((each.iiFlags & (IFF_UP | IFF_BROADCAST | IFF_LOOPBACK)) == (IFF_UP | IFF_BROADCAST)) {
            addresses.push_back(each.iiAddress.AddressIn.sin_addr.s_addr |
                                ~each.iiNetmask.AddressIn.sin_addr.s_addr);
        }
    }
    return addresses;
}

} // namespace kladfall
