#include "life/analysis/solving/formula.hpp"

#include "life/core/work_scope.hpp"

#include <algorithm>

namespace life {

UnaryCount count_of(Literal literal)
{
    return literal == never ? UnaryCount{} : UnaryCount{literal};
}

Literal at_least(const UnaryCount& count, int least)
{
    if (least <= 0) {
        return always;
    }
    return least <= std::ssize(count) ? count[least - 1] : never;
}

void Formula::require_any(std::span<const Literal> clause)
{
    WorkScope::check();
    if (std::ranges::find(clause, always) == clause.end()) {
        std::ranges::remove_copy(clause, std::back_inserter(clauses_), never);
        clauses_.push_back(0);
    }
}

UnaryCount Formula::sum(const UnaryCount& a, const UnaryCount& b, int most, Fit fit)
{
    if (a.empty() || b.empty()) {
        return a.empty() ? b : a;
    }
    const int size = std::min(most, static_cast<int>(a.size() + b.size()));
    const auto certain = std::ranges::count(a, always) + std::ranges::count(b, always);
    UnaryCount total(size);
    for (int i = 0; i < size; ++i) {
        total[i] = i < certain ? always : new_variable();
    }
    for (int i = 0; i <= std::ssize(a); ++i) {
        for (int j = 0; j <= std::ssize(b) && i + j <= size; ++j) {
            require_any({-at_least(a, i), -at_least(b, j), at_least(total, i + j)});
            if (fit == Fit::exact) {
                require_any({at_least(a, i + 1), at_least(b, j + 1), -at_least(total, i + j + 1)});
            }
        }
    }
    return total;
}

} // namespace life
