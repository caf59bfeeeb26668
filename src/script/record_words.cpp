#include "script/record_words.hpp"

#include "script/expectation.hpp"
#include "sim/world.hpp"
#include <charconv>
#include <fmt/format.h>

namespace kladfall {
namespace {

constexpr Range<int> all_ticks{0, most_script_ticks};

int read_version(Words& words, std::string_view name, int newest) {
    const int given = words.integer(fmt::format("the {}", name), {1, 1'000'000});
    if (given > newest) {
        words.reject(
            fmt::format("{} {} is newer than this game, which reads up to {}; update Kladfall",
                        name, given, newest));
    }
    return given;
}

} // namespace

bool RecordReader::read_entry(Words& words) {
    enum Word : std::uint8_t { format, rules, seed, players, file, check, end, assisted };
    constexpr std::array<std::string_view, 8> names{"format", "rules", "seed", "players",
                                                    "file",   "check", "end",  "assisted"};
    open_file_ = nullptr;
    const int line = words.position().line;
    const std::optional<std::size_t> word = words.take_if_among(names);
    switch (word.value_or(names.size())) {
    case format: read_version(words, "format", script_format); break;
    case rules: record_->rules = read_version(words, "rules", Rules::newest); break;
    case seed: record_->seed = words.unsigned_number("the seed"); break;
    case players:
        record_->players = words.integer("the number of players", {1, max_runners});
        break;
    case file: {
        const auto which =
            static_cast<script::Embedded>(words.choice("a file", script::embedded_names));
        open_file_ = &(record_->files[which] = {line}).text;
        break;
    }
    case assisted: record_->assisted = true; break;
    case check: read_checks(words); break;
    case end: {
        const Tick tick = words.integer("the last tick", all_ticks);
        words.choice("an outcome", outcome_names);
        record_->end = {tick, words.unsigned_number("the hash", 16)};
        break;
    }
    default: break;
    }
    return word.has_value();
}

bool RecordReader::read_file_line(std::string_view line) {
    if (open_file_ == nullptr || !line.starts_with('|')) {
        return false;
    }
    open_file_->append(line.substr(1)).push_back('\n');
    return true;
}

void RecordReader::read_checks(Words& words) {
    std::vector<script::Check>& checks = record_->checks;
    const int first = words.integer("the first tick", all_ticks);
    const std::ptrdiff_t due = std::ssize(checks) + 1;
    if (first != due) {
        words.reject(
            fmt::format("the checks must go on at tick {}; a line is missing or doubled", due));
    }
    const std::string digits = words.word("a row of checks");
    for (std::size_t at = 0; at < digits.size(); at += script::check_digits) {
        const std::string one = digits.substr(at, script::check_digits);
        const char* last = one.data() + one.size();
        if (std::from_chars(one.data(), last, checks.emplace_back(), 16).ptr != last ||
            one.size() != script::check_digits) {
            words.reject("checks are three hexadecimal digits for each tick");
        }
    }
}

} // namespace kladfall
