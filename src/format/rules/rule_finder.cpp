#include "life/format/rules/rule_finder.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/format/text/clean_text.hpp"
#include "life/rule/table/rule_file.hpp"
#include "life/system/environment.hpp"
#include "life/system/folders.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// Each is empty, for the working folder, or ends in '/'.
using RuleFolders = std::vector<std::string>;

RuleFolders rule_folders_on_path()
{
    RuleFolders folders;
    for (const std::string_view folder : split(environment_variable("LIFE_PATH"), ':')) {
        if (!folder.empty()) {
            const std::string top = expand_home(std::string(folder));
            folders.insert(folders.end(), {top + '/', top + "/Rules/"});
        }
    }
    return folders;
}

RuleFolders golly_rule_folders()
{
    RuleFolders folders{expand_home("~/.golly/Rules/"), "/usr/local/share/golly/Rules/",
                        "/usr/share/golly/Rules/"};
    std::erase_if(folders,
                  [](const std::string& path) { return kind_of_file(path) != FileKind::folder; });
    return folders;
}

/// The path of the rule's file. If no name matches exactly, any letter case will do, since the
/// pattern may come from a system that ignores case.
std::optional<std::string> rule_path_in(const RuleFolders& folders, std::string_view name)
{
    constexpr std::size_t most_names = 5000;
    if (!is_rule_file_name(name)) {
        return std::nullopt;
    }
    for (const std::string_view extension : rule_file_extensions) {
        const std::string file = std::string(name).append(extension);
        for (const std::string& folder : folders) {
            if (kind_of_file(folder + file) == FileKind::regular) {
                return folder + file;
            }
        }
    }
    std::vector<std::string> paths;
    for (const std::string& folder : folders) {
        for (const FolderItem& item : list_folder(folder, most_names)) {
            const std::string stem = item.name.substr(0, item.name.rfind('.'));
            if (item.kind == FileKind::regular && lower_case(stem) == lower_case(name)) {
                paths.push_back(folder + item.name);
            }
        }
    }
    for (const std::string_view extension : rule_file_extensions) {
        for (const std::string& path : paths) {
            if (lower_case(path).ends_with(extension)) {
                return path;
            }
        }
    }
    return std::nullopt;
}

std::optional<FoundRuleFile> rule_file_in(const RuleFolders& folders, std::string_view name)
{
    if (const std::optional<std::string> path = rule_path_in(folders, name)) {
        return FoundRuleFile{read_file(*path, max_rule_file_size), *path, 0,
                             rule_heading_for(*path)};
    }
    return std::nullopt;
}

/// Compiles the file, or returns `otherwise()` if there is none. Golly also has rule files with
/// only colours or icons. For one of those, `otherwise()` gives the rule, and the file recolours
/// it.
std::optional<Rule> compiled_rule(const std::optional<FoundRuleFile>& file, RuleOrigin origin,
                                  const std::function<std::optional<Rule>()>& otherwise)
{
    if (!file) {
        return otherwise();
    }
    refuse_utf16(file->bytes, file->source);
    const CleanText clean(file->bytes);
    clean.refuse_bad_bytes(file->source);
    std::string text = file->heading + std::string(clean.text());
    if (auto known = has_transitions(text) ? std::nullopt : otherwise()) {
        text = recoloured_rule_text(*known, text);
        if (text.empty()) {
            return known;
        }
    }
    try {
        if (origin != RuleOrigin::with_pattern || text.size() > max_rule_file_size) {
            return read_rule_file(text, origin);
        }
        // The rule will be saved with the pattern in printable form. Compile that form, so that
        // saving cannot change its meaning.
        const std::string saved = printable_rule_text(text);
        return read_rule_file(CleanText(saved).text(), origin);
    } catch (const Error& error) {
        const auto added = static_cast<std::size_t>(std::ranges::count(file->heading, '\n'));
        Place place = error.place().line > added || added == 0 ? error.place() : Place{};
        place.source = file->source;
        place.line = std::max(place.line, added + 1) - added + file->lines_before;
        throw Error(error.what(), std::move(place));
    }
}

class InstalledRules final : public RuleResolver {
public:
    std::optional<Rule> find(std::string_view name) const override
    {
        if (auto named = find_named_rule(name)) {
            return named;
        }
        const auto installed_in = [&](const RuleFolders& folders, const auto& otherwise) {
            return compiled_rule(rule_file_in(folders, name), RuleOrigin::installed, otherwise);
        };
        return installed_in(rule_folders_on_path(), [&] {
            const std::optional<Rule> built_in = built_in_rule_file(name);
            return built_in ? built_in
                            : installed_in(golly_rule_folders(), [] { return std::nullopt; });
        });
    }

    std::vector<std::string> places() const override
    {
        const std::string_view path = environment_variable("LIFE_PATH");
        const RuleFolders golly = golly_rule_folders();
        return {
            fmt::format("on LIFE_PATH ({})", path.empty() ? "not set" : path),
            fmt::format("among Golly's ({})", golly.empty() ? "none found" : joined(golly, ", "))};
    }
};

RuleFinder rules_in_folder(std::string place, const std::string& folder, const RuleResolver& next)
{
    return {std::move(place),
            [folder](const std::string& name) { return rule_file_in({folder}, name); }, next};
}

} // namespace

std::string rule_heading_for(std::string_view path)
{
    const std::string_view file = path.substr(path.rfind('/') + 1);
    const std::string_view name = file.substr(0, file.rfind('.'));
    const std::string extension = lower_case(file.substr(name.size()));
    if (extension != ".table" && extension != ".tree") {
        return "";
    }
    return fmt::format("@RULE {}\n{}\n", name, extension == ".table" ? "@TABLE" : "@TREE");
}

std::optional<Rule> RuleFinder::find(std::string_view name) const
{
    // No file changes what "Life" means.
    const bool may_be_file = is_rule_file_name(name) && lower_case(name) != "life";
    return compiled_rule(may_be_file ? lookup_(std::string(name)) : std::nullopt,
                         RuleOrigin::with_pattern, [&] { return next_.find(name); });
}

std::vector<std::string> RuleFinder::places() const
{
    std::vector<std::string> all = next_.places();
    all.insert(all.begin(), place_);
    return all;
}

const RuleResolver& installed_rules()
{
    static const InstalledRules rules;
    return rules;
}

RuleFinder rules_beside(const std::string& path, const RuleResolver& next)
{
    return rules_in_folder("beside the pattern", path.substr(0, path.rfind('/') + 1), next);
}

RuleFinder typed_rules() { return rules_in_folder("in the working folder", "", installed_rules()); }

bool is_typed_rule_file(std::string_view name)
{
    if (rule_path_in({""}, name)) {
        return true;
    }
    return !find_named_rule(name) &&
           (rule_path_in(rule_folders_on_path(), name) ||
            (!built_in_rule_file(name) && rule_path_in(golly_rule_folders(), name)));
}

} // namespace life
