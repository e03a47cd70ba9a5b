#include "life/rule/rule.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/rule/life_like/notation.hpp"
#include "life/rule/parser.hpp"
#include "test/support/boards.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

namespace life {
namespace {

BlockTable table_of(std::string_view rule) { return parse_rule(rule).as<LifeLikeRule>()->table(); }

std::string respelled(std::string_view text) { return parse_rule(text).name(); }

Error rule_refusal(std::string_view text)
{
    try {
        return Error("accepted as " + respelled(text));
    } catch (const Error& error) {
        return error;
    }
}

unsigned block_of(std::initializer_list<Point> live_cells)
{
    unsigned block = 0;
    for (const Point cell : live_cells) {
        block |= table_bit(cell);
    }
    return block;
}

Grid grid_of(const std::string& suffix) { return parse_rule("Life" + suffix).grid; }

/// With both cells counted from the grid's top-left.
Point seen_across(const std::string& suffix, Point place)
{
    const Grid grid = grid_of(suffix);
    return grid.cell_at(grid.area().top_left() + place).value() - grid.area().top_left();
}

} // namespace

BOOST_AUTO_TEST_SUITE(rules)

BOOST_AUTO_TEST_CASE(every_spelling_of_life_is_the_default_rule)
{
    const std::string map =
        "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
    for (const std::string& text :
         std::vector<std::string>{"B3/S23", "b3s23", "S23/B3", "s23b3", "23/3", "B3_S23", "23_3",
                                  " B3 / S32 ", "B3/23", "Life", "conway's life", "23/3/2",
                                  "B3/S23:T0,0", "B3aceijknqry/S2aceikn3", map, map + "=="}) {
        BOOST_TEST((parse_rule(text) == Rule{}), text);
    }
}

BOOST_AUTO_TEST_CASE(spelling_is_canonical)
{
    const std::pair<const char*, const char*> spellings[] = {
        {"B234", "B234/S"},
        {"S12", "B/S12"},
        {"/", "B/S"},
        {"HighLife", "B36/S23"},
        {"seeds", "B2/S"},
        {"Day & Night", "B3678/S34678"},
        {"life-without-death", "B3/S012345678"},
        {"Diamoeba", "B35678/S5678"},
        {"Replicator", "B1357/S1357"},
        {"Morley:T10", "B368/S245:T10,10"},
        {"b2/s34h", "B2/S34H"},
        {"13/2v", "B2/S13V"},
        {"B2/S/3", "/2/3"},
        {"B2/S/C3", "/2/3"},
        {"g4b2s345", "345/2/4"},
        {"/2/256V", "/2/256V"},
        {"B2cek3i_S12cei", "B2cek3i/S12cei"},
        {"B2ceikn/S21", "B2-a/S12"},
        {"B2c/S4-aceijknqrtwy/C5", "4z/2c/5"},
        {"B0123478/S01234678", "B0123478/S01234678"},
    };
    for (const auto& [text, canonical] : spellings) {
        BOOST_TEST(respelled(text) == canonical);
    }
    for (const NamedRule& named : named_rules()) {
        BOOST_TEST(respelled(named.name) == named.spelling);
    }
}

BOOST_AUTO_TEST_CASE(hensel_letters_divide_each_count_into_shapes)
{
    for (int count = 1; count <= 7; ++count) {
        BlockTable all;
        for (const char letter : hensel_letters(count)) {
            BOOST_TEST((all & hensel_blocks(count, letter)).none());
            all |= hensel_blocks(count, letter);
        }
        BOOST_TEST(all == table_from({static_cast<std::uint16_t>(1 << count), 0}));
    }
    const BlockTable table = table_of("B2k/S");
    BOOST_TEST(table.count() == 8U);
    BOOST_TEST(table[block_of({{0, -1}, {1, 1}})]);
    BOOST_TEST(table[block_of({{-1, 0}, {1, -1}})]);
}

BOOST_AUTO_TEST_CASE(small_neighbourhoods_ignore_their_corners)
{
    const BlockTable hexagonal = table_of("B1/SH");
    BOOST_TEST(hexagonal[block_of({{-1, -1}})]);
    BOOST_TEST(!hexagonal[block_of({{1, -1}})]);
    BOOST_TEST(!hexagonal[block_of({{-1, 1}})]);
    const BlockTable von_neumann = table_of("B1/SV");
    BOOST_TEST(von_neumann[block_of({{0, 1}, {1, 1}})]);
    BOOST_TEST(!von_neumann[block_of({{1, 1}})]);
}

BOOST_AUTO_TEST_CASE(a_hexagonal_map_is_upside_down_in_two_state_rules)
{
    // Only outcome 1 is set: the last cell of the index, alone.
    const std::string map = "MAPQ" + std::string(21, 'A');
    BOOST_TEST(table_of(map)[block_of({{0, -1}})]);
    BOOST_TEST(table_of(map + "/3")[block_of({{1, 1}})]);
}

BOOST_AUTO_TEST_CASE(any_rule_reads_back_from_its_spelling)
{
    constexpr std::string_view alphabet =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::mt19937 random(5);
    for (int trial = 0; trial < 150; ++trial) {
        const auto neighbourhood = static_cast<Neighbourhood>(trial % 3);
        const int states = trial % 2 == 0 ? 2 : 3 + static_cast<int>(random() % 254);
        std::string map(map_length(neighbourhood), 'A');
        for (char& digit : map) {
            digit = alphabet[random() % (&digit == map.data() && states > 2 ? 32 : 64)];
        }
        const Rule rule =
            life_like_rule(decode_map(map, neighbourhood, false), neighbourhood, states);
        BOOST_TEST((parse_rule(rule.name()) == rule), rule.name());
    }
}

BOOST_AUTO_TEST_CASE(b0_is_stored_as_the_difference_from_the_background)
{
    const Rule steady = parse_rule("B0123478/S01234678");
    BOOST_TEST(!steady.alternates());
    BOOST_TEST(steady.as<LifeLikeRule>()->stored_table(false) == *Rule{}.block_table());
    BOOST_TEST(steady.as<LifeLikeRule>()->stored_table(true) == *Rule{}.block_table());

    const Rule flashing = parse_rule("B03/S23");
    BOOST_TEST(flashing.alternates());
    BOOST_TEST(flashing.as<LifeLikeRule>()->stored_table(false) == table_of("B1245678/S0145678"));
    BOOST_TEST(flashing.as<LifeLikeRule>()->stored_table(true) == table_of("B56/S58"));
}

BOOST_AUTO_TEST_CASE(history_and_super_rules_have_markings)
{
    BOOST_TEST(has_markings("LifeHistory:T30,20"));
    BOOST_TEST(has_markings("b36/s23super"));
    BOOST_TEST(!has_markings("Life"));
    BOOST_TEST(!has_markings("MAPAsuper"));
}

BOOST_AUTO_TEST_CASE(refusals_name_the_cause_and_point_at_it)
{
    struct Refusal {
        const char* text;
        const char* words;
        std::size_t column;
    };
    const Refusal refusals[] = {
        {"Nobili32", "variant of von Neumann's rule", 1},
        {"rules/Mine", "never a path", 1},
        {"Banks-I:T20,20", "unsupported rule 'Banks-I", 1},
        {"LifeInvestigator", "LifeInvestigator", 1},
        {"23/03/4", "B0", 1},
        {"", "expected a rule", 1},
        {"23", "expected '/'", 3},
        {"B39/S23", "at most 8 neighbours", 3},
        {"B3/S25V", "at most 4 neighbours", 6},
        {"B3/B2", "expected 'S'", 4},
        {"B2z/S", "the count 2 has no letter 'z'", 2},
        {"B2-/S", "a letter after '-'", 4},
        {"B2a/S3V", "letters cannot be combined with V", 2},
        {"B2a/S3H", "the count 2 has no letter 'a'", 2},
        {"B3/S23x", "found 'x'", 7},
        {"23/3/1", "from 2 to 256", 6},
        {"23/3/257", "from 2 to 256", 6},
        {"/2/3History", "two-state", 1},
        {"MAPabc", "86, 22 or 6", 4},
        {"Life:", "a grid letter", 6},
        {"Life:T", "the grid's size", 7},
        {"Life:T99999999999999999999", "from 0 to 2000000000", 7},
        {"Life:K0,5", "from 1 to", 7},
        {"Life:P5+1,5", "takes a shift", 8},
        {"Life:T5*,5", "takes a twist", 8},
        {"Life:T5+1,5+1", "only one pair", 6},
        {"Life:T5+1,0", "infinite", 6},
        {"Life:K4*,4*", "one twist", 6},
        {"Life:K4*,4+1", "only the twisted edges", 6},
        {"Life:S4,5", "square", 6},
    };
    for (const auto& [text, words, column] : refusals) {
        const Error error = rule_refusal(text);
        const std::string_view message = error.what();
        BOOST_TEST(message.find(words) != message.npos, text << " gave: " << message);
        BOOST_TEST(message.find("rule") != message.npos, message);
        BOOST_TEST(error.place().column == column, text << " at " << error.place().column);
    }
}

BOOST_AUTO_TEST_CASE(grids_are_spelled_canonically)
{
    const std::pair<const char*, const char*> suffixes[] = {
        {":p9", ":P9,9"},
        {":T0,68", ":T0,68"},
        {":T30+37,20", ":T30+7,20"},
        {":T30,20-3", ":T30,20-3"},
        {":K6,4", ":K6,4*"},
        {":K6*+3,4", ":K6*+1,4"},
        {":K5*+1,4", ":K5*,4"},
        {":K6,4*+1", ":K6,4*+1"},
        {":C6,4", ":C6,4"},
        {":S7,7", ":S7"},
        {":P0", ""},
    };
    for (const auto& [text, canonical] : suffixes) {
        BOOST_TEST(grid_of(text).suffix() == canonical);
    }
}

BOOST_AUTO_TEST_CASE(a_grid_surrounds_the_origin)
{
    BOOST_TEST(grid_of(":P5,4").area() == (Rect{-2, -2, 2, 1}));
    BOOST_TEST(grid_of(":T0,3").area() == (Rect{min_coord, -1, max_coord, 1}));
    BOOST_TEST(Grid{}.area() == whole_plane);
}

BOOST_AUTO_TEST_CASE(edges_join_as_the_topology_says)
{
    BOOST_TEST(!grid_of(":P6,4").cell_at({3, 0}));
    BOOST_TEST(!grid_of(":T6,4").cell_at({4, 0}));
    BOOST_TEST(grid_of(":T0,4").cell_at({max_coord, 2}).value() == (Point{max_coord, -2}));
    BOOST_TEST(seen_across(":T6,4", {2, 1}) == (Point{2, 1}));
    BOOST_TEST(seen_across(":T6,4", {-1, -1}) == (Point{5, 3}));
    BOOST_TEST(seen_across(":T6+2,4", {1, -1}) == (Point{5, 3}));
    BOOST_TEST(seen_across(":T6,4-1", {-1, 3}) == (Point{5, 0}));
    BOOST_TEST(seen_across(":K6*,4", {1, -1}) == (Point{4, 3}));
    BOOST_TEST(seen_across(":K6*,4", {-1, 1}) == (Point{5, 1}));
    BOOST_TEST(seen_across(":K6,4*+1", {6, 0}) == (Point{0, 2}));
    BOOST_TEST(seen_across(":C6,4", {-1, 1}) == (Point{5, 2}));
    BOOST_TEST(seen_across(":C6,4", {6, -1}) == (Point{5, 0}));
    BOOST_TEST(seen_across(":S5", {3, -1}) == (Point{0, 3}));
    BOOST_TEST(seen_across(":S5", {1, 5}) == (Point{4, 1}));
    BOOST_TEST(seen_across(":S5", {-1, 5}) == (Point{0, 4}));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
