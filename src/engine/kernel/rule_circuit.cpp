#include "life/engine/kernel/rule_circuit.hpp"

#include <algorithm>

namespace life {

namespace {

CountTerms terms_of(Counts counts)
{
    CountTerms terms = 0;
    for (unsigned neighbours = 0; neighbours <= 8; ++neighbours) {
        terms |= (counts.birth >> neighbours & 1U) << (2 * neighbours);
        terms |= (counts.survival >> neighbours & 1U) << (2 * (neighbours + 1) + 1);
    }
    // The Möbius transform turns the truth table into its terms, one input at a time.
    unsigned distance = 1;
    for (const CountTerms input_clear :
         {0x5555'5555U, 0x3333'3333U, 0x0f0f'0f0fU, 0x00ff'00ffU, 0x0000'ffffU}) {
        terms ^= (terms & input_clear) << distance;
        distance *= 2;
    }
    return terms;
}

/// The table's outcomes, indexed so that bit i is the cell of the diagram's level i.
std::array<std::uint8_t, 512> outcomes_by_level(const RuleTable& table)
{
    std::array<std::uint8_t, 512> outcomes{};
    for (unsigned index = 0; index < outcomes.size(); ++index) {
        unsigned block = 0;
        for (unsigned level = 0; level < DecisionDiagram::cells.size(); ++level) {
            block |= (index >> level & 1U) * table_bit(DecisionDiagram::cells[level]);
        }
        outcomes[index] = table[block] ? 1 : 0;
    }
    return outcomes;
}

DecisionDiagram diagram_of(const RuleTable& table)
{
    DecisionDiagram diagram;
    auto* const nodes = diagram.nodes.data();
    auto* end = nodes + DecisionDiagram::first_choice;
    auto places = outcomes_by_level(table);
    for (unsigned level = 0; level < diagram.level_end.size(); ++level) {
        auto* const level_begin = end;
        for (std::size_t place = 0; place < places.size() >> (level + 1); ++place) {
            const DecisionDiagram::Choice choice{places[2 * place], places[2 * place + 1]};
            if (choice.dead == choice.live) {
                places[place] = choice.dead;
                continue;
            }
            auto* const node = std::find(level_begin, end, choice);
            if (node == end) {
                *end++ = choice;
            }
            places[place] = static_cast<std::uint8_t>(node - nodes);
        }
        diagram.level_end[level] = static_cast<std::uint8_t>(end - nodes);
    }
    diagram.root = places[0];
    return diagram;
}

} // namespace

RuleCircuit circuit_for(Counts counts, Neighbourhood neighbourhood)
{
    using enum RuleCircuit::Kind;
    switch (neighbourhood) {
    case Neighbourhood::hexagonal:
        return {.kind = hexagonal_counts, .terms = terms_of(counts)};
    case Neighbourhood::von_neumann:
        return {.kind = von_neumann_counts, .terms = terms_of(counts)};
    default:
        return {.kind = counts == conway_counts ? conway : moore_counts, .terms = terms_of(counts)};
    }
}

RuleCircuit circuit_for(const RuleTable& table, Neighbourhood neighbourhood)
{
    if (const auto counts = counts_from(table, neighbourhood)) {
        return circuit_for(*counts, neighbourhood);
    }
    return {.kind = RuleCircuit::Kind::diagram, .diagram = diagram_of(table)};
}

} // namespace life
