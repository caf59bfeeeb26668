#pragma once

#include "archive/pack_files.hpp"
#include "base/text.hpp"

namespace kladfall {

/// A pack at its limit, and room for the zip's own lists.
inline constexpr std::size_t max_zip_bytes = max_pack_bytes + (std::size_t{2} << 20U);

[[nodiscard]] inline bool is_zip_name(const std::filesystem::path& file) {
    return lower_case(file.extension().string()) == ".zip";
}

/// It trusts nothing in the bytes. `file` names them in messages.
[[nodiscard]] Parsed<PackFiles> read_zip(std::string_view bytes, std::string file);
/// The same files always give the same bytes. It throws if there is no memory.
[[nodiscard]] std::string write_zip(const PackFiles& files);

} // namespace kladfall
