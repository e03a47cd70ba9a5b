#include "life/analysis/search/tally.hpp"

#include "life/analysis/objects/names.hpp"
#include "life/core/bucket_sort.hpp"
#include "life/core/error.hpp"

#include <utility>

namespace life {

std::uint64_t checked_total(std::uint64_t a, std::uint64_t b)
{
    if (a > UINT64_MAX - b) {
        throw Error("a total is too large to count");
    }
    return a + b;
}

std::uint64_t SearchResult::total_objects() const
{
    std::uint64_t total = 0;
    for (const SearchObject& object : objects) {
        total = checked_total(total, object.count);
    }
    return total;
}

void SoupRanking::add(std::uint64_t value, const SoupId& soup)
{
    if (value < least_value()) {
        return;
    }
    const auto worse = std::ranges::find_if(best_, [&](const SoupRecord& record) {
        return record.value < value || (record.value == value && soup < record.soup);
    });
    best_.insert(worse, {value, soup});
    best_.resize(std::min(best_.size(), length));
}

void SoupRanking::add(std::span<const SoupRecord> records)
{
    for (const SoupRecord& record : records) {
        add(record.value, record.soup);
    }
}

void SearchTally::add_soups(const SoupRange& range)
{
    if (!ranges_.empty() && ranges_.back().first + ranges_.back().count == range.first &&
        ranges_.back().seed == range.seed) {
        ranges_.back().count += range.count;
    } else {
        ranges_.push_back(range);
    }
}

void SearchTally::add_objects(const std::string& apgcode, std::uint64_t count, const SoupId& sample)
{
    ObjectCount& counted = objects_[apgcode];
    if (counted.count == 0 || sample < counted.first) {
        counted.first = sample;
    }
    counted.count = checked_total(counted.count, count);
}

void SearchTally::add(const SearchResult& result)
{
    ranges_.insert(ranges_.end(), result.ranges.begin(), result.ranges.end());
    for (const SearchObject& object : result.objects) {
        add_objects(object.apgcode, object.count, object.sample);
    }
    unsettled_.insert(unsettled_.end(), result.unsettled.begin(), result.unsettled.end());
    longest_lived.add(result.longest_lived);
    largest_ash.add(result.largest_ash);
}

void SearchTally::add(const SearchTally& other)
{
    ranges_.insert(ranges_.end(), other.ranges_.begin(), other.ranges_.end());
    for (const auto& [apgcode, counted] : other.objects_) {
        add_objects(apgcode, counted.count, counted.first);
    }
    unsettled_.insert(unsettled_.end(), other.unsettled_.begin(), other.unsettled_.end());
    longest_lived.add(other.longest_lived.best());
    largest_ash.add(other.largest_ash.best());
}

SearchResult SearchTally::result(const Rule& rule, const std::string& symmetry)
{
    std::sort(unsettled_.begin(), unsettled_.end());
    SearchResult result{.rule = rule,
                        .symmetry = symmetry,
                        .unsettled = unsettled_,
                        .longest_lived = longest_lived.best(),
                        .largest_ash = largest_ash.best()};

    std::sort(ranges_.begin(), ranges_.end());
    for (const SoupRange& range : std::exchange(ranges_, {})) {
        result.soups = checked_total(result.soups, range.count);
        add_soups(range);
    }
    result.ranges = ranges_;

    for (auto& [apgcode, counted] : objects_) {
        if (!counted.name) {
            counted.name = object_name(apgcode, rule);
        }
        result.objects.push_back({apgcode, *counted.name, counted.count, counted.first});
    }
    std::ranges::sort(result.objects, {}, &SearchObject::apgcode);
    bucket_sort_descending(result.objects, [](const SearchObject& object) { return object.count; });
    return result;
}

} // namespace life
