#pragma once

#include "base/diagnostic.hpp"

namespace kladfall {

/// Ends a message with the name of what it is about, as Tiled shows no line numbers.
[[nodiscard]] inline std::string naming(std::string message, const std::string& name) {
    return name.empty() ? std::move(message) : message + " (" + name + ")";
}

/// The part of a map that is being read, to which its faults are attributed.
struct TiledSubject {
    Report* report = nullptr;
    TextPosition position;
    std::string name; ///< such as "object 7"; empty for the map itself

    void refuse(std::string why) const { report->error(position, naming(std::move(why), name)); }
    void warn(std::string why) const { report->warn(position, naming(std::move(why), name)); }
    /// For something in another file: its faults are reported at the line that uses it.
    [[nodiscard]] TiledSubject renamed(std::string other) const {
        return {report, position, std::move(other)};
    }
};

} // namespace kladfall
