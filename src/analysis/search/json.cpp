#include "life/analysis/search/search.hpp"

#include "life/analysis/search/tally.hpp"
#include "life/core/error.hpp"
#include "life/format/patterns/apgcode.hpp"
#include "life/format/text/json_tree.hpp"
#include "life/rule/parser.hpp"

#include <fmt/format.h>
#include <set>

namespace life {
namespace {

using SearchJson = JsonTree<nlohmann::ordered_map>;

constexpr std::string_view search_format = "life-search";
constexpr std::uint64_t search_version = 2;

SearchJson with_sample(SearchJson entry, const SoupId& soup, const SearchResult& result)
{
    entry["sample"] = soup_text(soup, result.rule, result.symmetry);
    entry["soup"] = soup_name(soup, result.symmetry);
    entry["seed"] = soup.seed;
    entry["index"] = soup.index;
    return entry;
}

SearchJson records_json(std::span<const SoupRecord> records, const char* measure,
                        const SearchResult& result)
{
    SearchJson list = SearchJson::array();
    for (const SoupRecord& record : records) {
        list.push_back(with_sample({{measure, record.value}}, record.soup, result));
    }
    return list;
}

Error damaged_search(std::string_view fault)
{
    return Error(fmt::format("damaged search result: {}", fault));
}

const SearchJson& search_field(const SearchJson& entry, const char* key, SearchJson::value_t type,
                               std::string_view expected)
{
    const auto field = entry.find(key);
    if (field == entry.end()) {
        throw damaged_search(fmt::format("\"{}\" is missing", key));
    }
    if (field->type() != type) {
        throw damaged_search(fmt::format("\"{}\" should be {}", key, expected));
    }
    return *field;
}

std::uint64_t count_field(const SearchJson& entry, const char* key)
{
    return search_field(entry, key, SearchJson::value_t::number_unsigned, "a whole number");
}

std::string text_field(const SearchJson& entry, const char* key)
{
    return search_field(entry, key, SearchJson::value_t::string, "text");
}

const SearchJson& list_field(const SearchJson& entry, const char* key)
{
    return search_field(entry, key, SearchJson::value_t::array, "a list");
}

SearchJson parse_search_json(std::string_view text)
{
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        throw damaged_search("the file is empty");
    }
    // A result nests three deep. Without a limit, copying a deep value could overflow the stack.
    const auto check_depth = [](int depth, SearchJson::parse_event_t, const SearchJson&) {
        return depth < 16 ? true : throw damaged_search("its JSON is nested too deeply");
    };
    try {
        return SearchJson::parse(text, check_depth);
    } catch (const SearchJson::parse_error& error) {
        throw damaged_search(error.byte > text.size()
                                 ? "its JSON is cut short"
                                 : fmt::format("it is not JSON, from byte {} on", error.byte));
    } catch (const SearchJson::out_of_range&) {
        throw damaged_search("a number is too large");
    }
}

void check_search_format(const SearchJson& file)
{
    const auto format = file.find("format");
    if (format == file.end() || *format != SearchJson(search_format)) {
        throw Error("not a search result, as `life search --json` writes");
    }
    if (const std::uint64_t version = count_field(file, "version");
        version < 1 || version > search_version) {
        throw Error(fmt::format("this search result has format version {}, but this program reads "
                                "only versions 1 to {}",
                                version, search_version));
    }
}

/// Reads a result into a tally, checking each part against the others.
class SearchReader {
public:
    explicit SearchReader(const SearchJson& file)
        : file_(file), rule_(parse_rule(text_field(file, "rule"))),
          symmetry_(file.contains("symmetry") ? parse_symmetry(text_field(file, "symmetry")) : "")
    {
    }

    SearchResult read()
    {
        read_ranges();
        read_objects();
        read_unsettled();
        if (count_field(file_, "version") > 1) {
            read_records("longest_lived", "settles_at", tally_.longest_lived);
            read_records("largest_ash", "total_objects", tally_.largest_ash);
        }
        SearchResult result = tally_.result(rule_, symmetry_);
        result.interrupted =
            search_field(file_, "interrupted", SearchJson::value_t::boolean, "true or false");
        check_total("soups", result.soups);
        check_total("total_objects", result.total_objects());
        check_total("total_unsettled", result.unsettled.size());
        return result;
    }

private:
    void check_total(const char* key, std::uint64_t sum) const
    {
        if (const std::uint64_t total = count_field(file_, key); total != sum) {
            throw damaged_search(
                fmt::format("\"{}\" is {}, but its parts add up to {}", key, total, sum));
        }
    }

