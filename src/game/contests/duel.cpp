#include "life/game/contests/duel.hpp"

#include "life/core/error.hpp"
#include "life/core/quadrant.hpp"
#include "life/core/quantities.hpp"
#include "life/core/text.hpp"
#include "life/rule/parser.hpp"

#include <climits>
#include <fmt/format.h>
#include <numeric>
#include <random>

namespace life {
namespace {

constexpr Rect duel_area = DuelBoard::area;
constexpr std::size_t duel_cells = duel_area.width() * duel_area.height();

constexpr Point duel_cell(std::size_t index)
{
    return duel_area.top_left() + Point{static_cast<Coord>(index % duel_area.width()),
                                        static_cast<Coord>(index / duel_area.width())};
}

/// How the computer thinks: how many flips it tries, and how many moves ahead it looks.
struct Thinking {
    std::size_t flips;
    int depth;
};

/// In the order of Opponent.
constexpr std::array<Thinking, 3> thinking_by_level{{{2, 1}, {24, 1}, {duel_cells, 2}}};

/// The worth of a position to the side that has just moved, if both then play their best for
/// `depth` - 1 more moves.
int worth_to_last_mover(const DuelPosition& position, int depth)
{
    const int side = 1 - position.mover();
    if (position.over()) {
        // More than any lead, and more still for a win that comes sooner.
        const int win = static_cast<int>(duel_cells) + depth;
        return position.winner() ? (position.winner() == side ? win : -win) : 0;
    }
    if (depth == 1) {
        return position.lead(side);
    }
    int best_reply = INT_MIN;
    for (std::size_t index = 0; index < duel_cells; ++index) {
        best_reply =
            std::max(best_reply, worth_to_last_mover(position.after(duel_cell(index)), depth - 1));
    }
    return -best_reply;
}

Point best_flip(const DuelPosition& position, Thinking thinking, std::uint64_t seed)
{
    // The standard fixes this generator's numbers, but not what std::shuffle does with them.
    std::mt19937_64 random(seed + position.moves + 1);
    std::array<std::size_t, duel_cells> order{};
    std::iota(order.begin(), order.end(), 0);
    Point best;
    int best_worth = INT_MIN;
    for (std::size_t tried = 0; tried < thinking.flips; ++tried) {
        std::swap(order[tried], order[tried + random() % (duel_cells - tried)]);
        const Point flip = duel_cell(order[tried]);
        if (const int worth = worth_to_last_mover(position.after(flip), thinking.depth);
            worth > best_worth) {
            best = flip;
            best_worth = worth;
        }
    }
    return best;
}

} // namespace

DuelPosition DuelPosition::dealt(std::uint64_t seed)
{
    constexpr unsigned percent_alive = 35;
    std::mt19937_64 random(seed);
    DuelPosition position;
    for (std::size_t index = 0; index < duel_cells / 2; ++index) {
        if (random() % 100 < percent_alive) {
            const std::size_t side = random() % 2;
            position.cells[side].set(DuelBoard::bit_of(duel_cell(index)));
            position.cells[1 - side].set(DuelBoard::bit_of(duel_cell(duel_cells - 1 - index)));
        }
    }
    return position;
}

std::optional<int> DuelPosition::side_at(Point cell) const
{
    for (const int side : {0, 1}) {
        if (duel_area.contains(cell) && cells[side][DuelBoard::bit_of(cell)]) {
            return side;
        }
    }
    return std::nullopt;
}

std::optional<int> DuelPosition::winner() const
{
    return over() && lead(0) != 0 ? std::optional(lead(0) > 0 ? 0 : 1) : std::nullopt;
}

DuelPosition DuelPosition::after(Point flip) const
{
    DuelPosition flipped = *this;
    flipped.cells[side_at(flip).value_or(mover())].flip(DuelBoard::bit_of(flip));
    return flipped.ticked();
}

DuelPosition DuelPosition::ticked() const
{
    const DuelBoard::Bits alive = cells[0] | cells[1];
    const DuelBoard::Bits next = DuelBoard::tick(alive);
    const auto parents = DuelBoard::neighbours_in(cells[0]);
    const DuelBoard::Bits first = next & (cells[0] | (~alive & (parents.two | parents.three)));
    return {{first, next & ~first}, moves + 1};
}

World DuelPosition::world() const
{
    static const Rule rule =
        parse_rule(fmt::format("Duel:P{},{}", duel_area.width(), duel_area.height()));
    return {.rule = rule,
            .generation = static_cast<std::uint64_t>(moves),
            .cells =
                Cells(DuelBoard::pattern_of(cells[0])).painted(DuelBoard::pattern_of(cells[1]), 2)};
}

Point computer_move(const DuelPosition& position, Opponent level, std::uint64_t seed)
{
    return best_flip(position, thinking_by_level.at(static_cast<std::size_t>(level)), seed);
}

Duel::Duel(Opponent against, std::string seed_word)
    : opponent(against), seed(std::move(seed_word)),
      position(DuelPosition::dealt(stable_hash(seed)))
{
}

Opponent Duel::next_opponent() const
{
    const bool moves_up = opponent < Opponent::hard && position.winner() == 0 && hints == 0;
    return static_cast<Opponent>(static_cast<int>(opponent) + (moves_up ? 1 : 0));
}

void Duel::play(Point flip)
{
    if (position.over()) {
        throw Error("the duel is over; next deals another, and leave returns to your own board");
    }
    if (!duel_area.contains(flip)) {
        throw Error(fmt::format("{} is outside the duel's {} board", quadrant_text(flip),
                                dimensions(duel_area)));
    }
    latest = {{position, flip}};
    position = position.after(flip);
    if (against_computer() && !position.over()) {
        latest.push_back({position, computer_move(position, opponent, stable_hash(seed))});
        position = position.after(latest.back().flip);
    }
}

Point Duel::good_flip() const { return best_flip(position, {duel_cells, 1}, stable_hash(seed)); }

} // namespace life
