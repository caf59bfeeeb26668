#include "base/files.hpp"

#include <fmt/format.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "system/files.hpp"
#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>

namespace kladfall {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

} // namespace

Parsed<std::string> read_file(const fs::path& path, std::size_t limit) {
    Report report(path.string());
    std::string bytes;
    const File file = open_to_read(path);
    std::array<char, 1U << 14U> chunk{};
    for (bool more = file != nullptr; more && bytes.size() <= limit;) {
        const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get());
        bytes.append(chunk.data(), count);
        more = count == chunk.size();
    }
    if (!file || std::ferror(file.get()) != 0) {
        report.error({}, fmt::format("cannot read it: {}", last_error().message()));
    } else if (bytes.size() > limit) {
        report.error({1},
                     fmt::format("the file is larger than the limit of {} MiB; make it smaller",
                                 limit >> 20U));
    }
    return report.finish(std::move(bytes));
}

Parsed<std::string> read_text_file(const fs::path& path) {
    return parse_file(path, [](std::string_view bytes, std::string file) {
        Report report(std::move(file));
        std::string text = decode_text(bytes, report).value_or("");
        return report.finish(std::move(text));
    });
}

bool lies_inside(const fs::path& path, const fs::path& folder) {
    std::error_code error;
    const fs::path rest = fs::relative(path, folder, error);
    return !error && !rest.empty() && !leads_outside(rest);
}

bool leads_outside(const fs::path& name) {
    return name.has_root_path() || std::ranges::count(name, "..") > 0;
}

std::vector<fs::path> files_under(const fs::path& folder,
                                  std::initializer_list<std::string_view> endings) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(
             folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != end(entry); entry.increment(error)) {
        std::error_code ignored;
        if (std::ranges::count(endings, lower_case(entry->path().extension().string())) > 0 &&
            !entry->is_directory(ignored)) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace kladfall
