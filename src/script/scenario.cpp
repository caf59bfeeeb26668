#include "script/scenario.hpp"

#include "base/files.hpp"
#include "content/level_reader.hpp"

namespace kladfall {

Parsed<Scenario> Scenario::from_text(Source source, const Catalog& catalog) {
    Parsed<Scenario> result;
    if (std::optional<Level> level = result.take(parse_level(source.text, source.file, catalog))) {
        result.value = {std::move(source), std::move(*level), {std::shared_ptr<void>(), &catalog}};
    }
    return result;
}

Parsed<Scenario> Scenario::from_file(const std::filesystem::path& path, const Catalog& catalog) {
    Parsed<Scenario> result;
    if (std::optional<std::string> text = result.take(read_text_file(path))) {
        result.value = result.take(from_text({path.string(), std::move(*text)}, catalog));
    }
    return result;
}

} // namespace kladfall
