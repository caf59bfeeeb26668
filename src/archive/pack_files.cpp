#include "archive/pack_files.hpp"

#include "archive/zip.hpp"
#include "base/atomic_write.hpp"
#include "base/files.hpp"
#include "base/hasher.hpp"
#include "base/text.hpp"
#include "content/manifest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace kladfall {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t most_entries = 10 * max_pack_files; // with those that are left out
constexpr std::size_t longest_pack_name = 200;            // bytes
constexpr std::size_t deepest = 8;

/// Nothing that could be run is ever unpacked, or sent to another player.
bool belongs_in_a_pack(const fs::path& name) {
    constexpr std::array<std::string_view, 14> endings{".toml", ".inputs", ".png", ".wav", ".ogg",
                                                       ".tmx",  ".tmj",    ".tsx", ".tsj", ".tx",
                                                       ".tj",   ".json",   ".txt", ".md"};
    return std::ranges::count(endings, lower_case(name.extension().string())) > 0;
}

/// Such a name means a device there, whatever its ending, or is taken for another name.
bool is_reserved_by_windows(std::string_view part) {
    constexpr std::array<std::string_view, 4> devices{"con", "prn", "aux", "nul"};
    const std::string stem = lower_case(part.substr(0, part.find('.')));
    const bool port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                      stem[3] >= '0' && stem[3] <= '9';
    return port || std::ranges::count(devices, stem) > 0 || part.ends_with('.') ||
           part.ends_with(' ');
}

std::optional<std::string> fault_in_name(std::string_view name, std::size_t depth) {
    if (std::ranges::any_of(name, [](char c) {
            return (c >= 0 && c < ' ') ||
                   std::string_view(":*?\"<>|").find(c) != std::string_view::npos;
        })) {
        return R"(its name has a character that Windows forbids, such as : * ? " < > |; rename it)";
    }
    if (std::ranges::any_of(split_at(name, '/'), is_reserved_by_windows)) {
        return "Windows forbids its name, as it does CON, NUL and one that ends in a dot; rename "
               "it";
    }
    if (name.size() > longest_pack_name || depth > deepest) {
        return fmt::format("its path is over the limit of {} bytes and {} parts; shorten it",
                           longest_pack_name, deepest);
    }
    return std::nullopt;
}

} // namespace

bool PackGate::is_litter(std::string_view part) {
    const std::string name = lower_case(part);
    return name.starts_with('.') || name == "__macosx" || name == "thumbs.db" ||
           name == "desktop.ini" || name.ends_with(".bak") || name.ends_with(".zip") ||
           name.ends_with('~');
}

void PackGate::refuse(std::string_view name, std::string_view why) {
    report_.error({},
                  name.empty() ? std::string(why) : fmt::format("{}: {}", in_quotes(name), why));
}

std::optional<std::string> PackGate::admit(std::string name, std::uintmax_t size, bool is_link) {
    std::ranges::replace(name, '\\', '/');
    std::vector<std::string_view> parts = split_at(name, '/');
    if (++seen_ > most_entries) {
        refuse("", fmt::format("it has more than {} entries; a pack has at most {} files",
                               most_entries, max_pack_files));
        return std::nullopt;
    }
    if (name.starts_with('/') || parts[0].ends_with(':') || std::ranges::count(parts, "..") > 0) {
        refuse(name, "its path leads out of the pack");
        return std::nullopt;
    }
    std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
    if (parts.empty() || std::ranges::any_of(parts, is_litter) ||
        (name.ends_with('/') && !is_link)) {
        return std::nullopt;
    }
    const std::string clean = fmt::to_string(fmt::join(parts, "/"));
    if (!is_link && !belongs_in_a_pack(clean)) {
        report_.warn(
            {}, fmt::format("{} is left out, as the game uses no such file", in_quotes(clean)));
        return std::nullopt;
    }

    std::optional<std::string> fault =
        is_link ? "it is a link; put the file itself there" : fault_in_name(clean, parts.size());
    std::string path;
    for (std::size_t i = 0; i < parts.size() && !fault; ++i) {
        path += "/" + lower_case(parts[i]);
        const bool folder = i + 1 < parts.size();
        if (const auto [known, fresh] = taken_.try_emplace(path, folder);
            !fresh && !(folder && known->second)) {
            fault = "another has the same name, or one that differs only in case; rename it";
        }
    }
    bytes_ += std::min<std::uintmax_t>(size, max_pack_bytes + 1);
    if (++admitted_ > max_pack_files || bytes_ > max_pack_bytes) {
        fault = fmt::format(
            "with it the pack is over the limit of {} files and {} MiB; split it in two",
            max_pack_files, max_pack_bytes >> 20U);
    }
    if (fault) {
        refuse(clean, *fault);
    }
    return fault ? std::nullopt : std::optional(clean);
}

