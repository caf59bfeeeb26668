#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace kladfall {

/// A temporary folder, removed with all that is in it.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch(Scratch&&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    Scratch& operator=(Scratch&&) = delete;
    ~Scratch();

    [[nodiscard]] std::string path(const std::string& name = "") const { return folder_ / name; }
    /// Gives the file's path.
    std::string write(const std::string& name, std::string_view bytes) const; // NOLINT(*-nodiscard)
    [[nodiscard]] std::string read(const std::string& name) const;

private:
    std::filesystem::path folder_;
};

struct ProgramResult {
    int status = -1; ///< -1 if it crashed
    std::string out;
    std::string err;
};

/// Runs the built program with no display, and with only these `NAME=value` settings.
ProgramResult run_kladfall(std::vector<std::string> arguments,
                           std::vector<std::string> environment = {});

} // namespace kladfall
