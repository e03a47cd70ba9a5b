#pragma once

#include <optional>
#include <string_view>

namespace life {

/// The cells of one line of a picture, each as the character that draws it.
///
/// Commas, semicolons, tabs or bars may separate the cells. A cell may then also be empty, quoted,
/// or a value such as "1.0" or "TRUE". Empty cells and spaces are `blank`.
class SymbolRow {
public:
    static constexpr char32_t blank = U' ';
    /// A field that is more than one symbol.
    static constexpr char32_t unreadable = 0;

    explicit SymbolRow(std::string_view line);

    /// 0 if there is none.
    char separator() const { return separator_; }
    /// Where the next cell starts.
    std::string_view rest() const { return rest_; }
    std::optional<char32_t> next();

private:
    std::string_view rest_;
    char separator_ = 0;
};

} // namespace life
