#include "life/analysis/solving/solve.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/rule/life_like/tables.hpp"
#include "life/rule/table/marked_rule.hpp"
#include "test/analysis/worlds.hpp"
#include "test/support/reference.hpp"

#include <boost/test/unit_test.hpp>
#include <random>

namespace life {
namespace {

using SolverKind = SolverTask::Kind;
using Solved = SolverAnswer::Solution;

/// Tries every pattern in a box of up to 16 cells, which it keeps as the bits of a number.
class ExhaustiveSearch {
public:
    ExhaustiveSearch(const Rule& rule, const Rect& box) : rule_(rule), box_(box)
    {
        for (unsigned cells = 0; cells < 1U << (box.width() * box.height()); ++cells) {
            children_.push_back(child_of(cells));
        }
    }

    unsigned bits_of(const Pattern& cells) const
    {
        unsigned bits = 0;
        cells.for_each_cell([&](Point cell) { bits |= bit_at(cell); });
        return bits;
    }

    bool solves(unsigned cells, const SolverTask& task, unsigned live, unsigned dead) const
    {
        const bool is_parent = task.kind == SolverKind::parent;
        std::optional<unsigned> later = cells;
        for (int tick = 1; tick <= task.ticks && later; ++tick) {
            later = children_[*later];
            if (!is_parent && tick < task.ticks && later == cells) {
                return false;
            }
        }
        return is_parent ? later == live
                         : later == cells && cells != 0 && (cells & (live | dead)) == live;
    }

    std::optional<int> fewest(const SolverTask& task, unsigned live, unsigned dead) const
    {
        std::optional<int> least;
        for (unsigned cells = 0; cells < children_.size(); ++cells) {
            if (solves(cells, task, live, dead)) {
                least = std::min(least.value_or(INT_MAX), std::popcount(cells));
            }
        }
        return least;
    }

private:
    unsigned bit_at(Point cell) const
    {
        const Point offset = cell - box_.top_left();
        return box_.contains(cell) ? 1U << (offset.y * box_.width() + offset.x) : 0;
    }

    bool is_live_next(unsigned cells, Point cell) const
    {
        unsigned block = (cells & bit_at(cell)) != 0 ? centre_bit : 0;
        for (const Direction& direction : directions) {
            const auto seen = rule_.grid.cell_at(cell + direction.offset());
            block |= seen && (cells & bit_at(*seen)) != 0 ? table_bit(direction.offset()) : 0;
        }
        return (*rule_.block_table())[block];
    }

    /// Nothing if it would leave the box.
    std::optional<unsigned> child_of(unsigned cells) const
    {
        const Rect area = rule_.grid.bounded() ? rule_.grid.area() : box_.grown(1);
        unsigned child = 0;
        for (Coord y = area.top; y <= area.bottom; ++y) {
            for (Coord x = area.left; x <= area.right; ++x) {
                if (is_live_next(cells, {x, y})) {
                    if (!box_.contains(Point{x, y})) {
                        return std::nullopt;
                    }
                    child |= bit_at({x, y});
                }
            }
        }
        return child;
    }

