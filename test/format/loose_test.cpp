// Files as people keep them: pictures, lists, JSON, bitmaps, and Golly's leniencies.

#include "life/core/text.hpp"
#include "life/format/pattern_file.hpp"
#include "life/format/text/gzip.hpp"
#include "life/system/files.hpp"
#include "test/support/boards.hpp"
#include "test/support/refusals.hpp"

#include <fmt/format.h>

#include <random>

namespace life {
namespace {

Pattern loose_glider(Point corner = {}) { return pattern_from({".O.", "..O", "OOO"}, corner); }

/// The text gives these cells, and a warning with these words or none at all.
void check_opens(std::string_view text, const Pattern& cells, std::string_view warning = "")
{
    BOOST_TEST_CONTEXT(printable(text.substr(0, 200)))
    {
        PatternFile file;
        BOOST_TEST(refusal_from([&] { file = read_pattern(text); }) == "(nothing was refused)");
        BOOST_TEST(file.world.cells.live() == cells);
        BOOST_TEST(says(joined(file.warnings, "\n"), warning));
        BOOST_TEST(file.warnings.empty() == warning.empty(), joined(file.warnings, "\n"));
    }
}

std::string loose_refusal(std::string_view text, const ReadOptions& options = {})
{
    return refusal_from([&] { read_pattern(text, options); });
}

std::string rule_of(std::string_view text) { return read_pattern(text).world.rule.name(); }

} // namespace

BOOST_AUTO_TEST_SUITE(loose_files)

BOOST_AUTO_TEST_CASE(a_picture_opens_in_any_symbols_with_any_separator_under_any_title)
{
    const std::pair<const char*, const char*> symbols[] = {
        {".", "#"}, {".", "X"},   {"-", "x"},
        {"0", "1"}, {"_", "@"},   {".", "0"},
        {"-", "O"}, {"⬜", "⬛"}, {"⬜\ufe0f", "⬛\ufe0f"},
        {"□", "■"}, {"·", "█"},   {"⬜", "🟩"},
        {".", "1"}};
    for (const auto& [dead, live] : symbols) {
        for (const char* gap : {"", " ", ",", ", ", ";", "\t", "|"}) {
            for (const char* title : {"", "Glider\n", "3 3\n", "3\n", "Generation 10:\n\n3x3\n",
                                      "!Name: Glider\n", "# A glider\n"}) {
                check_opens(fmt::format("{3}{0}{2}{1}{2}{0}\n{0}{2}{0}{2}{1}\n{1}{2}{1}{2}{1}\n",
                                        dead, live, gap, title),
                            loose_glider());
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_picture_opens_as_programs_and_spreadsheets_write_it)
{
    for (const char* text : {
             ",x,\n,,x\nx,x,x",
             "\t1\t\n\t\t1\n1\t1\t1",
             "\"0\",\"1\",\"0\"\r\n\"0\",\"0\",\"1\"\r\n\"1\",\"1\",\"1\"\r\n",
             "FALSE;TRUE;FALSE\nFALSE;FALSE;TRUE\nTRUE;TRUE;TRUE",
             "0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00\n1.0e+00 1.0e+00 1.0e+00",
             "A,B,C\n0,1,0\n0,0,1\n1,1,1",
             ".#\n..#\n###",
             "    .#.\n    ..#\n    ###\nPopulation: 5\n",
             "Try this:\n```\n.#.\n..#\n###\n```\nand tell me",
         }) {
        check_opens(text, loose_glider());
    }
    check_opens("###", pattern_from({"OOO"}));
    check_opens("#..\n...\n##.", pattern_from({"O..", "...", "OO."}));
    check_opens("####\n#\n.O\n..O\nOOO", loose_glider());
}

BOOST_AUTO_TEST_CASE(a_size_of_zeros_and_ones_is_not_a_row)
{
    for (const char* size : {"10\n", "10 10\n", "10,10\n"}) {
        std::string text = size;
        for (int y = 0; y < 10; ++y) {
            text += "1000000000\n";
        }
        check_opens(text, Pattern::filled({0, 0, 0, 9}));
    }
}

BOOST_AUTO_TEST_CASE(a_doubtful_reading_is_named)
{
    check_opens(" *\n  *\n***", loose_glider(), "spaces were read as dead cells");
    check_opens("DLDD\nDDLD\nLLLD", loose_glider(), "'L' was read as live and 'D' as dead");
    check_opens(".#.\n\n..#\n\n###", loose_glider(), "empty lines");
    check_opens("0,0\n0,1\n1,1", pattern_from({"O.", "OO"}), "read as a list");
    check_opens("0,1\n0,1\n1,1", pattern_from({".O", ".O", "OO"}), "read as a picture");
    check_opens("[[1,1],[1,1]]", pattern_from({"OO", "OO"}), "read as a picture");
    check_opens("x,y\n0,1\n0,1", pattern_from({"O"}, {0, 1}));
    check_opens("1,0,0\n1,0,1", pattern_from({"O..", "O.O"}), "source FILE");
    check_opens("x;y\n0;1.000", pattern_from({"O"}, {0, 1}), "thousands");
}

BOOST_AUTO_TEST_CASE(a_list_of_cells_opens_in_any_dress)
{
    for (
        const char* text : {
            "0,-1\n1,0\n-1,1\n0,1\n1,1",
            "5\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
            "A glider\n(0, -1)\n(1, 0)\n(-1, 1)\n(0, 1)\n(1, 1)",
            "row;col\n-1;0\n0;1\n1;-1\n1;0\n1;1\n;\n",
            "\"X\",\"Y\"\n\"0\",\"-1\"\n1.0,0.0\n\u22121,1\n0,1\n1,1",
            ",y,x,alive\n0,-1,0,1\n1,0,1,1\n2,1,-1,1\n3,1,0,1\n4,1,1,True\n5,9,9,0",
            "[[0,-1],[1,0],[-1,1],[0,1],[1,1]]",
            "{(0, -1), (1, 0), (-1, 1), (0, 1), (1, 1)}",
            "(0,-1), (1,0), (-1,1), (0,1), (1,1)",
            R"([{"x":0,"y":-1},{"y":0,"x":1},{"x":-1,"y":1},{"x":0,"y":1},{"x":1,"y":1},{"x":5,"y":5,"alive":false}])",
            R"({"size":[3,3],"cells":[[0,-1],[1,0],[-1,1],[0,1],[1,1]],"more":{"a":"]"}})",
        }) {
        check_opens(text, loose_glider({-1, -1}));
    }
    check_opens("note,x,y\n\"a, b\",4,5", pattern_from({"O"}, {4, 5}), "'note' was ignored");
    BOOST_TEST(rule_of(R"({"cells":[[5,5]],"rule":"HighLife"})") == "B36/S23");
    BOOST_TEST(rule_of("#R 23/36\n5 5\n6 6") == "B36/S23");
}

BOOST_AUTO_TEST_CASE(rows_bitmaps_and_dblife_open)
{
    using namespace std::string_literals;
    for (const std::string& text : {
             "[[0,1,0],[0,0,1],[1,1,1]]"s,
             "// A glider\n[\n [false, true],\n [false, false, true],\n [true, true, true],\n]\n"s,
             "[[0 1 0]\n [0 0 1]\n [1 1 1]]"s,
             "[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]"s,
             "P1\n# A glider\n3 3\n010001\n1 1 1"s,
             "P4\n# A glider\n3 3\n\x5f\x20\xff"s,
             "! A glider\n.O\n2.O\n3O"s,
         }) {
        check_opens(text, loose_glider());
    }
    check_opens("P4 9 1\n\x0a\x80", pattern_from({"....O.O.O"}));
    check_opens("! A glider\n5k3h@!\n.O\n2.O\n3O", loose_glider({-3, -5}));
    for (const char* name : {"one-bit", "palette", "transparent", "interlaced-deep"}) {
        check_opens(read_file(fmt::format("test/data/cases/{}.png", name)), loose_glider({7, 2}));
    }
}

BOOST_AUTO_TEST_CASE(damage_is_refused_and_not_taken_for_a_title)
{
    const std::pair<const char*, const char*> refusals[] = {
        {"..X.\n.?X.\nXXX.\n....", "line 2, column 2: expected one picture"},
        {".X.\n.X.\nTick two\n...\nXXX", "line 3, column 1: expected one picture"},
        {"#N/A,1,1\n0,1,0\n0,1,1", "line 1, column 1: expected one picture"},
        {"1,O\n2,0\n3,4", "line 1, column 3: expected two whole numbers"},
        {"NaN,0\n2,0\n3,4", "line 1, column 1: expected two whole numbers"},
        {"x,y\n#REF!,0\n2,0", "line 2, column 1: expected two whole numbers"},
        {"x,y\n1,2\n1.5,2", "line 3, column 1: expected two whole numbers"},
        {"x,y,age\n1,,7", "line 2, column 3: expected a whole number"},
        {"x,y\n0,9999999999999999999", "line 2, column 1: the pattern would leave"},
        {"[[0,1,0],[0,2,0]]", "line 1, column 13: expected rows of 0 and 1"},
        {"[[null,1,0]]", "line 1, column 3: expected a whole number"},
        {"[[0,1,0],[0,1", "ends before its closing ']'"},
        {"[[0,1,0]] [[1,1,1]]", "line 1, column 11: expected the end"},
        {R"({"on":[[3,4]],"off":[[5,6]]})", "a second list"},
        {R"({"cells":[[3,4]],"note":"oops})", "never closed"},
        {"P1 2 2 101", "ends in row 2 of 2"},
        {"P1 2 1 101", "more here than a bitmap of 2x1"},
        {"P4 16 2\nabc", "cut short"},
        {"P4 99999999999 99999999999\na", "past the limit"},
        {"milk\neggs\n10\nok", "no pattern found"},
    };
    for (const auto& [text, words] : refusals) {
        BOOST_TEST(says(loose_refusal(text), words));
    }
    const std::string png = read_file("test/data/cases/palette.png");
    for (std::size_t length = 4; length < png.size(); ++length) {
        BOOST_TEST(says(loose_refusal(png.substr(0, length)), "damaged PNG"));
    }
}

BOOST_AUTO_TEST_CASE(content_without_cells_gets_a_warning)
{
    for (const char* text : {"...\n...", "000\n000", "x = 3, y = 3\n", "#Life 1.05\n#P 0 0\n##\n##",
                             "[[0,0,0]]", "P1 1 1 0"}) {
        check_opens(text, {}, "no live cells");
    }
    for (const char* name : {"a.rle", "a.cells", "a.lif", "a.mc"}) {
        check_opens(write_pattern({}, {"Nothing"}, format_for(name)).bytes, {});
    }
}

BOOST_AUTO_TEST_CASE(a_value_may_touch_its_tag)
{
    check_opens("#Life 1.05\n#Pattern\n#Released in 1970\n#P10 10\n*",
                pattern_from({"O"}, {10, 10}));
    check_opens("#P10 10\n*", pattern_from({"O"}, {10, 10}));
    for (const char* text : {"#Life 1.05\n#R23/36\n*", "[M2]\n#RB36/S23\n*$",
                             "[M2]\n#RHighLife\n*$", "#rb36/s23\nx = 1\no!"}) {
        BOOST_TEST(rule_of(text) == "B36/S23");
    }
    BOOST_TEST(read_pattern("[M2]\n#Generated\n#G77\n*$").world.generation == Count(77));
    BOOST_TEST(says(loose_refusal("[M2]\n#RHutton32\n*$"), "unsupported rule"));
    BOOST_TEST(says(loose_refusal("[M2]\n#G 1e9999\n*$"), "the limit is 2^33200"));
}

BOOST_AUTO_TEST_CASE(a_rule_ends_at_a_space_unless_the_space_is_inside_it)
{
    const std::pair<const char*, const char*> rules[] = {
        {"B3/S23 4", "B3/S23"},
        {"B3/S23 a nice one", "B3/S23"},
        {"B2/S 4 cells", "B2/S"},
        {"23/3 Conway", "B3/S23"},
        {"B36 / S23", "B36/S23"},
        {"B36 S23", "B36/S23"},
        {"B 36 / S 23", "B36/S23"},
        {"Day and Night", "B3678/S34678"},
        {"Day & Night 2", "B3678/S34678"},
        {"34 Life", "B34/S34"},
        {"Life without Death:T10, 20", "B3/S012345678:T10,20"},
        {"B3/S23 :T10,20 5", "B3/S23:T10,20"},
        {"B2-a2-c/S23", "B2-ac/S23"},
        {"B2a2-c/S23", "B2-ac/S23"},
        {"B22a/S23", "B2a/S23"},
    };
    for (const auto& [written, rule] : rules) {
        BOOST_TEST(rule_of(fmt::format("x = 1, y = 1, rule = {}\no!", written)) == rule);
        BOOST_TEST(rule_of(fmt::format("#Life 1.05\n#R {}\n*", written)) == rule);
    }
    check_opens("x = 1, y = 1, rule = B3/S23 4\no!", pattern_from({"O"}),
                "'4' after it was ignored");
}

BOOST_AUTO_TEST_CASE(odd_files_are_read_as_in_golly)
{
    check_opens("#r B36/S23:T10,10\nbo$2bo$3o!", loose_glider());
    BOOST_TEST(rule_of("#MCell\n#RULE 23/36\n#GOLLY B2/S\n#L A") == "B36/S23");
    BOOST_TEST(rule_of("#MCell\n#GOLLY B2/S\n#RULE 23/36\n#L A") == "B2/S");
    check_opens("#MCell\n#RULE 23/3\n#L .B$..C$AaAX", loose_glider());
    check_opens(gzip("bo$2bo$3o!") + "--\n", loose_glider(), "follows the gzip data");
    BOOST_TEST(rule_of("https://catagolue.hatsya.com/object/xs4_33/b36s23") == "B36/S23");

    const char* timeline =
        "[M2]\n#G 8\n#FRAMES 2 4 2^2\n*$\n4 1 0 0 0\n#FRAME 0 2\n**$\n4 0 0 0 3\n#FRAME 1 4\n";
    check_opens(timeline, pattern_from({"O"}, {-8, -7}), "first frame");
    BOOST_TEST(read_pattern(timeline).world.generation == Count(4));
}

BOOST_AUTO_TEST_CASE(long_runs_take_little_memory_and_land_in_place)
{
    const Pattern line = read_pattern("100000000o!", {.memory_limit = 1 << 16}).world.cells.live();
    BOOST_TEST((line == Pattern::filled({0, 0, 99'999'999, 0})));

    std::mt19937 random(5);
    std::string text = "x = 0, y = 0, rule = /2/4\n";
    std::array<Pattern, 3> expected;
    for (Coord y = 0; y < 50; ++y, text += '$') {
        for (Coord x = 0, runs = 0; runs < 3; ++runs) {
            const auto length = static_cast<Coord>(1 + random() % 9000);
            const std::size_t state = random() % 3;
            text += fmt::format("{}{}", length, "ABC"[state]);
            expected[state] = expected[state] | Pattern::filled({x, y, x + length - 1, y});
            x += length;
        }
    }
    const Cells cells = read_pattern(text).world.cells;
    BOOST_TEST((cells.live() == expected[0]));
    BOOST_TEST((cells.occupied() == (expected[0] | expected[1] | expected[2])));
    BOOST_TEST(cells.state_at(expected[2].cropped({0, 0, 0, 49}).bounds().value().top_left()) ==
               3U);
}

BOOST_AUTO_TEST_CASE(every_reader_can_be_cancelled_and_keeps_to_the_memory_limit)
{
    Control control;
    control.cancelled = true;
    for (const std::string& text :
         std::vector<std::string>{".#\n##", "1,2\n3,4", "[[0,1,0]]", "P1 1 1 1", "P4 1 1 \x80",
                                  "!\n2O", read_file("test/data/cases/palette.png")}) {
        BOOST_CHECK_THROW(read_pattern(text, {.budget = {&control}}), Cancelled);
        BOOST_TEST(says(loose_refusal(text, {.memory_limit = 1000}), "memory limit"));
    }
}

BOOST_AUTO_TEST_CASE(every_writer_can_be_cancelled)
{
    Control control;
    control.cancelled = true;
    for (const char* name : {"a.rle", "a.cells", "a.lif", "a.mc", "a.rle.gz"}) {
        WriteOptions options = format_for(name);
        options.budget = {&control};
        BOOST_CHECK_THROW(write_pattern(world_of(loose_glider()), {}, options), Cancelled);
    }
}

BOOST_AUTO_TEST_CASE(plaintext_of_several_pieces_keeps_its_line_ends)
{
    const Pattern corners = Pattern{}.with_cell({0, 0}).with_cell({1022, 3000});
    const std::string text = write_pattern(world_of(corners), {}, format_for("a.cells")).bytes;
    BOOST_TEST(std::ranges::count(text, '\n') == 3001);
    BOOST_TEST((read_pattern(text).world.cells.live() == corners));
}

BOOST_AUTO_TEST_CASE(a_truth_value_in_a_list_is_not_a_count_of_its_cells)
{
    BOOST_CHECK_THROW(read_pattern("5,6\nTRUE\n1,2\n3,4\n7,8\n9,9\n"), Error);
    BOOST_TEST(read_pattern("True\n1,2\n3,4\n7,8\n").warnings.empty());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
