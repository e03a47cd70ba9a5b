#pragma once

#include "life/analysis/objects/forms.hpp"
#include "life/game/contests/challenge.hpp"
#include "life/game/contests/walled_board.hpp"

namespace life {

using ChallengeBoard = WalledBoard<18, 18>;

/// Scores tries at one challenge. The player and the search for medals are both judged by this.
class ChallengeScorer {
public:
    ChallengeScorer(const ChallengeKind& kind, const Pattern& given, const Pattern& stars,
                    const EngineOptions& options, const Budget& budget);

    /// The score of the given cells with these flipped. Throws Cancelled if the budget runs out.
    std::uint64_t score(std::span<const Point> flips);

private:
    std::uint64_t score_within_walls(ChallengeBoard::Bits cells) const;
    std::uint64_t score_in_the_open(const Pattern& cells);

    const ChallengeKind& kind_;
    ChallengeBoard::Bits given_;
    ChallengeBoard::Bits stars_;
    Budget budget_;
    /// For an open board.
    std::unique_ptr<Engine> engine_;
    /// Those of the object to count, if there is one.
    std::vector<PatternForm> forms_;
};

} // namespace life