    Rule rule_;
    Rect box_;
    std::vector<std::optional<unsigned>> children_;
};

/// Seldom with B1 or B2, under which little stays inside a box.
Rule random_solvable_rule(std::mt19937& random)
{
    const std::uint16_t births = random() % 5 == 0 ? 0x1fc : 0x1f8;
    Rule rule = rule_of_counts(static_cast<std::uint16_t>(random() & births), random() % 512);
    if (random() % 2 == 0) {
        for (const BlockTable& blocks : transitions_of(rule)) {
            rule = !blocks[0] && random() % 12 == 0 ? with_blocks_flipped(rule, blocks) : rule;
        }
    }
    const std::array grids{":P4,3", ":T4,3", ":T5,4", ":K4*,3", ":C4,4", ":S4"};
    return random() % 4 == 0 ? parse_rule(rule.name() + grids[random() % grids.size()]) : rule;
}

SolverTask random_task(const Rule& rule, const Rect& box, std::mt19937& random)
{
    SolverTask task{.kind = random() % 2 == 0 ? SolverKind::parent : SolverKind::completion,
                    .ticks = 1 + static_cast<int>(random() % 7 / 2),
                    .wants_smallest = random() % 3 != 0,
                    .board = {.rule = rule, .cells = random_pattern(box, 25, random())},
                    .box = box};
    if (task.kind == SolverKind::parent && random() % 2 == 0) {
        // A pattern that has arisen is far more likely to have a parent.
        const World soup{.rule = rule, .cells = random_pattern(box, 40, random())};
        task.board.cells = reference_advance(soup, task.ticks).cropped(box).cells;
    }
    if (task.kind == SolverKind::completion && random() % 2 == 0) {
        task.board.rule = marked_rule(rule, Markings::history);
        task.board.cells =
            task.board.cells.painted(random_pattern(box, 10, random()) - task.board.living(), 4);
    }
    return task;
}

SolverTask completion_of(const Pattern& cells, std::optional<Rect> box, int period = 1)
{
    return {SolverKind::completion, period, false, world_of(cells), box};
}

/// The board with the answer in it.
World solved_board(const SolverTask& task)
{
    const SolverAnswer answer = solve(task, {});
    BOOST_TEST_REQUIRE((answer.solution == Solved::found));
    const Pattern live = task.board.living();
    return {.rule = task.board.rule, .cells = (live - live.cropped(answer.box)) | answer.cells};
}

bool comes_back_after(const World& world, int ticks)
{
    return run_for(world, ticks).cells == world.cells;
}

Pattern row_of(Coord length, Point start)
{
    return Pattern::filled(Rect::between(start, start + Point{length - 1, 0}));
}

} // namespace

BOOST_AUTO_TEST_SUITE(solving)

BOOST_AUTO_TEST_CASE(answers_agree_with_exhaustive_search_under_random_rules)
{
    std::mt19937 random(26);
    std::map<std::pair<SolverKind, bool>, int> seen;
    for (int round = 0; round < 40; ++round) {
        const Rule rule = random_solvable_rule(random);
        const Rect box = round % 4 == 0 ? Rect{-1, -1, 1, 1} : Rect{-2, -1, 1, 1};
        const ExhaustiveSearch all(rule, box);
        for (int i = 0; i < 10; ++i) {
            const SolverTask task = random_task(rule, box, random);
            const Pattern live = task.board.living();
            if (live.empty() && task.kind == SolverKind::parent) {
                continue;
            }
            BOOST_TEST_INFO_SCOPE(task.board.rule.name() << ", " << task.ticks << " ticks\n"
                                                         << live);
            const unsigned dead = all.bits_of(task.board.cells.in_state(4));
            const auto fewest = all.fewest(task, all.bits_of(live), dead);
            const SolverAnswer answer = solve(task, {.threads = 1});
            ++seen[{task.kind, fewest.has_value()}];
            BOOST_TEST_REQUIRE((answer.solution == (fewest ? Solved::found : Solved::none)));
            BOOST_TEST(answer.is_smallest == (fewest && task.wants_smallest));
            if (fewest) {
                BOOST_TEST(all.solves(all.bits_of(answer.cells), task, all.bits_of(live), dead));
                BOOST_TEST((!answer.is_smallest || answer.cells.population() == *fewest));
            }
        }
    }
    BOOST_TEST(seen.size() == 4U);
    BOOST_TEST(std::ranges::all_of(seen, [](const auto& kind) { return kind.second >= 25; }));
}

BOOST_AUTO_TEST_CASE(on_a_torus_a_garden_of_eden_is_just_what_no_pattern_becomes)
{
    const Rule rule = parse_rule("B3/S23:T4,3");
    const ExhaustiveSearch all(rule, rule.grid.area());
    int gardens = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Pattern live = random_pattern(rule.grid.area(), 50, seed);
        const SolverTask task{.board = {.rule = rule, .cells = live}};
        const bool is_garden = !all.fewest(task, all.bits_of(live), 0);
        BOOST_TEST(solve(task, {}).is_garden_of_eden == is_garden);
        gardens += is_garden ? 1 : 0;
    }
    BOOST_TEST((gardens > 0 && gardens < 30));
}

