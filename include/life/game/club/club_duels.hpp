#pragma once

#include "life/game/club/club.hpp"
#include "life/game/contests/duel.hpp"

// Duels between two players of a club. Each pair has one at a time. All of this throws Error.

namespace life {

/// A duel as the database holds it.
struct ClubDuel {
    /// Replays it.
    Duel seen_by(const std::string& player) const;

    std::int64_t id = 0;
    std::array<std::string, 2> players;
    std::string seed;
    /// Two letters for each move: its column and its row, from 'a'.
    std::string flips;
    /// The player who did not make the last move has reopened it, and so seen how it ended.
    bool told = false;

    friend bool operator==(const ClubDuel&, const ClubDuel&) = default;
};

/// This player's.
std::vector<ClubDuel> list_duels(Club& club);

/// Gives the pair's duel, or deals a new one from the seed, in which this player moves first. A
/// duel that the rival's move has ended is given once more, so that the player sees the result,
/// unless `shown` is its id.
Duel open_club_duel(Club& club, const std::string& rival, const std::string& seed,
                    std::int64_t shown);
/// Puts a new duel, from the same start, in the place of this one.
Duel restart_club_duel(Club& club, const Duel& duel);
/// Stores the latest move of a duel.
void post_duel_move(Club& club, const Duel& duel);

} // namespace life
