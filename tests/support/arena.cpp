#include "support/arena.hpp"

#include "content/level_reader.hpp"
#include "script/script_player.hpp"

#include "sim/entities/factory.hpp"
#include <fmt/format.h>

namespace kladfall {

std::ostream& operator<<(std::ostream& out, Cell cell) {
    return out << fmt::format("[{}, {}]", cell.x, cell.y);
}

std::ostream& operator<<(std::ostream& out, Vec2 point) {
    return out << fmt::format("({}, {})", point.x, point.y);
}

const Installation& installed() {
    static const Installation installation = present(find_installation().value);
    return installation;
}

MaterialId material_id(std::string_view name) {
    return present(installed().catalog.materials.find(name));
}

const Material& material(std::string_view name) {
    return installed().catalog.materials[material_id(name)];
}

std::string text_of(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += to_string(diagnostic) + "\n";
    }
    return text;
}

std::string TestGame::try_play(std::string_view script) {
    Parsed<Script> parsed = parse_script(script, "script");
    if (!parsed.value) {
        return text_of(parsed.diagnostics);
    }
    ScriptPlayer player(std::move(*parsed.value));
    while (const std::optional<Inputs> inputs = player.next(world)) {
        step(*inputs);
        history.insert(history.end(), world.events.begin(), world.events.end());
        if (after_each_tick) {
            after_each_tick();
        }
    }
    const std::optional<Diagnostic>& failure = player.failure();
    return failure ? to_string(*failure) : "";
}

void TestGame::play(std::string_view script) {
    if (const std::string failure = try_play(script); !failure.empty()) {
        FAIL(failure);
    }
}

void TestGame::wait_until(const std::function<bool()>& done, int patience) {
    for (; !done() && patience > 0; --patience) {
        play("1 wait");
    }
    REQUIRE(done());
}

const Gbot& TestGame::gbot() const {
    return world.gbots.at(0);
}

std::vector<Entity> TestGame::named(std::string_view name) const {
    std::vector<Entity> found;
    for (const auto& [id, entity] : world.entities) {
        if (world.archetype_of(entity).name == name) {
            found.emplace_back(entity).position = world.position_of(entity);
        }
    }
    return found;
}

Entity TestGame::the(std::string_view name) const {
    const std::vector<Entity> found = named(name);
    REQUIRE(found.size() == 1);
    return found[0];
}

void TestGame::launch_bullet(Vec2 from, Vec2 velocity) {
    spawn_shot(world, present(catalog->cast.archetypes.find("bullet")), Team::players, from,
               velocity);
}

std::string TestGame::brick(Cell cell) const {
    const Brick* found = world.arena.brick(cell);
    return found != nullptr ? found->quarters() : "no brick";
}

int TestGame::bearing_count() const {
    return static_cast<int>(world.blocks.space().bodies().size());
}

const Body& TestGame::block(int index) const {
    REQUIRE(index < bearing_count());
    return std::next(world.blocks.space().bodies().begin(), index)->second;
}

Level sketch(std::string_view map, const ArenaOptions& options) {
    Parsed<Level> parsed =
        parse_level(fmt::format("mode = 'sandbox'\nmap = '''{}'''\n{}", map, options.toml),
                    "sketch", installed().catalog);
    if (!parsed.value) {
        throw std::runtime_error(text_of(parsed.diagnostics));
    }
    parsed.value->mode = options.mode;
    return std::move(*parsed.value);
}

TestGame arena(std::string_view map, const ArenaOptions& options) {
    return {sketch(map, options), installed().catalog, options.seed, {options.fps}};
}

std::string block_at(float x, float y, int size, std::string_view material, std::string_view more) {
    return fmt::format("[[block]]\nat = [{}, {}]\nsize = {}\nmaterial = '{}'\n{}\n", x, y, size,
                       material, more);
}

} // namespace kladfall