BOOST_AUTO_TEST_CASE(a_box_that_is_too_tight_does_not_make_a_garden_of_eden)
{
    SolverTask task{.board = world_of(row_of(3, {})), .box = Rect{0, 0, 2, 0}};
    const SolverAnswer tight = solve(task, {});
    BOOST_TEST((tight.solution == Solved::none && !tight.is_garden_of_eden));
    BOOST_TEST(tight.box == *task.box);
    task.box.reset();
    BOOST_TEST(reference_step(solved_board(task)).cells.live() == row_of(3, {}));
}

BOOST_AUTO_TEST_CASE(without_a_box_the_smallest_is_looked_for_in_wider_ones)
{
    SolverTask task = completion_of(row_of(12, {very_far, 0}), {});
    task.wants_smallest = true;
    const SolverAnswer answer = solve(task, {});
    BOOST_TEST(answer.cells.population() == 28);
    BOOST_TEST(answer.is_smallest);
    BOOST_TEST(answer.box.contains(answer.cells.bounds()->grown(1)));
}

BOOST_AUTO_TEST_CASE(the_answer_depends_on_neither_the_threads_nor_the_place)
{
    const Pattern child = run_for(world_of(random_pattern({0, 0, 11, 11}, 40, 3)), 2).cells.live();
    const Pattern first = solve({.ticks = 2, .board = world_of(child)}, {.threads = 1}).cells;
    BOOST_TEST(run_for(world_of(first), 2).cells.live() == child);
    BOOST_TEST(solve({.ticks = 2, .board = world_of(child)}, {.threads = 2}).cells == first);
    const WidePoint away{-1001, 77};
    BOOST_TEST(solve({.ticks = 2, .board = world_of(child.translated(away))}, {}).cells ==
               first.translated(away));
}

BOOST_AUTO_TEST_CASE(a_cancelled_search_keeps_its_best_and_proves_nothing)
{
    const Pattern child = run_for(world_of(random_pattern({0, 0, 19, 19}, 40, 1)), 1).cells.live();
    const SolverTask task{.wants_smallest = true, .board = world_of(child)};
    Control control;
    std::vector<Count> populations;
    const SolverAnswer answer = solve(task, {}, {&control}, [&](const SolverAnswer& so_far) {
        populations.push_back(so_far.cells.population());
        control.cancelled = populations.size() == 3;
    });
    BOOST_TEST((answer.solution == Solved::found && !answer.is_smallest));
    BOOST_TEST((answer.cells.population() == populations.back()));
    BOOST_TEST((populations.size() == 3 && populations[2] < populations[1]));
    BOOST_TEST(reference_step(world_of(answer.cells)).cells.live() == child);
    BOOST_TEST((solve(task, {}, spent_budget()).solution == Solved::unknown));
}

BOOST_AUTO_TEST_CASE(a_completion_does_not_sprawl_over_a_large_selection)
{
    const Rect box{-20, -20, 20, 20};
    BOOST_TEST(solved_board(completion_of(cells_named("loaf"), box)).population() == 7);
    BOOST_TEST(solved_board(completion_of(row_of(3, {}), box, 2)).population() == 3);
    const World line = solved_board(completion_of(row_of(6, {}), box));
    BOOST_TEST((comes_back_after(line, 1) && line.population() < 40));
}

BOOST_AUTO_TEST_CASE(two_heads_are_welded_and_still_eat_a_glider_that_is_on_its_way)
{
    const Pattern heads = pattern_from({"OO......", "O.....OO", ".OO....O", ".....OO."});
    const Rect gap{3, 2, 4, 8};
    const World weld = solved_board(completion_of(heads, gap));
    BOOST_TEST(comes_back_after(weld, 1));
    BOOST_TEST(weld.cells.live() - Pattern::filled(gap) == heads);

    const Pattern glider = glider_at({-7, -8});
    const World aimed = solved_board(completion_of(heads | glider, gap));
    BOOST_TEST(run_for(aimed, 100).cells.live() == aimed.cells.live() - glider);
}

BOOST_AUTO_TEST_CASE(an_oscillator_is_mended_while_its_part_outside_the_box_moves)
{
    const Pattern pulsar = cells_named("pulsar").moved_to({});
    const Rect hole{0, 0, 5, 5};
    const World mended =
        solved_board(completion_of(pulsar - Pattern::filled(hole), hole.grown(1), 3));
    BOOST_TEST((comes_back_after(mended, 3) && !comes_back_after(mended, 1)));
}

