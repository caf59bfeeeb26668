#include "run/crash_report.hpp"

#include "base/atomic_write.hpp"
#include "base/files.hpp"
#include "profile/time_stamp.hpp"

namespace kladfall {
namespace {

/// It holds the name of the last report.
constexpr std::string_view unseen_mark = "unseen";

} // namespace

void store_crash(const Folders& folders, const std::string& report, const Attempt* run) {
    if (folders.crashes().empty()) {
        return;
    }
    const auto store = [&](std::string_view name, std::string_view text) {
        static_cast<void>(
            write_file_atomically(folders.crashes() / name, text)); // nobody is left to tell
    };
    std::error_code ignored;
    create_directories(folders.crashes(), ignored);
    const std::string stem = time_stamp();
    store(stem + ".txt", report);
    store(unseen_mark, stem + ".txt");
    if (run != nullptr) {
        // With the tick that was under way, so that the replay leads into the same crash.
        Recording recording = run->recording;
        if (recording.ticks() < run->game.world.tick) {
            recording.add(run->latest_inputs, run->game.world);
        }
        store(stem + ".replay", recording.to_replay(run->scenario, run->game.world));
    }
}

std::optional<std::filesystem::path> take_unseen_crash(const Folders& folders) {
    const std::filesystem::path mark = Folders::in(folders.crashes(), unseen_mark);
    const std::optional<std::string> name = read_file(mark).value;
    std::error_code ignored;
    return name && remove(mark, ignored) ? std::optional(folders.crashes() / *name) : std::nullopt;
}

} // namespace kladfall
