#include "life/core/text.hpp"
#include "life/game/contests/duel.hpp"
#include "life/world/editing.hpp"
#include "test/support/boards.hpp"
#include "test/support/reference.hpp"
#include "test/support/refusals.hpp"

#include <boost/test/unit_test.hpp>
#include <random>

namespace life {
namespace {

/// A move worked out cell by cell from the rules.
Cells plain_move(Cells cells, Point flip, unsigned mover)
{
    cells = cells.painted(Pattern().with_cell(flip), cells.state_at(flip) == 0 ? mover : 0);
    Cells next;
    Pattern::filled(DuelBoard::area).for_each_cell([&](Point cell) {
        std::array<int, 3> around{};
        for (const Direction& way : directions) {
            ++around.at(cells.state_at(cell + way.offset()));
        }
        const int neighbours = around[1] + around[2];
        const unsigned own = cells.state_at(cell);
        const unsigned newborn = around[1] > around[2] ? 1 : 2;
        if (neighbours == 3 || (neighbours == 2 && own != 0)) {
            next = next.painted(Pattern().with_cell(cell), own != 0 ? own : newborn);
        }
    });
    return next;
}

DuelPosition position_of(const Pattern& first, const Pattern& second, int moves = 0)
{
    return {{DuelBoard::bits_of(first), DuelBoard::bits_of(second)}, moves};
}

DuelPosition played_out(Opponent first, Opponent second, std::uint64_t seed)
{
    DuelPosition position = DuelPosition::dealt(seed);
    while (!position.over()) {
        position =
            position.after(computer_move(position, position.mover() == 0 ? first : second, seed));
    }
    return position;
}

} // namespace

BOOST_AUTO_TEST_SUITE(duels)

BOOST_AUTO_TEST_CASE(moves_follow_the_rules_and_the_rule_file_agrees)
{
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        std::mt19937_64 random(seed);
        for (DuelPosition position = DuelPosition::dealt(seed); !position.over();) {
            const Point flip{static_cast<Coord>(random() % 16) - 8,
                             static_cast<Coord>(random() % 10) - 5};
            const World before = position.world();
            BOOST_TEST_REQUIRE((reference_step(before).cells == position.ticked().world().cells));
            const Cells expected = plain_move(before.cells, flip, position.mover() + 1);
            position = position.after(flip);
            BOOST_TEST_REQUIRE((position.world().cells == expected));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_start_is_the_same_for_both_sides_under_a_half_turn)
{
    int cells = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const DuelPosition start = DuelPosition::dealt(seed);
        BOOST_TEST(
            DuelBoard::pattern_of(start.cells[0]).flipped_left_right().flipped_top_bottom() ==
            DuelBoard::pattern_of(start.cells[1]));
        cells += start.count(0) + start.count(1);
    }
    BOOST_TEST(std::abs(cells - 35 * 160) < 300);
}

BOOST_AUTO_TEST_CASE(a_side_loses_with_no_cells_or_with_fewer_after_thirty_moves_each)
{
    const Pattern block = pattern_from({"OO", "OO"}, {-6, -3});
    const Pattern boat = pattern_from({"OO.", "O.O", ".O."}, {3, 0});
    const Pattern blinker = pattern_from({"OOO"}, {3, 0});
    const Point aside{0, 4};
    BOOST_TEST((position_of(block, blinker).after({4, 0}).winner() == 0));
    BOOST_TEST(!position_of(block, boat, 58).after(aside).over());
    BOOST_TEST((position_of(block, boat, 59).after(aside).winner() == 1));
    for (const DuelPosition& draw :
         {position_of(block, block.moved_to({3, 0}), 59),
          position_of(Pattern().with_cell({-5, 0}), Pattern().with_cell({5, 0}))}) {
        BOOST_TEST((draw.after(aside).over() && !draw.after(aside).winner()));
    }
}

BOOST_AUTO_TEST_CASE(each_level_beats_the_one_below_in_four_games_of_five)
{
    using enum Opponent;
    for (const auto& [better, worse] : {std::pair{normal, easy}, std::pair{hard, normal}}) {
        int wins = 0;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            wins += played_out(better, worse, seed).winner() == 0 ? 1 : 0;
            wins += played_out(worse, better, seed).winner() == 1 ? 1 : 0;
        }
        BOOST_TEST(wins >= 16);
    }
}

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_duel_on_every_machine)
{
    std::string story;
    for (const Opponent level : {Opponent::easy, Opponent::normal, Opponent::hard}) {
        for (Duel duel(level, "garden"); !duel.position.over();) {
            duel.play(duel.good_flip());
            story += duel.position.cells[0].to_string() + duel.position.cells[1].to_string();
        }
    }
    BOOST_TEST(stable_hash(story) == 8132137347904471173U);
}

BOOST_AUTO_TEST_CASE(a_refused_move_changes_nothing)
{
    Duel duel(Opponent::friend_here, "1");
    BOOST_TEST(says(refusal_from([&] { duel.play({8, 0}); }), "outside"));
    BOOST_TEST(duel.position.moves == 0);
    duel.position.moves = DuelPosition::most_moves;
    BOOST_TEST(says(refusal_from([&] { duel.play({}); }), "over"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
