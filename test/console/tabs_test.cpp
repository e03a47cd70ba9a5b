#include "life/console/command_table.hpp"
#include "test/support/boards.hpp"
#include "test/support/scratch.hpp"
#include "test/support/transcript.hpp"

#include <nlohmann/json.hpp>

namespace life {
namespace {

ActionKind kind_of_line(const char* line) { return parse_line({.text = line}).kind(); }

} // namespace

BOOST_FIXTURE_TEST_SUITE(tabs, Transcript)

BOOST_AUTO_TEST_CASE(each_has_its_own_cells_view_speed_and_undo)
{
    run("load glider; goto 50,50; speed 3; step 8; tab new blinker; goto -7,-7; toggle 9,9");
    BOOST_TEST(cells().population() == 4U);
    BOOST_TEST((own.scene().pace.speed == Speed(3)));

    run("speed 9; tab 1");
    BOOST_TEST(own.scene().state.view.cursor == (Point{50, 50}));
    BOOST_TEST((own.scene().pace.speed == Speed(3)));
    BOOST_TEST(says("undo", "Undid step"));
    BOOST_TEST(says("tab last; undo", "Undid toggle"));
    BOOST_TEST(own.scene().state.view.cursor == (Point{-7, -7}));
    BOOST_TEST(cells().population() == 3U);
}

BOOST_AUTO_TEST_CASE(they_share_the_clipboard)
{
    run("load glider; select all; copy; tab new; name Mine; paste 0,0; paste 10,10");
    BOOST_TEST(cells().population() == 10U);
    BOOST_TEST(game.world().population() == 5U);
}

BOOST_AUTO_TEST_CASE(the_list_names_them_and_marks_the_current_one)
{
    run("1,0,0; tab new glider; step 4; tab new; tab previous; tab");
    const auto listed = nlohmann::json::parse(latest_printout.page.json).at("tabs");
    BOOST_TEST(listed.size() == 3U);
    BOOST_TEST(listed[0] ==
               R"({"name":"untitled","generation":0,"population":1,"current":false})"_json);
    BOOST_TEST(listed[1] ==
               R"({"name":"Glider","generation":4,"population":5,"current":true})"_json);
    BOOST_TEST(says("tab next; tab next", "Tab 1 of 3"));
}

BOOST_AUTO_TEST_CASE(closing_returns_to_the_one_used_before)
{
    BOOST_TEST(says("tab close", "the only tab"));
    BOOST_TEST(says("tab new block; tab new; tab 1; tab 3; tab close", "Tab 1 of 2"));
    BOOST_TEST(says("tab 3", "there is no tab 3"));
}

BOOST_AUTO_TEST_CASE(a_pattern_that_cannot_be_opened_leaves_no_tab)
{
    BOOST_TEST(says("load glider; tab new no-such-thing", "no file or pattern"));
    BOOST_TEST(own.scene().tabs.size() == 1U);
    BOOST_TEST(cells().population() == 5U);
}

BOOST_AUTO_TEST_CASE(there_are_ten_at_most)
{
    for (std::size_t open = 1; open < Player::most_tabs; ++open) {
        run("tab new");
    }
    BOOST_TEST(!own.failed());
    BOOST_TEST(says("tab new", "10 tabs at most"));
}

BOOST_AUTO_TEST_CASE(each_saves_to_its_own_file)
{
    const Scratch scratch;
    run("load glider; save " + scratch.path("a.rle") + "; tab new block; save " +
        scratch.path("b.rle"));
    BOOST_TEST(own.game().file().path == scratch.path("b.rle"));
    BOOST_TEST(game.file().path == scratch.path("a.rle"));
}

BOOST_AUTO_TEST_CASE(each_is_autosaved_and_resume_opens_the_one_that_was_in_use)
{
    const Scratch state;
    const Autosaving autosaving{state.folder(), Autosaving::usual_delay};
    {
        Transcript first(autosaving);
        first.own.boards().back()->begin();
        first.run("draw 0,0 0,0; tab new; draw 0,0 1,0; tab new; draw 0,0 2,0; tab close");
        first.run("tab 1");
        BOOST_TEST(!first.own.autosave_now());
        BOOST_TEST(first.own.other_autosaves().size() == 1U);
    }
    Transcript next(autosaving);
    for (unsigned number = 1; number <= 3; ++number) {
        next.run("resume " + std::to_string(number));
        BOOST_TEST(next.cells().population() == number);
    }
}

BOOST_AUTO_TEST_CASE(quitting_asks_about_edits_in_a_hidden_one)
{
    heard_by = Audience::screen;
    BOOST_TEST(says("1,0,0; tab new; quit", "unsaved edits in another tab?"));
    BOOST_TEST(says("tab 1; tab close", "Close the tab with unsaved edits?"));
    BOOST_TEST((!own.quitting() && own.scene().tabs.size() == 2));
}

BOOST_AUTO_TEST_CASE(a_lesson_stays_in_its_tab)
{
    run("puzzle corner; tab new glider; step 3");
    BOOST_TEST(!own.scene().attempt);
    run("tab 1");
    BOOST_TEST(own.scene().attempt.has_value());
}

BOOST_AUTO_TEST_CASE(undoing_a_load_brings_the_view_back_and_redo_the_other)
{
    run("1,0,0; goto 500,-300; zoom 3");
    const View mine = own.scene().state.view;
    run("load gosper; goto 7,7");
    const View loaded = own.scene().state.view;
    run("undo");
    BOOST_TEST((own.scene().state.view == mine));
    run("redo");
    BOOST_TEST((own.scene().state.view == loaded));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(kinds_of_command, Transcript)

BOOST_AUTO_TEST_CASE(a_line_is_of_its_most_demanding_kind)
{
    BOOST_TEST(
        (kind_of_line("set theme ember; speed max; zoom in; select all") == ActionKind::view));
    BOOST_TEST((kind_of_line("fit; why; census; find block; seek eater") == ActionKind::query));
    BOOST_TEST((kind_of_line("census; set min 1") == ActionKind::change));
}

BOOST_AUTO_TEST_CASE(the_answer_to_a_prompt_goes_on_as_any_line_does)
{
    own.run(prompt_for("load").on_answer({.text = "'pulsar'; step 2 # a comment"}));
    BOOST_TEST(game.world().generation == 2U);
    BOOST_TEST(cells().population() == 72U);
}

BOOST_AUTO_TEST_CASE(a_query_leaves_the_game_running)
{
    run("load gosper");
    own.perform([](ChangeContext& context) { context.apply(change::Start{}); });
    for (const char* query : {"why", "census", "find block", "seek block 99,99 0", "clusters",
                              "top", "identify", "rle", "end", "status"}) {
        run(query);
        BOOST_TEST(game.running(), query);
    }
    BOOST_TEST(!own.failed());
}

BOOST_AUTO_TEST_CASE(a_saved_game_leaves_its_reader_s_terminal_alone)
{
    const Scratch scratch;
    run("set mouse off; set glyphs ascii; set bandwidth 8k; set theme ember; save " +
        scratch.path("a.game"));
    run("set glyphs braille; set mouse on; set bandwidth 32k; set theme mono");
    for (const std::string& file :
         {scratch.path("a.game"), std::string("test/data/version-1-settings.game")}) {
        run("load " + file);
        const Settings settings = own.scene().settings;
        BOOST_TEST((settings.mouse && settings.glyphs == Glyphs::braille));
        BOOST_TEST(settings.bandwidth.value() == 32U * 1024);
        BOOST_TEST(settings.theme->name == "ember");
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
