#pragma once

#include "life/core/budget.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace life {

/// Text without what editors and web pages add to it. Lines end in '\n' and keep their numbers;
/// UTF-16 becomes UTF-8; unusual spaces become plain ones; byte-order marks, invisible characters,
/// [code] tags and Markdown fences are gone. Text that is already clean is not copied.
class CleanText {
public:
    explicit CleanText(std::string_view bytes, const Budget& budget = {});
    CleanText(const CleanText&) = delete;
    CleanText& operator=(const CleanText&) = delete;

    std::string_view text() const { return text_; }
    /// The parts of text() that stood between two tags or fences. A tag within a comment opens no
    /// block.
    const std::vector<std::string_view>& code_blocks() const { return code_blocks_; }

private:
    void clean(std::string_view bytes, const Budget& budget);

    std::string storage_;
    std::string_view text_;
    std::vector<std::string_view> code_blocks_;
};

} // namespace life
