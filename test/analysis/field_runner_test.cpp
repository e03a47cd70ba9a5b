#include "life/analysis/search/field_runner.hpp"

#include "life/analysis/objects/census.hpp"
#include "life/analysis/search/search.hpp"
#include "life/core/text.hpp"
#include "life/system/files.hpp"
#include "test/analysis/worlds.hpp"

#include <boost/test/unit_test.hpp>
#include <random>
#include <set>

namespace life {
namespace {

/// Checks each pattern that the field takes on against its census. Gives how many those are.
std::size_t count_agreeing_with_census(const std::vector<Pattern>& patterns, const Rule& rule = {})
{
    FieldRunner runner(rule, best_target(), {});
    std::size_t checked = 0;
    for (std::size_t index = 0; index < patterns.size(); ++index) {
        const auto quick = runner.run(patterns[index]);
        if (!quick) {
            continue;
        }
        const Census census =
            take_census({.rule = rule, .cells = patterns[index]}, {.name = "tile", .threads = 1});
        std::multiset<std::string> expected;
        for (const CensusRow& row : census.rows) {
            for (std::size_t copy = 0; copy < row.places.size(); ++copy) {
                expected.insert(row.apgcode);
            }
        }
        std::multiset<std::string> found;
        for (const std::string* apgcode : quick->apgcodes) {
            found.insert(*apgcode);
        }
        BOOST_TEST_INFO_SCOPE(rule.name() << ", pattern " << index);
        BOOST_TEST(found == expected, boost::test_tools::per_element());
        BOOST_TEST((census.world.generation <= quick->settled_by.value_or(0)));
        ++checked;
    }
    return checked;
}

std::vector<Pattern> some_soups(const char* seed, std::uint64_t count, const char* symmetry = "")
{
    std::vector<Pattern> soups;
    for (std::uint64_t index = 0; index < count; ++index) {
        soups.push_back(soup_cells({seed, index}, symmetry));
    }
    return soups;
}

bool field_has_vectors(boost::unit_test::test_unit_id /*test*/)
{
    return SoupField::can_run({}, best_target());
}

} // namespace

BOOST_AUTO_TEST_SUITE(field_runner, *boost::unit_test::precondition(field_has_vectors))

BOOST_AUTO_TEST_CASE(plain_soups_agree_with_census)
{
    BOOST_TEST(count_agreeing_with_census(some_soups("plain", 800)) > 790U);
}

BOOST_AUTO_TEST_CASE(catagolues_soups_agree_with_census)
{
    BOOST_TEST(count_agreeing_with_census(some_soups("hashed", 800, "C1")) > 790U);
}

BOOST_AUTO_TEST_CASE(soups_of_every_symmetry_agree_with_census)
{
    for (const std::string& symmetry : symmetry_names()) {
        BOOST_TEST(count_agreeing_with_census(some_soups("any", 12, symmetry.c_str())) > 6U);
    }
}

BOOST_AUTO_TEST_CASE(soups_under_other_rules_agree_with_census)
{
    for (const char* rule :
         {"B36/S23", "B38/S238", "B3/S23-a5", "B3/S2-i34q", "B2/S34H", "B3/S12"}) {
        BOOST_TEST(count_agreeing_with_census(some_soups("rules", 60), parse_rule(rule)) > 10U,
                   rule);
    }
}

BOOST_AUTO_TEST_CASE(lifted_ships_meet_what_they_would_have_met)
{
    const std::array objects{cells_named("xq4_153"),  cells_named("xq4_153"),
                             cells_named("xq4_6frc"), cells_named("xq4_27deee6"),
                             cells_named("xp2_7"),    cells_named("xs4_33")};
    std::mt19937 random(1);
    std::vector<Pattern> crowds(500);
    for (Pattern& crowd : crowds) {
        for (int count = 0; count < 6; ++count) {
            Pattern object = objects[random() % objects.size()];
            for (auto turns = random() % 8; turns > 0; --turns) {
                object = turns % 2 == 0 ? object.transposed() : object.flipped_left_right();
            }
            crowd = crowd | object.moved_to({static_cast<Coord>(random() % 70),
                                             static_cast<Coord>(random() % 70)});
        }
    }
    BOOST_TEST(count_agreeing_with_census(crowds) > 450U);
}

BOOST_AUTO_TEST_CASE(objects_that_need_each_other_count_as_one)
{
    // An aircraft carrier, a block on table, and a bi-block, which is two.
    BOOST_TEST(count_agreeing_with_census({cells_named("xs6_39c"), cells_named("xs10_32qr"),
                                           block_at({}) | block_at({3, 0})}) == 3U);
}

BOOST_AUTO_TEST_CASE(every_instruction_set_gives_the_tile_engines_result)
{
    SearchRequest request{.seed = "sets", .soups = 1000, .engine = {.name = "tile"}};
    const std::string expected = search_to_json(search_soups(request));
    request.engine = {};
    for (const Target target : supported_targets()) {
        request.target = target;
        BOOST_TEST((search_to_json(search_soups(request)) == expected), name_of(target));
    }
}

BOOST_AUTO_TEST_CASE(twenty_thousand_soups_give_apgsearchs_census)
{
    const std::string table = read_file("test/data/soup-census.tsv");
    std::set<std::string> expected;
    for (const auto& row : table_rows(table)) {
        expected.insert(std::string(row.at(0)) + ' ' + std::string(row.at(1)));
    }
    std::set<std::string> found;
    for (const SearchObject& object :
         search_soups({.seed = "sample", .soups = 20'000, .symmetry = "C1"}).objects) {
        found.insert(object.apgcode + ' ' + std::to_string(object.count));
    }
    BOOST_TEST(found == expected, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
