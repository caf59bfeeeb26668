#include "profile/folders.hpp"

#include <cstdlib>

namespace kladfall {
namespace {

/// A relative path counts as none.
std::filesystem::path absolute_variable(const char* name) {
    const char* value = std::getenv(name); // NOLINT(*-mt-unsafe): nothing sets any
    return value != nullptr && value[0] == '/' ? value : "";
}

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
    const std::filesystem::path given = absolute_variable(variable);
    return Folders::in(given.empty() ? Folders::in(home_folder(), under_home) : given, "kladfall");
}

} // namespace

std::filesystem::path home_folder() {
    return absolute_variable("HOME");
}

Folders Folders::from_environment() {
    return {xdg_folder("XDG_CONFIG_HOME", ".config"), xdg_folder("XDG_DATA_HOME", ".local/share")};
}

std::string login_name() {
    const char* name = std::getenv("USER"); // NOLINT(*-mt-unsafe): nothing sets any
    return name != nullptr ? name : "Runner";
}

} // namespace kladfall
