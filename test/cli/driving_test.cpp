#include "life/core/text.hpp"
#include "life/system/files.hpp"
#include "test/cli/holds.hpp"
#include "test/support/process.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

namespace life {

BOOST_AUTO_TEST_SUITE(driving)

BOOST_AUTO_TEST_CASE(a_coprocess_answers_each_line_once)
{
    const Finished done = run_life({"--coprocess", "glider", "-c", "status"},
                                   {"x = 3, y = 3\n\n# a comment\nstatus; cells\r\nstatus; visit "
                                    "9; status\nSTART 900\nquit\n"});
    std::vector<nlohmann::json> lines;
    for (const std::string_view line : split(trimmed(done.out), '\n')) {
        lines.push_back(nlohmann::json::parse(line));
    }
    BOOST_TEST_REQUIRE(lines.size() == 7U);
    const std::array<std::size_t, 5> replies{0, 0, 0, 2, 1};
    for (std::size_t index = 0; index < replies.size(); ++index) {
        BOOST_TEST(lines[index].at("replies").size() == replies[index]);
        BOOST_TEST(lines[index].contains("error") == (index == 0 || index == 4));
    }
    BOOST_TEST(lines[3].at("replies").at(1).at("cells").size() == 5U);
    BOOST_TEST(lines[5].at("replies").back().contains("ended"));
    BOOST_TEST(done.status == 1);
}

BOOST_AUTO_TEST_CASE(the_manuals_python_loop_runs)
{
    const std::string manual = read_file("man/life.6");
    const std::size_t first = manual.find("import json");
    std::string loop = manual.substr(first, manual.find(".Ed", first) - first);
    BOOST_TEST(std::ranges::count(loop, '\n') == 10);
    boost::replace_first(loop, R"("life")", '"' + life_program() + '"');
    const Finished done = run_program({"python3", "-c", loop});
    BOOST_TEST(done.status == 0, done.err);
    BOOST_TEST(std::ranges::count(done.out, '\n') == 9);
    BOOST_TEST(holds(done.out, "-8 []\n"));
    BOOST_TEST(holds(done.out, "'xs6_696'"));
}

BOOST_AUTO_TEST_CASE(run_every_prints_a_table_from_the_start)
{
    BOOST_TEST(run_life({"run", "r-pentomino", "-g", "5", "--every", "2"}).out ==
               "generation,population\n0,5\n2,7\n4,8\n");
    const Finished too_far = run_life({"run", "glider", "-g", "2^70", "--every", "2^63"});
    BOOST_TEST(too_far.status == 1);
    BOOST_TEST(too_far.out == "generation,population\n0,5\n9223372036854775808,5\n");
    BOOST_TEST(run_life({"run", "block", "-g", "1", "--every", "1", "--json"}).out ==
               "{\"generation\":0,\"population\":4}\n{\"generation\":1,\"population\":4}\n");
    BOOST_TEST(run_life({"run", "block", "-g", "1", "--every", "0"}).status == 2);
    BOOST_TEST(run_life({"run", "block", "-g", "1", "--every", "1", "-o", "-"}).status == 2);
}

BOOST_AUTO_TEST_CASE(a_search_takes_a_history_rule_and_warns_of_one_that_explodes)
{
    const auto search = [](const char* rule) {
        return run_life({"search", "--soups", "5", "--json", "--rule", rule});
    };
    BOOST_TEST(search("LifeHistory").out == search("Life").out);
    BOOST_TEST(search("Life").err.empty());
    BOOST_TEST(holds(search("B2/S").err, "B2/S explodes"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
