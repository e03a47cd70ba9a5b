#include "life/format/library/lexicon.hpp"

#include "life/core/pattern/builder.hpp"
#include "life/core/text.hpp"
#include "life/system/folders.hpp"

namespace life {
namespace {

/// Returns the text between `open` and the next `close`, or "" if there is no `open`. Afterwards
/// `text` starts at `close`.
std::string_view take_between(std::string_view& text, std::string_view open, std::string_view close)
{
    const std::size_t start = text.find(open);
    text.remove_prefix(start == std::string_view::npos ? text.size() : start + open.size());
    const std::string_view inside = text.substr(0, text.find(close));
    text.remove_prefix(inside.size());
    return inside;
}

Pattern lexicon_picture(std::string_view rows)
{
    PatternBuilder builder;
    Point place;
    for (const char symbol : rows) {
        if (symbol == 'O') {
            builder.add_cell(place);
        }
        place = symbol == '\n' ? Point{0, place.y + 1} : place + Point{1, 0};
    }
    return builder.build();
}

} // namespace

std::vector<std::string> lexicon_pages()
{
    std::vector<std::string> pages;
    for (const std::string folder :
         {"/usr/share/golly/Help/Lexicon/", "/usr/local/share/golly/Help/Lexicon/"}) {
        for (const FolderItem& item : list_folder(folder)) {
            if (item.name.starts_with("lex_") && item.name.ends_with(".htm")) {
                pages.push_back(folder + item.name);
            }
        }
    }
    std::ranges::sort(pages);
    return pages;
}

std::vector<LexiconEntry> objects_in_lexicon(std::string_view html)
{
    constexpr std::string_view entry_mark = "<a name=";
    std::vector<LexiconEntry> entries;
    while (!html.empty()) {
        std::string_view entry = take_between(html, entry_mark, entry_mark);
        std::string name(take_between(entry, "<b>", "</b>"));
        const bool gives_period = entry.starts_with("</b> (") && !entry.starts_with("</b> (s");
        Pattern cells = lexicon_picture(take_between(entry, "\"lexpatt:\">", "</a>"));
        if (const std::size_t at = name.find("&amp;"); at != std::string::npos) {
            name.erase(at + 1, 4);
        }
        if (gives_period && !cells.empty()) {
            entries.push_back({printable(name), std::move(cells)});
        }
    }
    return entries;
}

} // namespace life
