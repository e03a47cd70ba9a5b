#pragma once

#include "life/engine/engine.hpp"
#include "life/engine/kernel/target.hpp"
#include "life/format/library/soups.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace life {

/// The `count` soups of a seed from index `first` on.
struct SoupRange {
    std::string seed;
    std::uint64_t first = 0;
    std::uint64_t count = 0;

    friend auto operator<=>(const SoupRange&, const SoupRange&) = default;
};

struct SearchObject {
    std::string apgcode, name;
    std::uint64_t count = 0;
    /// The first soup that gave the object.
    SoupId sample;
    /// A spaceship's speed, such as "c/4 diagonal". It is not saved: see with_speeds().
    std::string speed;
};

/// A soup that stands out by some measure.
struct SoupRecord {
    std::uint64_t value = 0;
    SoupId soup;
};

struct SearchResult {
    Rule rule;
    /// Empty for plain soups.
    std::string symmetry;
    /// How many are done, those that did not settle included.
    std::uint64_t soups = 0;
    bool interrupted = false;
    /// Most common first.
    std::vector<SearchObject> objects;
    /// The soups that did not settle. Their objects are not counted.
    std::vector<SoupId> unsettled;
    /// The few soups that settle latest, and that leave the most objects. The best comes first.
    std::vector<SoupRecord> longest_lived, largest_ash;
    /// Which soups are done, in order.
    std::vector<SoupRange> ranges;

    std::uint64_t total_objects() const;
};

struct SearchRequest {
    Rule rule;
    std::string seed;
    /// In the whole search, over all of its shards.
    std::uint64_t soups = 0;
    /// Which of the equal parts of the search to run, counting from 1.
    unsigned shard = 1, shards = 1;
    EngineOptions engine;
    /// One of symmetry_names(), or empty for plain soups.
    std::string symmetry;
    /// What an earlier run of this search has done, which is not done again.
    std::optional<SearchResult> earlier;
    /// Called with the result so far, from any of the search's threads, but never from two at once.
    std::function<void(const SearchResult&)> on_progress;
    /// The time between those calls. It grows, up to ten times, if they are slow.
    std::chrono::milliseconds progress_interval{1000};
    Target target = best_target();

    /// Throws Error for a rule that cannot be searched or a shard that does not exist.
    SoupRange soups_of_shard() const;
    /// Throws Error, saying what differs, unless the result holds only soups of this shard.
    void check_can_resume(const SearchResult& result) const;
};

/// Runs soups and tallies what they settle into. The result does not depend on the engine options.
/// If the budget runs out, returns what is done. Passes on what the request's functions throw.
SearchResult search_soups(const SearchRequest& request, const Budget& budget = {});

/// Runs each spaceship to find its speed, as search_soups and merge_searches have already done.
/// Throws Cancelled if the budget runs out.
SearchResult with_speeds(SearchResult result, const Budget& budget = {});

/// One line of ASCII, without a line end.
std::string search_to_json(const SearchResult& result);

/// Throws Error, naming `source`, for anything but a whole and consistent result.
SearchResult search_from_json(std::string_view text, const std::string& source);

/// `sources` names each result in errors. Throws Error for mixed rules or symmetries, and for
/// overlapping shards.
SearchResult merge_searches(std::span<const SearchResult> results,
                            std::span<const std::string> sources);

/// A warning for each seed that lacks soups before its last one. A result does not say how long the
/// whole search was, so shards that are missing from the end cannot be told.
std::vector<std::string> missing_soup_warnings(const SearchResult& result);

/// Catagolue's soup 5 of the seed "a1" is also soup 15 of the seed "a". This gives a warning for
/// each seed whose soups were counted again in that way.
std::vector<std::string> repeated_soup_warnings(const SearchResult& result);

/// "the symmetry C1", or "no symmetry".
std::string symmetry_text(const std::string& symmetry);

} // namespace life
