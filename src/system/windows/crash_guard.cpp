#include "system/crash_guard.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <fmt/format.h>
#include <span>
#include <windows.h>

namespace kladfall {
namespace {

// NOLINTNEXTLINE(*-avoid-non-const-global-variables): the system's handler is given nothing of ours
std::atomic<const CrashGuard::LastWords*> guarding = nullptr;

void say_last_words(std::string cause) {
    std::array<void*, 32> frames{};
    const char* program = reinterpret_cast<const char*>(GetModuleHandleW(nullptr));
    for (void* frame :
         std::span(frames).first(CaptureStackBackTrace(0, frames.size(), frames.data(), nullptr))) {
        cause += fmt::format("\n  kladfall{:+#x}", static_cast<char*>(frame) - program);
    }
    if (const CrashGuard::LastWords* last_words = guarding.exchange(nullptr)) {
        (*last_words)(cause);
    }
}

LONG WINAPI on_exception(EXCEPTION_POINTERS* exception) {
    say_last_words(fmt::format("exception {:#x}", exception->ExceptionRecord->ExceptionCode));
    return EXCEPTION_CONTINUE_SEARCH;
}

} // namespace

CrashGuard::CrashGuard(LastWords last_words) : last_words_(std::move(last_words)) {
    guarding = &last_words_;
    ULONG reserve = 256 * 1024; // bytes for the handler, as the crash may be that the stack is full
    SetThreadStackGuarantee(&reserve);
    SetUnhandledExceptionFilter(on_exception);
    static_cast<void>(std::signal(SIGABRT, [](int) { say_last_words("an abort"); }));
}

CrashGuard::~CrashGuard() {
    guarding = nullptr;
}

} // namespace kladfall
