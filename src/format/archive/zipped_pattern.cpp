#include "life/format/archive/zipped_pattern.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/format/archive/zip_archive.hpp"
#include "life/format/text/limits.hpp"
#include "life/rule/table/rule_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace life {
namespace {

using ZipMember = ZipArchive::Member;

std::string_view last_name_in(std::string_view path) { return path.substr(path.rfind('/') + 1); }

/// Ordered from the most to the least likely to be what the user wants to open.
enum class MemberKind { pattern, other, rule, script, clutter };

MemberKind kind_of_member(const ZipMember& member)
{
    const std::string name = lower_case(last_name_in(member.name));
    if (name.empty() || name[0] == '.' || name.ends_with(".zip") ||
        !rule_heading_for(name).empty() || name.ends_with(".colors") || name.ends_with(".icons")) {
        return MemberKind::clutter;
    }
    if (is_script_name(name)) {
        return MemberKind::script;
    }
    if (name.ends_with(".rule")) {
        return MemberKind::rule;
    }
    if (name.find("readme") != name.npos || name.starts_with("licen") || name == "copying") {
        return MemberKind::clutter;
    }
    const std::string extension = extension_before_gz(name);
    const bool is_pattern =
        extension.empty() || std::ranges::count(pattern_extensions(), extension) != 0;
    return is_pattern ? MemberKind::pattern : MemberKind::other;
}

std::vector<const ZipMember*> members_of_kind(const ZipArchive& zip, MemberKind kind)
{
    std::vector<const ZipMember*> found;
    for (const ZipMember& member : zip.members()) {
        if (kind_of_member(member) == kind) {
            found.push_back(&member);
        }
    }
    return found;
}

std::vector<const ZipMember*> patterns_in(const ZipArchive& zip)
{
    for (const MemberKind kind : {MemberKind::pattern, MemberKind::other, MemberKind::rule}) {
        if (std::vector<const ZipMember*> found = members_of_kind(zip, kind); !found.empty()) {
            return found;
        }
    }
    throw Error(members_of_kind(zip, MemberKind::script).empty()
                    ? "the zip archive holds no pattern"
                    : "the zip archive holds a script and no pattern, and scripts are never run");
}

/// The member with this path, or else with this file name in any folder. Null if there is none.
const ZipMember* member_named(const ZipArchive& zip, std::string_view name)
{
    auto found = std::ranges::find(zip.members(), name, &ZipMember::name);
    if (found == zip.members().end()) {
        found = std::ranges::find(
            zip.members(), name, [](const ZipMember& member) { return last_name_in(member.name); });
    }
    if (found == zip.members().end()) {
        return nullptr;
    }
    if (is_script_name(found->name)) {
        throw Error(fmt::format("{} is a script, and scripts are never run", found->name));
    }
    return &*found;
}

/// The rule file called `file` in the folder of `pattern`, or else the first in any folder.
const ZipMember* rule_member(const ZipArchive& zip, const ZipMember& pattern,
                             const std::string& file)
{
    const std::string beside =
        lower_case(pattern.name.substr(0, pattern.name.rfind('/') + 1)) + file;
    const ZipMember* found = nullptr;
    for (const ZipMember& member : zip.members()) {
        const std::string path = lower_case(member.name);
        if (path == beside || (found == nullptr && last_name_in(path) == file)) {
            found = &member;
        }
    }
    return found;
}

std::string several_patterns_text(const std::string& archive, std::vector<std::string> members)
{
    constexpr std::size_t most_listed = 20;
    const std::size_t count = members.size();
    if (count > most_listed) {
        members.resize(most_listed);
        members.push_back(fmt::format("one of {} more", count - most_listed));
    }
    return fmt::format("the zip archive holds {} patterns; open {}/NAME, where NAME is {}", count,
                       archive.ends_with(".zip") ? archive : "ARCHIVE.zip",
                       alternatives_text(members));
}

/// `options.member` is the number of a pattern within this member, or empty.
PatternFile read_member(ZipArchive& zip, const ZipMember& member, ReadOptions options)
{
    const std::string archive = options.source;
    const std::size_t limit = text_limit(options.memory_limit);
    const std::string text = zip.inflated(member, limit);
    if (is_zip(text)) {
        throw Error(
            fmt::format("{} is a zip archive within another, and is not opened", member.name));
    }
    const auto lookup = [&](const std::string& name) -> std::optional<FoundRuleFile> {
        for (const std::string_view extension : rule_file_extensions) {
            if (const auto* rule = rule_member(zip, member, lower_case(name).append(extension))) {
                return FoundRuleFile{zip.inflated(*rule, std::min(limit, max_rule_file_size)),
                                     archive + '/' + rule->name, 0, rule_heading_for(rule->name)};
            }
        }
        return std::nullopt;
    };
    const RuleFinder finder("in its zip archive", lookup, *options.rule_names);
    options.rule_names = &finder;
    options.source = archive + '/' + member.name;
    return read_pattern(text, options);
}

/// Reads the archive's one pattern, or offers the choice if it has several.
PatternFile read_unnamed_member(ZipArchive& zip, ReadOptions options)
{
    const std::vector<const ZipMember*> found = patterns_in(zip);
    if (found.size() == 1) {
        return read_member(zip, *found.front(), options);
    }
    SeveralPatterns several{options.source, strings_of(found, &ZipMember::name), true};
    const auto on_several = std::exchange(options.on_several, {});
    if (!on_several || !options.member.empty()) {
        throw Error(several_patterns_text(several.source, several.names));
    }
    several.read = [&](std::size_t index) { return read_member(zip, *found[index], options); };
    on_several(several);
    return {};
}

/// `options.member` is empty, NAME, NUMBER or NAME/NUMBER. NUMBER picks a pattern within a member.
PatternFile read_chosen_member(ZipArchive& zip, ReadOptions options)
{
    const std::string wanted = options.member;
    // A member's own name comes first, since it may be a number or end in one.
    if (const ZipMember* member = wanted.empty() ? nullptr : member_named(zip, wanted)) {
        options.member.clear();
        return read_member(zip, *member, options);
    }
    if (wanted.empty() || is_decimal(wanted)) {
        return read_unnamed_member(zip, options);
    }
    options.member = last_name_in(wanted);
    const ZipMember* member = member_named(zip, wanted.substr(0, wanted.rfind('/')));
    if (member == nullptr || !is_decimal(options.member)) {
        throw Error(fmt::format("the zip archive holds no '{}'", wanted));
    }
    return read_member(zip, *member, options);
}

} // namespace

PatternFile read_zipped_pattern(std::string_view bytes, const ReadOptions& options)
{
    ZipArchive zip(bytes, options.budget);
    PatternFile file = read_chosen_member(zip, options);
    if (const auto scripts = members_of_kind(zip, MemberKind::script); !scripts.empty()) {
        file.warnings.push_back(
            fmt::format("the script {} in the zip archive was not run", scripts.front()->name));
    }
    return file;
}

bool is_script_name(std::string_view name)
{
    const std::string lower = lower_case(name);
    return lower.ends_with(".lua") || lower.ends_with(".py") || lower.ends_with(".pl");
}

} // namespace life
