#include "app/commands.hpp"

#include <cstdio>
#include <exception>
#include <iostream>

int main(int argc, char** argv) {
    try {
        const kladfall::ExitStatus status = kladfall::run_program(argc, argv);
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) {
            return static_cast<int>(status);
        }
        std::perror("kladfall: cannot write to standard output");
    } catch (const std::bad_alloc&) {
        std::cerr << "kladfall: there is not enough memory for this\n";
    } catch (const std::exception& error) {
        std::cerr << "kladfall: " << error.what() << '\n';
    }
    return static_cast<int>(kladfall::ExitStatus::failure);
}
