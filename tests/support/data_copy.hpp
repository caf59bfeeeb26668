#pragma once

#include "support/arena.hpp"
#include "support/program.hpp"

namespace kladfall {

/// A copy of the game's assets that a test may damage.
struct DataCopy : Scratch {
    DataCopy() {
        std::filesystem::copy(installed().assets, assets(),
                              std::filesystem::copy_options::recursive);
    }

    [[nodiscard]] std::filesystem::path assets() const { return path("assets"); }
    [[nodiscard]] std::string data(const std::string& file) const {
        return read("assets/data/" + file);
    }

    /// Replaces the first `from` in a data file, and gives the number of its line.
    // NOLINTNEXTLINE(*-nodiscard)
    int change(const std::string& file, const std::string& from, const std::string& to) const {
        std::string text = data(file);
        const std::size_t at = text.find(from);
        write("assets/data/" + file, text.replace(at, from.size(), to));
        return 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
    }
};

} // namespace kladfall
