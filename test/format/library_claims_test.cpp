// Runs each built-in pattern to check the claim in its file. The forms of claim are:
//
//   period P                        it first comes back, in place, after P generations
//   moves DX DY every P             the same, but displaced
//   fires N SHIP every P            it first comes back after P, with N more of a library ship
//   gains N every P from G          from generation G on, each P generations add N cells
//   settles at G with N             first at G, it is N cells of ash and escaping gliders
//   dies at G                       first at G, it is empty
//   has N at G                      its population is N at generation G
//   makes N copies in G             at G it is exactly N copies of itself
//   eats SHIP from X Y              it destroys that ship, put at X,Y from its top-left, unharmed
//   turns SHIP from X Y to DX DY    the same, but the ship leaves in that direction
//   sheds N SHIP                    its own Herschel becomes N of that ship, and the rest is
//   unharmed gives herschel at X Y after G with N
//                                   at G a Herschel's top-left is at X,Y from its own. Without that
//                                   Herschel, all but its input is unharmed, and N gliders leave

#include "life/engine/engine.hpp"
#include "life/format/library/builtin.hpp"
#include "test/support/boards.hpp"

#include <boost/test/unit_test.hpp>

#include <map>
#include <sstream>

namespace life {
namespace {

/// A claim's numbers, and the ship that it names.
struct Claim {
    std::string verb;
    std::vector<Coord> numbers;
    std::optional<World> ship;

    explicit Claim(const std::string& text)
    {
        std::istringstream words(text);
        words >> verb;
        for (std::string word; words >> word;) {
            if (word.find_first_not_of("-0123456789") == std::string::npos) {
                numbers.push_back(std::stoll(word));
            } else if (const BuiltinPattern* named = find_builtin(word)) {
                ship = named->read().world;
            }
        }
    }