BOOST_AUTO_TEST_CASE(oscillators_and_spaceships_beside_the_box_go_on_working)
{
    std::mt19937 random(5);
    const Rect box{-3, -3, 7, 3};
    const std::array names{"blinker", "toad", "pentadecathlon", "block", "glider"};
    int found = 0;
    for (int round = 0; round < 30; ++round) {
        const World other = run_for(world_named(names[round % names.size()]), random() % 15);
        const Pattern near = other.cells.live().moved_to(
            {static_cast<Coord>(random() % 8) - 4, static_cast<Coord>(random() % 2) + 4});
        const Pattern fragment = row_of(4, {0, 1});
        const SolverAnswer answer = solve(completion_of(fragment | near, box), {});
        if (answer.solution == Solved::found) {
            ++found;
            BOOST_TEST(run_for(world_of(answer.cells | near), 60).cells.live() ==
                       (answer.cells | run_for(world_of(near), 60).cells.live()));
        }
    }
    BOOST_TEST(found >= 20);
}

BOOST_AUTO_TEST_CASE(a_spaceship_that_hits_is_let_go_but_not_one_that_passes_or_anything_else)
{
    const Pattern other = cells_named("pentadecathlon").moved_to({-4, 8});
    const Pattern head = pattern_from({"OO", "O."});
    const World beside =
        solved_board(completion_of(head | other | glider_at({-4, -5}), Rect{-3, 2, 5, 7}));
    const Pattern unhit = beside.cells.live() - glider_at({-4, -5});
    BOOST_TEST(comes_back_after(world_of(unhit), 15));

    const Pattern passing = glider_at({-17, -12});
    const Pattern still = solve(completion_of(passing.with_cell({}), Rect{-3, -3, 5, 5}), {}).cells;
    BOOST_TEST(run_for(world_of(still | passing), 120).cells.live() ==
               (still | passing.translated({30, 30})));

    const Pattern doomed = row_of(3, {}) | glider_at({-20, -24});
    BOOST_TEST(solved_board(completion_of(doomed, Rect{-5, -5, 7, 5}, 2)).cells.live() == doomed);
}

BOOST_AUTO_TEST_CASE(a_fragment_that_reaches_too_far_out_of_the_box_has_no_completion)
{
    const SolverAnswer answer = solve(completion_of(row_of(12, {}), Rect{-4, -4, 5, 4}), {});
    BOOST_TEST((answer.solution == Solved::none));
    BOOST_TEST(answer.hopeless_cell.value().x > 6);
}

BOOST_AUTO_TEST_CASE(a_parent_leaves_the_cells_outside_its_box_to_run_by_themselves)
{
    const Pattern others = cells_named("r-pentomino").moved_to({9, 0}) | block_at({-5, 1});
    const Pattern ring = pattern_from({"OOO", "O.O", "O.O"});
    const World parent =
        solved_board({.ticks = 2, .board = world_of(ring | others), .box = Rect{-3, -3, 5, 5}});
    BOOST_TEST(run_for(parent, 2).cells.live() ==
               (ring | run_for(world_of(others), 2).cells.live()));
}

BOOST_AUTO_TEST_CASE(other_rules_and_large_boxes_are_refused)
{
    const auto under = [](std::string_view rule) {
        return SolverTask{.board = world_of(block_at({}), rule)};
    };
    CHECK_REFUSED(solve(under("B013/S23"), {}), "B013/S23 has B0");
    CHECK_REFUSED(solve(under("345/2/4"), {}), "Star Wars (345/2/4) has 4 states");
    CHECK_REFUSED(solve(under("R5,C0,M1,S34..58,B34..45,NM"), {}), "NM) has range 5");
    SolverTask task = under("B3/S23");
    task.box = whole_plane;
    CHECK_REFUSED(solve(task, {}), "250,000 at most");
    task.box = Rect{0, 0, 499, 250};
    task.ticks = 2;
    CHECK_REFUSED(solve(task, {}), "the selection is 500x251, but its area times 2 ticks");
    task.board.mutation.threshold = 5;
    CHECK_REFUSED(solve(task, {}), "mutation");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
