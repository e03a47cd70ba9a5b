#include "life/core/text.hpp"
#include "life/format/library/library.hpp"
#include "life/system/files.hpp"
#include "life/world/editing.hpp"
#include "life/world/markings.hpp"
#include "test/support/boards.hpp"
#include "test/support/reference.hpp"
#include "test/support/refusals.hpp"
#include "test/support/scratch.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// The number of states tells which file was found.
std::string rule_with_states(int states, std::string_view name = "Mine")
{
    return fmt::format(
        "@RULE {}\nA description.\n@TABLE\nn_states:{}\nneighborhood:oneDimensional\n"
        "symmetries:none\n0,1,0,1\n",
        name, states);
}

std::string cell_under(std::string_view rule)
{
    return fmt::format("x = 1, y = 1, rule = {}\nA!\n", rule);
}

Cells at_origin(const World& world) { return piece_from(world).moved_to({}).cells; }

} // namespace

BOOST_AUTO_TEST_SUITE(rule_finder)

BOOST_AUTO_TEST_CASE(a_rule_is_sought_in_the_file_then_beside_it_then_on_the_path)
{
    const Scratch scratch;
    const std::string pattern = scratch.write("here/a.rle", cell_under("Mine:T8,8"));
    setenv("LIFE_PATH", scratch.path("far").c_str(), 1);
    const std::string missing = refusal_from([&] { open_pattern(pattern); });
    BOOST_TEST(
        says(missing, "no Mine.rule in the pattern's own text, beside the pattern, on LIFE_PATH (" +
                          scratch.path("far") + ") or among Golly's"));
    scratch.write("far/Rules/mine.rule", rule_with_states(3));
    BOOST_TEST(open_pattern(pattern).world.rule.states() == 3);
    scratch.write("here/Mine.rule", "\xef\xbb\xbf" + rule_with_states(4));
    BOOST_TEST(open_pattern(pattern).world.rule.states() == 4);
    scratch.write("here/a.rle",
                  cell_under("Mine:T8,8") + rule_with_states(6, "Other") + rule_with_states(5));
    BOOST_TEST(open_pattern(pattern).world.rule.states() == 5);
    BOOST_TEST(open_pattern(pattern).world.rule.name() == "Mine:T8,8");
    unsetenv("LIFE_PATH");
}

BOOST_AUTO_TEST_CASE(a_file_may_replace_a_name_but_not_a_spelling)
{
    const auto states_under = [](const char* name) {
        return read_pattern(cell_under(name) + rule_with_states(9, name)).world.rule.states();
    };
    BOOST_TEST(states_under("Seeds") == 9);
    BOOST_TEST(states_under("B3S23-variant") == 9);
    BOOST_TEST(states_under("MineHistory") == 9);
    BOOST_TEST(states_under("B3S23") == 2);
    BOOST_TEST(states_under("Life") == 2);
    BOOST_TEST(states_under("LifeHistory") == 7);
    BOOST_TEST(
        read_pattern(cell_under("Seeds") + "@RULE Seeds\n@COLORS\n1 9 9 9").world.rule.name() ==
        "B2/S");
}

BOOST_AUTO_TEST_CASE(a_rule_may_come_before_its_pattern_or_alone_or_in_a_post)
{
    const PatternFile both = read_pattern(rule_with_states(3) + "#N One\n" + cell_under("Mine"));
    BOOST_TEST(both.world.population() == Count(1));
    BOOST_TEST(both.notes.name == "One");
    BOOST_TEST(read_pattern(rule_with_states(3)).world.rule.name() == "Mine");
    const std::string post = "Look:\n[code]\n" + rule_with_states(4) +
                             "[/code]\nAnd then:\n[code]\n" + cell_under("Mine") +
                             "[/code]\nEnjoy.";
    BOOST_TEST(read_pattern(post).world.rule.states() == 4);
}

BOOST_AUTO_TEST_CASE(a_name_is_never_a_path)
{
    const Scratch scratch;
    scratch.write("Mine.rule", rule_with_states(3));
    scratch.write("here/deep/Mine.rule", rule_with_states(3));
    for (const std::string& name :
         {std::string("../Mine"), std::string("deep/Mine"), scratch.path("Mine")}) {
        const std::string pattern = scratch.write("here/a.rle", cell_under(name));
        BOOST_TEST(says(refusal_from([&] { open_pattern(pattern); }), " rule '"));
    }
}

