#pragma once

#include "life/game/contests/walled_board.hpp"
#include "life/world/world.hpp"

#include <string>

namespace life {

using DuelBoard = WalledBoard<16, 10>;

/// The sides are numbered 0 and 1, and side 0 moves first.
struct DuelPosition {
    static constexpr int most_moves = 60;

    /// Random, and the same for both sides under a half turn.
    static DuelPosition dealt(std::uint64_t seed);

    int mover() const { return moves % 2; }
    int count(int side) const { return static_cast<int>(cells[side].count()); }
    /// How many more cells a side has than the other.
    int lead(int side) const { return count(side) - count(1 - side); }
    std::optional<int> side_at(Point cell) const;
    bool over() const { return moves == most_moves || cells[0].none() || cells[1].none(); }
    /// Nothing for a draw, or while the duel goes on.
    std::optional<int> winner() const;

    /// After the mover has flipped that cell and the board has ticked.
    DuelPosition after(Point flip) const;
    /// After a tick with no flip.
    DuelPosition ticked() const;
    /// Under the rule Duel, with side 0 in state 1 and side 1 in state 2.
    World world() const;

    std::array<DuelBoard::Bits, 2> cells;
    /// Those of both sides together.
    int moves = 0;
};

/// Who plays side 1.
enum class Opponent { easy, normal, hard, friend_here };
/// In the order of Opponent.
constexpr std::array<std::string_view, 4> opponent_words{"easy", "normal", "hard", "friend"};

/// The flip that the computer makes at that level. It depends on nothing but the arguments.
Point computer_move(const DuelPosition& position, Opponent level, std::uint64_t seed);

/// A duel, with what the screen needs to tell its story.
struct Duel {
    struct Move {
        DuelPosition before;
        Point flip;
    };

    Duel(Opponent against, std::string seed_word);

    bool under_way() const { return position.moves > 0 && !position.over(); }
    bool against_computer() const { return opponent != Opponent::friend_here; }
    bool awaits_rival() const { return in_club && position.mover() != in_club->own_side; }
    std::string opponent_word() const
    {
        return std::string(opponent_words.at(static_cast<std::size_t>(opponent)));
    }
    /// The next level up after a win without hints, and otherwise the same opponent.
    Opponent next_opponent() const;
    /// Makes the move, and the computer's answer. Throws Error if the duel is over or the cell is
    /// off the board.
    void play(Point flip);
    /// A flip that is as good as any for the next tick.
    Point good_flip() const;

    Opponent opponent;
    std::string seed;
    DuelPosition position;
    /// Those of the latest play().
    std::vector<Move> latest;
    std::uint64_t hints = 0;
    /// The duels that the player has won at this level without hints.
    std::uint64_t wins = 0;

    /// A duel with a friend elsewhere in the club.
    struct InClub {
        std::int64_t id = 0;
        std::array<std::string, 2> players;
        int own_side = 0;

        const std::string& rival() const { return players.at(1 - own_side); }
    };
    std::optional<InClub> in_club;
};

} // namespace life
