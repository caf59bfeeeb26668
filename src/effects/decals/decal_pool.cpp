#include "effects/decals/decal_pool.hpp"

namespace kladfall {

void DecalPool::set_limits(DecalLimits limits) {
    limits_ = limits;
    const std::ptrdiff_t excess =
        std::max<std::ptrdiff_t>(decals_.end() - first_passing() - limits.capacity, 0);
    decals_.erase(first_passing(), first_passing() + excess);
    decals_.reserve(first_passing() - decals_.begin() + limits.capacity);
}

std::vector<Decal>::iterator DecalPool::first_passing() {
    return std::ranges::partition_point(decals_, &Decal::lasting);
}

void DecalPool::add(Decal decal) {
    if (decal.lasting) {
        note_root_of(decal);
        decals_.insert(first_passing(), decal);
        return;
    }
    if (limits_.capacity == 0) {
        return;
    }
    if (decals_.end() - first_passing() == limits_.capacity) {
        decals_.erase(first_passing());
    }
    decal.born = now_;
    note_root_of(decal);
    decals_.push_back(decal);
}

void DecalPool::step() {
    ++now_;
    const auto visible = [&](const Decal& decal) { return opacity(decal) > 0; };
    decals_.erase(first_passing(), std::find_if(first_passing(), decals_.end(), visible));
    marked_roots_.reset();
    for (const Decal& decal : decals_) {
        note_root_of(decal);
    }
}

void DecalPool::rewind(Tick ticks) {
    now_ -= ticks;
    std::erase_if(decals_, [&](const Decal& decal) { return !decal.lasting && decal.born > now_; });
}

void DecalPool::note_root_of(const Decal& decal) {
    if (const auto* on = std::get_if<anchor::Block>(&decal.anchor)) {
        marked_roots_.set(static_cast<std::size_t>(on->lineage.root) % marked_roots_.size());
    }
}

void DecalPool::hand_down(const Piece& parent, std::span<const Piece> children) {
    if (!marked_roots_[static_cast<std::size_t>(parent.fragment.lineage.root) %
                       marked_roots_.size()]) {
        return;
    }
    bool orphans = false;
    for (Decal& decal : decals_) {
        auto* on = std::get_if<anchor::Block>(&decal.anchor);
        if (on == nullptr || decal.lasting || on->lineage.root != parent.fragment.lineage.root) {
            continue;
        }
        const auto carries = [&](const Piece& p) { return lies_on(decal, p.fragment); };
        if (carries(parent)) {
            on->carriers += static_cast<int>(std::ranges::count_if(children, carries)) - 1;
            orphans = orphans || on->carriers <= 0;
        }
    }
    if (orphans) {
        std::erase_if(decals_, [](const Decal& decal) {
            const auto* on = std::get_if<anchor::Block>(&decal.anchor);
            return on != nullptr && on->carriers <= 0;
        });
    }
}

void DecalPool::trim(Cell cell, const Arena& arena) {
    std::erase_if(decals_, [&](const Decal& decal) {
        const auto* on = std::get_if<anchor::OneCell>(&decal.anchor);
        return on != nullptr && !decal.lasting && on->cell == cell &&
               patches_in_arena(decal, arena).empty();
    });
}

float DecalPool::opacity(const Decal& decal) const {
    const float fading_for = to_seconds(now_ - decal.born) - limits_.hold_seconds;
    if (fading_for <= 0 || decal.lasting) {
        return 1;
    }
    return fading_for < limits_.fade_seconds ? 1 - fading_for / limits_.fade_seconds : 0;
}

} // namespace kladfall
