// History and Super against a plain statement of their definition in Golly.

#include "life/rule/parser.hpp"
#include "life/rule/table/marked_rule.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/ranges.h>

#include <random>
#include <set>

namespace life {
namespace {

using StateSet = std::set<unsigned>;
/// In reading order, so the centre is the fifth.
using StateBlock = std::array<unsigned, 9>;

unsigned defined_child(const StateSet& parents)
{
    for (unsigned state = 9; state <= 25; state += 2) {
        if (parents == StateSet{state} || parents == StateSet{state, state <= 11 ? 7U : 3U}) {
            return state;
        }
    }
    const auto leaves_no_trail = [](unsigned state) { return state == 7 || state >= 13; };
    return std::ranges::all_of(parents, leaves_no_trail) ? 13 : 1;
}

unsigned defined_label(unsigned label, const StateSet& near, bool beside_live)
{
    switch (label) {
    case 14:
        return 0;
    case 16:
        return beside_live || near.contains(14) ? 14 : 16;
    case 18:
        return near.contains(22) ? 22 : 18;
    case 20:
        return near.contains(18) ? 18 : 20;
    case 22:
        return near.contains(20) ? 20 : 22;
    case 24:
        return beside_live || near.contains(14) || near.contains(18) ? 18 : 24;
    default:
        return label;
    }
}

unsigned defined_state(unsigned centre, const StateSet& near, bool lives)
{
    StateSet parents = near;
    std::erase_if(parents, [](unsigned state) { return state % 2 == 0; });
    if (near.contains(6) && (centre == 7 || centre == 8 || centre >= 13)) {
        return 0;
    }
    if (centre % 2 == 1) {
        const unsigned dead = centre == 5 ? 4 : centre <= 11 ? centre + 1 : 0;
        return lives && !near.contains(6) ? centre : dead;
    }
    if (!lives || centre == 6) {
        return defined_label(centre, near, !parents.empty());
    }
    return centre == 4 || centre == 8 ? centre - 1 : defined_child(parents);
}

/// Fails the test unless the rule gives the block's centre the state that the definition does.
void require_defined_state(const Rule& rule, const StateBlock& block)
{
    const auto state_at = [&](Point offset) { return block[4 + 3 * offset.y + offset.x]; };
    StateSet near;
    for (const Direction& direction : directions) {
        if (rule.cells().is_neighbour(direction.offset())) {
            near.insert(state_at(direction.offset()));
        }
    }
    const bool lives = rule.cells().unmarked()->next_state(
                           [&](Point offset) { return state_at(offset) % 2; }, false) != 0;
    const unsigned wanted = defined_state(block[4], near, lives);
    if (const unsigned got = rule.cells().next_state(state_at, false); got != wanted) {
        BOOST_FAIL(fmt::format("{} takes {} to {}, not {}", rule.name(), block, got, wanted));
    }
}

/// The neighbours go in random places, since the rule's tree meets them in one order.
StateBlock block_around(unsigned centre, std::vector<unsigned> neighbours, std::mt19937& random)
{
    neighbours.resize(8);
    std::ranges::shuffle(neighbours, random);
    neighbours.insert(neighbours.begin() + 4, centre);
    StateBlock block{};
    std::ranges::copy(neighbours, block.begin());
    return block;
}

} // namespace

BOOST_AUTO_TEST_SUITE(marked_rules)

BOOST_AUTO_TEST_CASE(every_mixture_of_parents_has_the_defined_child)
{
    const Rule rule = parse_rule("B12345678/SSuper");
    std::mt19937 random(1);
    int mixtures = 0;
    for (unsigned mixture = 1; mixture < 1U << 13; ++mixture) {
        std::vector<unsigned> parents;
        for (unsigned bit = 0; bit < 13; ++bit) {
            parents.insert(parents.end(), mixture >> bit & 1, 2 * bit + 1);
        }
        for (unsigned centre = 0; centre < 26 && parents.size() <= 8; centre += 12) {
            require_defined_state(rule, block_around(centre, parents, random));
        }
        mixtures += parents.size() <= 8 ? 1 : 0;
    }
    BOOST_TEST(mixtures == 7098);
}

BOOST_AUTO_TEST_CASE(every_state_beside_any_three_others_is_as_defined)
{
    std::mt19937 random(2);
    // Between them, these give each block a centre that lives and one that does not.
    for (const char* name : {"B13/S02Super", "B2/S13Super", "B13/S02History", "B2/S13History"}) {
        const Rule rule = parse_rule(name);
        const auto states = static_cast<unsigned>(rule.cells().states());
        for (unsigned code = 0; code < states * states * states; ++code) {
            const std::vector near{code % states, code / states % states, code / states / states};
            for (unsigned centre = 0; centre < states && std::ranges::is_sorted(near); ++centre) {
                require_defined_state(rule, block_around(centre, near, random));
            }
        }
        BOOST_TEST(states == (std::string_view(name).ends_with("Super") ? 26U : 7U));
    }
}

BOOST_AUTO_TEST_CASE(full_blocks_are_as_defined_in_every_neighbourhood)
{
    std::mt19937 random(3);
    for (const char* name : {"LifeSuper", "B2-a3j45/S1e24-w7Super", "B24/S34HSuper",
                             "B13/S013VSuper", "B24/S34HHistory"}) {
        const Rule rule = parse_rule(name);
        BOOST_TEST_REQUIRE(is_marked(rule));
        for (int round = 0; round < 4000; ++round) {
            // Each block draws on a few states, or its parents would hardly ever agree.
            std::vector<unsigned> palette(2 + random() % 5);
            std::ranges::generate(palette, [&] { return random() % rule.cells().states(); });
            StateBlock block{};
            std::ranges::generate(block, [&] { return palette[random() % palette.size()]; });
            require_defined_state(rule, block);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
