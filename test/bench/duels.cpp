// Plays each level of the computer against the one below, and prints a Markdown table.

#include "life/game/contests/duel.hpp"

#include <chrono>
#include <fmt/format.h>
#include <random>

namespace life {
namespace {

constexpr int games = 400;
using Clock = std::chrono::steady_clock;
using Strategy = std::function<Point(const DuelPosition&, std::uint64_t seed)>;

Strategy computer_at(Opponent level)
{
    return [level](const DuelPosition& position, std::uint64_t seed) {
        return computer_move(position, level, seed);
    };
}

/// Rests the cursor on so many cells at random, and flips the one whose preview looks best.
Strategy glancing_at(int cells)
{
    return [cells](const DuelPosition& position, std::uint64_t seed) {
        constexpr Rect area = DuelBoard::area;
        std::mt19937_64 random(~seed * 61 + position.moves);
        std::vector<Point> seen;
        while (std::ssize(seen) < cells) {
            seen.push_back(area.top_left() + Point{static_cast<Coord>(random() % area.width()),
                                                   static_cast<Coord>(random() % area.height())});
        }
        return std::ranges::max(
            seen, {}, [&](Point cell) { return position.after(cell).lead(position.mover()); });
    };
}

/// Each start is played twice, with the sides swapped. Returns the share of games that were won.
double print_match(std::string_view name, const Strategy& player, std::string_view rival_name,
                   const Strategy& rival)
{
    int wins = 0;
    Clock::duration slowest{};
    for (int game = 0; game < games; ++game) {
        const std::uint64_t seed = 1000 * (game / 2 + 1);
        const int side = game % 2;
        DuelPosition position = DuelPosition::dealt(seed);
        while (!position.over()) {
            const auto began = Clock::now();
            position = position.after((position.mover() == side ? player : rival)(position, seed));
            slowest = std::max(slowest, Clock::now() - began);
        }
        wins += position.winner() == side ? 1 : 0;
    }
    const double share = static_cast<double>(wins) / games;
    fmt::print("| {} | {} | {:.0f}% | {:.2f} ms |\n", name, rival_name, 100 * share,
               std::chrono::duration<double, std::milli>(slowest).count());
    return share;
}

} // namespace
} // namespace life

int main()
{
    using namespace life;
    using enum Opponent;
    fmt::print("| Player | Against | Wins | Slowest move |\n|---|---|--:|--:|\n");
    const std::array shares{
        print_match("hard", computer_at(hard), "normal", computer_at(normal)),
        print_match("normal", computer_at(normal), "easy", computer_at(easy)),
        print_match("a beginner who looks at 8 cells", glancing_at(8), "easy", computer_at(easy))};
    print_match("random flips", glancing_at(1), "easy", computer_at(easy));
    return std::ranges::min(shares) >= 0.8 ? 0 : 1;
}
