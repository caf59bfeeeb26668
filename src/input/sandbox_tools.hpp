#pragma once

#include "input/controls.hpp"
#include "input/gesture.hpp"
#include "sim/world.hpp"

namespace kladfall {

/// The sandbox's tools: what the left mouse button does, and with what.
class SandboxTools {
public:
    enum class Tool : std::uint8_t { gbot, block, blast, spray, bond, pin, rope };
    /// What a button of the toolbar or its key does. `material` comes with a material's id.
    enum class Command : std::uint8_t {
        gbot,
        material,
        blast,
        spray,
        bond,
        pin,
        rope,
        next_shape,
        smaller,
        larger,
        turn_left,
        turn_right,
        slow,
        reset,
        next_scene
    };
    struct Choice {
        Command command = Command::gbot;
        MaterialId material{};

        bool operator==(const Choice&) const = default;
    };
    struct Spray {
        DecalMaterialId material{};
        float half_width = 0; ///< px
        Vec2 point;
    };
    /// What the held tool does in one tick.
    struct Use {
        std::optional<Order> order;
        std::optional<Spray> spray;
    };

    /// `catalog` must outlive it.
    explicit SandboxTools(const Catalog& catalog);

    /// The choice that a key or the wheel stands for.
    [[nodiscard]] std::optional<Choice> choice_for(const Gesture& gesture) const;
    /// Nothing for a material, which has a digit key.
    [[nodiscard]] static std::optional<Action> action_for(Command command);
    /// `reset` and `next_scene` are left to the caller.
    void choose(Choice choice);
    [[nodiscard]] bool is_chosen(Choice choice) const;

    /// The left button, over the arena.
    void press() { held_ = clicked_ = true; }
    void release() { held_ = false; }
    /// Lets go without finishing a drag.
    void cancel() {
        held_ = clicked_ = false;
        dragged_from_.reset();
    }
    /// Once a tick, with the pointer in the arena.
    [[nodiscard]] Use use(const World& world, Vec2 pointer);
    /// What a click would place, in line with a grid so that blocks stack true.
    [[nodiscard]] std::optional<order::Place> placing(Vec2 pointer) const;

    /// The bond or the rope that letting go here would make, while one is being dragged out.
    [[nodiscard]] std::optional<Order> dragging(Vec2 pointer) const;

    [[nodiscard]] Tool tool() const { return tool_; }
    [[nodiscard]] Shape shape() const { return shape_; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] int angle() const { return angle_; }
    [[nodiscard]] DecalMaterialId paint() const { return paint_; }
    /// Of the game, as a share of the usual.
    [[nodiscard]] float speed() const { return slow_ ? 0.2F : 1; }

private:
    /// The tool that lies this many places on in the toolbar.
    [[nodiscard]] Choice neighbour(int step) const;
    const Catalog* catalog_;
    Tool tool_ = Tool::gbot;
    MaterialId material_{};
    Shape shape_ = Shape::square;
    int size_ = 64;
    int angle_ = 0; ///< degrees
    DecalMaterialId paint_{};
    bool slow_ = false;
    bool held_ = false;
    bool clicked_ = false;
    std::optional<Pixels> dragged_from_;
    int rest_ = 0; ///< ticks until a held tool works again
};

} // namespace kladfall
