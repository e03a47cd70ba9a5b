#include "life/analysis/objects/census.hpp"
#include "life/analysis/objects/identify.hpp"
#include "life/analysis/reactions/seek.hpp"
#include "test/analysis/worlds.hpp"

#include <boost/test/unit_test.hpp>

namespace life {
namespace {

using Effect = Reaction::Effect;

Reaction reaction_to(const World& board, const Pattern& piece)
{
    UndisturbedFuture future(board, {});
    UndisturbedFuture alone({.rule = board.rule.on({}), .cells = piece}, {});
    return ReactionRunner(future, {}, {}).run(with_cells(board, piece), alone, {});
}

World board_after(const World& board, const SeekOutcome& outcome)
{
    return with_piece(board, outcome.ways.front().piece);
}

World centred_world(const std::string& name)
{
    return piece_from(world_named(name)).centred_on({}).world();
}

} // namespace

BOOST_AUTO_TEST_SUITE(reactions)

BOOST_AUTO_TEST_CASE(two_gliders_give_the_known_syntheses_and_a_census_agrees_with_each)
{
    const World board = world_of(glider_at({}));
    const SeekResult result = seek({board, {glider_at({})}, {10, 0}});
    std::set<std::string> alone;
    std::uint64_t placements =
        result.no_contact + result.unsettled + result.blocked + result.unreachable;
    for (const SeekOutcome& outcome : result.outcomes) {
        const Census census = take_census(board_after(board, outcome));
        ObjectCounts counted;
        for (const CensusRow& row : census.rows) {
            counted[row.apgcode] = row.places.size();
        }
        BOOST_TEST((counted == outcome.objects));
        BOOST_TEST(census.world.generation == outcome.reaction.time);
        if (census.rows.size() == 1 && census.rows[0].places.size() == 1) {
            alone.insert(census.rows[0].name);
        }
        placements += outcome.ways.size();
    }
    for (const char* name : {"block", "blinker", "beehive", "boat", "loaf", "pond", "eater 1"}) {
        BOOST_TEST(alone.contains(name), name);
    }
    BOOST_TEST(placements == 16U * 11 * 11);
    BOOST_TEST(result.outcomes.front().objects.empty());
}

BOOST_AUTO_TEST_CASE(the_first_outcome_for_a_gun_is_an_eater_that_works_on_any_threads)
{
    const SeekRequest request{centred_world("gosper"), {cells_named("eater")}, {22, 22}, 2};
    const SeekResult one = seek(request, {.threads = 1});
    BOOST_TEST((one.outcomes.at(0).reaction.effect == Effect::ships_eaten));
    const Identity whole = identify(run_for(board_after(request.board, one.outcomes[0]), 300));
    BOOST_TEST((whole.kind == PatternClass::oscillator && whole.period == 30));
    BOOST_TEST((one.outcomes.at(1).reaction.effect == Effect::objects_changed));
    // Running each of these 200 placements to its end gives the same counts.
    BOOST_TEST(one.outcomes[0].ways.size() == 9U);
    BOOST_TEST((one.outcomes[1].ways.size() == 6U && one.outcomes[1].reaction.new_period == 60U));

    const SeekResult several = seek(request, {.threads = 3});
    BOOST_REQUIRE(several.outcomes.size() == one.outcomes.size());
    for (std::size_t i = 0; i < one.outcomes.size(); ++i) {
        BOOST_TEST(several.outcomes[i].ways.size() == one.outcomes[i].ways.size());
        BOOST_TEST(several.outcomes[i].ways.front().piece.cells.live() ==
                   one.outcomes[i].ways.front().piece.cells.live());
    }
}

BOOST_AUTO_TEST_CASE(every_eater_that_is_said_to_work_keeps_the_period_of_the_gun)
{
    const World gun = centred_world("new-gun");
    int working = 0;
    int doubling = 0;
    for (Coord i = 0; i < 8 * 12; ++i) {
        const Piece eater = oriented(piece_from(world_named("eater")), orientations[i / 12]);
        const Pattern cells = eater.cells.live().moved_to({34 + i % 12, 30});
        const Reaction reaction = reaction_to(gun, cells);
        if (reaction.stream == Reaction::Flow::stops && !reaction.changes_machine) {
            const World later = run_for(with_cells(gun, cells), 1000);
            const bool keeps_period = run_for(later, 46).cells == later.cells;
            BOOST_TEST(keeps_period == (reaction.effect == Effect::ships_eaten));
            ++(keeps_period ? working : doubling);
        }
    }
    BOOST_TEST((working > 0 && doubling > 0));
}

BOOST_AUTO_TEST_CASE(a_reflector_that_is_never_at_rest_is_seen_to_work)
{
    const Pattern snark = cells_named("snark").moved_to({34, 26});
    const Reaction turned = reaction_to(centred_world("new-gun"), snark);
    BOOST_TEST((turned.effect == Effect::ships_turned));
    BOOST_TEST((turned.headings == std::set<Point>{{1, -1}}));
    const Reaction off_lane = reaction_to(centred_world("new-gun"), snark.translated({1, 0}));
    BOOST_TEST((off_lane.effect >= Effect::objects_changed));
}

BOOST_AUTO_TEST_CASE(a_far_collision_is_no_miss)
{
    const World glider = world_of(glider_at({}));
    const World gun = centred_world("gosper");
    const Reaction calm = reaction_to(glider, block_at({30, 0}));
    BOOST_TEST((calm.effect == Effect::none && !calm.until));
    const Reaction beside_gun = reaction_to(gun, block_at({0, 40}));
    BOOST_TEST((beside_gun.effect == Effect::none && !beside_gun.until));
    for (const Coord far : {Coord{500}, Coord{5000}, Coord{1} << 40}) {
        const Reaction hit = reaction_to(glider, block_at({far, far}));
        BOOST_TEST((hit.effect == Effect::objects_changed && hit.census && !hit.until));
        BOOST_TEST(std::abs(static_cast<Coord>(hit.time) - 4 * far) < 500);
    }
    const SeekResult on_stream = seek({gun, {block_at({})}, {480, 480}, 1});
    BOOST_TEST((on_stream.no_contact == 0U && on_stream.unsettled == 0U));

    const SeekResult round_torus =
        seek({world_of(block_at({}), "B3/S23:T400,400"), {glider_at({})}, {8, 8}, 0});
    BOOST_TEST(round_torus.no_contact == 8U);
    BOOST_TEST(round_torus.outcomes.at(0).ways.size() == 8U);
}

BOOST_AUTO_TEST_CASE(a_verdict_that_is_not_final_says_how_long_it_holds_and_comes_later)
{
    // The stream takes four million ticks to get there.
    const Coord far = 1'000'000;
    const SeekResult result = seek({centred_world("gosper"), {block_at({})}, {far, far}, 0});
    BOOST_TEST(result.no_contact == 0U);
    const Reaction& reaction = result.outcomes.at(0).reaction;
    BOOST_TEST((reaction.effect == Effect::none));
    BOOST_TEST((reaction.until > 3'999'800U && reaction.until < 4'000'000U));

    const SeekResult mixed = seek({centred_world("space-rake"), {block_at({})}, {0, 14}, 2});
    std::vector<int> order;
    for (const SeekOutcome& outcome : mixed.outcomes) {
        const bool only_breaks = outcome.reaction.effect == Effect::piece_broken;
        order.push_back(only_breaks ? 2 : outcome.reaction.until.has_value());
    }
    BOOST_TEST(std::ranges::is_sorted(order));
    BOOST_TEST(std::ranges::count(order, 1) > 0);
}

BOOST_AUTO_TEST_CASE(an_eater_that_chaos_reaches_later_is_not_said_to_work)
{
    const World board = world_named("r-pentomino");
    const SeekResult result = seek({board, {cells_named("eater")}, {-8, -10}, 3});
    BOOST_TEST(result.unsettled == 0U);
    for (const SeekOutcome& outcome : result.outcomes) {
        const Pattern& eater = outcome.ways.front().piece.cells.live();
        const Pattern end =
            run_for(board_after(board, outcome), outcome.reaction.time + 2000).cells.live();
        BOOST_TEST((outcome.reaction.census && !outcome.reaction.until));
        BOOST_TEST(outcome.reaction.piece_survives == (eater - end).empty());
    }
    const auto only_breaks = [](const SeekOutcome& outcome) {
        return outcome.reaction.effect == Effect::piece_broken;
    };
    BOOST_TEST(std::ranges::count_if(result.outcomes, only_breaks) == 1);
    BOOST_TEST(only_breaks(result.outcomes.back()));
}

BOOST_AUTO_TEST_CASE(a_ship_that_could_not_have_flown_in_is_left_out)
{
    const World board = world_of(glider_at({}));
    const SeekResult result = seek({board, {glider_at({})}, {5, 0}});
    BOOST_TEST(result.unreachable > 0U);
    for (const SeekOutcome& outcome : result.outcomes) {
        const Pattern& glider = outcome.ways.front().piece.cells.live();
        const Point shift = find_cycle(world_of(glider), {}, {})->shift;
        const Pattern earlier =
            glider_at({-25, -25}) | glider.translated({-25 * shift.x, -25 * shift.y});
        BOOST_TEST(run_for(world_of(earlier), 100).cells.live() == (glider_at({}) | glider));
    }
}

BOOST_AUTO_TEST_CASE(debris_that_a_stream_passes_closely_is_named)
{
    const Pattern eater = cells_named("eater").flipped_left_right().flipped_top_bottom();
    const Reaction reaction = reaction_to(centred_world("gosper"), eater.moved_to({49, 49}));
    BOOST_TEST((reaction.breaks_piece && !reaction.changes_machine));
    BOOST_TEST((reaction.made == ObjectCounts{{"xs4_33", 2}}));
}

BOOST_AUTO_TEST_CASE(what_is_made_in_a_puffer_s_trail_is_dated_apart_from_the_trail)
{
    const SeekResult result = seek({centred_world("blinker-puffer"), {glider_at({})}, {20, 20}, 0});
    const Reaction& first = result.outcomes.at(0).reaction;
    BOOST_TEST((first.until && !first.made.empty() && first.time_is_exact && first.time < 1000));
}

BOOST_AUTO_TEST_CASE(a_block_in_the_corner_of_a_cross_surface_is_what_a_census_calls_it)
{
    const World board = world_of(glider_at({}) | glider_at({-12, -12}), "B36/S23:C44,40");
    for (const SeekOutcome& outcome :
         seek({board, {cells_named("pi-heptomino")}, {13, 11}, 0}).outcomes) {
        ObjectCounts counted;
        for (const CensusRow& row : take_census(board_after(board, outcome)).rows) {
            counted[row.apgcode] = row.places.size();
        }
        BOOST_TEST((counted == outcome.objects));
    }
}

BOOST_AUTO_TEST_CASE(a_methuselah_is_run_until_it_settles)
{
    const Pattern acorn = cells_named("acorn");
    const Pattern first = Pattern().with_cell(cell_list_of(acorn).front());
    const Reaction reaction = reaction_to(world_of(acorn - first), first);
    BOOST_TEST((reaction.census && reaction.time == 5206U && reaction.time_is_exact));
}

BOOST_AUTO_TEST_CASE(it_says_when_it_cannot_tell)
{
    const World seeds = world_of(pattern_from({"O"}), "B2/S");
    BOOST_TEST(
        (reaction_to(seeds, pattern_from({".O", "O."}, {0, 0}) - seeds.cells.live()).effect ==
         Effect::unknown));

    const World brain = world_of(pattern_from({"OO"}), "B2/S/C3");
    BOOST_TEST((reaction_to(brain, pattern_from({"O"}, {500, 0})).effect == Effect::none));
    BOOST_TEST((reaction_to(brain, pattern_from({"O"}, {2, 0})).effect == Effect::unknown));
    CHECK_REFUSED(seek({brain, {block_at({})}}), "two-state");
    BOOST_CHECK_THROW(seek({world_of(glider_at({})), {block_at({})}}, {}, spent_budget()),
                      Cancelled);
}

BOOST_AUTO_TEST_CASE(copies_are_found_in_every_phase_and_orientation_unless_crowded)
{
    for (const char* name : {"glider", "pentadecathlon", "snark"}) {
        const World pattern = world_named(name);
        const auto cycle = find_cycle(pattern, {}, {});
        Pattern board;
        std::vector<Rect> expected;
        for (Coord i = 0; i < 16; ++i) {
            const Piece copy = oriented(piece_from(run_for(pattern, i)), orientations[i / 2]);
            board = board | copy.cells.live().moved_to({40 * i, 0});
            expected.push_back(copy.moved_to({40 * i, 0}).frame);
        }
        const Pattern crowded = pattern.cells.live().moved_to({0, 50});
        board = (board | crowded).with_cell(cell_list_of(crowded).front().place() - Point{0, 2});
        std::vector<Rect> found;
        for (const PatternForm& copy : find_copies(board, forms_of(cycle->phases, {}, {}), {})) {
            found.push_back(copy.piece.frame);
        }
        BOOST_TEST(found == expected, boost::test_tools::per_element());
    }
}

BOOST_AUTO_TEST_CASE(an_orientation_keeps_up_with_any_turns)
{
    const Piece start = piece_from(world_named("r-pentomino"));
    for (const Orientation orientation : orientations) {
        for (const Turn turn :
             {Turn::clockwise, Turn::anticlockwise, Turn::left_right, Turn::top_bottom}) {
            BOOST_TEST(turned(oriented(start, orientation), turn).moved_to({}).cells.live() ==
                       oriented(start, orientation.then(turn)).moved_to({}).cells.live());
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