    Coord operator[](std::size_t index) const { return numbers.at(index); }
};

World claim_run(const World& world, Coord generations)
{
    const auto engine = make_engine({.threads = 1});
    engine->load(world);
    engine->advance(generations, {});
    return engine->snapshot();
}

/// The first generation, up to `limit`, that passes the test; or 0.
Coord first_generation_that(const World& world, Coord limit,
                            const std::function<bool(const World&)>& test)
{
    const auto engine = make_engine({.threads = 1});
    engine->load(world);
    for (Coord generation = 1; generation <= limit; ++generation) {
        engine->advance(1, {});
        if (test(engine->snapshot())) {
            return generation;
        }
    }
    return 0;
}

/// A period-4 ship in each of its phases and orientations.
std::vector<Pattern> guises_of(const World& ship)
{
    std::vector<Pattern> guises;
    for (int phase = 0; phase < 4; ++phase) {
        Pattern turned = claim_run(ship, phase).cells.live();
        for (int turn = 0; turn < 4; ++turn) {
            turned = turned.rotated_clockwise();
            guises.push_back(turned);
            guises.push_back(turned.transposed());
        }
    }
    return guises;
}

std::vector<Pattern> glider_guises() { return guises_of(find_builtin("glider")->read().world); }

Point first_cell_of(const Pattern& pattern)
{
    const Rect box = *pattern.bounds();
    return pattern.cropped({box.left, box.top, box.right, box.top}).bounds()->top_left();
}

/// How many of the pieces make up the pattern, or -1 if it holds anything else.
Coord count_pieces(Pattern pattern, const std::vector<Pattern>& pieces)
{
    Coord count = 0;
    for (; !pattern.empty(); ++count) {
        const Point anchor = first_cell_of(pattern);
        Pattern largest;
        for (const Pattern& piece : pieces) {
            const Pattern placed = piece.translated(widen(anchor - first_cell_of(piece)));
            if (placed.population() > largest.population() && (placed - pattern).empty()) {
                largest = placed;
            }
        }
        if (largest.empty()) {
            return -1;
        }
        pattern = pattern - largest;
    }
    return count;
}

void check_returns(const World& world, Point offset, Coord period)
{
    const World moved = world.translated(widen(offset));
    const auto is_back = [&](const World& later) { return same_state(later, moved); };
    BOOST_TEST(first_generation_that(world, period, is_back) == period);
}

void check_fires(const World& world, const Claim& claim)
{
    const Coord period = claim[1];
    const World firing = claim_run(world, 3 * period);
    const auto is_back = [&](const World& later) {
        return (firing.cells.live() - later.cells.live()).empty();
    };
    BOOST_TEST(first_generation_that(firing, period, is_back) == period);
    const Pattern fired = claim_run(firing, period).cells.live() - firing.cells.live();
    BOOST_TEST(count_pieces(fired, guises_of(claim.ship.value())) == claim[0]);
}

void check_gains(const World& world, const Claim& claim)
{
    World before = claim_run(world, claim[2]);
    for (int round = 0; round < 3; ++round) {
        const World after = claim_run(before, claim[1]);
        BOOST_TEST(after.population() == before.population() + claim[0]);
        before = after;
    }
}

bool is_ash_and_gliders(const World& world)
{
    // A multiple of the periods of common ash, and long enough for a glider to clear its place.
    const Pattern later = claim_run(world, 24).cells.live();
    const std::vector<Pattern> gliders = glider_guises();
    const Coord departed = count_pieces(world.cells.live() - later, gliders);
    return departed >= 0 && departed == count_pieces(later - world.cells.live(), gliders);
}

void check_settles(const World& world, const Claim& claim)
{
    const World restless = claim_run(world, claim[0] - 1);
    const World settled = claim_run(restless, 1);
    BOOST_TEST(!is_ash_and_gliders(restless));
    BOOST_TEST(is_ash_and_gliders(settled));
    BOOST_TEST(settled.population() == Count(claim[1]));
    BOOST_TEST(claim_run(settled, 2400).population() == Count(claim[1]));
}

/// What is left, besides the unharmed pattern, long after the claim's ship has hit it.
World left_after_impact(const World& world, const Claim& claim)
{
    constexpr Coord long_after = 480;
    World both = world;
    both.cells = both.cells.live() | claim.ship.value().cells.live().moved_to(
                                         world.bounds()->top_left() + Point{claim[0], claim[1]});
    const Pattern after = claim_run(both, long_after).cells.live();
    const Pattern unharmed = claim_run(world, long_after).cells.live();
    BOOST_TEST((unharmed - after).empty());
    return world_of(after - unharmed);
}

void check_turns(const World& world, const Claim& claim)
{
    const World leaving = left_after_impact(world, claim);
    BOOST_TEST(count_pieces(leaving.cells.live(), guises_of(claim.ship.value())) == 1);
    check_returns(leaving, {claim[2], claim[3]}, 4);
    const Point heading =
        claim_run(*claim.ship, 4).bounds()->top_left() - claim.ship->bounds()->top_left();
    BOOST_TEST(heading != (Point{claim[2], claim[3]}));
}

/// Long after it is `cells`, the conduit lacks only its input, and has gained only gliders.
/// Returns how many, or -1.
Coord gliders_from(const World& conduit, const Pattern& cells)
{
    constexpr std::uint64_t largest_input = 7;
    const Pattern at_rest = claim_run(world_of(cells), 600).cells.live();
    BOOST_TEST((conduit.cells.live() - at_rest).population() <= largest_input);
    return count_pieces(at_rest - conduit.cells.live(), glider_guises());
}

/// A Herschel 24 generations on, without the glider that it has thrown back by then.
Pattern herschel_body(const Pattern& herschel)
{
    Pattern later = claim_run(world_of(herschel), 24).cells.live();
    std::vector<Point> cells;
    later.for_each_cell([&](Point cell) { cells.push_back(cell); });
    for (const Pattern& guise : glider_guises()) {
        for (const Point cell : cells) {
            const Pattern glider = guise.translated(widen(cell - first_cell_of(guise)));
            if (later.cropped(glider.bounds()->grown(1)) == glider) {
                return later - glider;
            }
        }
    }
    return later;
}

void check_gives(const World& world, const Claim& claim)
{
    const Pattern then = claim_run(world, claim[2]).cells.live();
    const Point corner = world.bounds()->top_left() + Point{claim[0], claim[1]};
    const std::vector<Pattern> guises = guises_of(claim.ship.value());
    // The first eight are those of its first phase.
    const auto found = std::find_if(guises.begin(), guises.begin() + 8, [&](const Pattern& guise) {
        return then.cropped(guise.moved_to(corner).bounds()->grown(1)) == guise.moved_to(corner);
    });
    BOOST_TEST_REQUIRE((found < guises.begin() + 8));
    // Some conduits clear up with the glider that their output throws back.
    const Pattern output = found->moved_to(corner);
    const bool needs_glider =
        count_pieces(claim_run(world_of(then - output), 600).cells.live() - world.cells.live(),
                     glider_guises()) < 0;
    const Pattern rest = needs_glider
                             ? claim_run(world_of(then), 24).cells.live() - herschel_body(output)
                             : then - output;
    BOOST_TEST(gliders_from(world, rest) == claim[3]);
}

void check_claim(const World& world, const Claim& claim)
{
    const auto is_empty = [](const World& later) { return later.cells.live().empty(); };
    const std::map<std::string, std::function<void()>> checks{
        {"period", [&] { check_returns(world, {}, claim[0]); }},
        {"moves",
         [&] {
             check_returns(world, Point{claim[0], claim[1]}, claim[2]);
         }},
        {"fires", [&] { check_fires(world, claim); }},
        {"gains", [&] { check_gains(world, claim); }},
        {"settles", [&] { check_settles(world, claim); }},
        {"dies", [&] { BOOST_TEST(first_generation_that(world, claim[0], is_empty) == claim[0]); }},
        {"has", [&] { BOOST_TEST(claim_run(world, claim[1]).population() == Count(claim[0])); }},
        {"makes",
         [&] {
             BOOST_TEST(count_pieces(claim_run(world, claim[1]).cells.live(),
                                     {world.cells.live()}) == claim[0]);
         }},
        {"eats", [&] { BOOST_TEST(left_after_impact(world, claim).cells.live() == Pattern{}); }},
        {"sheds", [&] { BOOST_TEST(gliders_from(world, world.cells.live()) == claim[0]); }},
        {"gives", [&] { check_gives(world, claim); }},
        {"turns", [&] { check_turns(world, claim); }},
    };
    BOOST_TEST_REQUIRE(checks.contains(claim.verb));
    checks.at(claim.verb)();
}

} // namespace

BOOST_AUTO_TEST_SUITE(library_claims)

BOOST_AUTO_TEST_CASE(every_built_in_pattern_does_what_its_file_claims)
{
    for (const BuiltinPattern& pattern : builtin_library()) {
        BOOST_TEST_INFO_SCOPE(pattern.entry.key << ": " << pattern.claim);
        check_claim(pattern.read().world, Claim(pattern.claim));
    }
}

BOOST_AUTO_TEST_CASE(the_eater_stops_the_gosper_guns_stream_without_being_turned)
{
    World world = open_pattern("gun").world;
    world.cells = world.cells.live() | open_pattern("eater").world.cells.live().moved_to({9, 10});
    check_returns(claim_run(world, 120), {}, 30);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
