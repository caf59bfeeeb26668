#pragma once

#include <filesystem>
#include <string>
#include <sys/types.h>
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
    int status = -1; ///< -1 if it crashed or hung
    std::string out;
    std::string err;
};

/// The built program, running with no display, and with only these `NAME=value` settings.
class Process {
public:
    /// Its standard output goes to the file `output`, if that is given.
    explicit Process(std::vector<std::string> arguments, std::vector<std::string> environment = {},
                     const std::string& output = {});
    Process(const Process&) = delete;
    Process(Process&&) = delete;
    Process& operator=(const Process&) = delete;
    Process& operator=(Process&&) = delete;
    ~Process() { kill(); }

    ProgramResult wait();
    /// With no chance to say goodbye.
    void kill();
    /// Waits for up to a minute until it has written this to its standard error, and gives all
    /// that.
    std::string await(std::string_view text) const; // NOLINT(*-nodiscard)

private:
    Scratch scratch_;
    pid_t child_ = 0;
};

/// The same, to its end.
ProgramResult run_kladfall(std::vector<std::string> arguments,
                           std::vector<std::string> environment = {});

} // namespace kladfall