    void read_ranges()
    {
        for (const SearchJson& entry : list_field(file_, "ranges")) {
            ranges_.push_back({text_field(entry, "seed"), count_field(entry, "first"),
                               count_field(entry, "count")});
        }
        std::sort(ranges_.begin(), ranges_.end());
        SoupId end;
        for (const SoupRange& range : ranges_) {
            if (range.count == 0 || SoupId{range.seed, range.first} < end) {
                throw damaged_search("its ranges of soups overlap or are empty");
            }
            end = {range.seed, checked_total(range.first, range.count)};
            tally_.add_soups(range);
        }
    }

    SoupId read_sample(const SearchJson& entry) const
    {
        SoupId soup{text_field(entry, "seed"), count_field(entry, "index")};
        const auto after = std::upper_bound(ranges_.begin(), ranges_.end(),
                                            SoupRange{soup.seed, soup.index, UINT64_MAX});
        if (after == ranges_.begin() || after[-1].seed != soup.seed ||
            soup.index - after[-1].first >= after[-1].count) {
            throw damaged_search(fmt::format("soup {} of the seed '{}' is not among those searched",
                                             soup.index, soup.seed));
        }
        if (text_field(entry, "sample") != soup_text(soup, rule_, symmetry_)) {
            throw damaged_search(fmt::format("a sample is not soup {} of the seed '{}' under the "
                                             "rule {}, with {}",
                                             soup.index, soup.seed, rule_.name(),
                                             symmetry_text(symmetry_)));
        }
        return soup;
    }

    void read_objects()
    {
        std::set<std::string> seen;
        for (const SearchJson& entry : list_field(file_, "objects")) {
            const std::string apgcode = text_field(entry, "apgcode");
            const std::uint64_t count = count_field(entry, "count");
            if (!is_apgcode(apgcode)) {
                throw damaged_search(fmt::format("'{}' is not an object's apgcode", apgcode));
            }
            if (count == 0 || !seen.insert(apgcode).second) {
                throw damaged_search(
                    fmt::format("{} is listed twice or has a count of 0", apgcode));
            }
            tally_.add_objects(apgcode, count, read_sample(entry));
        }
    }

    void read_unsettled()
    {
        std::set<SoupId> seen;
        for (const SearchJson& entry : list_field(file_, "unsettled")) {
            const SoupId soup = read_sample(entry);
            if (!seen.insert(soup).second) {
                throw damaged_search(fmt::format("unsettled soup {} is listed twice", soup.index));
            }
            tally_.add_unsettled(soup);
        }
    }

    void read_records(const char* key, const char* measure, SoupRanking& ranking) const
    {
        for (const SearchJson& entry : list_field(file_, key)) {
            ranking.add(count_field(entry, measure), read_sample(entry));
        }
    }

    const SearchJson& file_;
    Rule rule_;
    std::string symmetry_;
    std::vector<SoupRange> ranges_;
    SearchTally tally_;
};

} // namespace

std::string search_to_json(const SearchResult& result)
{
    SearchJson file{{"format", search_format},
                    {"version", search_version},
                    {"rule", result.rule.name()},
                    {"soups", result.soups},
                    {"interrupted", result.interrupted},
                    {"total_objects", result.total_objects()},
                    {"total_unsettled", result.unsettled.size()}};
    if (!result.symmetry.empty()) {
        file["symmetry"] = result.symmetry;
    }
    SearchJson& ranges = file["ranges"] = SearchJson::array();
    for (const SoupRange& range : result.ranges) {
        ranges.push_back({{"seed", range.seed}, {"first", range.first}, {"count", range.count}});
    }
    file["longest_lived"] = records_json(result.longest_lived, "settles_at", result);
    file["largest_ash"] = records_json(result.largest_ash, "total_objects", result);
    SearchJson& objects = file["objects"] = SearchJson::array();
    for (const SearchObject& object : result.objects) {
        SearchJson entry{{"apgcode", object.apgcode}, {"count", object.count}};
        if (!object.name.empty()) {
            entry["name"] = object.name;
        }
        objects.push_back(with_sample(std::move(entry), object.sample, result));
    }
    SearchJson& unsettled = file["unsettled"] = SearchJson::array();
    for (const SoupId& soup : result.unsettled) {
        unsettled.push_back(with_sample({}, soup, result));
    }
    return file.dump(-1, ' ', true);
}

SearchResult search_from_json(std::string_view text, const std::string& source)
{
    try {
        const SearchJson file = parse_search_json(text);
        check_search_format(file);
        return SearchReader(file).read();
    } catch (const Error& error) {
        throw Error(error.what(), {.source = source});
    }
}

} // namespace life
