// libFuzzer's way in. $KLADFALL_FUZZ names the target.
#include "support/fuzz_targets.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const kladfall::Installation files = kladfall::find_installation().value.value();
    static const std::string name = std::getenv("KLADFALL_FUZZ");
    kladfall::FuzzTargets{files}.run(name, {bytes, size});
    return 0;
}
