#include "life/cli/search_file.hpp"

#include "life/console/line/printing.hpp"
#include "life/core/error.hpp"
#include "life/system/environment.hpp"
#include "life/system/folders.hpp"

#include <fmt/format.h>
#include <utility>

namespace life {
namespace {

constexpr std::chrono::seconds long_search{10};
/// The search reports at least every 10 seconds, so at most 40 pass between writes.
constexpr std::chrono::seconds longest_pause_in_saving{30};

std::string unfinished_searches_folder() { return state_folder() + "/searches"; }

std::string unfinished_search_path(const SearchRequest& request)
{
    const SoupRange soups = request.soups_of_shard();
    const std::string search = fmt::format("{} {} {} {} {}", request.rule.name(), request.symmetry,
                                           soups.first, soups.count, soups.seed);
    return state_folder().empty() ? ""
                                  : fmt::format("{}/{:016x}.json", unfinished_searches_folder(),
                                                std::hash<std::string>()(search));
}

} // namespace

SearchFile::SearchFile(const SearchRequest& request, const std::string& named)
    : request_(request), named_(!named.empty()),
      path_(named_ ? named : unfinished_search_path(request)),
      due_(named_ ? started_ : started_ + long_search)
{
}

std::optional<SearchResult> SearchFile::read() const
{
    if (const auto stamp = stamp_of(path_); !stamp || stamp->size == 0) {
        return std::nullopt;
    }
    SearchResult result = search_from_json(read_file(path_, request_.engine.memory_limit), path_);
    try {
        request_.check_can_resume(result);
    } catch (const Error& error) {
        throw Error(error.what(), {path_});
    }
    return result;
}

std::optional<SearchResult> SearchFile::open()
{
    std::optional<SearchResult> earlier;
    try {
        earlier = read();
    } catch (const Error& error) {
        if (named_) {
            throw Error(fmt::format("{}; name another file, or remove this one", error.what()),
                        error.place());
        }
        print_fault({Message::Tone::warning, error.describe() + "; starting afresh"});
    }
    in_use_ = earlier.has_value();
    if (named_ && kind_of_file(path_) == FileKind::other) {
        // A pipe or a device is written only once.
        due_ = Budget::Clock::time_point::max();
    } else if (named_) {
        // A file that cannot be written should be refused before the long wait, not after it.
        write(earlier.value_or(SearchResult{
            .rule = request_.rule, .symmetry = request_.symmetry, .interrupted = true}));
    }
    return earlier;
}

void SearchFile::update(const SearchResult& so_far)
{
    if (const auto now = Budget::Clock::now(); now >= due_ && !path_.empty()) {
        write_or_warn(so_far);
        due_ = now + std::min<Budget::Clock::duration>(now - started_, longest_pause_in_saving);
    }
}

void SearchFile::close(const SearchResult& result)
{
    if (named_) {
        write(result);
    } else if (in_use_ && result.interrupted) {
        write_or_warn(result);
    } else if (in_use_) {
        remove_file(path_);
    }
}

void SearchFile::write(const SearchResult& result)
{
    if (!named_) {
        make_private_folder(unfinished_searches_folder());
    }
    write_file(path_, search_to_json(result) + '\n');
    in_use_ = true;
}

void SearchFile::write_or_warn(const SearchResult& result)
{
    try {
        write(result);
        failing_ = false;
    } catch (const Error& error) {
        if (!std::exchange(failing_, true)) {
            print_fault({Message::Tone::warning,
                         error.describe() + "; the search goes on, but is not being saved"});
        }
    }
}

} // namespace life
