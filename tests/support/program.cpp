#include "support/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <fstream>
#include <sstream>

namespace kladfall {
namespace {

std::vector<char*> c_strings(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& text : strings) {
        pointers.push_back(text.data());
    }
    pointers.push_back(nullptr);
    return pointers;
}

} // namespace

Scratch::Scratch() {
    std::string pattern = std::filesystem::temp_directory_path() / "kladfall-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make a temporary folder");
    }
    folder_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
    return path(name);
}

std::string Scratch::read(const std::string& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
    return bytes.str();
}

ProgramResult run_kladfall(std::vector<std::string> arguments,
                           std::vector<std::string> environment) {
    const Scratch scratch;
    arguments.insert(arguments.begin(), KLADFALL_PROGRAM);
    environment.push_back("XDG_RUNTIME_DIR=" + scratch.path());
    // A sanitizer's report must not pass for the status 1 of a bad file.
    environment.emplace_back("ASAN_OPTIONS=abort_on_error=1");
    environment.emplace_back("UBSAN_OPTIONS=abort_on_error=1");

    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 1, scratch.path("out").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    posix_spawn_file_actions_addopen(&actions, 2, scratch.path("err").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    pid_t child = 0;
    int status = 0;
    const bool exited =
        posix_spawn(&child, KLADFALL_PROGRAM, &actions, nullptr, c_strings(arguments).data(),
                    c_strings(environment).data()) == 0 &&
        waitpid(child, &status, 0) == child && WIFEXITED(status);
    posix_spawn_file_actions_destroy(&actions);
    return {exited ? WEXITSTATUS(status) : -1, scratch.read("out"), scratch.read("err")};
}

} // namespace kladfall
