#include "system/process.hpp"

#include <cstdlib>
#include <ifaddrs.h>
#include <iostream>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/resource.h>

namespace kladfall {
namespace {

/// A relative path counts as none.
std::filesystem::path absolute_variable(const char* name) {
    const std::string value = environment_variable(name);
    return value.starts_with('/') ? value : "";
}

/// As the XDG Base Directory Specification has it.
std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
    const std::filesystem::path given = absolute_variable(variable);
    return given.empty() && !home_folder().empty() ? home_folder() / under_home : given;
}

} // namespace

std::vector<std::string> start_process(int argc, char** argv) {
    return {argv, argv + argc};
}

void show_fatal_error(const std::string& message) {
    std::cerr << "kladfall: " << message << '\n';
}

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name); // NOLINT(*-mt-unsafe): no other thread sets any
    return value != nullptr ? value : "";
}

std::filesystem::path program_folder() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

std::filesystem::path home_folder() {
    return absolute_variable("HOME");
}

std::filesystem::path user_config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path user_data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::string user_name() {
    return environment_variable("USER");
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

std::vector<std::uint32_t> broadcast_addresses() {
    std::vector<std::uint32_t> addresses;
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return addresses;
    }
    const auto number_of = [](const sockaddr* address) {
        return reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
    };
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & IFF_UP) != 0 && (each->ifa_flags & IFF_BROADCAST) != 0) {
            addresses.push_back(number_of(each->ifa_addr) | ~number_of(each->ifa_netmask));
        }
    }
    freeifaddrs(first);
    return addresses;
}

} // namespace kladfall
