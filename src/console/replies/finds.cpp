#include "life/console/replies/finds.hpp"

#include "life/console/replies/object_words.hpp"
#include "life/format/patterns/object_kind.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// An object is rare if it comes up at most once in this many soups, or only once in all.
constexpr std::uint64_t soups_for_rare_object = 100;
constexpr std::size_t most_leading_finds = 5;

FindGroup object_group(const SearchResult& result, std::string title, ObjectKind kind)
{
    std::vector<SearchObject> objects;
    std::ranges::copy_if(
        result.objects, std::back_inserter(objects),
        [&](const SearchObject& object) { return object_kind(object.apgcode) == kind; });
    std::ranges::stable_sort(objects, [](const SearchObject& a, const SearchObject& b) {
        return a.count != b.count ? a.count < b.count
                                  : object_measure(a.apgcode) > object_measure(b.apgcode);
    });
    FindGroup group{std::move(title)};
    for (const SearchObject& object : objects) {
        const NamedObjects named = object_from_apgcode(object.apgcode, object.name, object.count);
        std::string detail = object.count == 1 ? "once" : counted(object.count, "time");
        if (named.kind == PatternClass::still_life) {
            detail = fmt::format("{}, {}", counted(named.measure, "cell"), detail);
        } else if (!named.measure.is_zero()) {
            detail = fmt::format("period {}, {}", count_text(named.measure), detail);
        }
        if (!object.speed.empty()) {
            detail = fmt::format("{}, {}", object.speed, detail);
        }
        const bool rare =
            object.count <= std::max<std::uint64_t>(result.soups / soups_for_rare_object, 1);
        group.finds.push_back({object.name.empty() ? object.apgcode : object.name, object.apgcode,
                               detail, object.sample, rare});
    }
    return group;
}

FindGroup record_group(std::string title, std::span<const SoupRecord> records,
                       std::string_view unit)
{
    FindGroup group{std::move(title)};
    for (const SoupRecord& record : records) {
        group.finds.push_back({.title = counted(record.value, unit), .soup = record.soup});
    }
    return group;
}

FindGroup unsettled_group(const SearchResult& result)
{
    FindGroup group{counted(result.unsettled.size(), "soup") + " did not settle"};
    for (const SoupId& soup : result.unsettled) {
        group.finds.push_back({.title = fmt::format("soup {}", soup.index), .soup = soup});
    }
    return group;
}

/// Everyone knows Life's common spaceships. Under another rule, each of them is news.
FindGroup spaceship_group(const SearchResult& result)
{
    FindGroup group = object_group(result, "Spaceships", ObjectKind::spaceship);
    group.listed_whole = !result.rule.is_conway();
    for (SoupFind& find : group.finds) {
        find.remarkable = find.remarkable || group.listed_whole;
    }
    return group;
}

void add_leading_finds(Page& page, const FindGroup& group, const SearchResult& result,
                       const DisplayStyle& look)
{
    const auto remarkable =
        static_cast<std::size_t>(std::ranges::count(group.finds, true, &SoupFind::remarkable));
    if (remarkable > 0) {
        page.add_heading(look, group.title);
    }
    const std::size_t listed =
        group.listed_whole ? remarkable : std::min(remarkable, most_leading_finds);
    for (std::size_t index = 0; index < listed; ++index) {
        const SoupFind& find = group.finds[index];
        const std::string text = find.detail.empty() ? "" : ": " + find.detail;
        const std::size_t width = find.title.size() + text.size();
        constexpr std::size_t column = 44;
        page.add(
            {look.accent("  " + find.title),
             DisplayStyle::plain(text + std::string(column - std::min(width, column - 2), ' ')),
             look.faint(soup_command_line(find.soup, result))});
    }
    if (remarkable > listed) {
        page.add({look.faint("  and " + counted(remarkable - listed, "other"))});
    }
}

} // namespace

std::vector<FindGroup> find_groups(const SearchResult& result)
{
    std::vector groups{object_group(result, "Growth", ObjectKind::grower),
                       spaceship_group(result),
                       object_group(result, "Oscillators", ObjectKind::oscillator),
                       record_group("Longest-lived", result.longest_lived, "generation"),
                       record_group("Largest ash", result.largest_ash, "object"),
                       object_group(result, "Still lifes", ObjectKind::still_life),
                       unsettled_group(result)};
    std::erase_if(groups, [](const FindGroup& group) { return group.finds.empty(); });
    return groups;
}

std::string search_title(const SearchResult& result)
{
    return fmt::format("{} of {}{}{}", counted(result.soups, "soup"), result.rule.name(),
                       result.symmetry.empty() ? "" : " in " + result.symmetry,
                       result.interrupted ? " (interrupted)" : "");
}

std::string soup_command_line(const SoupId& soup, const SearchResult& result)
{
    return "life " + soup_name(soup, result.symmetry) +
           (result.rule == Rule{} ? "" : " --rule " + result.rule.name());
}

Page search_page(const SearchResult& result, const DisplayStyle& look)
{
    if (look.surface.json) {
        return {.json = search_to_json(result)};
    }
    Page page;
    const auto objects = static_cast<double>(result.total_objects());
    page.add({DisplayStyle::strong(fmt::format(
        "{}: {}, {:.2f} per soup", search_title(result), counted(result.total_objects(), "object"),
        objects / static_cast<double>(std::max<std::uint64_t>(result.soups, 1))))});
    for (const FindGroup& group : find_groups(result)) {
        add_leading_finds(page, group, result, look);
    }
    if (!result.objects.empty()) {
        page.add_heading(look, "All objects");
    }
    for (const SearchObject& object : result.objects) {
        page.add({DisplayStyle::plain(
                      fmt::format("{:>13}  {:<24} ", count_text(object.count), object.apgcode)),
                  look.accent(object.name)});
    }
    page.add({look.faint("--json gives a sample soup for every object.")});
    return page;
}

} // namespace life
