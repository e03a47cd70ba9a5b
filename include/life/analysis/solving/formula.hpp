#pragma once

#include <span>
#include <vector>

namespace life {

/// The number of a variable, or its negative for "not", as SAT solvers write them.
using Literal = int;

/// Variable 1 is always true, so a cell that is known can stand wherever an unknown one can.
constexpr Literal always = 1;
constexpr Literal never = -1;

constexpr bool is_known(Literal literal) { return literal == always || literal == never; }

/// A count in unary: entry i is true if the count exceeds i.
using UnaryCount = std::vector<Literal>;

UnaryCount count_of(Literal literal);
Literal at_least(const UnaryCount& count, int least);

/// Clauses, of which a solution satisfies all. A clause is satisfied if any of its literals is.
class Formula {
public:
    /// A loose sum may come out too high. That is enough for an upper limit, at half the clauses.
    enum class Fit { exact, loose };

    Literal new_variable() { return ++variables_; }
    void require_any(std::span<const Literal> clause);
    void require_any(std::initializer_list<Literal> clause) { require_any(std::span(clause)); }

    /// A sum above `most` counts as `most`.
    UnaryCount sum(const UnaryCount& a, const UnaryCount& b, int most, Fit fit = Fit::exact);

    /// The literals of each clause, and then a 0.
    const std::vector<Literal>& clauses() const { return clauses_; }

private:
    int variables_ = always;
    std::vector<Literal> clauses_{always, 0};
};

} // namespace life
