// What spreadsheets, Xlife, MCell and Golly mean by their files, and what is said of the rest.

#include "life/core/text.hpp"
#include "life/format/library/library.hpp"
#include "life/rule/table/rule_file.hpp"
#include "test/support/boards.hpp"
#include "test/support/refusals.hpp"
#include "test/support/scratch.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// The text gives these cells, and a warning with these words or none at all.
void check_read_as(const std::string& text, const Pattern& cells, std::string_view warning = "")
{
    PatternFile file;
    BOOST_TEST_CONTEXT(text)
    {
        BOOST_TEST(refusal_from([&] { file = read_pattern(text); }) == "(nothing was refused)");
        BOOST_TEST(file.world.cells.live() == cells);
        BOOST_TEST(says(joined(file.warnings, "\n"), warning));
        BOOST_TEST(file.warnings.empty() == warning.empty(), joined(file.warnings, "\n"));
    }
}

std::string why_refused(std::string_view text)
{
    return refusal_from([&] { read_pattern(text); });
}

Pattern hook_at(Point corner = {}) { return pattern_from({".OO", "O.."}, corner); }

} // namespace

BOOST_AUTO_TEST_SUITE(other_programs)

BOOST_AUTO_TEST_CASE(no_column_of_a_list_is_passed_over_in_silence)
{
    const std::string all = "0,0,0\n1,0,1\n2,0,1\n0,1,1\n1,1,0\n2,1,0\n";
    check_read_as("x,y,status\n" + all, hook_at());
    check_read_as("x,y,belegt\n" + all, hook_at());
    check_read_as("x,y,cell\n0,0,dead\n1,0,alive\n2,0,Alive\n0,1,\"alive\"\n1,1,dead\n2,1,dead",
                  hook_at());
    check_read_as("# x  y alive\n1  0 1\n2 0 1\n0 1 1\n7 7 0", hook_at());
    check_read_as("pos_y,pos_x\n0,1\n0,2\n1,0", hook_at());
    check_read_as(",x,y,,\n0,1,0,,\n1,2,0,,\n2,0,1,,", hook_at());
    check_read_as("x,y,team\n1,0,0\n2,0,1\n0,1,1", hook_at(), "column 'team' was ignored");
    check_read_as("gen,x,y,\n1,1,0,\n2,2,0,a\n3,0,1,", hook_at(), "columns 'gen', 4 were ignored");
    check_read_as("x,y,state\n1,0,1\n2,0,2\n0,1,1", hook_at(), "every value but 0");
    check_read_as("i,j\n1,0\n2,0\n0,1", hook_at(), "'i,j' were read as x and y");
    check_read_as(R"([{"x":1,"y":0,"age":0},{"x":2,"y":0},{"x":0,"y":1}])", hook_at(), "'age'");
    BOOST_TEST(says(why_refused("x,y,alive\n1,0,1,5"), "more values than the header has names"));
    BOOST_TEST(read_pattern("#R /2/3\nx,y,state\n4,4,2").world.cells.state_at({4, 4}) == 2U);
}

BOOST_AUTO_TEST_CASE(no_size_line_is_passed_over_or_taken_for_a_cell_in_silence)
{
    const std::string cells = "4,3\n5,3\n3,4\n";
    for (const char* size : {"12,12\n", "6 5\n", "12 12\n3\n", "3\n12 12\n", "12x12\n", "12\n",
                             "12\n12\n", "Width 12, height 12\n", "12,12\nx,y\n"}) {
        check_read_as(size + cells, hook_at({3, 3}), "size");
    }
    check_read_as("5,5\n" + cells, hook_at({3, 3}).with_cell({5, 5}), "if it is the size");
    check_read_as("x,y\n12,12\n" + cells, hook_at({3, 3}).with_cell({12, 12}));
    check_read_as("4\n12,12\n" + cells, hook_at({3, 3}).with_cell({12, 12}));
    check_read_as("3\n" + cells, hook_at({3, 3}));
}

