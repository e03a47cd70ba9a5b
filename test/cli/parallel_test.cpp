#include "test/support/process.hpp"
#include "test/support/scratch.hpp"

#include <boost/test/unit_test.hpp>

namespace life {
namespace {

boost::test_tools::assertion_result gnu_parallel_is_installed(boost::unit_test::test_unit_id)
{
    // moreutils has another program of the same name.
    boost::test_tools::assertion_result found(
        run_program({"parallel", "--version"}).out.starts_with("GNU parallel"));
    found.message() << "GNU parallel is not installed";
    return found;
}

/// Runs shard $1 of 4. The first try at shard 3 is killed in mid-search: it is given more soups
/// than it could finish, so that the kill cannot come too late.
constexpr std::string_view shard_script = R"(
echo "$1" >> started
search() { exec "$LIFE_PROGRAM" search --soups "$2" --seed farm --shard "$1/4" --json; }
if [ "$1" = 3 ] && mkdir killed 2> /dev/null; then
    search 3 1e9 > shard-3.json &
    sleep 0.2
    kill -KILL $!
    wait $!
else
    search "$1" 200 > "shard-$1.json"
fi
)";

} // namespace

BOOST_AUTO_TEST_SUITE(many_machines)

BOOST_AUTO_TEST_CASE(a_search_under_gnu_parallel_survives_a_killed_shard,
                     *boost::unit_test::precondition(gnu_parallel_is_installed))
{
    const Scratch scratch;
    scratch.write("shard.sh", shard_script);
    const Launch launch{.folder = scratch.folder(),
                        .environment = {"PARALLEL_HOME=" + scratch.folder()}};
    const auto run_shards = [&] {
        return run_program({"parallel", "--plain", "--jobs", "2", "--joblog", "jobs.log",
                            "--resume-failed", "sh", "shard.sh", ":::", "1", "2", "3", "4"},
                           launch);
    };
    const auto merge_shards = [&] {
        return run_life(
            {"merge", "shard-1.json", "shard-2.json", "shard-3.json", "shard-4.json", "--json"},
            launch);
    };

    // Its exit status is the number of jobs that failed.
    BOOST_TEST(run_shards().status == 1);
    const Finished too_soon = merge_shards();
    BOOST_TEST(too_soon.status == 1);
    BOOST_TEST(too_soon.err.find("shard-3.json") != std::string::npos, too_soon.err);

    const std::string started = scratch.read("started");
    BOOST_TEST(run_shards().status == 0);
    BOOST_TEST(scratch.read("started") == started + "3\n");

    const Finished whole = run_life({"search", "--soups", "200", "--seed", "farm", "--json"});
    BOOST_TEST(whole.out.find("\"soups\":200,") != std::string::npos, whole.err);
    BOOST_TEST(merge_shards().out == whole.out);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
