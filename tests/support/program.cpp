#include "support/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <sstream>
#include <thread>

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

Process::Process(std::vector<std::string> arguments, std::vector<std::string> environment,
                 const std::string& output) {
    arguments.insert(arguments.begin(), KLADFALL_PROGRAM);
    environment.push_back("XDG_RUNTIME_DIR=" + scratch_.path());
    // A sanitizer's report must not pass for the status 1 of a bad file.
    environment.emplace_back("ASAN_OPTIONS=abort_on_error=1");
    environment.emplace_back("UBSAN_OPTIONS=abort_on_error=1");
    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 1,
                                     (output.empty() ? scratch_.path("out") : output).c_str(),
                                     O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, 2, scratch_.path("err").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    if (posix_spawn(&child_, KLADFALL_PROGRAM, &actions, nullptr, c_strings(arguments).data(),
                    c_strings(environment).data()) != 0) {
        child_ = 0;
    }
    posix_spawn_file_actions_destroy(&actions);
}

ProgramResult Process::wait() {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(90);
    int status = 0;
    bool ended = false;
    while (child_ > 0 && !ended && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        ended = waitpid(child_, &status, WNOHANG) == child_;
    }
    const bool exited = ended && WIFEXITED(status);
    child_ = ended ? 0 : child_;
    kill();
    return {exited ? WEXITSTATUS(status) : -1, scratch_.read("out"), scratch_.read("err")};
}

void Process::kill() {
    if (child_ > 0) {
        ::kill(child_, SIGKILL);
        waitpid(child_, nullptr, 0);
        child_ = 0;
    }
}

std::string Process::await(std::string_view text) const {
    for (int tries = 0; tries < 3000; ++tries) {
        if (std::string told = scratch_.read("err"); told.find(text) != std::string::npos) {
            return told;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    throw std::runtime_error("the program never said '" + std::string(text) +
                             "', but: " + scratch_.read("err"));
}

ProgramResult run_kladfall(std::vector<std::string> arguments,
                           std::vector<std::string> environment) {
    return Process(std::move(arguments), std::move(environment)).wait();
}

} // namespace kladfall
