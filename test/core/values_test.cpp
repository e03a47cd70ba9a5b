#include "life/core/count.hpp"
#include "life/core/error.hpp"
#include "life/core/quadrant.hpp"
#include "life/core/text.hpp"
#include "test/support/boards.hpp"

#include <boost/test/unit_test.hpp>

namespace life {

BOOST_AUTO_TEST_SUITE(values)

BOOST_AUTO_TEST_CASE(quadrants_meet_at_the_corner_between_four_cells)
{
    BOOST_TEST(to_point({1, 3, 5}) == (Point{3, -6}));
    BOOST_TEST(to_point({2, 3, 5}) == (Point{-4, -6}));
    BOOST_TEST(to_point({3, 3, 5}) == (Point{-4, 5}));
    BOOST_TEST(to_point({4, 3, 5}) == (Point{3, 5}));
    for (int quadrant = 1; quadrant <= 4; ++quadrant) {
        BOOST_TEST(quadrant_text(to_point({quadrant, max_coord, 0})) ==
                   std::to_string(quadrant) + ",4611686018427387904,0");
    }
}

BOOST_AUTO_TEST_CASE(the_eight_neighbours_have_the_offsets_that_the_player_sees)
{
    std::ostringstream seen;
    for (const Direction& direction : directions) {
        const std::string cell = quadrant_text(to_point({1, 5, 5}) + direction.offset());
        const int x = std::stoi(std::string(split(cell, ',').at(1)));
        const int y = std::stoi(std::string(split(cell, ',').at(2)));
        seen << direction.name << ' ' << x - 5 << ',' << y - 5 << "; ";
    }
    BOOST_TEST(seen.str() == "north 0,1; north-east 1,1; east 1,0; south-east 1,-1; south 0,-1; "
                             "south-west -1,-1; west -1,0; north-west -1,1; ");
}

BOOST_AUTO_TEST_CASE(counts_are_exact_past_64_bits)
{
    const Count big = Count{UINT64_MAX} + 1;
    BOOST_TEST(big.to_string() == "18446744073709551616");
    BOOST_TEST(big == Count{1} << 64);
    BOOST_TEST((big - 1).bit_width() == 64U);
    BOOST_TEST(big * big / big == big);
    BOOST_TEST(big % 10 == 6U);
    BOOST_TEST(big.bit_width() == 65U);
    BOOST_TEST((Count{3} - big).is_zero());
}

BOOST_AUTO_TEST_CASE(counts_may_be_written_as_powers)
{
    BOOST_TEST(*Count::parse("010") == 10U);
    BOOST_TEST(*Count::parse("2e9") == 2'000'000'000U);
    BOOST_TEST(*Count::parse("2^40") == Count{1} << 40);
    BOOST_TEST(Count::parse("10^30+1")->to_string() == "1000000000000000000000000000001");
    for (const char* bad : {"", "-1", "1.5", "e9", "2^", "1+", "9^999999999", "1e99999"}) {
        BOOST_TEST(!Count::parse(bad), bad);
    }
}

BOOST_AUTO_TEST_CASE(control_characters_become_visible_marks)
{
    BOOST_TEST(printable("a\x1b[2J\r\n") == "a^[[2J^M^J");
    BOOST_TEST(printable("\x9b \xc2\x9b") == "\ufffd ?");
    BOOST_TEST(printable("90\xb0 90° 生命 🙂") == "90\ufffd 90° 生命 🙂");
}

BOOST_AUTO_TEST_CASE(each_bad_byte_is_replaced_and_what_follows_it_survives)
{
    BOOST_TEST((decode_utf8("\xe9\n\xf0\x9f!\xc3é\xe2\x82") == U"�\n��!�é��"));
    // An overlong form, a surrogate, and a code past U+10FFFF.
    BOOST_TEST((decode_utf8("\xc0\xaf \xed\xa0\x80 \xf4\x90\x80\x80") == U"�� ��� ����"));
    BOOST_TEST(first_character("\xe9!") == "\xe9");
    BOOST_TEST(first_character("").empty());
    BOOST_TEST(leading_text("a🙂b", 4) == "a");
}

BOOST_AUTO_TEST_CASE(an_error_quotes_the_line_and_points_at_the_fault)
{
    const Error error("expected 'o'", {"glider.rle", 3, 4, "\x1bo$?!"});
    BOOST_TEST(error.describe() == "glider.rle: line 3, column 4: expected 'o'\n"
                                   "^[o$?!\n"
                                   "    ^");
    const Error far("x", {"", 1, 5000, std::string(9000, 'b')});
    BOOST_TEST(far.describe().size() < 200U);
}

BOOST_AUTO_TEST_CASE(near_words_finds_swapped_letters_and_beginnings)
{
    const std::vector<std::string> words{"START", "status", "clusters"};
    BOOST_TEST(near_words("strat", words).front() == "START");
    BOOST_TEST(near_words("clus", words).front() == "clusters");
    BOOST_TEST(near_words("banana", words).empty());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