BOOST_AUTO_TEST_CASE(the_numbers_of_a_tables_rows_and_columns_are_no_cells)
{
    for (const char* text :
         {",0,1,2\n0,0,1,1\n1,1,0,0\n", "0,1,2\n0,1,1\n1,0,0\n",
          "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,1\n\"2\",1,0,0\n",
          "   0  1  2\n0  0  1  1\n1  1  0  0", "Title;;;\n;1;2;3;\n;;;\n1;;1.0;1\n2;1;;"}) {
        check_read_as(text, hook_at());
    }
    check_read_as(",0,1\n0,1,0\n1,2,0\n2,0,1", hook_at(), "read as x and y");
    BOOST_TEST(says(why_refused(",0,1,2\n0,0,1,1\n1,1,0,7"), "line 3, column 7"));
}

BOOST_AUTO_TEST_CASE(xlife_lists_are_read_and_its_includes_are_refused_by_name)
{
    check_read_as("#R\n1 0\n2 0\n0 1\n", hook_at());
    check_read_as("#Life 1.05\n#I found this\n#P 1 0\n**\n#R\n0 1\n", hook_at());
    for (const char* text : {"#I gun 0 0 0 1 0\n", "#I :a\n#P\n**\n", "#R\n1 2\n#I a 4 4\n"}) {
        BOOST_TEST(says(why_refused(text), "Xlife's '#I'"));
    }
    BOOST_TEST(says(why_refused("#B box\n#P\n**\n#E\n#P 5 5\n*"), "Xlife's '#B' to '#E'"));
}

BOOST_AUTO_TEST_CASE(mcell_centres_only_on_a_board_and_so_writes_one)
{
    check_read_as("#MCell\n#GOLLY B3/S23:T20,20\n#L .2A$A", hook_at());
    check_read_as("#MCell\n#RULE 23/3\n#BOARD 20x20\n#L .2A$A", hook_at({-1, -1}));
    check_read_as("#MCell\n#GOLLY B3/S23:T4,4\n#L .2A$A", hook_at({-1, -1}), "centred");
    const auto written = [](const char* rule) {
        return write_pattern(world_of(hook_at({-1, -1}), rule), {}, format_for("a.mcl"));
    };
    BOOST_TEST(says(written("B3/S23:T30,20").bytes, "#RULE 23/3\n#BOARD 30x20\n#WRAP 1\n"));
    BOOST_TEST(says(written("B3/S23:P30,0").bytes, "#BOARD 30x0\n#WRAP 0\n"));
    BOOST_TEST(says(joined(written("B3/S23:K4*,4").warnings, ""), "Golly starts"));
    for (const char* rule : {"B2a/S:P9,8", "Bosco:T30,20", "B3/S23:T9+1,9", "/2/3:S4"}) {
        BOOST_TEST(read_pattern(written(rule).bytes).world.rule.name() == parse_rule(rule).name());
    }
}

BOOST_AUTO_TEST_CASE(macrocell_under_a_range_rule_gets_a_warning)
{
    BOOST_TEST(
        says(write_pattern(world_of(hook_at(), "Bosco"), {}, format_for("a.mc")).warnings.at(0),
             "Golly cannot open macrocell with a range rule"));
}

BOOST_AUTO_TEST_CASE(escapes_in_json_are_decoded)
{
    BOOST_TEST(read_pattern(R"({"name":"caf\u00e9 \"x\"","c":[[5,5]]})").notes.name ==
               "café \"x\"");
    BOOST_TEST(
        says(why_refused(R"({"rule":"B3\/S9","c":[[5,5]]})"), "column 10: bad rule 'B3/S9'"));
}

