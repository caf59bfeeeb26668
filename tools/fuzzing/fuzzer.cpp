// libFuzzer's way in. $KLADFALL_FUZZ names the target.
#include "support/fuzz_targets.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const kladfall::Installation files = kladfall::find_installation().value.value();
    static const std::string name = std::getenv("KLADFALL_FUZZ");
    const kladfall::FuzzTargets targets{files};
    // Packets are changed from a real stream of them: an input is pairs of a place and a byte.
    static const std::string sample = name == "net" ? targets.net_sample() : "";
    std::string input = sample.empty() ? std::string(bytes, size) : sample;
    for (std::size_t i = 0; i + 2 < size && !sample.empty(); i += 3) {
        const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
        input[(byte(i) * 256U + byte(i + 1)) % input.size()] = bytes[i + 2];
    }
    targets.run(name, input);
    return 0;
}
