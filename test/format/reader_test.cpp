#include "life/core/pattern/builder.hpp"
#include "life/core/text.hpp"
#include "life/format/pattern_file.hpp"
#include "life/format/text/gzip.hpp"
#include "life/system/files.hpp"
#include "test/support/boards.hpp"
#include "test/support/reference.hpp"
#include "test/support/refusals.hpp"

#include <fmt/format.h>

#include <random>

namespace life {
namespace {

Pattern cells_in(std::string_view text) { return read_pattern(text).world.cells.live(); }

std::string read_refusal(std::string_view text, const ReadOptions& options = {})
{
    return refusal_from([&] { read_pattern(text, options); });
}

Pattern glider_read_at(Point corner = {}) { return pattern_from({".O.", "..O", "OOO"}, corner); }

std::string box_text(const World& world)
{
    const std::optional<Rect> box = world.live_bounds();
    return box ? fmt::format("{},{},{},{}", box->left, box->top, box->width(), box->height()) : "-";
}

/// A macrocell file whose root, of this level, holds one block next to its centre.
std::string block_in_deep_tree(int root_level)
{
    std::string text = "[M2]\n**$**$\n";
    for (int level = 4; level < root_level; ++level) {
        text += fmt::format("{} {} 0 0 0\n", level, level - 3);
    }
    return text + fmt::format("{} 0 0 0 {}\n", root_level, root_level - 3);
}

std::string full_square(int root_level)
{
    std::string text = "[M2]\n*$\n";
    for (int level = 4; level <= root_level; ++level) {
        text += fmt::format("{0} {1} {1} {1} {1}\n", level, level - 3);
    }
    return text;
}

} // namespace

BOOST_AUTO_TEST_SUITE(readers)

BOOST_AUTO_TEST_CASE(comments_after_the_cells_are_kept_and_saved_again)
{
    const PatternFile file = read_pattern(
        "#C Before.\r\nx = 3, y = 1\r\n3o! Period 2.\r\n#C [[ ZOOM 8 ]]\r\n[[ GPS 4 ]]");
    const std::vector<std::string> expected{"Before.", "Period 2.", "[[ ZOOM 8 ]]", "[[ GPS 4 ]]"};
    BOOST_TEST(file.notes.comments == expected, boost::test_tools::per_element());
    BOOST_TEST((read_pattern(write_pattern(file.world, file.notes).bytes).notes == file.notes));
    BOOST_TEST(read_pattern("Look:\n[code]x = 3, y = 1\n3o!\n[/code]\nBye").notes.comments.empty());
}

BOOST_AUTO_TEST_CASE(code_tags_within_comments_are_not_the_pattern)
{
    BOOST_TEST(cells_in("! Post it in [code]\n! and\n! [/code] tags.\nOOO\n") ==
               pattern_from({"OOO"}));
    BOOST_TEST(cells_in("#C Not [code]o![/code]\n3o!\n") == pattern_from({"OOO"}));
    BOOST_TEST(cells_in("Look: [code]\n3o\n![/code]\nBye") == pattern_from({"OOO"}));
}

BOOST_AUTO_TEST_CASE(what_opens_before_a_rule_file_also_looks_like_a_pattern)
{
    const std::string text = "3o\n@RULE Unused\nSome words about it.\n";
    BOOST_TEST(cells_in(text) == pattern_from({"OOO"}));
    BOOST_TEST(looks_like_pattern(text));
}

BOOST_AUTO_TEST_CASE(every_sample_file_runs_to_its_expected_cells)
{
    const std::string table = read_file("test/data/cases/expected.tsv");
    const std::vector<std::string_view> rows = split(trimmed(table), '\n');
    BOOST_TEST(rows.size() > 60U);
    for (const std::string_view row : std::span(rows).subspan(1)) {
        const std::vector<std::string_view> field = split(row, '\t');
        const std::string path = "test/data/cases/" + std::string(field[0]);
        const std::string bytes = read_file(path);
        BOOST_TEST_CONTEXT(field[0])
        {
            if (field[1] == "refuse") {
                BOOST_TEST(says(lower_case(read_refusal(bytes)), field[5]));
                continue;
            }
            BOOST_TEST(looks_like_pattern(bytes));
            const RuleFinder rules = rules_beside(path, installed_rules());
            PatternFile file;
            const std::string refusal =
                refusal_from([&] { file = read_pattern(bytes, {.rule_names = &rules}); });
            // A file that is "told" may be read or refused, and either way its fault is named.
            if (field[1] == "told") {
                BOOST_TEST(says(lower_case(refusal + joined(file.warnings, " ")), field[5]));
                if (refusal != "(nothing was refused)") {
                    continue;
                }
            }
            World world = file.world;
            for (int left = std::stoi(std::string(field[2])); left > 0; --left) {
                world = reference_step(world);
            }
            BOOST_TEST(world.population().to_string() == field[3]);
            BOOST_TEST((field[4] == "-" || box_text(world) == field[4]), box_text(world));
        }
    }
}

BOOST_AUTO_TEST_CASE(rle_is_read_however_it_was_saved_or_pasted)
{
    using namespace std::string_literals;
    for (const std::string& text : {
             "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!"s,
             "x = 3, y = 3 bo$2bo$3o!"s,
             "x = 3, y = 3, rule = Conway's Life,\nbo$2bo$3o!"s,
             "x = 3, y = 3, rule = B3/S23 (Life)\nbo$2bo$3o!"s,
             "x = 3, y = 3, rule = 23/3, color = 0\nbo$2bo$3o!"s,
             "x = 3, y = 3, rule =\nbo$2bo$3o!"s,
             "x = the width\nx = 3, y = 3\nbo$2bo$3o!"s,
             "Try this:\r\n```rle\r\nx=3,y=3\r\nbo$2bo$3o\r\n```\r\n"s,
             "Try this: [CODE]bo$2bo$3o![/CODE] and tell me"s,
             "Try this:\n```\n.O\n..O\nOOO\n```\nand tell me"s,
             "#C A picture.\n.O\n..O\nOOO"s,
             "x\u00a0=\u00a03\nbo$2\u200bbo$3o\x1a"s,
             "#N Caf\xe9\n#O \xc8\xe2\n#C 90\xb0\xa0turn\nx = 3, y = 3\nbo$2bo$3o!"s,
             "!\xa9\xa0\n.O\n..O\nOOO"s,
             "Gleiter f\xfcr Anf\xe4nger\nx,y\n1,0\n2,1\n0,2\n1,2\n2,2"s,
             "x = 3, y = 3\n.A$02.A$3 A!"s,
         }) {
        BOOST_TEST_CONTEXT(printable(text)) { BOOST_TEST(cells_in(text) == glider_read_at()); }
    }
}

BOOST_AUTO_TEST_CASE(an_empty_rule_is_refused_on_its_own_line)
{
    BOOST_TEST(says(read_refusal("[M2]\n#R\n4 0 0 0 0\n"), "line 2, column 3: bad rule ''"));
    BOOST_TEST(place_in("some text", std::string_view()).line == 0U);
}

BOOST_AUTO_TEST_CASE(latin_1_s_no_break_space_is_a_space)
{
    for (const std::string text :
         {"x = 3, y = 3, rule = B36/S23\nbo$2bo$ \n3o!", "#r B36/S23\nbo$2bo$3o!",
          "row col\n0 1\n1 2\n2 0", "#Life 1.05\n#P 1 -1\n***", " .O.\n ..O\n OOO"}) {
        std::string latin_1 = text;
        std::ranges::replace(latin_1, ' ', '\xa0');
        BOOST_TEST(same_state(read_pattern(latin_1).world, read_pattern(text).world), text);
        BOOST_TEST(read_pattern(latin_1).world.rule.name() == read_pattern(text).world.rule.name());
    }
}

BOOST_AUTO_TEST_CASE(another_encoding_is_refused_where_it_could_change_the_cells)
{
    using namespace std::string_literals;
    for (const std::string& text : {
             "\xb7#\xb7\n###\n###"s,
             "\xb7\xd7\xb7\n\xb7\xb7\xd7\n\xd7\xd7\xd7"s,
             "\x96"
             "1,5\n2,3\n4,5"s,
             "\xff\xfeo\0!\0"s,
             "\xfe\xff\0o\0!"s,
         }) {
        BOOST_TEST(says(read_refusal(text), " as UTF-8"), printable(text));
    }
}

BOOST_AUTO_TEST_CASE(runs_land_in_place_whatever_their_lengths_and_line_breaks)
{
    std::mt19937 random(11);
    for (const Coord left : {Coord{0}, Coord{-37}, min_coord, max_coord - 409}) {
        PatternBuilder expected;
        std::string body;
        for (Coord y = 0; y < 40; ++y, body += '$') {
            for (Coord x = 0, end = 380 + y % 2 * 30; x < end;) {
                const auto longest =
                    std::min<unsigned>(random() % 8 == 0 ? 90 : 9, static_cast<unsigned>(end - x));
                const auto length = static_cast<Coord>(1 + random() % longest);
                const bool live = random() % 2 == 0;
                expected.add_run({left + x, y}, live ? length : 0);
                body += (length > 1 ? std::to_string(length) : "") + (live ? "o" : "b");
                x += length;
            }
        }
        for (std::size_t at = 0; at < body.size(); at += 2 + random() % 40) {
            body.insert(at, "\n");
        }
        BOOST_TEST(cells_in(fmt::format("#CXRLE Pos={},0\nx = 0, y = 0\n{}", left, body)) ==
                   expected.build());
    }
}

BOOST_AUTO_TEST_CASE(notes_are_kept_from_every_format)
{
    const Notes notes{"Dot", "A. N. Other", {"One.", "  Two."}};
    for (const char* text : {
             "#N Dot\n#O A. N. Other\nx = 1, y = 1\n#c One.\no!\n#C   Two.",
             "!Name: Dot\n!Author: A. N. Other\n!One.\n!   Two.\nO",
             "#Life 1.05\n#D Name: Dot\n#D Author: A. N. Other\n#D One.\n#D   Two.\n#P 0 0\n*",
             "[M2]\n#N Dot\n#O A. N. Other\n#C One.\n#C   Two.\n*$",
             "#MCell 4.20\n#D Name: Dot\n#D Author: A. N. Other\n#D One.\n#D   Two.\n#L A",
         }) {
        BOOST_TEST((read_pattern(text).notes == notes), text);
    }
}

BOOST_AUTO_TEST_CASE(a_position_counts_only_before_other_comments)
{
    const PatternFile placed =
        read_pattern("#CXRLE Pos=-5,7 Gen=100000000000000000000\nx=3\nbo$2bo$3o!");
    BOOST_TEST(placed.world.cells.live() == glider_read_at({-5, 7}));
    BOOST_TEST(placed.world.generation == Count::parse("1e20").value());
    BOOST_TEST(!placed.has_rule);

    const PatternFile late = read_pattern("#C First.\n#CXRLE Pos=-5,7\nx=3\nbo$2bo$3o!");
    BOOST_TEST(late.world.cells.live() == glider_read_at());
    BOOST_TEST(says(late.warnings.at(0), "#CXRLE"));
}

BOOST_AUTO_TEST_CASE(high_states_have_prefixes)
{
    for (const char* text :
         {"x = 5, y = 1, rule = /2/256\nAXpAyO!", "#MCell\n#RULE /2/256\n#L AXa\n#L AjO"}) {
        const World world = read_pattern(text).world;
        BOOST_TEST(world.cells.state_at({0, 0}) == 1U);
        BOOST_TEST(world.cells.state_at({1, 0}) == 24U);
        BOOST_TEST(world.cells.state_at({2, 0}) == 25U);
        BOOST_TEST(world.cells.state_at({3, 0}) == 255U);
    }
}

BOOST_AUTO_TEST_CASE(under_the_plain_rule_markings_become_live_and_dead_cells)
{
    const PatternFile file = read_pattern("x = 7, y = 1, rule = B36/S23Super\nABCDEFpA!",
                                          {.rule = parse_rule("HighLife")});
    BOOST_TEST(file.world.cells.live() == pattern_from({"O.O.O.O"}));
    BOOST_TEST(file.world.rule.name() == "B36/S23");
    BOOST_TEST(says(file.warnings.at(0), "state 6"));
    BOOST_TEST(
        read_pattern("[M2]\n#R LifeHistory\n1 1 2 4 3", {.rule = Rule()}).world.cells.live() ==
        pattern_from({"O.", ".O"}, {-1, 0}));
}

BOOST_AUTO_TEST_CASE(cells_past_a_bounded_grid_are_dropped_with_a_warning)
{
    const PatternFile file = read_pattern("x = 5, y = 3, rule = B3/S23:T3,2\n5o$o$5o!");
    BOOST_TEST(file.world.cells.live() == pattern_from({"OOO", "O.."}, {-1, -1}));
    BOOST_TEST(says(file.warnings.at(0), "dropped"));
}

BOOST_AUTO_TEST_CASE(a_given_rule_replaces_the_files_and_loses_no_cell)
{
    const auto with = [](const char* rule) { return ReadOptions{.rule = parse_rule(rule)}; };
    const World world = read_pattern("x = 3, y = 1, rule = Unheard-of\nABC!", with("/2/4")).world;
    BOOST_TEST(world.rule.name() == "/2/4");
    BOOST_TEST(world.cells.state_at({2, 0}) == 3U);
    BOOST_TEST(says(read_refusal("x = 2, y = 1, rule = /2/3\nAB!", with("Life")), "state 2"));

    BOOST_TEST(read_pattern("bo$2bo$3o!", with("Life:T9,9")).world.cells.live() ==
               glider_read_at());
    BOOST_TEST(read_pattern("bo$2bo$3o!", with("Life:T3,3")).world.cells.live() ==
               glider_read_at({-1, -1}));
    BOOST_TEST(says(read_refusal("bo$2bo$3o!", with("Life:T2,9")), "does not fit"));
}

BOOST_AUTO_TEST_CASE(macrocell_is_never_flattened)
{
    const Pattern cells =
        read_pattern(full_square(60), {.memory_limit = 1 << 16}).world.cells.live();
    BOOST_TEST(cells.population() == Count(1) << 114);
    BOOST_TEST(cells.contains({-8, 1}));
}

BOOST_AUTO_TEST_CASE(a_macrocell_file_that_was_cut_short_gets_a_warning)
{
    const std::string leaves = "[M2]\n*$\n**$\n";
    BOOST_TEST(says(read_pattern(leaves).warnings.at(0), "cut short"));
    BOOST_TEST(read_pattern(leaves + "4 1 2 0 0\n").warnings.empty());
}

BOOST_AUTO_TEST_CASE(a_macrocell_root_may_be_wider_than_the_coordinate_range)
{
    for (const int level : {4, 6, 7, 64, 65, 4096}) {
        BOOST_TEST(cells_in(block_in_deep_tree(level)) == pattern_from({"OO", "OO"}, {0, 1}));
    }
    BOOST_TEST(says(read_refusal(block_in_deep_tree(4097)), "limit of 4096"));
    BOOST_TEST(says(read_refusal(full_square(64)), "line 63, column 1: the pattern would leave"));
    BOOST_TEST(says(read_refusal(full_square(70)), "line 69, column 1: the pattern would leave"));
}

BOOST_AUTO_TEST_CASE(an_error_quotes_the_line_and_points_at_the_fault)
{
    BOOST_TEST(read_refusal("#N Glider\r\nx = 3, y = 3\rbob$2bo$3?!", {.source = "glider.rle"}) ==
               "glider.rle: line 3, column 10: expected 'b', 'o' or '$' after a count, found '?'\n"
               "bob$2bo$3?!\n"
               "         ^");
    BOOST_TEST(read_refusal("x = 1\no\x1b[2J!").find('\x1b') == std::string::npos);
}

BOOST_AUTO_TEST_CASE(damage_is_refused_with_its_place)
{
    const std::pair<const char*, const char*> refusals[] = {
        {"x = 1\no0o!", "line 2, column 2: a count cannot be 0"},
        {"x = 1\no$3", "line 2, column 3: the pattern ends in the middle of a run"},
        {"x = 1\no$99999999999999999999bo!", "line 2, column 3: the count is larger"},
        {"x = 1\n9000000000000000000bo!", "line 2, column 21: the pattern would leave"},
        {"x = 1\noC!", "line 2, column 2: state 3 is beyond the rule B3/S23"},
        {"x = 1, rule = /2/256\nyP!", "line 2, column 1: state 256"},
        {"x = 1\no$\nx = 1\no!", "line 3, column 3: expected"},
        {"x = 1\no$\n#r 23/36\no!", "line 3, column 1: the rule must come before"},
        {"x = wide\no!", "line 1, column 5: expected a size"},
        {"x = 1, y = 1, B36/S23\no!", "line 1, column 15: expected a header"},
        {"x = 1, y = 1, rule = B3/S29\no!", "line 1, column 27: bad rule"},
        {"#CXRLE Pos=1\nx = 1\no!", "line 1, column 13: expected a y coordinate"},
        {"#CXRLE Gen=-1\nx = 1\no!", "line 1, column 12: the generation"},
        {"bo$2?o!", "line 1, column 5: expected"},
        {"!Comment\n.O\n.X", "line 3, column 2: expected '.', 'O' or '*', found 'X'"},
        {" O\n  O\nO", "line 2, column 3: the rows are unevenly indented"},
        {"#Life 1.05\n#P 1 x\n*", "line 2, column 6: expected a y coordinate"},
        {"#Life 1.05\n#P 4611686018427387904 0\n**", "line 3, column 1: the pattern would leave"},
        {"#Life 1.06\n0 0 0", "line 2, column 5: expected the end of the line"},
        {"#Life 1.06\n0 4611686018427387905", "line 2, column 3: the coordinate is out of range"},
        {"[M2]\n*********$", "line 2, column 9: a leaf has only 8 by 8 cells"},
        {"[M2]\n$$$$$$$$*", "line 2, column 9: a leaf has only 8 by 8 cells"},
        {"[M2]\n*$\n5 1 0 0 0", "line 3, column 3: expected a node of level 4"},
        {"[M2]\n*$\n4 1 0 0", "line 3, column 8: expected four numbers"},
        {"[M2]\n1 0 2 0 0", "line 2, column 5: state 2"},
        {"[M2]\n#R Hutton32\n1 0 2 0 0", "line 2, column 4: unsupported rule 'Hutton32'"},
        {"#MCell\n#GAME Margolus\n#RULE MS,D0;8\n#L A",
         "line 2, column 7: rules of the family 'Margolus'"},
        {"#MCell\n#BOARD 20\n#L A", "line 2, column 10: expected 'x'"},
        {"#MCell\n#L A?", "line 2, column 5: expected"},
        {"@RULE Mine\n@TABLE", "line 2, column 1: 'n_states:' is missing"},
        {"yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "apgcode"},
        {"PK\x03\x04", "zip"},
        {"", "no pattern found: the input is empty"},
        {"#C Only a comment.", "no pattern found"},
    };
    for (const auto& [text, words] : refusals) {
        BOOST_TEST(says(read_refusal(text), words));
    }
}

BOOST_AUTO_TEST_CASE(input_past_a_limit_is_refused)
{
    const ReadOptions small{.source = "big", .memory_limit = 1 << 16};
    const std::string short_runs = "2000o64$2000o64$2000o!";
    BOOST_TEST(says(read_refusal("999999999999999o!"), "line 1, column 1: a run of live cells"));
    BOOST_TEST(says(read_refusal(short_runs, small), "big: the pattern would need more than"));
    BOOST_TEST(says(read_refusal(gzip(std::string(40'000, '.')), small), "inflates past"));

    std::string dots = "#Life 1.06\n";
    std::string comments;
    std::string nodes = "[M2]\n";
    for (int line = 0; line < 2000; ++line) {
        dots += fmt::format("{} 0\n", line * 64);
        comments += "!\n";
        nodes += "*$\n";
    }
    for (const std::string& text : {dots, comments, nodes}) {
        BOOST_TEST(says(read_refusal(text, small), "memory limit"));
    }
}

BOOST_AUTO_TEST_CASE(reading_can_be_cancelled)
{
    Control control;
    control.cancelled = true;
    for (const char* text : {"3o!", "OOO", "[M2]\n***$", "#Life 1.06\n0 0", "#MCell\n#L A"}) {
        BOOST_CHECK_THROW(read_pattern(text, {.budget = {&control}}), Cancelled);
    }
}

BOOST_AUTO_TEST_CASE(console_lines_do_not_look_like_patterns)
{
    for (const char* text : {"1,0,0", "START", "START 10", "STOP!", "stop", "top", "help", "step 5",
                             "12", "", " \n", "box", "# note\n1,0,0\nSTART\n", "place bo$2bo$3o!",
                             "load xs4_33", "rule B3/S23", "$ life run", "23/3", "glider.rle"}) {
        BOOST_TEST(!looks_like_pattern(text), text);
    }
    for (const char* text :
         {"3o!", "3o", "xs4_33\n", ".O\nOO", "Look:\nx = 1, y = 1\no?!\nNice."}) {
        BOOST_TEST(looks_like_pattern(text), text);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
