#include "archive/passing_folder.hpp"

#include <fmt/format.h>

#include <chrono>
#include <random>

namespace kladfall {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view passing_prefix = ".kladfall-";

} // namespace

PassingFolder::PassingFolder(const fs::path& parent) {
    std::random_device random;
    std::error_code ignored;
    path_ = absolute(parent, ignored) /
            fmt::format("{}{:08x}{:08x}", passing_prefix, random(), random());
    create_directory(path_, ignored);
    permissions(path_, fs::perms::owner_all, ignored);
}

PassingFolder::~PassingFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
}

std::string PassingFolder::as_if_in(const std::string& source, std::string text) const {
    const std::string own = path_.string();
    for (std::size_t at = text.find(own); at != std::string::npos;
         at = text.find(own, at + source.size())) {
        text.replace(at, own.size(), source);
    }
    return text;
}

Diagnostic PassingFolder::as_if_in(const std::string& source, Diagnostic diagnostic) const {
    diagnostic.file = as_if_in(source, diagnostic.file);
    diagnostic.message = as_if_in(source, diagnostic.message);
    return diagnostic;
}

void PassingFolder::sweep(const fs::path& parent) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(parent, ignored)) {
        if (entry.path().filename().string().starts_with(passing_prefix) &&
            fs::file_time_type::clock::now() - entry.last_write_time(ignored) >
                std::chrono::hours(24)) {
            remove_all(entry.path(), ignored);
        }
    }
}

} // namespace kladfall
