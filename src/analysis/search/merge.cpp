#include "life/analysis/search/search.hpp"

#include "life/analysis/search/tally.hpp"
#include "life/core/error.hpp"
#include "life/core/text.hpp"

#include <fmt/format.h>
#include <map>

namespace life {
namespace {

void check_one_kind(std::span<const SearchResult> results, std::span<const std::string> sources)
{
    for (std::size_t index = 1; index < results.size(); ++index) {
        if (results[index].rule != results.front().rule) {
            throw Error(fmt::format("cannot merge different rules: {} is {}, but {} is {}",
                                    sources.front(), results.front().rule.name(), sources[index],
                                    results[index].rule.name()));
        }
        if (results[index].symmetry != results.front().symmetry) {
            throw Error(fmt::format("cannot merge different symmetries: {} has {}, but {} has {}",
                                    sources.front(), symmetry_text(results.front().symmetry),
                                    sources[index], symmetry_text(results[index].symmetry)));
        }
    }
}

void check_no_overlap(std::span<const SearchResult> results, std::span<const std::string> sources)
{
    std::vector<std::pair<SoupRange, std::size_t>> ranges;
    for (std::size_t index = 0; index < results.size(); ++index) {
        for (const SoupRange& range : results[index].ranges) {
            ranges.emplace_back(range, index);
        }
    }
    std::sort(ranges.begin(), ranges.end());
    for (std::size_t index = 1; index < ranges.size(); ++index) {
        const auto& [earlier, earlier_source] = ranges[index - 1];
        const auto& [later, later_source] = ranges[index];
        if (earlier.seed == later.seed && later.first - earlier.first < earlier.count) {
            throw Error(fmt::format("cannot merge overlapping shards: {} and {} both hold soup {} "
                                    "of the seed '{}'",
                                    sources[earlier_source], sources[later_source], later.first,
                                    later.seed));
        }
    }
}

/// Whether the two ranges share a Catagolue id. `longer.seed` starts with `shorter.seed`.
bool share_an_id(const SoupRange& shorter, const SoupRange& longer)
{
    constexpr std::size_t most_digits = 19;
    const std::string digits = longer.seed.substr(shorter.seed.size());
    if (!is_decimal(digits) || digits.size() > most_digits || digits.front() == '0') {
        return false;
    }
    // The indexes of `longer` with one number of digits map to consecutive ones of `shorter`.
    Wide least = 0;
    for (Wide scale = 10; least <= UINT64_MAX / 10; least = scale, scale *= 10) {
        const Wide offset = std::stoull(digits) * scale;
        if (std::max({offset + least, offset + longer.first, Wide{shorter.first}}) <
            std::min({offset + scale, offset + longer.first + longer.count,
                      Wide{shorter.first} + shorter.count})) {
            return true;
        }
    }
    return false;
}

} // namespace

SearchResult merge_searches(std::span<const SearchResult> results,
                            std::span<const std::string> sources)
{
    if (results.empty()) {
        throw Error("there are no search results to merge");
    }
    check_one_kind(results, sources);
    check_no_overlap(results, sources);

    SearchTally tally;
    bool interrupted = false;
    std::uint64_t objects = 0;
    for (const SearchResult& result : results) {
        objects = checked_total(objects, result.total_objects());
        tally.add(result);
        interrupted = interrupted || result.interrupted;
    }
    SearchResult merged = tally.result(results.front().rule, results.front().symmetry);
    merged.interrupted = interrupted;
    return with_speeds(std::move(merged));
}

std::vector<std::string> missing_soup_warnings(const SearchResult& result)
{
    std::map<std::string, std::vector<std::string>> gaps;
    std::map<std::string, std::uint64_t> ends;
    for (const SoupRange& range : result.ranges) {
        std::uint64_t& end = ends[range.seed];
        if (range.first > end) {
            gaps[range.seed].push_back(fmt::format("{} to {}", end, range.first - 1));
        }
        end = range.first + range.count;
    }
    std::vector<std::string> warnings;
    for (auto& [seed, listed] : gaps) {
        constexpr std::size_t most_listed = 8;
        if (listed.size() > most_listed + 1) {
            listed[most_listed] = fmt::format("and {} more ranges", listed.size() - most_listed);
            listed.resize(most_listed + 1);
        }
        warnings.push_back(
            fmt::format("shards of the seed '{}' are missing or unfinished: no file holds soups {}",
                        printable(seed), joined(listed, ", ")));
    }
    return warnings;
}

std::vector<std::string> repeated_soup_warnings(const SearchResult& result)
{
    std::vector<std::string> warnings;
    const std::vector<SoupRange>& ranges = result.ranges;
    const std::string* warned = nullptr;
    for (auto shorter = ranges.begin(); shorter != ranges.end() && !result.symmetry.empty();
         ++shorter) {
        for (auto longer = std::ranges::upper_bound(ranges, shorter->seed, {}, &SoupRange::seed);
             longer != ranges.end() && longer->seed.starts_with(shorter->seed) &&
             (warned == nullptr || *warned != shorter->seed);
             ++longer) {
            if (share_an_id(*shorter, *longer)) {
                warned = &shorter->seed;
                warnings.push_back(fmt::format(
                    "the seeds '{}' and '{}' share some soups, which are counted twice; seeds "
                    "that all end in a letter share none",
                    printable(shorter->seed), printable(longer->seed)));
            }
        }
    }
    return warnings;
}

} // namespace life
