#pragma once

#include "life/core/budget.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace life {

/// Text without what editors and web pages add to it. Lines end in '\n' and keep their numbers.
/// Unusual spaces become plain ones. Byte-order marks, invisible characters, [code] tags and
/// Markdown fences are removed. Bytes that are not UTF-8 stay. Clean text is not copied.
class CleanText {
public:
    explicit CleanText(std::string_view bytes, const Budget& budget = {});
    CleanText(const CleanText&) = delete;
    CleanText& operator=(const CleanText&) = delete;

    std::string_view text() const { return text_; }
    /// The parts of text() that stood between two tags or fences. A tag within a comment opens no
    /// block.
    const std::vector<std::string_view>& code_blocks() const { return code_blocks_; }
    /// Throws an Error that says to save `source` as UTF-8 if a byte that is not UTF-8 could change
    /// the cells or the rule. In comments and prose such bytes do no harm.
    void refuse_bad_bytes(const std::string& source, const Budget& budget = {}) const;

private:
    std::string storage_;
    std::string_view text_;
    std::vector<std::string_view> code_blocks_;
    bool has_bad_bytes_ = false;
};

} // namespace life
