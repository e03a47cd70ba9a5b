// Logs, posts and joined files that hold several patterns.

#include "life/core/pattern/builder.hpp"
#include "life/core/text.hpp"
#include "life/format/library/library.hpp"
#include "life/format/text/gzip.hpp"
#include "life/system/files.hpp"
#include "test/support/boards.hpp"
#include "test/support/refusals.hpp"
#include "test/support/scratch.hpp"

#include <fmt/format.h>

#include <random>

namespace life {
namespace {

/// Empty if the text holds only one.
std::vector<PatternFile> each_pattern_in(std::string_view text)
{
    std::vector<PatternFile> files;
    read_pattern(text, {.on_several = [&](const SeveralPatterns& several) {
                     for (std::size_t index = 0; index < several.names.size(); ++index) {
                         files.push_back(several.read(index));
                     }
                 }});
    return files;
}

/// Such as "5 4".
std::string populations_in(std::string_view text)
{
    std::vector<std::string> populations;
    const std::string refusal = refusal_from([&] {
        for (const PatternFile& file : each_pattern_in(text)) {
            populations.push_back(file.world.population().to_string());
        }
    });
    return refusal == "(nothing was refused)" ? joined(populations, " ") : refusal;
}

} // namespace

BOOST_AUTO_TEST_SUITE(several_patterns)

BOOST_AUTO_TEST_CASE(a_glider_and_a_block_are_told_apart_in_any_dress)
{
    for (const char* text : {
             "Searching!\nx = 3, y = 3\nbo$2bo$3o!\ndepth = 4\nx = 2, y = 2\n2o$2o!\nDone!\n",
             "x = 3, y = 3\nbo$2bo$3o\n#N Block\nx = 2, y = 2\n2o$2o",
             "x = 3, y = 3 bo$2bo$3o!\r\nx=2,y=2,rule=B3/S23 2o$2o!",
             "bo$2bo$3o!\n2o$2o!\n",
             "Soup 1: bo$2bo$3o!\n42\n2o$\n2o!\n",
             "x = 3, y = 3\nbo$2bo$3o!\n2o$2o!\n",
             "!Name: Glider\n!\n! 1970\n.O\n..O\nOOO\n!Name: Block\nOO\nOO\n",
             "! Glider\n.O\n..O\nOOO\n! Block\nOO\nOO\n",
             ".O\n..O\nOOO\n\n#C Block\nOO\nOO\n",
             "Solution 1\n.*.\n..*\n***\n\nSolution 2\n**\n**\n\n2 found\nin 3 s\nBye\nnow\n",
             "-----\nGen 1, pop 5\n-----\n.#.\n..#\n###\n-----\nGen 2, pop 4\n-----\n##.\n##.\n",
             "Tick one\n0 1 0\n0 0 1\n1 1 1\nTick two\n1 1 0\n1 1 0\n0 0 0\n",
             "x,y\n1,0\n2,1\n0,2\n1,2\n2,2\nx,y\n5,5\n5,6\n6,5\n6,6\n",
             "Glider\n1 0\n2 1\n0 2\n1 2\n2 2\n\nBlock\n5 5\n5 6\n6 5\n6 6\n",
             "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\nnext one\n#Life 1.06\n0 0\n0 1\n1 0\n1 1\nend",
             "#Life 1.05\n#P 0 0\n.*\n..*\n#P 0 2\n***\n#Life 1.05\n**\n**\n",
             "P1\n3 3\n010\n001\n111\nP1\n2 2\n11\n11\n",
             "xq4_153\nxs4_33\n",
             "xq4_153 xs4_33 yl144_1_16_afb5f3db909e60548f086e22ee3353ac",
             "\"apgcode\",\"occurrences\"\n\"xq4_153\",\"100\"\n\"xs4_33\",\"10\"\n",
             "Found xq4_153.\nSee https://catagolue.hatsya.com/object/xs4_33/b3s23\n",
             "See [code]x = 3, y = 3\nbo$2bo$3o![/code] and [code]\nOO\nOO\n[/code]!",
             "A\n```\n.O\n..O\nOOO\n```\nRun\n```\nmake all\n```\nB\n```\nxs4_33\n```\n",
         }) {
        BOOST_TEST(populations_in(text) == "5 4", text << "\ngave " << populations_in(text));
        BOOST_TEST(looks_like_pattern(text), text);
    }
}

BOOST_AUTO_TEST_CASE(one_pattern_is_not_taken_for_several)
{
    for (const char* text : {
             "#C From xs4_33 and xp2_7, as 3o! or\n#C x = 2, y = 2\nx = 3, y = 3\nbo$2bo$3o!\nWow!",
             "*****\nTitle\n*****\nx = 3, y = 3\nbo$2bo$3o!\nP1\nis next.\n.....x\n",
             "!Name: Glider\n!Name: Ant\n!\n! RLE: bo$2bo$3o!\n.O\n\n..O\nOOO\n! The end\n",
             ".O\n! A remark within it.\n..O\nOOO\n",
             "# Glider\n1 0\n2 1\n\n# Its last row\n0 2\n1 2\n2 2\n",
             "# Title\n####\n# More\n.O\n..O\nOOO",
             "Run ```\n```\nmake all\n```\non\n```\nx = 3, y = 3\nbo$2bo$3o!\n```\n",
             "Glider\n3 3\nby Guy\n.#.\n..#\n###\nPopulation: 5\n",
             "x,y,note,alive\n1,0,,1\n2,1,,1\n0,2,two words,1\n1,2,,1\n2,2,,1\n",
         }) {
        BOOST_TEST(populations_in(text) == "", text);
        BOOST_TEST(read_pattern(text).world.population() == Count(5), text);
    }
}

BOOST_AUTO_TEST_CASE(files_of_any_formats_come_apart_as_they_were_joined)
{
    const char* const names[] = {"a.rle", "a.cells", "a.lif", "a.mc", "a.mcl"};
    const char* const logs[] = {"", "\n", "depth 14: 800 nodes left\n", "\n=====\nFound one!\n\n"};
    std::mt19937 random(4);
    for (int round = 0; round < 200; ++round) {
        std::string text;
        std::vector<PatternFile> parts;
        for (std::size_t left = 2 + random() % 4; left > 0; --left) {
            const World world = world_of(random_pattern({-9, -5, 30, 8}, 40, random()),
                                         random() % 2 == 0 ? "B3/S23" : "B36/S23");
            const std::string bytes = write_pattern(world, {fmt::format("Part {}", left)},
                                                    format_for(names[random() % 5]))
                                          .bytes;
            parts.push_back(read_pattern(bytes));
            text += logs[random() % 4] + bytes;
        }
        const std::vector<PatternFile> found = each_pattern_in(text + logs[random() % 4]);
        BOOST_TEST_REQUIRE(found.size() == parts.size(), text);
        for (std::size_t index = 0; index < parts.size(); ++index) {
            BOOST_TEST(found[index].world.cells.live() == parts[index].world.cells.live());
            BOOST_TEST(found[index].world.rule.name() == parts[index].world.rule.name());
            BOOST_TEST(found[index].notes.name == parts[index].notes.name);
        }
    }
}

BOOST_AUTO_TEST_CASE(each_pattern_may_use_a_rule_from_anywhere_in_the_text)
{
    const std::string rle = "x = 1, y = 1, rule = Mine\nB!\n";
    const std::vector<PatternFile> found =
        each_pattern_in(rle +
                        "@RULE Mine\nAn example:\nx = 1, y = 1\no!\n@TABLE\nn_states:3\n"
                        "neighborhood:oneDimensional\nsymmetries:none\n0,1,0,1\n" +
                        rle);
    BOOST_TEST_REQUIRE(found.size() == 2U);
    BOOST_TEST(found[1].world.rule.states() == 3);
}

BOOST_AUTO_TEST_CASE(a_script_gets_the_first_with_a_warning_or_the_one_that_it_numbers)
{
    const Scratch scratch;
    const std::string log = "x = 3, y = 1\n3o!\nlog\nx = 1, y = 1\no?!\nx = 2, y = 2\n2o$2o!\n";
    for (const std::string& path : {scratch.write("log", log), scratch.write("z", gzip(log))}) {
        const auto refusal = [&](const char* part) {
            return refusal_from([&] { open_pattern(path + part); });
        };
        BOOST_TEST(open_pattern(path).world.population() == Count(3));
        BOOST_TEST(says(open_pattern(path).warnings.at(0), "holds 3 patterns"));
        BOOST_TEST(open_pattern(path + "/3").world.population() == Count(4));
        BOOST_TEST(open_pattern(path + "/3").warnings.empty());
        BOOST_TEST(says(refusal("/2"), "line 5, column 2"));
        BOOST_TEST(says(refusal("/4"), "no pattern 4: this holds 3 patterns"));
        BOOST_TEST(says(refusal("/0"), "no pattern 0"));
    }
    const std::string one = scratch.write("one", "3o!");
    BOOST_TEST(open_pattern(one + "/1").world.population() == Count(3));
    BOOST_TEST(says(refusal_from([&] { open_pattern(one + "/2"); }), "holds 1 pattern"));
    BOOST_TEST(says(refusal_from([] { read_pattern(std::string("x = 1, y = 1\n?!\n3o!")); }),
                    "in the first of 2 patterns"));
    const std::string zip = scratch.write("download", read_file("test/data/several.zip"));
    BOOST_TEST(open_pattern(zip + "/ships/glider.rle").world.population() == Count(5));
    for (const char* part : {"/2", "/log.txt/2"}) {
        BOOST_TEST(open_pattern(std::string("test/data/log.zip") + part).world.population() ==
                   Count(4));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
