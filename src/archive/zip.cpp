#include "archive/zip.hpp"

#include <ctime>
#include <memory>
#include <stdexcept>
#include <utility>
#include <zip.h>

namespace kladfall {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// Null if it fails. The source stays the caller's.
ZipArchive open_archive(const ZipSource& source, int flags) {
    ZipArchive archive(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr,
                       zip_discard);
    if (archive) {
        zip_source_keep(source.get());
    }
    return archive;
}

bool is_link_entry(zip_t& archive, zip_uint64_t index) {
    constexpr zip_uint32_t file_type = 0170000;
    constexpr zip_uint32_t link = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(&archive, index, 0, &system, &attributes);
    return (system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) &&
           (attributes >> 16U & file_type) == link;
}

/// Never more than the size that the zip declares, which the gate has counted.
std::optional<std::string> unpack_entry(zip_t& archive, const zip_stat_t& entry) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(&archive, entry.index, 0), zip_fclose);
    std::string bytes(entry.size, '\0');
    char extra = 0;
    // The checksum is tested by the read that finds the end.
    const bool whole =
        file && std::cmp_equal(zip_fread(file.get(), bytes.data(), entry.size), entry.size) &&
        zip_fread(file.get(), &extra, 1) == 0;
    return whole ? std::optional(std::move(bytes)) : std::nullopt;
}

void require_zip(bool done) {
    if (!done) {
        throw std::runtime_error("cannot make the zip");
    }
}

} // namespace

Parsed<PackFiles> read_zip(std::string_view bytes, std::string file) {
    PackGate gate(std::move(file));
    const ZipSource source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr),
                           zip_source_free);
    const ZipArchive archive = open_archive(source, ZIP_RDONLY);
    if (!archive) {
        gate.refuse("", "it is no zip, or it is damaged or cut short; fetch it again");
        return gate.finish({});
    }
    // All the names and sizes first, so that nothing is unpacked from a zip that is refused.
    std::vector<std::pair<std::string, zip_stat_t>> wanted;
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive.get(), 0));
    for (zip_uint64_t index = 0; index < count && !gate.failed(); ++index) {
        zip_stat_t entry{};
        if (zip_stat_index(archive.get(), index, ZIP_FL_ENC_GUESS, &entry) != 0) {
            gate.refuse("", "its list of files is damaged; fetch it again");
        } else if (auto name = gate.admit(entry.name, entry.size, is_link_entry(*archive, index))) {
            wanted.emplace_back(std::move(*name), entry);
        }
    }
    PackFiles files;
    for (std::size_t i = 0; i < wanted.size() && !gate.failed(); ++i) {
        const auto& [name, entry] = wanted[i];
        if (std::optional<std::string> content = unpack_entry(*archive, entry)) {
            files[name] = std::move(*content);
        } else {
            gate.refuse(name, entry.encryption_method != ZIP_EM_NONE
                                  ? "it needs a password; zip the pack without one"
                                  : "it is damaged, or packed in an unknown way; zip it again");
        }
    }
    return gate.finish(std::move(files));
}

std::string write_zip(const PackFiles& files) {
    std::tm local{.tm_mday = 1, .tm_year = 100, .tm_isdst = -1}; // a zip's times have no zone
    const std::time_t fixed_time = std::mktime(&local);
    const ZipSource target(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    ZipArchive archive = open_archive(target, ZIP_TRUNCATE);
    require_zip(archive != nullptr);
    for (const auto& [name, bytes] : files) {
        ZipSource content(zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0),
                          zip_source_free);
        const zip_int64_t index =
            content ? zip_file_add(archive.get(), name.c_str(), content.get(), ZIP_FL_ENC_GUESS)
                    : -1;
        require_zip(index >= 0);
        zip_source_keep(content.get());
        zip_file_set_mtime(archive.get(), index, fixed_time, 0);
        zip_file_set_external_attributes(archive.get(), index, 0, ZIP_OPSYS_UNIX, 0100644U << 16U);
        const bool packed = name.ends_with(".png") || name.ends_with(".ogg");
        zip_set_file_compression(archive.get(), index, packed ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 6);
    }
    require_zip(zip_close(archive.get()) == 0);
    static_cast<void>(archive.release()); // NOLINT(*-unused-return-value): closing has freed it

    zip_stat_t made{};
    require_zip(zip_source_stat(target.get(), &made) == 0 && zip_source_open(target.get()) == 0);
    std::string zip(made.size, '\0');
    require_zip(std::cmp_equal(zip_source_read(target.get(), zip.data(), zip.size()), zip.size()));
    zip_source_close(target.get());
    return zip;
}

} // namespace kladfall
