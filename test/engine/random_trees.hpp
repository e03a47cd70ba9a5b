#pragma once

#include "life/engine/byte_cells.hpp"
#include "life/rule/table/rule_tree.hpp"
#include "test/support/boards.hpp"

#include <random>

namespace life {

/// A rule that is nothing but its tree.
class BareTreeRule final : public CellRule {
public:
    BareTreeRule(RuleTree tree, std::string name)
        : tree_(std::make_shared<const RuleTree>(std::move(tree))), name_(std::move(name))
    {
    }

    std::string name() const override { return name_; }
    int states() const override { return tree_->states(); }
    bool decays() const override { return false; }
    int range() const override { return 1; }
    bool is_neighbour(Point offset) const override { return offset != Point{}; }
    Background background() const override { return Background::dead; }
    unsigned next_state(const StateAt& state_at, bool) const override
    {
        return tree_->next_state(state_at);
    }
    std::optional<SurvivalRange> survival_range(bool) const override { return std::nullopt; }
    const BlockTable* block_table() const override { return nullptr; }
    std::string_view mutation_obstacle() const override { return "a tree"; }
    std::shared_ptr<const RuleTree> tree() const override { return tree_; }
    bool equals(const CellRule& other) const override { return &other == this; }

private:
    std::shared_ptr<const RuleTree> tree_;
    std::string name_;
};

struct RandomTreeShape {
    int states;
    int inputs;
    /// At each level.
    int nodes;
};

/// Between them, these shapes exercise every kind of TreePlan.
constexpr std::array<RandomTreeShape, 7> random_tree_shapes{
    {{2, 9, 4}, {3, 1, 1}, {4, 9, 3}, {20, 5, 4}, {9, 5, 80}, {30, 9, 40}, {256, 5, 7}}};

/// Its inputs come in a random order, and it keeps empty space empty.
inline Rule random_tree_rule(RandomTreeShape shape, std::uint64_t seed)
{
    std::mt19937_64 random(seed);
    std::vector<Point> inputs{{0, 0}};
    for (const Direction& direction : directions) {
        inputs.push_back(direction.offset());
    }
    std::shuffle(inputs.begin(), inputs.end(), random);
    inputs.resize(shape.inputs);
    std::vector<std::uint32_t> entries;
    for (int level = 0; level < shape.inputs; ++level) {
        for (int entry = 0; entry < shape.nodes * shape.states; ++entry) {
            const std::uint64_t choice = entry < 2 ? entry : random();
            const std::uint64_t node = (level + 1) * shape.nodes + choice % shape.nodes;
            const std::uint64_t state = choice % 3 == 0 ? 0 : 1 + choice / 3 % (shape.states - 1);
            entries.push_back(
                static_cast<std::uint32_t>(level + 1 < shape.inputs ? node * shape.states : state));
        }
    }
    return Rule(std::make_shared<BareTreeRule>(RuleTree(shape.states, inputs, entries, 0),
                                               "random tree " + std::to_string(seed) + " of " +
                                                   std::to_string(shape.states) + " states"));
}

/// A Life-like rule that the engines know only by its tree.
inline Rule as_tree_rule(std::string_view life_like)
{
    const Rule rule = parse_rule(life_like);
    SummarisedRule two_states{
        .inputs = {{0, 0}},
        .add = [](std::uint64_t block, Point offset,
                  unsigned state) { return block | state * table_bit(offset); },
        .result = [&](std::uint64_t block) { return rule.block_table()->test(block); }};
    for (const Direction& direction : directions) {
        two_states.inputs.push_back(direction.offset());
    }
    RuleTree tree = rule.states() > 2 ? *rule.cells().tree() : tree_of(two_states);
    return Rule(std::make_shared<BareTreeRule>(std::move(tree), rule.cells().name())).on(rule.grid);
}

/// Half of the area's cells are in state 0, and the others in any.
inline World state_soup(const Rule& rule, const Rect& area, std::uint64_t seed)
{
    std::mt19937_64 random(seed);
    SquareCollector collector(rule.states());
    const Point first = square_index_of(area.top_left());
    const Point last = square_index_of(area.bottom_right());
    for (Coord y = first.y; y <= last.y; ++y) {
        for (Coord x = first.x; x <= last.x; ++x) {
            ByteSquare square;
            for (std::uint8_t& state : square.states) {
                state =
                    static_cast<std::uint8_t>(random() % 2 * (1 + random() % (rule.states() - 1)));
            }
            collector.set({x, y}, square);
        }
    }
    return World{.rule = rule, .cells = collector.cells()}.cropped(area).cropped(rule.grid.area());
}

} // namespace life
