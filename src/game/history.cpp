#include "game/history.hpp"

#include <algorithm>

namespace kladfall {
namespace {

/// `kladfall bench rewind` compares this with the memory that is really taken.
std::size_t bytes_of_a_copy(const World& world) {
    constexpr std::size_t bytes_a_cell = 8;
    constexpr std::size_t small_parts = 3000;
    const Grid<Tile>& tiles = world.arena.tiles();
    return sizeof(World) + small_parts +
           (static_cast<std::size_t>(tiles.width()) * tiles.height() * bytes_a_cell) +
           (world.arena.bricks().size() * sizeof(Brick)) +
           (world.arena.openables().size() * sizeof(Openable)) +
           (world.circuits.size() * 3 * sizeof(Circuit)) +
           (world.blocks.space().bodies().size() * 2 * sizeof(Body)) +
           (world.blocks.space().joints().size() * 3 * sizeof(Joint) / 2) +
           (world.finds.size() * sizeof(Find)) + (world.guards.size() * sizeof(Guard)) +
           (world.entities.size() * 3 * sizeof(Entity) / 2);
}

/// A large world is copied less often, as each copy takes time too.
Tick spacing_for(std::size_t bytes) {
    constexpr std::size_t bytes_a_tick = 160'000;
    return std::clamp<Tick>(static_cast<Tick>(bytes / bytes_a_tick) + 1, 2, ticks_per_second);
}

std::optional<Landmark::Kind> landmark_of(const Event& any) {
    using enum Landmark::Kind;
    constexpr int big_side = 2 * tile_px;
    if (const auto* died = std::get_if<event::ActorDied>(&any)) {
        return died->kind == ActorKind::runner ? std::optional(death) : std::nullopt;
    }
    if (holds<event::PreciousLost>(any)) {
        return death;
    }
    if (const auto* chest = std::get_if<event::ChestOpened>(&any)) {
        return chest->held_key ? std::optional(key) : std::nullopt;
    }
    if (const auto* find = std::get_if<event::FindTaken>(&any)) {
        return find->kind == FindKind::key ? std::optional(key) : std::nullopt;
    }
    const BrokenBlock* block = broken_block(any);
    const bool big = holds<event::Blasted, event::StructureCracked>(any) ||
                     (block != nullptr && !block->parent.fragment.smaller_than(big_side));
    return big ? std::optional(big_break) : std::nullopt;
}

} // namespace

void History::note_landmarks(const World& world) {
    for (const Event& event : world.events) {
        const std::optional<Landmark::Kind> kind = landmark_of(event);
        const bool repeats = !landmarks_.empty() && landmarks_.back().kind == kind &&
                             world.tick - landmarks_.back().tick < ticks_per_second;
        if (kind && !repeats) {
            landmarks_.push_back({world.tick, *kind});
        }
    }
}

void History::remember(const World& world) {
    note_landmarks(world);
    const std::size_t bytes = bytes_of_a_copy(world);
    if (!copies_.empty() && (world.outcome != Outcome::playing ||
                             world.tick - copies_.back().tick < spacing_for(bytes))) {
        return;
    }
    auto copy = std::make_unique<World>(world);
    copy->events = Events();
    copies_.push_back({world.tick, bytes, std::move(copy)});
    for (bytes_ += bytes; bytes_ > budget_ && copies_.size() > 2;) {
        drop_the_least_missed();
    }
}

/// The gaps between copies come to grow with the square root of their age. The first stays.
void History::drop_the_least_missed() {
    const auto loss = [&](std::size_t i) {
        const auto gap = static_cast<float>(copies_[i + 1].tick - copies_[i - 1].tick);
        return gap * gap / static_cast<float>(copies_.back().tick - copies_[i].tick);
    };
    std::size_t least = 1;
    float least_loss = loss(1);
    for (std::size_t i = 2; i + 1 < copies_.size(); ++i) {
        if (const float own = loss(i); own < least_loss) {
            least = i;
            least_loss = own;
        }
    }
    bytes_ -= copies_[least].bytes;
    copies_.erase(copies_.begin() + static_cast<std::ptrdiff_t>(least));
}

const World& History::at_or_before(Tick tick) const {
    return *std::prev(std::ranges::upper_bound(copies_, std::max(tick, reach()), {}, &Copy::tick))
                ->world;
}

const World& History::recall(Tick tick) {
    const World& world = at_or_before(tick);
    for (; copies_.back().tick > world.tick; copies_.pop_back()) {
        bytes_ -= copies_.back().bytes;
    }
    std::erase_if(landmarks_, [&](const Landmark& mark) { return mark.tick > world.tick; });
    return world;
}

} // namespace kladfall
