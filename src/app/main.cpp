#include "app/commands.hpp"

#include <exception>
#include <iostream>

int main(int argc, char** argv) {
    try {
        return static_cast<int>(kladfall::run_program(argc, argv));
    } catch (const std::exception& error) {
        std::cerr << "kladfall: " << error.what() << '\n';
        return static_cast<int>(kladfall::ExitStatus::failure);
    }
}
