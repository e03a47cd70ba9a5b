#include "life/analysis/search/search.hpp"

#include "life/analysis/objects/census.hpp"
#include "life/format/library/soups.hpp"
#include "life/system/files.hpp"
#include "test/analysis/worlds.hpp"
#include "test/support/engine_checks.hpp"

#include <boost/test/unit_test.hpp>
#include <map>
#include <set>
#include <thread>

namespace life {
namespace {

SearchRequest request_for(std::uint64_t soups, unsigned shard = 1, unsigned shards = 1)
{
    return {.seed = "test", .soups = soups, .shard = shard, .shards = shards};
}

/// By way of their files.
SearchResult merged(const std::vector<SearchResult>& results)
{
    std::vector<SearchResult> reread;
    std::vector<std::string> sources;
    for (const SearchResult& result : results) {
        sources.push_back("part" + std::to_string(sources.size() + 1));
        reread.push_back(search_from_json(search_to_json(result), sources.back()));
    }
    return merge_searches(reread, sources);
}

std::string with_replaced(std::string text, std::string_view from, std::string_view to)
{
    BOOST_REQUIRE(text.find(from) != std::string::npos);
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

using CountsByCode = std::map<std::string, std::uint64_t>;

CountsByCode counts_in(const SearchResult& result)
{
    CountsByCode counts;
    for (const SearchObject& object : result.objects) {
        counts[object.apgcode] = object.count;
    }
    return counts;
}

CountsByCode counts_by_census(const SearchResult& result)
{
    CountsByCode counts;
    for (const SoupRange& range : result.ranges) {
        for (std::uint64_t index = range.first; index < range.first + range.count; ++index) {
            const World soup{.rule = result.rule,
                             .cells = soup_cells({range.seed, index}, result.symmetry)};
            for (const CensusRow& row : take_census(soup).rows) {
                counts[row.apgcode] += row.places.size();
            }
        }
    }
    return counts;
}

std::string version_1_file() { return read_file("test/data/search-version-1.json"); }
std::string version_2_file() { return read_file("test/data/search-version-2.json"); }

} // namespace

BOOST_AUTO_TEST_SUITE(soup_search)

BOOST_AUTO_TEST_CASE(life_soups_give_catagolues_objects)
{
    const SearchResult result = search_soups(request_for(1000));
    BOOST_TEST(result.soups == 1000U);
    BOOST_TEST(!result.interrupted);
    // 21.8 a soup, give or take what a sample of this size may stray.
    BOOST_TEST((result.total_objects() > 1000 * 20U && result.total_objects() < 1000 * 24U));
    std::string commonest;
    for (int rank = 0; rank < 4; ++rank) {
        commonest += result.objects.at(rank).name + " ";
    }
    BOOST_TEST(commonest == "block blinker beehive glider ");
}

BOOST_AUTO_TEST_CASE(the_tally_is_the_sum_of_each_soups_census)
{
    for (const char* rule : {"B3/S23", "B38/S238", "B2/S34H", "12/34/3", "B017/S01"}) {
        const SearchResult result = search_soups({parse_rule(rule), "sum", 12});
        BOOST_TEST((counts_in(result) == counts_by_census(result)), rule);
    }
}

BOOST_AUTO_TEST_CASE(each_sample_opens_and_leaves_its_object)
{
    for (const char* rule : {"B3/S23", "B38/S238"}) {
        for (const SearchObject& object : search_soups({parse_rule(rule), "samples", 5}).objects) {
            const World soup = open_pattern(soup_text(object.sample, parse_rule(rule))).world;
            BOOST_TEST(soup.rule.name() == rule);
            const auto rows = take_census(soup).rows;
            BOOST_TEST(std::any_of(rows.begin(), rows.end(), [&](const CensusRow& row) {
                return row.apgcode == object.apgcode;
            }));
        }
    }
}

BOOST_AUTO_TEST_CASE(shards_merge_into_the_unsharded_result_in_any_order_on_any_threads)
{
    const auto shard = [](unsigned number) {
        SearchRequest request = request_for(41, number, 4);
        request.engine.threads = number;
        return search_soups(request);
    };
    const std::string whole = search_to_json(search_soups(request_for(41)));
    BOOST_TEST(search_to_json(merged({shard(3), shard(1), shard(4), shard(2)})) == whole);
    BOOST_TEST(search_to_json(
                   merged({merged({shard(4), shard(1)}), merged({shard(2), shard(3)})})) == whole);
}

BOOST_AUTO_TEST_CASE(two_threads_find_what_one_does)
{
    SearchRequest request = request_for(60);
    // A thread reports progress only after it has run a soup.
    std::set<std::thread::id> threads;
    request.on_progress = [&](const SearchResult&) { threads.insert(std::this_thread::get_id()); };
    request.progress_interval = {};
    request.engine.threads = 1;
    const SearchResult alone = search_soups(request);
    BOOST_TEST(threads.size() == 1U);
    request.engine.threads = 2;
    repeat_until_helped([&] {
        threads.clear();
        const SearchResult shared = search_soups(request);
        BOOST_TEST(search_to_json(shared) == search_to_json(alone));
        return threads.size() == 2;
    });
}

BOOST_AUTO_TEST_CASE(there_may_be_more_shards_than_soups)
{
    const auto shard = [](unsigned number) { return search_soups(request_for(2, number, 3)); };
    BOOST_TEST(search_to_json(merged({shard(1), shard(2), shard(3)})) ==
               search_to_json(search_soups(request_for(2))));
}

BOOST_AUTO_TEST_CASE(a_seed_may_be_any_text_and_different_seeds_merge)
{
    const SearchResult odd = search_soups({.seed = "\"caf\xe9\"\n\x1b", .soups = 5});
    const SearchResult plain = search_soups(request_for(5));
    BOOST_TEST((counts_in(odd) != counts_in(plain)));
    BOOST_TEST(merged({odd, plain}).total_objects() == odd.total_objects() + plain.total_objects());
    BOOST_TEST(search_to_json(merged({odd, plain})) == search_to_json(merged({plain, odd})));
    const std::string text = search_to_json(odd);
    BOOST_TEST(std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; }));
}

