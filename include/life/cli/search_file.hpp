#pragma once

#include "life/analysis/search/search.hpp"

namespace life {

/// The file that lets an interrupted search resume. If the user names none, a search that runs long
/// writes one in the state folder, and removes it on finishing.
class SearchFile {
public:
    /// `named` is the path that the user gave, or empty.
    SearchFile(const SearchRequest& request, const std::string& named);

    const std::string& path() const { return path_; }
    /// Whether the file holds some of the search.
    bool in_use() const { return in_use_; }

    /// The result that an earlier run of this search left, if any. Throws Error if a named file
    /// holds anything else, or cannot be written.
    std::optional<SearchResult> open();
    /// Writes the file if it is time to. A failure is only a warning.
    void update(const SearchResult& so_far);
    /// Writes the final result, or removes an unnamed file if the search is complete. Throws Error
    /// if a named file cannot be written.
    void close(const SearchResult& result);

private:
    std::optional<SearchResult> read() const;
    void write(const SearchResult& result);
    void write_or_warn(const SearchResult& result);

    const SearchRequest& request_;
    bool named_;
    std::string path_;
    bool in_use_ = false;
    bool failing_ = false;
    Budget::Clock::time_point started_ = Budget::Clock::now();
    Budget::Clock::time_point due_;
};

} // namespace life
