#include "test/support/process.hpp"
#include "test/support/refusals.hpp"
#include "test/support/scratch.hpp"

#include <nlohmann/json.hpp>

namespace life {

BOOST_AUTO_TEST_SUITE(search_command)

BOOST_AUTO_TEST_CASE(the_result_leads_with_a_rare_find_and_its_soup)
{
    const Finished done =
        run_life({"search", "--soups", "3310086455", "--shard", "3310086455/3310086455", "--seed",
                  "n_GcpqZ62YqD", "--symmetry", "c1"});
    BOOST_TEST(done.err == "");
    const std::string head = done.out.substr(0, done.out.find("All objects"));
    BOOST_TEST(says(head, "1 soup of B3/S23 in C1: 3 objects"));
    BOOST_TEST(says(head, "period 46, once"));
    BOOST_TEST(says(head, "life soup:C1/n_GcpqZ62YqD3310086454"));
    BOOST_TEST(says(run_life({"census", "soup:C1/n_GcpqZ62YqD3310086454", "--json"}).out,
                    "xp46_033y133zzzckgsxsgkczz0cc"));
    BOOST_TEST(says(
        run_life({"census", "soup:D8_1/k_NJ6K9Rkcvj662971047", "--rule", "B3/S23-a5", "--json"})
            .out,
        "xp17_"));
    BOOST_TEST(run_life({"search", "--soups", "1", "--symmetry", "C3"}).status == 2);
}

BOOST_AUTO_TEST_CASE(a_switch_engine_leads_the_result_and_survives_a_merge)
{
    const Scratch scratch;
    const Launch here{.folder = scratch.folder()};
    const Finished done = run_life({"search", "--soups", "194769", "--shard", "194769/194769",
                                    "--seed", "benchseed", "--symmetry", "C1", "-o", "a.json"},
                                   here);
    BOOST_TEST(says(done.out, "per soup\n\nGrowth\n"));
    BOOST_TEST(says(done.out, "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326"));
    BOOST_TEST(run_life({"merge", "a.json"}, here).out == done.out);
}

BOOST_AUTO_TEST_CASE(outside_life_every_ship_is_listed_with_its_speed)
{
    const Scratch scratch;
    const Launch here{.input = "finds a.json\n", .folder = scratch.folder()};
    const std::string out =
        run_life({"search", "--rule", "B3-j4z/S23-a4iy", "--soups", "30", "-o", "a.json"}, here)
            .out;
    BOOST_TEST(says(out, "Spaceships\n  xq84_6197zy288mks: c/21 orthogonal, period 84, "));
    BOOST_TEST(run_life({"merge", "a.json"}, here).out == out);
    BOOST_TEST(says(run_life({}, here).out, out));
    BOOST_TEST(!says(run_life({"search", "--soups", "30"}).out, "glider: "));
}

BOOST_AUTO_TEST_CASE(a_killed_search_goes_on_from_its_file)
{
    const Scratch scratch;
    const Launch here{.folder = scratch.folder()};
    const char* const script = R"(
        "$LIFE_PROGRAM" search --soups 1e9 --threads 1 -o kept.json &
        until grep -q '"soups":[1-9]' kept.json; do sleep 0.05; done
        kill -9 $!)";
    run_program({"sh", "-c", script}, here);
    const auto kept = nlohmann::json::parse(scratch.read("kept.json"));
    BOOST_TEST(kept["interrupted"] == true);

    const std::string soups = std::to_string(kept["soups"].get<std::uint64_t>() + 10);
    const Finished rest = run_life({"search", "--soups", soups, "-o", "kept.json", "--json"}, here);
    BOOST_TEST(rest.status == 0);
    BOOST_TEST(says(rest.err, "Going on from"));
    BOOST_TEST(rest.out == scratch.read("kept.json"));
    BOOST_TEST(rest.out == run_life({"search", "--soups", soups, "--json"}).out);
}

BOOST_AUTO_TEST_CASE(a_file_that_holds_anything_else_is_left_alone)
{
    const Scratch scratch;
    const Launch here{.folder = scratch.folder()};
    scratch.write("notes.txt", "mine");
    run_life({"search", "--soups", "3", "--seed", "a", "-o", "a.json"}, here);
    const std::string result = scratch.read("a.json");
    for (const char* file : {"notes.txt", "a.json", "no/such/folder.json"}) {
        const Finished done = run_life({"search", "--soups", "1e9", "-o", file}, here);
        BOOST_TEST(done.status == 1);
        BOOST_TEST(says(done.err, file));
    }
    BOOST_TEST(scratch.read("notes.txt") == "mine");
    BOOST_TEST(scratch.read("a.json") == result);
}

BOOST_AUTO_TEST_CASE(finds_prints_the_result_in_the_line_console)
{
    const Scratch scratch;
    const Launch here{.input = "finds a.json\n", .folder = scratch.folder()};
    const Finished search = run_life({"search", "--soups", "9", "-o", "a.json"}, here);
    BOOST_TEST(says(search.out, "life soup:plain/life/"));
    BOOST_TEST(says(run_life({}, here).out, search.out));
    BOOST_TEST(run_life({"--json"}, here).out == scratch.read("a.json"));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