BOOST_AUTO_TEST_CASE(older_rule_files_are_read_where_there_is_no_newer)
{
    const Scratch scratch;
    const std::string pattern = scratch.write("a.rle", "x = 1, y = 1, rule = Old\nA!\n");
    const auto states = [&] { return open_pattern(pattern).world.rule.states(); };
    const std::string table = "neighborhood:oneDimensional\nsymmetries:none\n0,1,0,1\n";
    scratch.write("old.tree", "num_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n"
                              "4 2 2\n5 3 3\n");
    BOOST_TEST(states() == 2);
    scratch.write("Old.table", "n_states:3\n" + table + "0,1,7,1\n");
    BOOST_TEST(says(refusal_from(states), "Old.table: line 5, column 5"));
    scratch.write("Old.table", "n_states:3\n" + table);
    BOOST_TEST(states() == 3);
    const std::string saved = write_pattern(open_pattern(pattern).world, {}).bytes;
    BOOST_TEST(read_pattern(saved).world.rule.states() == 3);
    const std::string rule = "@RULE Old\n@RULE files have a\n@TREE or a\n@TABLE like this:\n"
                             "@TABLE \nn_states:4\n" +
                             table;
    scratch.write("Old.rule", rule);
    BOOST_TEST(states() == 4);
    BOOST_TEST(read_pattern("x = 1, y = 1, rule = Old\nA!\n" + rule).world.rule.states() == 4);
}

BOOST_AUTO_TEST_CASE(a_file_of_only_colours_recolours_the_supplied_rule)
{
    const Scratch scratch;
    scratch.write("WireWorld.rule", "@RULE WireWorld\n@COLORS\n3 1 2 3\n");
    const World world =
        open_pattern(scratch.write("a.rle", "x = 1, y = 1, rule = WireWorld\nC!\n")).world;
    const Rule supplied = parse_rule("WireWorld");
    const auto states = world.rule.cells().state_descriptions();
    BOOST_TEST((states[3].colour == 0x010203U));
    BOOST_TEST((states[1].colour == supplied.cells().state_descriptions()[1].colour));
    BOOST_TEST((read_pattern(write_pattern(world, {}).bytes).world.rule == world.rule));
}

BOOST_AUTO_TEST_CASE(catagolues_g_and_h_have_the_soups_of_c_and_d)
{
    for (const auto& [name, same] : {std::pair("G1", "C1"), {"G2_4", "C2_4"}, {"H4_+1", "D4_+1"}}) {
        BOOST_TEST(open_pattern(fmt::format("soup:{}/k_a1", name)).world.cells.live() ==
                   open_pattern(fmt::format("soup:{}/k_a1", same)).world.cells.live());
    }
}

BOOST_AUTO_TEST_CASE(a_message_shows_whole_characters)
{
    for (const std::string rule : {"B3/S23", "B2a/S:T9,9", "R2,C0,S2-3,B3,N@", "23/3/4", "W3"}) {
        for (std::size_t at = 1; at <= rule.size(); ++at) {
            const std::string text = rule.substr(0, at) + "–" + rule.substr(at);
            BOOST_TEST(!says(refusal_from([&] { parse_rule(text); }), "â"), text);
        }
    }
    BOOST_TEST(says(refusal_from([] { parse_rule("B3–S23"); }), "found '–'"));
    std::string dashes;
    for (int count = 0; count < 300; ++count) {
        dashes += "–";
    }
    for (const std::string start : {"x = 1, y = 1\no", "x = 1, y = 1\nob", "x = 1, rule = B",
                                    "x = 1, rule = B3", "#Life 1.06\n1 ", "[M2]\n", "P1 1 1 "}) {
        const std::string message = why_refused(start + dashes);
        BOOST_TEST((says(message, "–") && !says(message, "â")), message);
    }
}

BOOST_AUTO_TEST_CASE(a_web_address_is_called_one)
{
    for (const char* name :
         {"https://example.org/a.rle", "HTTP://example.org", "www.example.org/a"}) {
        BOOST_TEST(says(refusal_from([&] { open_pattern(name); }), "is a web address"));
    }
    BOOST_TEST(says(why_refused("https://example.org/a.rle\n"), "is a web address"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