Parsed<PackFiles> PackGate::finish(PackFiles files) {
    std::vector<std::string> roots;
    for (const auto& [name, bytes] : files) {
        if (fs::path(name).filename() == manifest_name) {
            roots.push_back(name.substr(0, name.size() - manifest_name.size()));
        }
    }
    if (roots.size() != 1 && !failed()) {
        refuse("", roots.empty()
                       ? "it is no pack, as it has no pack.toml; add one with name = \"...\""
                       : "it has more than one pack.toml; make each pack on its own");
    }
    PackFiles inside;
    for (auto& [name, bytes] : files) {
        if (!failed() && name.starts_with(roots[0])) {
            inside[name.substr(roots[0].size())] = std::move(bytes);
        } else if (!failed()) {
            report_.warn({}, fmt::format("{} is left out, as it is not in the pack's folder",
                                         in_quotes(name)));
        }
    }
    return report_.finish(std::move(inside));
}

Parsed<PackFiles> read_pack_folder(const fs::path& folder) {
    PackGate gate(folder.string());
    PackFiles files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error);
         !error && entry != end(entry) && !gate.failed(); entry.increment(error)) {
        std::error_code ignored;
        const fs::file_status status = entry->symlink_status(ignored);
        if (PackGate::is_litter(entry->path().filename().string())) {
            entry.disable_recursion_pending();
        }
        const std::string name = entry->path().lexically_relative(folder).generic_string() +
                                 (is_directory(status) ? "/" : "");
        const std::optional<std::string> kept = gate.admit(
            name, is_regular_file(status) ? entry->file_size(ignored) : 0, is_symlink(status));
        if (!kept) {
            continue;
        }
        if (std::optional<std::string> bytes = is_regular_file(status)
                                                   ? read_file(entry->path(), max_pack_bytes).value
                                                   : std::nullopt) {
            files[*kept] = std::move(*bytes);
        } else {
            gate.refuse(*kept, "it cannot be read as a plain file");
        }
    }
    if (error) {
        gate.refuse("", "cannot read it: " + error.message());
    }
    return gate.finish(std::move(files));
}

bool is_pack_path(const fs::path& path) {
    return is_zip_name(path) || is_manifest(path) || is_manifest(path / manifest_name);
}

Parsed<PackFiles> read_pack(const fs::path& path) {
    std::error_code ignored;
    if (is_directory(path, ignored)) {
        return read_pack_folder(path);
    }
    if (is_manifest(path)) {
        return read_pack_folder(path.has_parent_path() ? path.parent_path() : ".");
    }
    Parsed<PackFiles> result;
    if (const std::optional<std::string> zip = result.take(read_file(path, max_zip_bytes))) {
        result.value = result.take(read_zip(*zip, path.string()));
    }
    return result;
}

std::optional<Diagnostic> write_pack_folder(const PackFiles& files, const fs::path& folder) {
    for (const auto& [name, bytes] : files) {
        std::error_code ignored; // the write then fails, and says why
        create_directories((folder / name).parent_path(), ignored);
        if (std::optional<Diagnostic> fault = write_file_atomically(folder / name, bytes)) {
            return fault;
        }
    }
    return std::nullopt;
}

std::uint64_t digest_of(const PackFiles& files) {
    Hasher hash;
    for (const auto& [name, bytes] : files) {
        hash.add(hash_of_text(name), hash_of_text(bytes));
    }
    return hash.value();
}

} // namespace kladfall
