// Places pieces at random, and holds each verdict against a plain run that goes far beyond it.

#include "life/analysis/objects/census.hpp"
#include "life/analysis/reactions/seek.hpp"
#include "life/analysis/reactions/verdict.hpp"
#include "test/analysis/worlds.hpp"

#include <boost/test/unit_test.hpp>
#include <random>

namespace life {
namespace {

using Outcome = Reaction::Effect;

/// The objects among the islands that are periodic by themselves.
ObjectCounts objects_among(const World& world)
{
    OrbitCache orbits(world.rule, {});
    ObjectCounts counts;
    for (const Island& island : islands_of(world.cells)) {
        count_objects(objects_in(ash_of({island}, orbits, 15).value_or(Ash{}), orbits), counts);
    }
    return counts;
}

ObjectCounts operator+(ObjectCounts counts, const ObjectCounts& more)
{
    for (const auto& [apgcode, count] : more) {
        counts[apgcode] += count;
    }
    return counts;
}

ObjectCounts standing(ObjectCounts counts)
{
    std::erase_if(counts, is_spaceship_row);
    return counts;
}

/// A board and a piece, together and apart.
struct PlainRun {
    World together;
    World board;
    World piece;

    PlainRun(const World& start, const Pattern& cells)
        : together(with_cells(start, cells)), board(start),
          piece{.rule = start.rule, .cells = cells}
    {
    }

    void advance(std::uint64_t generations)
    {
        for (World* world : {&together, &board, &piece}) {
            *world = run_for(*world, generations);
        }
    }

    bool is_undisturbed() const
    {
        return together.cells.live() == (board.cells.live() | piece.cells.live());
    }

