#include "life/core/pattern/builder.hpp"
#include "life/format/library/library.hpp"
#include "life/game/play/game.hpp"
#include "life/game/play/view_state.hpp"
#include "life/game/storage/saved_game.hpp"
#include "life/world/cell_change.hpp"
#include "test/support/boards.hpp"
#include "test/support/reference.hpp"
#include "test/support/scratch.hpp"

#include <boost/test/unit_test.hpp>

namespace life {
namespace {

Game game_on(const World& world, const EngineOptions& options = {})
{
    Game game(options);
    game.replace(world, {}, "load");
    return game;
}

World mutating_soup(std::uint64_t seed)
{
    World world = world_of(random_pattern(Rect::centred(20, 20), 40, seed));
    world.mutation = {.threshold = 3, .survival = 0b100};
    return world;
}

Ending played_out(const World& world, std::uint64_t limit, std::uint64_t ticks_a_step = 1)
{
    Game game = game_on(world);
    game.start(limit, limit);
    while (!game.ending()) {
        game.adopt(game.plan(ticks_a_step)({}));
    }
    return *game.ending();
}

bool ends(const Ending& ending, Ending::Reason reason, std::uint64_t generation)
{
    return ending.reason == reason && ending.generation == generation;
}

/// Each one that a saved game keeps differs from its default.
AllSettings sample_settings()
{
    return {{.theme = find_theme("ember"),
             .signed_coordinates = true,
             .counts = true,
             .engine_shown = true,
             .paste = PasteMode::exclusive_or,
             .preview = true},
            {Speed(1, 4), 30}};
}

} // namespace

BOOST_AUTO_TEST_SUITE(games)

BOOST_AUTO_TEST_CASE(a_game_ends_at_the_first_generation_that_shows_why)
{
    using enum Ending::Reason;
    BOOST_TEST(ends(played_out(open_pattern("diehard").world, 500), extinct, 130));
    BOOST_TEST(ends(played_out(open_pattern("diehard").world, 9000, 2048), extinct, 130));
    BOOST_TEST(ends(played_out(open_pattern("block").world, 500), still, 1));
    BOOST_TEST(ends(played_out(open_pattern("pentadecathlon").world, 500), oscillating, 15));
    BOOST_TEST(ends(played_out(open_pattern("r-pentomino").world, 1500), settled, 1103));
    BOOST_TEST(ends(played_out(open_pattern("glider").world, 50), limit, 50));
}

BOOST_AUTO_TEST_CASE(a_run_of_many_ticks_a_step_still_finds_the_true_period)
{
    BOOST_TEST(played_out(open_pattern("pulsar").world, 500, 8).period.value() == 3U);
}

BOOST_AUTO_TEST_CASE(a_floating_paste_s_margin_scrolls_the_view_before_the_cursor_reaches_the_edge)
{
    View view{.columns = 80, .rows = 21};
    view.move_cursor({0, 10}, {2, 2});
    BOOST_TEST(view.visible().bottom == 12);
}

BOOST_AUTO_TEST_CASE(a_block_is_not_still_while_it_ages)
{
    World block = open_pattern("block").world;
    block.mutation.threshold = 20;
    BOOST_TEST(ends(played_out(block, 100), Ending::Reason::still, 22));
}

BOOST_AUTO_TEST_CASE(the_r_pentomino_peaks_at_319_cells_in_generation_821)
{
    Game game = game_on(open_pattern("r-pentomino").world);
    game.step(1103);
    const FullBoard fullest = game.records().top.front();
    BOOST_TEST(fullest.population == 319U);
    BOOST_TEST(fullest.generation == 821U);
    BOOST_TEST(!game.records().sampled);

    game.visit(Moment(game.moment()), fullest.generation, std::nullopt);
    BOOST_TEST(game.world().cells.live() == fullest.board->cells.live());
}

BOOST_AUTO_TEST_CASE(records_stay_bounded_and_say_when_they_sampled)
{
    Game game = game_on(open_pattern("blinker").world);
    game.step(3000);
    BOOST_TEST(game.records().graph.size() <= 512U);
    BOOST_TEST(game.records().top.back().generation == 1U);

    game.step(*Count::parse("1e30"));
    BOOST_TEST(game.records().sampled);
    BOOST_TEST(game.records().graph.back().generation == *Count::parse("1e30+3000"));
}

BOOST_AUTO_TEST_CASE(a_long_step_gives_the_same_records_on_every_engine)
{
    const auto graph_on = [](std::string_view engine) {
        Game game = game_on(open_pattern("acorn").world, {.name = engine});
        game.step(19'000);
        std::string graph;
        for (const GraphPoint& point : game.records().graph) {
            graph += point.generation.to_string() + ':' + point.population.to_string() + ' ';
        }
        return graph;
    };
    const std::string graph = graph_on("tile");
    BOOST_TEST(graph.starts_with("0:7 1:8 "));
    BOOST_TEST(graph.ends_with(" 19000:633 "));
    BOOST_TEST(graph_on("hash") == graph);
    BOOST_TEST(graph_on("auto") == graph);
}

BOOST_AUTO_TEST_CASE(one_step_leaves_the_records_that_single_ticks_do)
{
    const auto summary = [](const Game& game) {
        std::string text = game.records().sampled ? "sampled" : "";
        for (const FullBoard& full : game.records().top) {
            text += " top " + full.generation.to_string() + ':' +
                    std::to_string(full.board.value().hash());
        }
        for (const GraphPoint& point : game.records().graph) {
            text += ' ' + point.generation.to_string() + ':' + point.population.to_string();
        }
        return text + " end " + std::to_string(game.world().hash());
    };
    std::vector<World> worlds{mutating_soup(1), mutating_soup(2)};
    for (const char* name : {"gosper-glider-gun", "pentadecathlon", "glider", "diehard", "acorn"}) {
        worlds.push_back(open_pattern(name).world);
    }
    for (const World& world : worlds) {
        Game leaping = game_on(world);
        Game ticking = game_on(world);
        // The second step begins among generations that have been seen.
        for (const std::uint64_t ticks : {200, 500}) {
            leaping.step(ticks);
            for (std::uint64_t tick = 0; tick < ticks; ++tick) {
                ticking.step(1);
            }
            BOOST_TEST(summary(leaping) == summary(ticking));
            leaping.back(90);
            ticking.back(90);
        }
    }
}

BOOST_AUTO_TEST_CASE(back_returns_to_exact_boards_with_their_ages_and_over_edits)
{
    Game game = game_on(mutating_soup(1));
    game.step(20);
    const Pattern cell = Pattern().with_cell({1, 1});
    game.edit(with_cells(game.world(), cell), cell, "edit");
    const World edited = game.world();
    game.step(15);

    game.back(4);
    BOOST_TEST(same_state(game.world(), reference_advance(edited, 11)));
    game.back(19);
    BOOST_TEST(game.world().generation == 12U);
    BOOST_TEST(same_state(game.world(), reference_advance(mutating_soup(1), 12)));
    game.back(100);
    BOOST_CHECK_THROW(game.back(1), Error);
}

BOOST_AUTO_TEST_CASE(undo_and_redo_pass_through_every_kind_of_change)
{
    Game game = game_on(open_pattern("acorn").world);
    std::vector<World> worlds{game.world()};
    const auto after = [&](const std::function<void()>& change) {
        change();
        worlds.push_back(game.world());
    };
    after([&] { game.step(30); });
    after([&] { game.change_rules(parse_rule("B36/S23"), {.threshold = 4}); });
    after([&] { game.back(3); });
    after([&] { game.reset(); });
    after([&] { game.replace({}, {}, "clear"); });
    const auto is_at = [&](const World& world) {
        return same_state(game.world(), world) && game.world().rule == world.rule &&
               game.world().generation == world.generation;
    };

    for (std::size_t i = worlds.size() - 1; i-- > 0;) {
        game.undo();
        BOOST_TEST(is_at(worlds[i]));
    }
    for (std::size_t i = 1; i < worlds.size(); ++i) {
        game.redo();
        BOOST_TEST(is_at(worlds[i]));
    }
    BOOST_CHECK_THROW(game.redo(), Error);
}

BOOST_AUTO_TEST_CASE(checkpoints_keep_to_their_budget_and_stay_close_to_the_present)
{
    const Moment present = Game().moment();
    Checkpoints checkpoints(20'000);
    World world = open_pattern("block").world;
    for (; world.generation < 1000; world.generation += 1) {
        checkpoints.add(present.era, world);
    }
    BOOST_TEST(checkpoints.bytes() <= 20'000U);
    BOOST_TEST(checkpoints.nearest(present.era, 998).generation == 998U);
}

BOOST_AUTO_TEST_CASE(reset_keeps_the_present_rule)
{
    const World acorn = open_pattern("acorn").world;
    Game game = game_on(acorn);
    game.step(10);
    game.change_rules(parse_rule("HighLife"), {});
    game.reset();
    BOOST_TEST(game.world().cells.live() == acorn.cells.live());
    BOOST_TEST(game.world().rule.name() == "B36/S23");
}

BOOST_AUTO_TEST_CASE(a_loaded_game_goes_on_exactly_as_the_unsaved_one)
{
    const Scratch scratch;
    for (const char* name : {"a.game", "a.game.gz"}) {
        Game game = game_on(mutating_soup(2));
        game.step(7);
        ViewState state;
        state.view.go_to({max_coord, -5});
        const AllSettings settings{{.theme = find_theme("ember"), .counts = true}, {.speed = 77}};
        BOOST_TEST(!game.world().spores.empty());
        write_game(scratch.path(name), {game.moment(), state.view, settings});
        const SavedGame saved = read_game(scratch.path(name), SIZE_MAX).value();
        Game loaded;
        loaded.restore(saved.moment);

        game.step(25);
        loaded.step(25);
        BOOST_TEST(same_state(loaded.world(), game.world()));
        BOOST_TEST((saved.view == state.view));
        BOOST_TEST((saved.settings == settings));
        BOOST_TEST(loaded.records().graph.size() == 33U);
        BOOST_TEST(loaded.records().top.back().generation == game.records().top.back().generation);
    }
}

BOOST_AUTO_TEST_CASE(a_game_of_format_version_3_opens_whole)
{
    const SavedGame saved = read_game("test/data/version-3.game", SIZE_MAX).value();
    const World start = world_of(pattern_from({".OO", "OO.", ".O."}), "B36/S23");
    BOOST_TEST(same_state(saved.moment.world, reference_advance(start, 6)));
    BOOST_TEST(saved.moment.era->notes.whole().name == "Sample");
    BOOST_TEST(saved.view.mark("home") == (Point{3, -4}));
    BOOST_TEST((saved.settings == sample_settings()));
}

BOOST_AUTO_TEST_CASE(every_setting_of_a_game_of_format_version_1_is_read)
{
    const SavedGame saved = read_game("test/data/version-1-settings.game", SIZE_MAX).value();
    BOOST_TEST((saved.settings == sample_settings()));
}

BOOST_AUTO_TEST_CASE(a_game_of_format_version_1_opens_whole)
{
    Game game;
    const SavedGame saved = read_game("test/data/version-1.game", SIZE_MAX).value();
    game.restore(saved.moment);
    World expected = world_of(pattern_from({".OO", "OO.", ".O."}), "B36/S23:P20,20");
    expected.mutation = {.threshold = 2, .survival = 0b100};
    expected = reference_advance(expected, 6);

    BOOST_TEST(same_state(game.world(), expected));
    BOOST_TEST((game.world().rule == expected.rule && game.world().mutation == expected.mutation));
    BOOST_TEST(game.world().generation == 6U);
    BOOST_TEST(game.records().top.size() == 7U);
    BOOST_TEST(saved.settings.player.theme->name == "ember");
    BOOST_TEST(saved.view.cursor == (Point{3, -4}));
    game.reset();
    BOOST_TEST(game.world().cells.live() == pattern_from({".OO", "OO.", ".O."}));
}

BOOST_AUTO_TEST_CASE(a_saved_game_that_is_cut_short_or_too_new_is_refused)
{
    const Scratch scratch;
    write_game(scratch.path("whole.game"), {game_on(mutating_soup(3)).moment()});
    const std::string whole = scratch.read("whole.game");
    for (std::size_t size = 12; size < whole.size() - 1; size += 23) {
        BOOST_CHECK_THROW(read_game(scratch.write("cut.game", whole.substr(0, size)), SIZE_MAX),
                          Error);
    }
    BOOST_CHECK_THROW(
        read_game(scratch.write("new.game", "#life game 4" + whole.substr(12)), SIZE_MAX), Error);
}

BOOST_AUTO_TEST_CASE(a_cell_s_fate_agrees_with_the_next_tick_under_every_kind_of_rule)
{
    std::vector<World> worlds{reference_advance(mutating_soup(4), 6)};
    for (const char* rule :
         {"B3/S23:T8,8", "B2-a/S12:K8*,8", "B2/S34H", "B13/S012V", "345/2/4:P8,8", "B03/S23"}) {
        worlds.push_back(
            reference_advance(world_of(random_pattern(Rect::centred(8, 8), 40, 5), rule), 1));
    }
    for (const World& world : worlds) {
        const World next = reference_step(world);
        Pattern::filled(*overlap(world.bounds()->grown(1), world.rule.grid.area()))
            .for_each_cell([&](Point cell) {
                const CellChange fate = next_change(world, cell);
                BOOST_TEST(fate.lives() == next.cells.live().contains(cell));
                BOOST_TEST(fate.leaves_spore == next.spores.contains(cell));
            });
    }
}

BOOST_AUTO_TEST_CASE(four_quarter_turns_bring_a_piece_home)
{
    const Piece piece = piece_from(world_of(pattern_from({"OOOO", "O..."}, {-7, max_coord - 9})),
                                   {-7, max_coord - 9, -3, max_coord - 8});
    Piece turning = turned(piece, Turn::clockwise);
    BOOST_TEST(turning.cells.live().moved_to({}) == pattern_from({"OO", ".O", ".O", ".O"}));
    BOOST_TEST(turned(turning, Turn::anticlockwise).cells.live() == piece.cells.live());
    for (int i = 0; i < 3; ++i) {
        turning = turned(turning, Turn::clockwise);
    }
    BOOST_TEST(turning.cells.live() == piece.cells.live());
}

BOOST_AUTO_TEST_CASE(a_rule_with_fewer_states_drops_only_the_states_that_it_lacks)
{
    const World world = read_pattern("x = 5, y = 1, rule = 345/2/6\nABCDE!").world;
    BOOST_TEST(with_rules(world, parse_rule("345/2/4"), {}).cells.occupied() ==
               pattern_from({"OOO"}));
    BOOST_TEST(with_rules(world, Rule{}, {}).cells.occupied() == pattern_from({"O"}));
}

BOOST_AUTO_TEST_CASE(the_view_shows_what_it_fits_and_keeps_the_cursor_in_sight)
{
    for (const Rect& area :
         {Rect{0, 0, 0, 0}, Rect{-40, 3, 900, 77}, Rect{-max_coord / 2, 0, max_coord, 5}}) {
        View view{.columns = 79, .rows = 21};
        view.fit(area);
        BOOST_TEST(view.visible().contains(area));
        for (int i = 0; i < 100; ++i) {
            view.move_cursor({1, -1});
            BOOST_TEST(view.visible().contains(view.cursor));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