BOOST_AUTO_TEST_CASE(a_fault_is_placed_in_the_file_that_holds_the_rule)
{
    const Scratch scratch;
    const std::string bad = rule_with_states(3) + "0,1,x,1\n";
    scratch.write("Mine.rule", bad);
    const std::string pattern = scratch.write("a.rle", cell_under("Mine"));
    BOOST_TEST(says(refusal_from([&] { open_pattern(pattern); }), "Mine.rule: line 8, column 5"));
    scratch.write("a.rle", cell_under("Mine") + bad);
    BOOST_TEST(says(refusal_from([&] { open_pattern(pattern); }), "a.rle: line 10, column 5"));
    BOOST_TEST(open_pattern(pattern, {.rule = Rule()}).world.population() == Count(1));
}

BOOST_AUTO_TEST_CASE(rle_keeps_a_rule_that_came_with_the_pattern)
{
    const World world =
        read_pattern("x = 2, y = 1, rule = Mine\nAyO!\n" + rule_with_states(256)).world;
    const World again = read_pattern(write_pattern(world, {}).bytes).world;
    BOOST_TEST((again.rule == world.rule));
    BOOST_TEST(again.cells.state_at({1, 0}) == 255U);
    BOOST_TEST(says(write_pattern(world, {}, format_for("a.mc")).warnings.at(0), "only the name"));
    BOOST_TEST(
        !says(write_pattern(read_pattern(cell_under("WireWorld")).world, {}).bytes, "@RULE"));
}

BOOST_AUTO_TEST_CASE(every_kind_of_blank_in_a_rule_survives_saving)
{
    for (const std::string lines : {"\f1,\t1,0,2\v\n", "var é\u00a0={1}\né,1,0,2\n"}) {
        const World world = read_pattern(cell_under("Mine") + rule_with_states(3) + lines).world;
        BOOST_TEST((read_pattern(write_pattern(world, {}).bytes).world.rule == world.rule));
    }
}

BOOST_AUTO_TEST_CASE(mcell_keeps_every_state_and_the_rule)
{
    for (const char* rule : {"B36/S23", "12/34/256", "LifeSuper", "JvN29:T9,9"}) {
        const std::string body = rule[0] == 'B' ? "o$b2o!" : "A$.2pA!";
        const World world =
            read_pattern(fmt::format("x = 3, y = 2, rule = {}\n{}", rule, body)).world;
        const std::string text = write_pattern(world, {.name = "One"}, format_for("a.mcl")).bytes;
        const PatternFile again = read_pattern(text);
        BOOST_TEST((again.world.rule == world.rule && at_origin(again.world) == at_origin(world)),
                   text);
        BOOST_TEST(again.notes.name == "One");
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(markings)

BOOST_AUTO_TEST_CASE(history_and_super_agree_with_golly)
{
    const std::string file = read_file("test/data/marked-rule-vectors.tsv");
    const auto rows = table_rows(file);
    BOOST_TEST(rows.size() > 18U);
    for (const auto& row : std::span(rows).subspan(1)) {
        const std::string header = fmt::format("x = 0, y = 0, rule = {}\n", row[0]);
        const World world = reference_advance(read_pattern(header + std::string(row[3])).world,
                                              std::stoi(std::string(row[1])));
        BOOST_TEST((at_origin(world) == read_pattern(header + std::string(row[4])).world.cells),
                   row[0]);
    }
}

BOOST_AUTO_TEST_CASE(markings_are_saved_but_not_counted)
{
    const World world = read_pattern("x = 8, y = 1, rule = B36/S23Super\nBABCDEpAF!").world;
    BOOST_TEST(world.population() == Count(4));
    BOOST_TEST(*world.live_bounds() == (Rect{1, 0, 6, 0}));
    BOOST_TEST(has_boundary_cells(world));
    for (const char* name : {"a.rle", "a.mc"}) {
        const World again = read_pattern(write_pattern(world, {}, format_for(name)).bytes).world;
        BOOST_TEST((again.rule == world.rule && again.cells == world.cells), name);
    }
    const WrittenPattern plain = write_pattern(world, {}, format_for("a.cells"));
    BOOST_TEST(says(plain.bytes, "O.O.OO"));
    BOOST_TEST(says(plain.warnings.at(0), "the markings"));
}

BOOST_AUTO_TEST_CASE(a_rule_that_lacks_a_marking_keeps_the_live_cell)
{
    const std::string text = "x = 5, y = 1, rule = LifeSuper\nBCDpAX!";
    for (const auto& [name, body] :
         {std::pair{"Life", ".A.A!"}, {"LifeHistory", "BCDA!"}, {"/2/9", ".A.A!"}}) {
        const Rule rule = parse_rule(name);
        const Cells wanted =
            read_pattern(std::string("x = 4, y = 1\n") + body, {.rule = rule}).world.cells;
        BOOST_TEST((read_pattern(text, {.rule = rule}).world.cells == wanted), name);
        BOOST_TEST((with_rules(read_pattern(text).world, rule, {}).cells == wanted), name);
        BOOST_TEST((with_piece({rule}, piece_from(read_pattern(text).world)).cells == wanted),
                   name);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
