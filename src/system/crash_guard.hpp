#pragma once

#include <functional>
#include <string>

namespace kladfall {

/// While it lives, a crash calls `last_words` with its cause and the stack, and then ends the
/// process as it would have ended. A system has one handler for a process, so there is one guard at
/// a time.
///
/// The process is unsound by then. So `last_words` should do first what matters most: it may crash
/// or hang in turn, and is then cut off.
class CrashGuard {
public:
    using LastWords = std::function<void(const std::string&)>;

    explicit CrashGuard(LastWords last_words);
    CrashGuard(const CrashGuard&) = delete;
    CrashGuard(CrashGuard&&) = delete;
    CrashGuard& operator=(const CrashGuard&) = delete;
    CrashGuard& operator=(CrashGuard&&) = delete;
    ~CrashGuard();

private:
    LastWords last_words_;
};

} // namespace kladfall
