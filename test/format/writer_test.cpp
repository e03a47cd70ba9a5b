#include "life/core/pattern/builder.hpp"
#include "life/core/text.hpp"
#include "life/format/file_format.hpp"
#include "life/format/pattern_file.hpp"
#include "life/format/text/gzip.hpp"
#include "life/rule/life_like/life_like_rule.hpp"
#include "life/world/cell_planes.hpp"
#include "test/support/boards.hpp"
#include "test/support/refusals.hpp"

#include <random>

namespace life {
namespace {

constexpr std::array every_format{&rle_format, &plaintext_format, &life_106_format,
                                  &macrocell_format};

std::string text_as(const FileFormat* format, const World& world, const Notes& notes = {})
{
    return write_pattern(world, notes, {.format = format}).bytes;
}

std::string warnings_as(const FileFormat* format, const World& world)
{
    return joined(write_pattern(world, {}, {.format = format}).warnings, "\n");
}

/// Patches of soup within `spread` of the origin, in a tree whose corner is anywhere.
Pattern scattered_soups(std::mt19937_64& random, Coord spread)
{
    const auto below = [&](Coord end) { return static_cast<Coord>(random() % end); };
    Pattern cells;
    for (Coord patches = 1 + below(3); patches > 0; --patches) {
        const Rect patch{0, 0, below(140), below(70)};
        cells = cells | random_pattern(patch, static_cast<double>(1 + below(100)), random())
                            .translated({below(2 * spread) - spread, below(2 * spread) - spread});
    }
    return cells;
}

World random_states(std::mt19937_64& random, int states)
{
    World world{.rule = life_like_rule(table_from(conway_counts), Neighbourhood::moore, states)};
    std::array<PatternBuilder, 9> planes;
    const Point corner{static_cast<Coord>(random() % 200) - 100, -20};
    for (Coord y = 0; y < 40; ++y) {
        for (Coord x = 0, length = 0; x < 90; x += length) {
            length = 1 + static_cast<Coord>(random() % 4);
            const auto state = random() % 3 == 0 ? 0 : random() % states;
            const auto in_planes = state < 2 ? state : (state - 1) << 1;
            for (std::size_t plane = 0; plane < planes.size(); ++plane) {
                planes[plane].add_run(corner + Point{x, y}, (in_planes >> plane & 1) * length);
            }
        }
    }
    Planes built;
    for (PatternBuilder& plane : planes) {
        built.push_back(plane.build());
    }
    world.cells = cells_from_planes(built);
    return world;
}

void check_comes_back_whole(const FileFormat* format, const World& world)
{
    const PatternFile file = read_pattern(text_as(format, world));
    BOOST_TEST(file.world.cells.live() == world.cells.live());
    BOOST_TEST(same_state(file.world, world));
    BOOST_TEST(file.world.rule.name() == world.rule.name());
    BOOST_TEST(file.world.generation == world.generation);
    BOOST_TEST(file.warnings.empty());
}

} // namespace

BOOST_AUTO_TEST_SUITE(writers)

BOOST_AUTO_TEST_CASE(a_glider_is_written_in_each_format)
{
    World world = world_of(pattern_from({".O.", "..O", "OOO"}, {2, 1}));
    world.generation = 7;
    const Notes notes{"Glider", "Richard Guy", {"It flies."}};
    BOOST_TEST(text_as(&rle_format, world, notes) ==
               "#CXRLE Pos=2,1 Gen=7\n#N Glider\n#O Richard Guy\n#C It flies.\n"
               "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    BOOST_TEST(text_as(&plaintext_format, world, notes) ==
               "!Name: Glider\n!Author: Richard Guy\n! It flies.\n.O.\n..O\nOOO\n");
    BOOST_TEST(text_as(&life_106_format, world) == "#Life 1.06\n3 1\n4 2\n2 3\n3 3\n4 3\n");
    BOOST_TEST(text_as(&macrocell_format, world) ==
               "[M2] (life)\n#R B3/S23\n#G 7\n...*$....*$..***$\n"
               "4 1 0 0 0\n5 2 0 0 0\n6 0 0 0 3\n");
}

BOOST_AUTO_TEST_CASE(rle_and_macrocell_keep_cells_rule_and_generation)
{
    std::mt19937_64 random(1);
    const std::array rules{"B3/S23", "B2-a/S12", "B03/S23", "B2/S34H"};
    for (std::size_t trial = 0; trial < 24; ++trial) {
        World world = world_of(scattered_soups(random, trial % 3 == 0 ? max_coord - 200 : 150),
                               rules[trial % rules.size()]);
        world.generation = Count(random() % 3) << static_cast<unsigned>(random() % 100);
        check_comes_back_whole(&rle_format, world);
        check_comes_back_whole(&macrocell_format, world);
    }
}

BOOST_AUTO_TEST_CASE(rle_and_macrocell_keep_states)
{
    std::mt19937_64 random(2);
    for (const int states : {3, 4, 5, 26, 50, 256}) {
        const World world = random_states(random, states);
        check_comes_back_whole(&rle_format, world);
        check_comes_back_whole(&macrocell_format, world);
    }
}

BOOST_AUTO_TEST_CASE(life_106_keeps_the_place_and_plaintext_the_shape)
{
    std::mt19937_64 random(3);
    for (int trial = 0; trial < 12; ++trial) {
        const Pattern far = scattered_soups(random, max_coord - 200);
        check_comes_back_whole(&life_106_format, world_of(far));
        const Pattern near = scattered_soups(random, 100);
        BOOST_TEST(read_pattern(text_as(&plaintext_format, world_of(near))).world.cells.live() ==
                   near.moved_to({0, 0}));
    }
}

BOOST_AUTO_TEST_CASE(cells_at_the_four_ends_of_the_range_come_back)
{
    Pattern corners;
    for (const Coord x : {min_coord, max_coord}) {
        corners = corners.with_cell({x, min_coord}).with_cell({x, max_coord});
    }
    for (const FileFormat* format : {&rle_format, &life_106_format, &macrocell_format}) {
        check_comes_back_whole(format, world_of(corners));
    }
}

BOOST_AUTO_TEST_CASE(an_empty_world_comes_back)
{
    for (const FileFormat* format : every_format) {
        check_comes_back_whole(format, World{});
    }
}

BOOST_AUTO_TEST_CASE(a_pattern_at_the_origin_of_a_bounded_grid_stays_there)
{
    check_comes_back_whole(&rle_format, world_of(pattern_from({"OOO"}), "B3/S23:K10*,8"));
}

BOOST_AUTO_TEST_CASE(rle_lines_are_short_and_end_between_runs)
{
    const std::string text = text_as(&rle_format, world_of(random_pattern({0, 0, 300, 50}, 10, 4)));
    for (const std::string_view line : split(trimmed(text), '\n')) {
        BOOST_TEST(line.size() <= 70U);
        BOOST_TEST((line.starts_with("x =") || line.back() > '9' || line.back() < '0'), line);
    }
    BOOST_TEST(says(text_as(&rle_format, world_of(Pattern::filled({-5, 0, 994, 0}))), "\n1000o!"));
}

BOOST_AUTO_TEST_CASE(macrocell_keeps_sharing)
{
    const World world = world_of(Pattern::filled({-3, 5, 1'000'000'000'000, 2'000'000'000'000}));
    BOOST_TEST(text_as(&macrocell_format, world).size() < 20'000U);
    check_comes_back_whole(&macrocell_format, world);
}

BOOST_AUTO_TEST_CASE(what_would_be_huge_is_refused)
{
    const World solid = world_of(Pattern::filled({0, 0, 1 << 30, 1 << 30}));
    for (const FileFormat* format : {&rle_format, &plaintext_format, &life_106_format}) {
        BOOST_TEST(says(refusal_from([&] { text_as(format, solid); }), "try macrocell"));
    }
    const World sparse =
        world_of(Pattern{}.with_cell({min_coord, min_coord}).with_cell({max_coord, max_coord}));
    BOOST_TEST(says(refusal_from([&] { text_as(&plaintext_format, sparse); }), "too large"));

    const World soup = world_of(random_pattern({0, 0, 255, 255}, 50, 6));
    for (const FileFormat* format : every_format) {
        const WriteOptions options{.format = format, .memory_limit = 80'000};
        BOOST_TEST(says(refusal_from([&] { write_pattern(soup, {}, options); }), "memory limit"));
    }
}

BOOST_AUTO_TEST_CASE(a_format_without_a_position_refuses_what_would_not_open_at_the_origin)
{
    for (const auto& [far, strip] : {std::pair{Point{max_coord, 0}, "B3/S23:T0,40"},
                                     std::pair{Point{0, max_coord}, "B3/S23:T40,0"}}) {
        const Pattern widest = Pattern{}.with_cell({0, 0}).with_cell(far);
        for (const char* rule : {"B3/S23", strip}) {
            const World wider = world_of(widest.with_cell({-1, -1}), rule);
            for (const FileFormat* format : {&plaintext_format, &mcell_format}) {
                BOOST_TEST(says(refusal_from([&] { text_as(format, wider); }), "try macrocell"));
            }
        }
        const World back = read_pattern(text_as(&mcell_format, world_of(widest, strip))).world;
        BOOST_TEST((back.cells.live() == widest));
    }
}

BOOST_AUTO_TEST_CASE(notes_come_back_and_cannot_break_the_file)
{
    const World world = world_of(pattern_from({"OO", "O."}));
    const Notes plain{"Näme", "Author", {"First", "", "  indented", "XRLE Pos=5,5", "!", "#R 2/2"}};
    const Notes hostile{"a\nx = 1, y = 1, rule = B2/S\r5o!",
                        "b\r\n[M2]\n#R 1/1",
                        {"\x1b[2J\n\n9 9\nOOO", std::string(30'000, 'o')}};
    for (const FileFormat* format : every_format) {
        BOOST_TEST((read_pattern(text_as(format, world, plain)).notes == plain));

        const std::string text = text_as(format, world, hostile);
        const World back = read_pattern(text).world;
        BOOST_TEST(back.cells.live() == world.cells.live());
        BOOST_TEST((back.rule == world.rule));
        BOOST_TEST(text.find_first_of("\r\x1b") == std::string::npos);
        for (const std::string_view line : split(text, '\n')) {
            BOOST_TEST(line.size() < 10'000U);
        }
    }
}

BOOST_AUTO_TEST_CASE(warnings_say_what_the_format_cannot_hold)
{
    const World simple = world_of(pattern_from({"OO"}));
    for (const FileFormat* format : every_format) {
        BOOST_TEST(warnings_as(format, simple) == "");
        World mutating = simple;
        mutating.mutation.threshold = 3;
        BOOST_TEST(says(warnings_as(format, mutating), "save NAME.game"));
    }

    const World rich = read_pattern("#CXRLE Pos=3,4 Gen=5\nx = 2, y = 1, rule = /2/3\nAB!").world;
    BOOST_TEST(warnings_as(&plaintext_format, rich) ==
               "plaintext cannot hold the rule /2/3 or the cells in states past 1 or the position "
               "or the generation; RLE (.rle) can");
    BOOST_TEST(says(warnings_as(&life_106_format, rich), "the rule /2/3"));
    BOOST_TEST(warnings_as(&rle_format, rich) == "");

    const World far = world_of(simple.cells.live().translated({0, -1'000'000'001}));
    BOOST_TEST(says(warnings_as(&rle_format, far), "macrocell"));
    BOOST_TEST(warnings_as(&macrocell_format, far) == "");
    BOOST_TEST(
        says(warnings_as(&macrocell_format, world_of(simple.cells.live(), "B03/S23")), "B0"));
}

BOOST_AUTO_TEST_CASE(the_extension_picks_the_format)
{
    BOOST_TEST((format_for("a.rle").format == &rle_format));
    BOOST_TEST((format_for("v1.2/glider").format == &rle_format));
    BOOST_TEST((format_for("A.CELLS").format == &plaintext_format));
    BOOST_TEST((format_for("a.lif").format == &life_106_format));
    BOOST_TEST(!format_for("a.mc").gzip);
    BOOST_TEST(
        says(refusal_from([] { format_for("a.doc.gz"); }),
             "'.doc': use .rle, .cells (plaintext), .lif (Life 1.06), .mc (macrocell) or .mcl"));
    BOOST_TEST((format_for("a.txt").format == &plaintext_format));
    BOOST_TEST(says(refusal_from([] { format_for("a.pbm"); }), "unknown extension"));

    const World world = world_of(pattern_from({"OO"}));
    const std::string packed = write_pattern(world, {}, format_for("a.mc.gz")).bytes;
    BOOST_TEST(gunzip(packed, SIZE_MAX, "") == text_as(&macrocell_format, world));
}

BOOST_AUTO_TEST_CASE(writing_can_be_cancelled)
{
    Control control;
    control.cancelled = true;
    for (const FileFormat* format : every_format) {
        const WriteOptions options{.format = format, .budget = {&control}};
        BOOST_CHECK_THROW(write_pattern(world_of(pattern_from({"O"})), {}, options), Cancelled);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
