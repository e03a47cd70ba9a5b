#pragma once

#include "life/analysis/search/search.hpp"

#include <unordered_map>

namespace life {

/// The best few soups by some measure. Of two that are equal, the earlier soup is the better.
class SoupRanking {
public:
    static constexpr std::size_t length = 3;

    void add(std::uint64_t value, const SoupId& soup);
    void add(std::span<const SoupRecord> records);

    /// A soup with a lower value cannot enter the ranking.
    std::uint64_t least_value() const { return best_.size() < length ? 1 : best_.back().value; }
    const std::vector<SoupRecord>& best() const { return best_; }

private:
    std::vector<SoupRecord> best_;
};

/// Adds up the findings of a search. The result does not depend on the order in which they come.
class SearchTally {
public:
    void add_soups(const SoupRange& range);
    void add_objects(const std::string& apgcode, std::uint64_t count, const SoupId& sample);
    void add_unsettled(const SoupId& soup) { unsettled_.push_back(soup); }
    void add(const SearchResult& result);
    void add(const SearchTally& other);

    SearchResult result(const Rule& rule, const std::string& symmetry);

    SoupRanking longest_lived, largest_ash;

private:
    struct ObjectCount {
        std::uint64_t count = 0;
        SoupId first;
        /// Looked up by the first call of result(), and then kept.
        std::optional<std::string> name;
    };

    std::vector<SoupRange> ranges_;
    std::unordered_map<std::string, ObjectCount> objects_;
    std::vector<SoupId> unsettled_;
};

/// The sum of two counts. Throws Error if it does not fit.
std::uint64_t checked_total(std::uint64_t a, std::uint64_t b);

} // namespace life