BOOST_AUTO_TEST_CASE(soups_that_do_not_settle_are_listed)
{
    const SearchResult result = merged({search_soups({parse_rule("Seeds"), "boom", 2})});
    BOOST_TEST(result.soups == 2U);
    BOOST_TEST(result.objects.empty());
    BOOST_REQUIRE_EQUAL(result.unsettled.size(), 2U);
    BOOST_TEST((result.unsettled[1] == SoupId{"boom", 1}));
}

BOOST_AUTO_TEST_CASE(an_interrupted_search_holds_exactly_the_soups_that_it_names)
{
    SearchRequest request = request_for(100'000);
    request.engine.threads = 3;
    Control control;
    std::jthread interrupter([&control](const std::stop_token& stop) {
        while (control.progress < 20.0 / 100'000 && !stop.stop_requested()) {
            std::this_thread::yield();
        }
        control.cancelled = true;
    });
    const SearchResult result = merged({search_soups(request, {.control = &control})});
    BOOST_TEST(result.interrupted);
    BOOST_TEST((result.soups >= 17 && result.soups < 100'000));
    BOOST_TEST((counts_in(result) == counts_by_census(result)));

    BOOST_TEST(search_soups(request, spent_budget()).soups == 0U);
}

BOOST_AUTO_TEST_CASE(a_request_that_has_no_meaning_is_refused)
{
    CHECK_REFUSED(search_soups(request_for(5, 0, 3)), "no shard 0 of 3");
    CHECK_REFUSED(search_soups(request_for(5, 4, 3)), "no shard 4 of 3");
    CHECK_REFUSED(search_soups({parse_rule("B3/S23:T40,40"), "", 1}), "bounded grid");
}

BOOST_AUTO_TEST_CASE(merging_refuses_mixed_rules_and_overlapping_shards)
{
    const SearchResult half = search_soups(request_for(6, 1, 2));
    const SearchResult third = search_soups(request_for(6, 2, 3));
    const SearchResult high = search_soups({parse_rule("HighLife"), "other", 1});
    CHECK_REFUSED(merged({half, high}), "part1 is B3/S23, but part2 is B36/S23");
    CHECK_REFUSED(merged({half, half}), "overlapping");
    CHECK_REFUSED(merged({third, half}), "part2 and part1 both hold soup 2");
}

BOOST_AUTO_TEST_CASE(merging_refuses_mixed_symmetries)
{
    const SearchResult plain = search_soups({.seed = "a", .soups = 1});
    const SearchResult c1 = search_soups({.seed = "b", .soups = 1, .symmetry = "C1"});
    const SearchResult d8 = search_soups({.seed = "c", .soups = 1, .symmetry = "D8_1"});
    CHECK_REFUSED(merged({c1, d8}), "part1 has the symmetry C1, but part2 has the symmetry D8_1");
    CHECK_REFUSED(merged({plain, c1}), "part1 has no symmetry");
    BOOST_TEST(merged({d8}).symmetry == "D8_1");
}

BOOST_AUTO_TEST_CASE(seeds_that_spell_the_same_ids_get_a_warning)
{
    const auto warnings = [](const char* symmetry, const SoupRange& a, const SoupRange& b) {
        return repeated_soup_warnings({.symmetry = symmetry, .ranges = {a, b}}).size();
    };
    BOOST_TEST(warnings("C1", {"a", 0, 11}, {"a1", 0, 1}) == 1U);
    BOOST_TEST(warnings("C1", {"a", 1234, 1}, {"a1", 200, 100}) == 1U);
    BOOST_TEST(warnings("C1", {"a", 0, 10}, {"a1", 0, 1000}) == 0U);
    BOOST_TEST(warnings("C1", {"a", 100, 10}, {"a1", 0, 1000}) == 0U);
    BOOST_TEST(warnings("C1", {"a", 0, 1000}, {"a0", 0, 1000}) == 0U);
    BOOST_TEST(warnings("C1", {"a", 0, 1000}, {"ab", 0, 1000}) == 0U);
    BOOST_TEST(warnings("", {"a", 0, 1000}, {"a1", 0, 1000}) == 0U);
}

BOOST_AUTO_TEST_CASE(the_records_are_the_best_of_each_soups_census)
{
    const SearchResult result = merged({search_soups(request_for(60))});
    std::vector<std::uint64_t> lives;
    std::vector<std::uint64_t> ashes;
    for (std::uint64_t index = 0; index < result.soups; ++index) {
        const Census census = take_census({.cells = soup_cells({"test", index})});
        lives.push_back(census.world.generation.saturated());
        ashes.push_back(0);
        for (const CensusRow& row : census.rows) {
            ashes.back() += row.places.size();
        }
    }
    for (auto [records, values] :
         {std::pair(result.longest_lived, lives), std::pair(result.largest_ash, ashes)}) {
        BOOST_REQUIRE_EQUAL(records.size(), 3U);
        for (const SoupRecord& record : records) {
            const auto best = std::ranges::max_element(values);
            BOOST_TEST(record.value == std::exchange(*best, 0));
            BOOST_TEST(record.soup.index == static_cast<std::uint64_t>(best - values.begin()));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_search_goes_on_from_any_result_that_it_reported)
{
    SearchRequest request = request_for(30);
    request.engine.threads = 2;
    request.progress_interval = {};
    std::vector<std::string> reports;
    request.on_progress = [&](const SearchResult& so_far) {
        reports.push_back(search_to_json(so_far));
    };
    const std::string whole = search_to_json(search_soups(request));
    BOOST_REQUIRE(!reports.empty());
    for (const std::string& report : {reports.front(), reports[reports.size() / 2], whole}) {
        SearchRequest again = request_for(30);
        again.earlier = search_from_json(report, "report");
        BOOST_TEST(search_to_json(search_soups(again)) == whole);
    }
    BOOST_TEST(search_from_json(reports.front(), "first").interrupted);
}

BOOST_AUTO_TEST_CASE(going_on_fills_the_gaps_and_repeats_nothing)
{
    SearchRequest request = request_for(40);
    const std::string whole = search_to_json(search_soups(request));
    request.earlier =
        merged({search_soups(request_for(40, 2, 5)), search_soups(request_for(40, 4, 5))});
    BOOST_TEST(search_to_json(search_soups(request)) == whole);

    request.soups = 20;
    CHECK_REFUSED(search_soups(request), "soups 24 to 31");
    request.seed = "other";
    CHECK_REFUSED(search_soups(request), "the seed 'test'");
    request.symmetry = "C1";
    CHECK_REFUSED(search_soups(request), "no symmetry");
    request.rule = parse_rule("HighLife");
    CHECK_REFUSED(search_soups(request), "the rule B3/S23");
}

BOOST_AUTO_TEST_CASE(format_version_1_holds_todays_soups_and_merges_with_them)
{
    const SearchResult old = search_from_json(version_1_file(), "old");
    const SearchResult rest = search_soups({.seed = "sample", .soups = 6, .shard = 2, .shards = 2});
    const SearchResult whole = search_soups({.seed = "sample", .soups = 6});
    BOOST_TEST((counts_in(merged({old, rest})) == counts_in(whole)));
}

BOOST_AUTO_TEST_CASE(format_version_2_is_read_and_written)
{
    const std::string now =
        search_to_json(search_soups({.seed = "sample", .soups = 3, .symmetry = "C2_4"}));
    BOOST_TEST(now + "\n" == version_2_file());
    BOOST_TEST(search_to_json(search_from_json(version_2_file(), "saved")) == now);
    CHECK_REFUSED(search_from_json(with_replaced(now, "C2_4", "C2_1"), "saved"), "sample");
    CHECK_REFUSED(search_from_json(with_replaced(now, "C2_4", "C3"), "saved"), "unknown symmetry");
}

BOOST_AUTO_TEST_CASE(a_file_may_have_been_saved_again_by_another_program)
{
    const std::string resaved =
        "\xef\xbb\xbf" + with_replaced(version_2_file(), ",\"", ",\r\n  \"");
    BOOST_TEST(search_to_json(search_from_json(resaved, "resaved")) + "\n" == version_2_file());
}

BOOST_AUTO_TEST_CASE(a_damaged_file_is_refused_with_its_name_and_the_fault)
{
    const std::string good = version_1_file();
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "empty"},
        {good.substr(0, good.size() / 2), "cut short"},
        {good + good, "not JSON"},
        {"[1]", "not a search result"},
        {std::string(100, '['), "nested"},
        {with_replaced(good, "\"version\":1", "\"version\":3"), "version 3"},
        {with_replaced(good, "\"soups\":3", "\"soups\":4"), "add up to 3"},
        {with_replaced(good, "\"soups\":3", "\"soups\":-3"), "whole number"},
        {with_replaced(good, "\"soups\":3,", ""), "\"soups\" is missing"},
        {with_replaced(good, "xs4_33\",\"count\":", "xs4_33\",\"count\":1"), "total_objects"},
        {with_replaced(good, "xs4_33", "xp2_7"), "twice"},
        {with_replaced(good, "xs4_33", "block"), "apgcode"},
        {with_replaced(good, "\"first\":0", "\"first\":1"), "not among"},
        {with_replaced(good, "B3/S23", "B36/S23"), "sample"},
        {with_replaced(good, "!", "o!"), "sample"},
    };
    for (const auto& fault : faults) {
        CHECK_REFUSED(search_from_json(fault.first, "part.json"), fault.second);
        CHECK_REFUSED(search_from_json(fault.first, "part.json"), "part.json");
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace life
