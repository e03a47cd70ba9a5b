#include "life/game/contests/challenge.hpp"

#include "life/core/count.hpp"
#include "life/core/text.hpp"

namespace life {
namespace {

constexpr std::string_view challenges_file =
#include "data/challenges.tsv.inc"
    ;

ChallengeKind challenge_kind_from(const std::vector<std::string_view>& row)
{
    const auto number = [&](std::size_t column) {
        return Count::parse(row.at(column)).value().saturated();
    };
    return {.walled = row.at(0) == "walled",
            .gives_ash = row.at(1) == "ash",
            .flips = number(2),
            .measure = row.at(3),
            .ticks = number(4),
            .least_wins = row.at(5) == "least",
            .title = row.at(6),
            .unit = row.at(7),
            .task = row.at(8),
            .hint = row.at(9)};
}

} // namespace

const ChallengeKind& challenge_kind(Day day)
{
    static const std::vector<ChallengeKind> kinds = [] {
        std::vector<ChallengeKind> all;
        std::ranges::transform(table_rows(challenges_file), std::back_inserter(all),
                               challenge_kind_from);
        return all;
    }();
    return kinds.at(std::chrono::weekday(day).iso_encoding() - 1);
}

std::size_t Challenge::medal_for(std::uint64_t score) const
{
    return std::ranges::count_if(
        medals, [&](std::uint64_t needed) { return !kind().is_better(needed, score); });
}

} // namespace life
