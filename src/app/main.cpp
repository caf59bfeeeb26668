#include "app/commands.hpp"

#include "system/process.hpp"
#include <cstdio>
#include <exception>

int main(int argc, char** argv) {
    try {
        const kladfall::ExitStatus status =
            kladfall::run_program(kladfall::start_process(argc, argv));
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) {
            return static_cast<int>(status);
        }
        std::perror("kladfall: cannot write to standard output");
    } catch (const std::bad_alloc&) {
        kladfall::show_fatal_error("there is not enough memory for this");
    } catch (const std::exception& error) {
        kladfall::show_fatal_error(error.what());
    }
    return static_cast<int>(kladfall::ExitStatus::failure);
}
