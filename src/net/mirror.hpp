#pragma once

#include "net/messages.hpp"
#include <deque>

namespace kladfall {

/// Writes the host's state into a client's world. It runs `delay` frames behind, so that it can
/// interpolate between two records. It leaves the client's own runner and GBot to the `Predictor`.
/// Every function may throw `Malformed`.
class Mirror {
public:
    static constexpr std::uint32_t delay = 6; ///< frames

    /// `world` is the level's first, and must outlive it.
    Mirror(World& world, std::uint32_t seat);

    void receive(const message::Snapshot& snapshot);
    void receive(message::BlockLog log);
    /// Once a tick. The world's events are then those of that tick.
    void advance();

private:
    using Track = std::map<std::uint32_t, std::string>; ///< by frame

    /// Interpolates from the record `bytes` toward `next`, if that has come, by `share` of the way.
    void apply(RecordKey key, const std::string& bytes, const std::string* next, float share);
    template <typename Kind>
    void apply_actor(Kind& actor, const std::string& bytes, const std::string* next, float share);
    void apply_entity(EntityId id, const std::string& bytes, const std::string* next, float share);
    void apply_brick(Brick before, const std::string& bytes);
    void apply_openable(const Openable& openable);
    void apply_circuit(Circuit& circuit, const std::string& bytes);
    void apply_block(BodyId id, const std::string& bytes, const std::string* next, float share);
    void apply_change(const BlockChange& change);
    void apply_break(const BlockChange& change, BodyId id);
    void apply_bond();
    void apply_join(Joint joint);
    static void apply_find(Find& find, const std::string& bytes, const std::string* next,
                           float share);
    void apply_strain(JointId id, const std::string& bytes);
    void name_block(std::uint32_t host_id, BodyId id);
    /// True while the log has not yet brought what a block's record is about.
    [[nodiscard]] bool awaits_log(std::uint32_t host_id, const std::string& bytes) const;
    /// Applies the record that is due. True once the track has no later one.
    bool play(RecordKey key, Track& track);
    void keep_previous();

    World* world_;
    std::uint32_t seat_;
    std::uint32_t newest_ = 0;
    Tick newest_tick_ = 0;
    std::uint32_t shown_ = 0;
    std::map<RecordKey, Track> tracks_;
    std::map<RecordKey, std::uint32_t> applied_; ///< the frame of what each thing last showed
    std::multimap<std::uint32_t, std::string> events_;
    std::deque<message::BlockLog> logs_;
    std::map<std::uint32_t, BodyId> bodies_; ///< by the host's ids
    std::uint32_t next_host_id_ = 0;
    std::map<BodyId, Pose> gathered_; ///< for the next bond
};

} // namespace kladfall
