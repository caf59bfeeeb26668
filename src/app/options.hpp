#pragma once

// The kinds of option that the commands share, and what is refused before any file is read.

#include "base/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <charconv>
#include <filesystem>
#include <span>

namespace kladfall {

/// Plain decimal only: CLI11 alone would read "010" as 8, and "-1" as a huge unsigned number.
template <typename Number, typename Target>
void add_number(CLI::App& command, const std::string& name, Target& target, Number low, Number high,
                const std::string& help) {
    const auto read = [&target, name, low, high](const std::string& text) {
        Number value{};
        const char* end = text.data() + text.size();
        const auto result = std::from_chars(text.data(), end, value);
        const bool in_range = value >= low && value <= high; // false for NaN
        if (result.ec != std::errc{} || result.ptr != end || !in_range) {
            throw CLI::ValidationError(name, fmt::format("give a number from {} to {}", low, high));
        }
        target = value;
    };
    command.add_option_function<std::string>(name, read, help)->type_name("N");
}

inline CLI::Option* add_path(CLI::App& command, const std::string& name,
                             std::filesystem::path& target, const std::string& help) {
    const auto read = [&target](const std::string& text) { target = text; };
    return command.add_option_function<std::string>(name, read, help)->type_name("FILE");
}

template <typename Enum, typename Target>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Target& target,
                        std::span<const std::string_view> names, const std::string& help) {
    const auto read = [&target, names](const std::string& text) {
        target = static_cast<Enum>(std::ranges::find(names, text) - names.begin());
    };
    return command.add_option_function<std::string>(name, read, help)
        ->check(CLI::IsMember(std::vector<std::string>(names.begin(), names.end())));
}

inline void refuse_overwriting(std::initializer_list<std::filesystem::path> inputs,
                               const std::filesystem::path& output) {
    for (const std::filesystem::path& input : inputs) {
        if (std::error_code ignored; std::filesystem::equivalent(output, input, ignored)) {
            throw CLI::ValidationError(output.string(),
                                       "this run reads that file; write to another");
        }
    }
}

/// Without this, a misspelt command is taken for a level, and the next word gets the blame.
inline void refuse_unknown_command(const CLI::App& app, const std::string& word) {
    std::vector<std::string_view> names;
    for (const CLI::App* command : app.get_subcommands({})) {
        names.push_back(command->get_name());
    }
    std::error_code ignored;
    if (!word.starts_with('-') && word.find_first_of("./") == std::string::npos &&
        std::ranges::count(names, word) == 0 && !std::filesystem::exists(word, ignored)) {
        throw CLI::ValidationError(
            fmt::format("{} is no command or file; {}", in_quotes(word), suggestion(word, names)));
    }
}

/// The first path and all the words left over. A list option of CLI11 would take "[old]" for a
/// list.
inline std::vector<std::filesystem::path> paths_given(const CLI::App& command,
                                                      const std::filesystem::path& first) {
    std::vector<std::filesystem::path> paths{first};
    bool options_ended = false;
    for (const std::string& word : command.remaining()) {
        if (!options_ended && word == "--") {
            options_ended = true;
        } else if (!options_ended && word.starts_with('-')) {
            throw CLI::ExtrasError({word});
        } else {
            paths.emplace_back(word);
        }
    }
    return paths;
}

} // namespace kladfall
