#include "life/core/text.hpp"
#include "test/support/process.hpp"
#include "test/support/refusals.hpp"

namespace life {

BOOST_AUTO_TEST_SUITE(files_of_several_patterns)

BOOST_AUTO_TEST_CASE(identify_gives_a_line_for_each_and_goes_on_past_damage)
{
    const auto done =
        run_life({"identify", "--json", "-"},
                 {"x = 3, y = 1\n3o!\nx = 1, y = 1\n?!\nlog\nx = 2, y = 2\n2o$2o!\n"});
    const std::vector<std::string_view> lines = split(trimmed(done.out), '\n');
    BOOST_TEST_REQUIRE(lines.size() == 3U, done.out);
    BOOST_TEST(says(lines[0], R"({"file":"standard input/1","kind":"oscillator")"));
    BOOST_TEST(says(lines[1], R"("error":"standard input: line 4, column 1)"));
    BOOST_TEST(says(lines[2], R"("name":"block")"));
    BOOST_TEST(done.status == 1);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
