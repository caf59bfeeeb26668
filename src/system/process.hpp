#pragma once

// What the system tells this process about itself, its user and its machine.

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace kladfall {

/// Readies the standard streams for UTF-8, and gives the arguments in it, the program's name first.
[[nodiscard]] std::vector<std::string> start_process(int argc, char** argv);
/// To standard error, and in a box on the screen where nobody would see that.
void show_fatal_error(const std::string& message);

// These give an empty value if there is none.
[[nodiscard]] std::string environment_variable(const char* name);
[[nodiscard]] std::filesystem::path program_folder();
[[nodiscard]] std::filesystem::path home_folder();
/// Under which each of the user's programs has a folder for its settings.
[[nodiscard]] std::filesystem::path user_config_folder();
/// Likewise, for its other files.
[[nodiscard]] std::filesystem::path user_data_folder();
[[nodiscard]] std::string user_name();

/// The most memory that the process has had in use.
[[nodiscard]] double peak_megabytes();
/// Of each IPv4 interface that is up, in the network's byte order. Sockets must have been started.
[[nodiscard]] std::vector<std::uint32_t> broadcast_addresses();

} // namespace kladfall
