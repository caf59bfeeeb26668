#include "system/crash_guard.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <dlfcn.h>
#include <execinfo.h>
#include <fmt/format.h>
#include <span>
#include <string_view>
#include <unistd.h>
#include <vector>

namespace kladfall {
namespace {

struct FatalSignal {
    int number = 0;
    std::string_view cause;
    struct sigaction before{};
};

struct Handling {
    std::atomic<const CrashGuard::LastWords*> last_words = nullptr;
    std::array<FatalSignal, 5> signals{{{SIGSEGV, "a bad memory access"},
                                        {SIGBUS, "a bus error"},
                                        {SIGFPE, "an arithmetic fault"},
                                        {SIGILL, "an illegal instruction"},
                                        {SIGABRT, "an abort"}}};
    std::vector<char> stack; ///< for the handler, as the crash may be that the usual one is full
    stack_t stack_before{};
};

// NOLINTNEXTLINE(*-avoid-non-const-global-variables): a signal's handler is given nothing of ours
Handling handling;

std::string stack_text() {
    std::array<void*, 32> frames{};
    std::string text;
    for (void* frame : std::span(frames).first(backtrace(frames.data(), frames.size()))) {
        if (Dl_info module{}; dladdr(frame, &module) != 0) {
            const std::string_view file = module.dli_fname;
            text += fmt::format("\n  {}+{:#x}", file.substr(file.rfind('/') + 1),
                                static_cast<char*>(frame) - static_cast<char*>(module.dli_fbase));
        }
    }
    return text;
}

void restore_handlers() {
    for (const FatalSignal& signal : handling.signals) {
        sigaction(signal.number, &signal.before, nullptr);
    }
}

void on_fatal_signal(int number) {
    constexpr unsigned patience = 10; // seconds, after which the alarm ends the process
    restore_handlers();
    alarm(patience);
    const CrashGuard::LastWords* last_words = handling.last_words.exchange(nullptr);
    for (const FatalSignal& signal : handling.signals) {
        if (last_words != nullptr && signal.number == number) {
            (*last_words)(std::string(signal.cause) + stack_text());
        }
    }
    static_cast<void>(raise(number));
}

} // namespace

CrashGuard::CrashGuard(LastWords last_words) : last_words_(std::move(last_words)) {
    handling.last_words = &last_words_;
    handling.stack.resize(std::size_t{1} << 20U);
    stack_t stack{};
    stack.ss_sp = handling.stack.data();
    stack.ss_size = handling.stack.size();
    sigaltstack(&stack, &handling.stack_before);
    struct sigaction action{};
    action.sa_handler = on_fatal_signal;
    action.sa_flags = SA_ONSTACK;
    for (FatalSignal& signal : handling.signals) {
        sigaction(signal.number, &action, &signal.before);
    }
}

CrashGuard::~CrashGuard() {
    restore_handlers();
    sigaltstack(&handling.stack_before, nullptr);
    handling.last_words = nullptr;
}

} // namespace kladfall
