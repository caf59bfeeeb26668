#include "content/entry_readers.hpp"

#include "base/find.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

namespace kladfall {
namespace {

std::size_t read_motor_link(TableReader& entry, const std::vector<Link>& links) {
    entry.require({"link"});
    const std::optional<std::string> name = entry.text("link");
    const std::optional<std::size_t> index =
        name && !name->empty() ? find_index(links, lower_case(*name), &Link::name) : std::nullopt;
    if (name && !index) {
        entry.error("link",
                    fmt::format("no link has the name {}; give one that name", in_quotes(*name)));
    }
    return index.value_or(0);
}

std::optional<Motor> read_motor(TableReader& entry, const JointSpec& joint,
                                const std::vector<Link>& links) {
    using enum Motor::Drive;
    const bool linked = entry.find("link") != nullptr;
    const bool driven = linked || entry.find("motor") != nullptr;
    if (!driven) {
        refuse_keys(entry, {"speed", "power", "pause"}, "the joint has no 'motor'");
        return std::nullopt;
    }
    Motor motor{
        entry.choice<Motor::Drive>("motor", Motor::drive_names).value_or(linked ? link : always)};
    motor.speed = joint.kind == JointKind::hinge
                      ? radians(entry.number("speed", {-720, 720}).value_or(usual_hinge_speed))
                      : entry.number("speed", {0.1F, 12}).value_or(2) * tile_size;
    motor.power = entry.number("power", {1, 1e7F});
    motor.pause = std::lround(entry.number("pause", {0, 600}).value_or(to_seconds(motor.pause)) *
                              ticks_per_second);
    if (motor.drive == link) {
        motor.link = read_motor_link(entry, links);
    } else {
        refuse_keys(entry, {"link"}, "this kind of motor obeys no link");
    }
    if (motor.drive == back_and_forth && joint.kind == JointKind::hinge && !joint.limits) {
        entry.error(
            "motor",
            "a hinge that goes back and forth needs its ends; give it 'min_angle' or 'max_angle'");
    }
    return motor;
}

void read_far_end(TableReader& entry, JointSpec& joint, const Grid<Tile>& tiles) {

    refuse_keys(entry, {"min_angle", "max_angle"}, "only a hinge has angles");
    joint.to = read_point(entry, "to", tiles);
    if (entry.faultless() && length(joint.to - joint.at) < shortest_joint) {
        entry.error("to", "the two ends are in one place; move them apart");
    }
}

void read_slack(TableReader& entry, JointSpec& joint) {
    refuse_keys(entry, {"motor", "link", "speed", "power", "pause"},
                "only a hinge or a slider has a motor");
    const float span = length(joint.to - joint.at);
    if (const std::optional<float> cells = entry.number("length", {0.125F, 2 * max_map_side})) {
        joint.length = std::max(*cells * tile_size, span);
        if (entry.faultless() && *cells * tile_size < span - 1) {
            entry.error("length",
                        fmt::format("the ends are {:.2f} cells apart; make 'length' at least that",
                                    span / tile_size));
        }
    }
}

JointSpec read_joint(TableReader& entry, const Level& level) {
    entry.require({"kind"});
    const std::optional<JointKind> kind = entry.choice<JointKind>("kind", joint_kind_names);
    if (!kind) {
        return {}; // which keys it may have depends on its kind
    }
    JointSpec joint{*kind, read_point(entry, "at", level.tiles)};
    joint.strength = entry.number("strength", {1, 1e7F});
    if (kind == JointKind::hinge) {
        refuse_keys(entry, {"to"}, "a hinge has one point");
        joint.to = joint.at;
        const std::optional<float> least = entry.number("min_angle", {-360, 0});
        const std::optional<float> most = entry.number("max_angle", {0, 360});
        if (least || most) {
            joint.limits = {radians(least.value_or(0)), radians(most.value_or(0))};
        }
    } else {
        read_far_end(entry, joint, level.tiles);
    }
    if (is_flexible(*kind)) {
        read_slack(entry, joint);
    } else {
        refuse_keys(entry, {"length"}, "only a rope or a chain has a length");
        joint.motor = read_motor(entry, joint, level.links);
    }
    entry.reject_unknown_keys();
    return joint;
}

} // namespace

void read_joints(TableReader& top, Level& level) {
    for (TableReader& entry : tables_up_to(top, "joint", max_joints)) {
        if (const JointSpec joint = read_joint(entry, level); entry.faultless()) {
            level.joints.push_back(joint);
        }
    }
}

} // namespace kladfall
