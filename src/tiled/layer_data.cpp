#include "tiled/layer_data.hpp"

#include "base/text.hpp"
#include <cmath>
#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

namespace kladfall {
namespace {

using Bytes = std::vector<unsigned char>;

std::optional<Bytes> from_base64(std::string_view text) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes;
    unsigned store = 0;
    unsigned bits = 0;
    for (const char letter : text) {
        if (const std::size_t digit = digits.find(letter); digit != std::string_view::npos) {
            store = (store << 6U | static_cast<unsigned>(digit)) & 0xffffU;
            bits += 6;
            if (bits >= 8) {
                bytes.push_back(static_cast<unsigned char>(store >> (bits -= 8)));
            }
        } else if (std::string_view("= \t\n").find(letter) == std::string_view::npos) {
            return std::nullopt;
        }
    }
    return bytes;
}

bool unpack(Bytes& packed, std::string_view method, Bytes& plain) {
    if (method == "zstd") {
        return ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) ==
               plain.size();
    }
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = plain.data(),
                    .avail_out = static_cast<uInt>(plain.size())};
    const bool whole = inflateInit2(&stream, zlib_or_gzip) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

std::vector<std::uint32_t> packed_ids(const std::string& text, std::string_view method,
                                      std::size_t count) {
    Bytes bytes = from_base64(text).value_or(Bytes{});
    if (!method.empty()) {
        Bytes plain(4 * count);
        bytes = unpack(bytes, method, plain) ? std::move(plain) : Bytes{};
    }
    std::vector<std::uint32_t> ids(bytes.size() == 4 * count ? count : 0);
    for (std::size_t i = 0; i < 4 * ids.size(); ++i) {
        ids[i / 4] |= std::uint32_t{bytes[i]} << (i % 4 * 8);
    }
    return ids;
}

} // namespace

std::optional<std::vector<std::uint32_t>>
read_tile_ids(const TiledNode& layer, const TiledNode& holder, std::size_t count, Report& report) {
    const std::string name = in_quotes(text_in(layer, "name"));
    const std::string method = text_in(layer, "compression");
    if (!method.empty() && method != "zlib" && method != "gzip" && method != "zstd") {
        report.error(line_of(holder),
                     fmt::format("the layer {} is compressed with {}; use zlib, gzip, zstd or none",
                                 name, in_quotes(method)));
        return std::nullopt;
    }
    const std::string encoding = text_in(layer, "encoding");
    if (!encoding.empty() && encoding != "csv" && encoding != "base64") {
        report.error(line_of(holder),
                     fmt::format("the layer {} has the encoding {}; use CSV, Base64 or XML", name,
                                 in_quotes(encoding)));
        return std::nullopt;
    }
    std::vector<std::uint32_t> ids;
    if (encoding == "base64") {
        ids = packed_ids(text_in(holder, "data"), method, count);
    }
    for (const TiledNode& id : list_in(holder, "data")) {
        const double number = id.is_number() ? id.get<double>() : -1;
        if (number < 0 || number > UINT32_MAX || number != std::floor(number)) {
            ids.clear();
            break;
        }
        ids.push_back(static_cast<std::uint32_t>(number));
    }
    if (ids.size() != count) {
        report.error(line_of(holder),
                     fmt::format("the data of the layer {} is damaged, or is not the {} tiles that "
                                 "its size says; save it again from Tiled",
                                 name, count));
        return std::nullopt;
    }
    return ids;
}

} // namespace kladfall
