#pragma once

// The chapters of the game's own campaign, as the places of a journey.

#include "profile/profile.hpp"
#include "run/library.hpp"

namespace kladfall {

struct StoryPage {
    std::string_view heading;
    std::string_view picture;
    std::string_view text;
};

struct Place {
    std::string_view chapter;  ///< as levels/pack.toml names it
    Vec2 on_map;               ///< px in story/journey.png
    std::string_view monument; ///< the file of the level that gold opens as a sandbox
    StoryPage farewell;        ///< after its last level
};

inline constexpr std::array<StoryPage, 3> opening_pages{{
    {"The floor gave way", "story/opening_1.png",
     "The map promised a hoard in the sky. It did not mention the cellars."},
    {"Something in the rubble", "story/opening_2.png",
     "A stonecutter's robot lay where its builders had left it. The plate on its back said GBot."},
    {"It still cuts", "story/opening_3.png",
     "GBot remembered the way to the hoard, and all that it had built across that way."},
}};

inline constexpr std::array<Place, 5> places{{
    {"The Cellars",
     {80, 262},
     "the-wyrm-in-the-vault.toml",
     {"Daylight", "story/cellar.png",
      "The old bones took the vault down with them. Beyond the breach lay the quarry where GBot "
      "had learnt its trade."}},
    {"The Quarry",
     {195, 150},
     "feet-of-clay.toml",
     {"Under its feet", "story/quarry.png",
      "The colossus had taken GBot eleven years. It had been standing on a stair, and the stair "
      "smelt of the sea."}},
    {"The Cistern",
     {325, 250},
     "the-salt-queen.toml",
     {"Enough for a raft", "story/cistern.png",
      "What was left of the galleon floated well. The current ran warm, toward a red glow."}},
    {"The Foundry",
     {450, 165},
     "the-eleventh-hour.toml",
     {"The last shift", "story/foundry.png",
      "With the clock stopped, the furnaces rested at last. When their smoke cleared, there was a "
      "temple in the sky."}},
    {"The Sanctum",
     {560, 92},
     "the-golden-bough.toml",
     {"The hoard is yours", "ending.png",
      "The Warden is rubble, and it is morning. Half of the gold is GBot's, who would rather be "
      "oiled."}},
}};

/// A place's monument opens as a sandbox once all the gold has been found in this many of its
/// levels.
inline constexpr int gold_medals_for_a_sandbox = 4;

/// Null if the installed levels have no such chapter.
[[nodiscard]] const LevelGroup* chapter_at(const Place& place, const Library& library);
/// The index of the place that has this level.
[[nodiscard]] std::optional<std::size_t> place_of(const std::filesystem::path& level,
                                                  const Library& library);
[[nodiscard]] bool has_all_places(const Library& library);
[[nodiscard]] int gold_medals_in(std::span<const ListedLevel> levels, const Profile& profile);
/// The first that is neither finished nor skipped, side rooms aside. Null if there is none.
[[nodiscard]] const ListedLevel* first_unplayed(std::span<const ListedLevel> levels,
                                                const Profile& profile);

} // namespace kladfall
