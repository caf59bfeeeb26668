// The mirror's blocks, structures, joints and finds. It goes through the host's log with the host's
// own functions, so its structures part and its joints pass on as the host's do.

#include "net/mirror.hpp"
#include "net/wire.hpp"
#include "physics/split.hpp"
#include "sim/orders.hpp"

namespace kladfall {

bool Mirror::awaits_log(std::uint32_t host_id, const std::string& bytes) const {
    const auto known = bodies_.find(host_id);
    if (known == bodies_.end()) {
        return host_id >= next_host_id_;
    }
    BlockState state;
    read_record(bytes, state);
    const Space& space = world_->blocks.space();
    return state.pose && space.moving_with(*space.find(known->second))[0] != known->second;
}

void Mirror::apply_block(BodyId id, const std::string& bytes, const std::string* next,
                         float share) {
    BlockState now;
    BlockState later;
    read_record(bytes, now);
    read_record(next != nullptr ? *next : bytes, later);
    Space& space = world_->blocks.space_to_mirror();
    if (now.pose) {
        space.move_to(id, lerp(*now.pose, later.pose.value_or(*now.pose), share));
    }
    Destructible& wear = space.destructible(id);
    wear.health = wear.max_health * now.health;
}

void Mirror::apply_find(Find& find, const std::string& bytes, const std::string* next,
                        float share) {
    read_record(bytes, find);
    if (Find later = find; next != nullptr) {
        read_record(*next, later);
        find.position = lerp(find.position, later.position, share);
    }
}

void Mirror::apply_strain(JointId id, const std::string& bytes) {
    Space& space = world_->blocks.space_to_mirror();
    if (space.joints().contains(id)) {
        space.joint(id).strain = 0;
        if (!bytes.empty()) {
            read_record(bytes, space.joint(id));
        }
    }
}

void Mirror::name_block(std::uint32_t host_id, BodyId id) {
    if (bodies_.size() > 4 * max_level_blocks || !bodies_.try_emplace(host_id, id).second) {
        throw Malformed();
    }
    next_host_id_ = std::max(next_host_id_, host_id + 1);
}

void Mirror::apply_break(const BlockChange& change, BodyId id) {
    Space& space = world_->blocks.space_to_mirror();
    const Piece parent{space.find(id)->fragment, change.motion};
    const std::vector<Piece> children = split(parent, change.blow.position);
    const BodyId first_child = space.next_id();
    std::vector<Piece> bearing;
    std::vector<std::uint32_t> host_ids;
    std::uint32_t host_id = change.first_child;
    for (std::size_t i = 0; i < children.size(); ++i) {
        // The host says which children bear, so rounding here cannot shift the ids of the others.
        const bool bears = i < 32 ? (change.bearing >> i & 1U) != 0 : children[i].fragment.bears();
        if (bears && children[i].fragment.bears()) {
            bearing.push_back(children[i]);
            host_ids.push_back(host_id);
        }
        host_id += bears ? 1 : 0;
    }
    // A late joiner's copy may not have moved yet, and its structure goes where the host's was.
    if (length(space.find(id)->motion.pose.position - parent.motion.pose.position) > tile_size) {
        space.teleport(id, parent.motion.pose);
    }
    space.replace(id, bearing);
    for (std::uint32_t i = 0; i < host_ids.size(); ++i) {
        name_block(host_ids[i], BodyId{static_cast<std::uint32_t>(first_child) + i});
    }
    world_->emit(event::Destroyed{BrokenBlock{parent, children, change.cause, id, first_child},
                                  change.blow, parent.fragment.destructible.pattern});
}

void Mirror::apply_bond() {
    Space& space = world_->blocks.space_to_mirror();
    space.regroup();
    std::vector<BodyId> ids;
    for (const auto& [id, pose] : std::exchange(gathered_, {})) {
        if (const Body* body = space.find(id); body != nullptr && !body->fragment.prop) {
            space.teleport(id, pose);
            ids.push_back(id);
        }
    }
    if (!ids.empty()) {
        world_->blocks.bond(ids, world_->events);
    }
}

void Mirror::apply_join(Joint joint) {
    Space& space = world_->blocks.space_to_mirror();
    if (space.joints().size() > max_joints || !joint.moving.body) {
        throw Malformed();
    }
    for (Attachment* end : {&joint.moving, &joint.base}) {
        const auto known =
            end->body ? bodies_.find(static_cast<std::uint32_t>(*end->body)) : bodies_.end();
        if (end->body && known == bodies_.end()) {
            space.skip_joint();
            return;
        }
        end->body = end->body ? std::optional(known->second) : std::nullopt;
    }
    world_->blocks.join(joint, world_->events);
}

void Mirror::apply_change(const BlockChange& change) {
    World& world = *world_;
    Space& space = world.blocks.space_to_mirror();
    const auto known = bodies_.find(change.id);
    if (change.kind == BlockChange::placed) {
        const Piece piece =
            piece_of(change.place, world.catalog->materials, RootId{change.first_child});
        if (piece.fragment.bears()) {
            name_block(change.id, space.add(piece, Mobility::fixed).id);
        }
        world.emit(event::BlockPlaced{piece});
    } else if (change.kind == BlockChange::bonded) {
        apply_bond();
    } else if (change.kind == BlockChange::joined) {
        apply_join(change.joint);
    } else if (change.kind == BlockChange::snapped) {
        if (space.joints().contains(JointId{change.id})) {
            world.blocks.snap(JointId{change.id}, change.share, world.events);
        }
    } else if (known == bodies_.end()) {
        return;
    } else if (change.kind == BlockChange::gathered) {
        gathered_[known->second] = change.motion.pose;
    } else if (const BodyId id = bodies_.extract(known).mapped();
               change.kind == BlockChange::left) {
        world.emit(event::BlockLeft{space.remove(id)});
    } else {
        apply_break(change, id);
    }
}

} // namespace kladfall
