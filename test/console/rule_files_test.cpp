#include "life/system/files.hpp"
#include "test/support/scratch.hpp"
#include "test/support/transcript.hpp"

namespace life {

BOOST_AUTO_TEST_SUITE(many_state_rules)

BOOST_FIXTURE_TEST_CASE(history_shows_an_envelope_that_can_be_cleared_or_dropped, Transcript)
{
    const auto envelope = [&] { return game.world().cells.from_state(2).population(); };
    run("load glider; rule LifeHistory; step 8");
    BOOST_TEST(game.world().population() == Count(5));
    BOOST_TEST(envelope() > Count(8));
    BOOST_TEST(says("identify", "glider"));
    BOOST_TEST(says("census", "glider"));
    BOOST_TEST(says("clusters", "glider"));
    run("clear envelope");
    BOOST_TEST(envelope().is_zero());
    run("step 4; birth 3; board 30x30; rule super");
    BOOST_TEST(rule() == "LifeSuper:P30,30");
    BOOST_TEST(!envelope().is_zero());
    run("rule plain");
    BOOST_TEST(rule() == "B3/S23:P30,30");
    BOOST_TEST(game.world().cells.population() == Count(5));
    BOOST_TEST(says("clear envelope", "keeps no envelope"));
    BOOST_TEST(says("rule WireWorld; rule history", "need a two-state rule"));
}

BOOST_FIXTURE_TEST_CASE(analysis_says_that_it_leaves_out_boundary_cells, Transcript)
{
    run("load \"x = 9, y = 1, rule = LifeHistory 3A5.F!\"");
    BOOST_TEST(says("identify", "boundary cells"));
    BOOST_TEST(says("census", "boundary cells"));
}

BOOST_FIXTURE_TEST_CASE(a_saved_game_opens_where_its_rule_file_is_missing, Transcript)
{
    const Scratch scratch;
    run("load test/data/cases/with-rule.zip; rule Sparks:P20,20; board torus; step 3");
    const World saved = game.world();
    BOOST_TEST(saved.rule.name() == "Sparks:T20,20");
    for (const std::string& path : {scratch.path("a.game"), scratch.path("a.game.gz")}) {
        run("save " + path);
        run("load glider; load " + path);
        BOOST_TEST((game.world().rule == saved.rule && same_state(game.world(), saved)));
    }
    run("load glider; load test/data/version-1-rule-file.game");
    BOOST_TEST((game.world().rule == saved.rule && same_state(game.world(), saved)));
}

BOOST_FIXTURE_TEST_CASE(a_rule_file_is_loaded_alone_or_typed_by_name, Transcript)
{
    BOOST_TEST(says("rule Fall", "no Fall.rule in the working folder, on LIFE_PATH"));
    BOOST_TEST(says("rule test/data/rule_files/Fall", "never a path"));
    setenv("LIFE_PATH", "test/data/rule_files", 1);
    run("load block; rule fall:T9,9");
    unsetenv("LIFE_PATH");
    BOOST_TEST(rule() == "Fall:T9,9");
    BOOST_TEST(game.world().population() == Count(4));
    run("load test/data/rule_files/Fall.rule");
    BOOST_TEST(rule() == "Fall");
    BOOST_TEST(game.file().path.empty());
}

BOOST_FIXTURE_TEST_CASE(a_person_is_offered_the_patterns_of_an_archive, Transcript)
{
    BOOST_TEST(says("load test/data/several.zip", "holds 3 patterns"));
    heard_by = Audience::console;
    BOOST_TEST(says("load test/data/several.zip", "load \"test/data/several.zip/one spark.rle\""));
    BOOST_TEST(said.find("Loaded") == std::string::npos);
    // The third member's name would hold a command, if it were taken for a line.
    own.run(Command(latest_printout.choices.at(2)));
    BOOST_TEST(said.find(R"(Loaded test/data/several.zip/x"; clear; ".rle: 1 cell.)") !=
                   std::string::npos,
               said);
    BOOST_TEST(cells().population() == 1U);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
