#pragma once

#include "script/script.hpp"

namespace kladfall {

/// The inputs of a run, tick by tick, to be written as a script that repeats it.
class Recording {
public:
    void add(const Inputs& inputs);
    [[nodiscard]] std::string to_script(std::uint64_t seed) const;

private:
    std::vector<script::Hold> holds_;
};

} // namespace kladfall