    /// Whether the objects differ as the reaction says, now.
    bool bears_out(const Reaction& reaction) const
    {
        const bool piece_is_there = (piece.cells.live() - together.cells.live()).empty();
        if (reaction.breaks_piece) {
            return !piece_is_there;
        }
        const ObjectCounts now = objects_among(together) + reaction.lost;
        const ObjectCounts apart = objects_among(board) + objects_among(piece);
        const ObjectCounts expected = apart + reaction.made + reaction.saved;
        const bool counts_ships = reaction.census && reaction.stream == Reaction::Flow::goes_on &&
                                  reaction.new_period == 0;
        return (piece_is_there || !reaction.piece_survives) &&
               (counts_ships ? now == expected : standing(now) == standing(expected));
    }
};

void check_census(const World& changed, const Reaction& reaction)
{
    const Census census = take_census(changed, {.threads = 1});
    ObjectCounts counted;
    for (const CensusRow& row : census.rows) {
        counted[row.apgcode] = row.places.size();
    }
    BOOST_TEST((counted == reaction.census));
    if (reaction.is_told_by_census() && reaction.time_is_exact) {
        BOOST_TEST(census.world.generation == reaction.time);
    }
}

void check_verdict(const World& board, const Pattern& piece, const Reaction& reaction)
{
    PlainRun run(board, piece);
    if (reaction.census) {
        check_census(run.together, reaction);
    }
    run.advance(reaction.until.value_or(2 * reaction.time + 3000));
    if (reaction.effect == Outcome::none) {
        BOOST_TEST(run.is_undisturbed());
        return;
    }
    if (reaction.changes_machine) {
        BOOST_TEST(!run.is_undisturbed());
        return;
    }
    if (reaction.stream == Reaction::Flow::stops && reaction.census) {
        const bool keeps_period = run_for(run.together, 30).cells == run.together.cells;
        BOOST_TEST((keeps_period || reaction.effect != Outcome::ships_eaten));
    }
    // A ship may be in the midst of an eater just now, or across the edge of a torus.
    for (int tick = 0; tick < 100 && !reaction.until && !run.bears_out(reaction); ++tick) {
        run.advance(1);
    }
    BOOST_TEST(run.bears_out(reaction));
    if (reaction.effect == Outcome::piece_broken) {
        const Pattern apart = run.board.cells.live() | run.piece.cells.live();
        BOOST_TEST((run.together.cells.live() - apart).empty());
    }
}

/// Gives how often each effect came up.
std::map<Outcome, int> check_placements(const World& board, const Rect& area, int count)
{
    std::mt19937 random(count);
    const auto between = [&](Coord low, Coord high) {
        return low + static_cast<Coord>(random() % (high - low + 1));
    };
    const std::array names{"eater", "eater", "block", "blinker", "glider", "boat"};
    UndisturbedFuture future(board, {});
    ReactionRunner runner(future, {}, {});
    std::map<Outcome, int> effects;
    for (int i = 0; i < count; ++i) {
        const Piece turned = oriented(piece_from(world_named(names[random() % names.size()])),
                                      orientations[random() % orientations.size()]);
        const Pattern piece = turned.cells.live().moved_to(
            {between(area.left, area.right), between(area.top, area.bottom)});
        if (!board.cells.live().cropped(piece.bounds()->grown(island_reach)).empty()) {
            continue;
        }
        BOOST_TEST_CONTEXT(board.rule.name() << ", at " << *piece.bounds() << ": " << piece)
        {
            UndisturbedFuture alone({.rule = board.rule.on({}), .cells = piece}, {});
            const Reaction reaction = runner.run(with_cells(board, piece), alone, {});
            ++effects[reaction.effect];
            if (reaction.effect != Outcome::unknown) {
                check_verdict(board, piece, reaction);
            }
        }
    }
    return effects;
}

} // namespace

BOOST_AUTO_TEST_SUITE(verdicts)

BOOST_AUTO_TEST_CASE(on_active_boards)
{
    for (const char* name : {"r-pentomino", "b-heptomino", "pi-heptomino"}) {
        auto effects = check_placements(world_named(name), {-25, -25, 25, 25}, 25);
        BOOST_TEST(effects[Outcome::objects_changed] > 0);
        BOOST_TEST(effects[Outcome::unknown] == 0);
    }
}

BOOST_AUTO_TEST_CASE(on_periodic_boards)
{
    const Pattern gun = cells_named("gosper").moved_to({});
    auto effects = check_placements(world_of(gun), {30, 16, 36, 24}, 100);
    for (const Outcome effect :
         {Outcome::ships_eaten, Outcome::objects_changed, Outcome::none, Outcome::piece_broken}) {
        BOOST_TEST(effects[effect] > 0);
    }
    BOOST_TEST(effects[Outcome::unknown] == 0);

    const Pattern crossing = gun | gun.flipped_left_right().translated({130, 3});
    BOOST_TEST(check_placements(world_of(crossing), {40, 25, 80, 70}, 15)[Outcome::none] > 0);
    const World loop = world_named("snark-loop");
    BOOST_TEST(check_placements(loop, *loop.bounds(), 12)[Outcome::unknown] == 0);
    const World ash = run_for(world_named("pi-heptomino"), 200);
    BOOST_TEST(check_placements(ash, *ash.bounds(), 40)[Outcome::none] > 0);
}

BOOST_AUTO_TEST_CASE(on_bounded_boards)
{
    for (const char* grid : {"T40,40", "T36,24", "P40,30", "K40*,40", "T30+2,30"}) {
        const World board =
            world_of(glider_at({}) | block_at({8, -6}), std::string("B3/S23:") + grid);
        auto effects = check_placements(board, {-12, -10, 8, 6}, 20);
        BOOST_TEST(effects[Outcome::objects_changed] > 0);
        BOOST_TEST(effects[Outcome::unknown] == 0);
    }
}

BOOST_AUTO_TEST_CASE(on_a_board_that_grows_beyond_proof)
{
    const World rake = world_named("space-rake");
    BOOST_TEST(check_placements(rake, rake.bounds()->grown(12), 6)[Outcome::none] > 0);
}

BOOST_AUTO_TEST_CASE(each_row_of_a_seek_holds_for_its_placement)
{
    const World gun = world_of(cells_named("gosper").moved_to({}));
    const SeekResult result = seek({gun, {cells_named("eater")}, {33, 20}, 1});
    BOOST_TEST(result.outcomes.size() > 5U);
    for (const SeekOutcome& outcome : result.outcomes) {
        check_verdict(gun, outcome.ways.front().piece.cells.live(), outcome.reaction);
    }
    // The chaos takes hundreds of ticks to get there, which all the placements share.
    const World chaos = world_named("r-pentomino");
    const SeekResult late = seek({chaos, {cells_named("blinker")}, {50, 10}, 1});
    BOOST_TEST(late.outcomes.size() > 5U);
    for (const SeekOutcome& outcome : late.outcomes) {
        check_verdict(chaos, outcome.ways.front().piece.cells.live(), outcome.reaction);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
